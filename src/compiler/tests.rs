//! A panic at any stage of an attempt is recorded as the outcome of that method only.

use std::borrow::Cow;
use std::io;

use super::{
    Bailout, CompilationEnvironment, CompilationMode, CompilationRequest, CompilationResult,
    Compiler, Listings, MethodCompilationStat as Stat, Policies, TierRequest, Tracker,
};
use crate::abi::ContextLayout;
use crate::ir::{self, FuncId, Function, InstProfile};
use crate::report::Report;
use crate::runtime::{MachineCode, Program};
use crate::stats::{Method, MethodId};

const MODULE_TEXT: &str = "func faulty() {\ncall valid()\nreturn\n}\nfunc valid() {\nreturn\n}";
const FAULTY_FUNC: FuncId = FuncId(0);
const VALID_FUNC: FuncId = FuncId(1);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Translation,
    Inlining,
    Installation,
}

/// An environment that panics at one stage of compiling [`FAULTY_FUNC`].
struct PanickingEnvironment {
    program: Program,
    method_ids: Vec<MethodId>,
    panic_stage: Stage,
}

impl PanickingEnvironment {
    fn inject_panic(&self, stage: Stage, func: FuncId) {
        assert!(stage != self.panic_stage || func != FAULTY_FUNC, "injected at {stage:?}");
    }

    fn get_function(&self, func: FuncId) -> &Function {
        self.program.ir.funcs[func.index()].body.as_ref().unwrap()
    }
}

impl CompilationEnvironment for PanickingEnvironment {
    fn program(&self) -> &Program {
        &self.program
    }

    fn method_id(&self, func: FuncId) -> MethodId {
        self.method_ids[func.index()]
    }

    fn load_body(&self, func: FuncId) -> Result<Cow<'_, Function>, Bailout> {
        self.inject_panic(Stage::Translation, func);
        Ok(Cow::Borrowed(self.get_function(func)))
    }

    fn interpreted_body(&self, func: FuncId) -> Option<&Function> {
        Some(self.get_function(func))
    }

    fn collect_profile(&self, func: FuncId) -> Vec<InstProfile> {
        vec![InstProfile { execution_count: 1, target: None }; self.get_function(func).insts.len()]
    }

    fn mark_inlined(&self, _callee: FuncId) {
        self.inject_panic(Stage::Inlining, FAULTY_FUNC);
    }

    fn install_code(
        &self,
        func: FuncId,
        _optimized: bool,
        _code: MachineCode,
    ) -> io::Result<usize> {
        self.inject_panic(Stage::Installation, func);
        Ok(0)
    }
}

#[test]
fn panic_is_recorded_as_the_outcome_and_later_attempts_succeed() {
    for panic_stage in [Stage::Translation, Stage::Inlining, Stage::Installation] {
        let compiler = Compiler::new(Tracker::new(), Policies::default(), None, true);
        let module = ir::parse("test.jir", MODULE_TEXT).unwrap();
        let methods = module.funcs.iter().map(|func| Method::new(func.name.clone()));
        let method_ids = compiler.tracker.declare_methods(methods).ids().collect();
        let layout = ContextLayout::new(&module, 0).unwrap();
        let program = Program::new(module, layout, [0].into_iter().collect(), false);
        let environment = PanickingEnvironment { program, method_ids, panic_stage };
        let compile = |func| {
            let request = CompilationRequest {
                func,
                tier: TierRequest::Optimized,
                osr_entry: None,
                mode: CompilationMode::AheadOfTime,
                queue_time: None,
            };
            compiler.attempt_compilation(&environment, &request, &mut Listings::default())
        };

        assert_eq!(
            compile(FAULTY_FUNC),
            CompilationResult::NotCompiled(Stat::NotCompiledNoCodegen)
        );
        assert_eq!(compile(VALID_FUNC), CompilationResult::Optimized(0));
        let report = Report::of(&compiler.tracker);
        let [attempt] = &report.methods[0].attempts[..] else { panic!("expected one attempt") };
        assert_eq!(attempt.outcome, "NotCompiledNoCodegen");
        assert_eq!(attempt.detail, format!("the compiler panicked: injected at {panic_stage:?}"));
        assert_eq!(attempt.location.as_deref(), Some("test.jir:1:6"));
    }
}
