//! Compiles every method of a module in parallel, for the report and for listings.
//!
//! The generated code is measured and discarded.

use std::fmt;

use super::module::Module;
use crate::compiler::{CompilationMode, Listing, Listings};
use crate::stats::text::Escaped;

/// A compile of a whole module that runs nothing and retains no code. See [`Module::compile`].
#[must_use = "nothing is compiled until `run`"]
pub struct Compilation<'a> {
    module: &'a Module,
    listing_kinds: Vec<Listing>,
    listing_filter: &'a (dyn Fn(&str) -> bool + Sync),
    report_progress: &'a (dyn Fn() + Sync),
}

impl Module {
    /// Prepares to compile every method, for the engine's report: optimized, unless its tier is
    /// [`crate::TierMode::Baseline`]. Running a module does not require this.
    pub fn compile(&self) -> Compilation<'_> {
        Compilation {
            module: self,
            listing_kinds: Vec::new(),
            listing_filter: &|_| true,
            report_progress: &|| {},
        }
    }
}

impl<'a> Compilation<'a> {
    /// Requests a listing of each method in the format `kind`.
    pub fn listing(mut self, kind: Listing) -> Self {
        self.listing_kinds.push(kind);
        self
    }

    /// Restricts listings to the methods whose names satisfy `filter`. All are still compiled.
    pub fn listing_only(self, filter: &'a (dyn Fn(&str) -> bool + Sync)) -> Self {
        Self { listing_filter: filter, ..self }
    }

    /// Calls `callback` after each method, on the thread that compiled it.
    pub fn progress(self, callback: &'a (dyn Fn() + Sync)) -> Self {
        Self { report_progress: callback, ..self }
    }

    /// Compiles the module. Returns one text per requested listing, with the methods in order.
    pub fn run(self) -> Vec<String> {
        let module = &*self.module.inner;
        let mut method_listings = module.map_requests(CompilationMode::CompileOnly, |request| {
            let name = module.data.program.func_name(request.func);
            let kinds = self.listing_kinds.iter().filter(|_| (self.listing_filter)(name));
            let mut listings = Listings(kinds.map(|&kind| (kind, String::new())).collect());
            module.attempt_compilation(&request, &mut listings);
            (self.report_progress)();
            (request.func, name, listings)
        });
        method_listings.sort_by_key(|&(func, ..)| func);
        let mut outputs = vec![String::new(); self.listing_kinds.len()];
        for (_, name, listings) in method_listings {
            for (output, (kind, text)) in outputs.iter_mut().zip(listings.0) {
                if text.is_empty() {
                    continue;
                }
                if matches!(kind, Listing::Clif | Listing::Asm) {
                    output.push_str(&format!("; {}\n", Escaped(name)));
                }
                output.extend([text.trim_end(), if kind == Listing::Cfg { "\n" } else { "\n\n" }]);
            }
        }
        outputs
    }
}

impl fmt::Debug for Compilation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compilation")
            .field("module", self.module)
            .field("listings", &self.listing_kinds)
            .finish_non_exhaustive()
    }
}
