//! Parses a function's body, one line at a time.
//!
//! The instruction table determines each instruction's operand syntax, and the types of its
//! literals and of the registers that it assigns for the first time.

use std::collections::HashMap;

use super::cursor::{Cursor, Name, Scope};
use super::error::{ParseError, ParseResult};
use super::lexer::TokenKind;
use super::literal;
use crate::ir::operand_types::{OperandTypes, TypeConstraint};
use crate::ir::{
    FuncId, Function, FunctionBuilder, Handler, Immediate, Label, Module, Opcode, Operand, Reg,
    Slot, TryRegion, Type,
};

pub(super) struct Param<'a> {
    pub position: u32,
    pub name: Option<Name<'a>>,
    pub ty: Type,
}

/// An argument. A literal is stored as a cursor until its type is known.
enum Arg<'a> {
    Reg(Reg),
    Literal(Cursor<'a>),
}

/// The operands that follow an opcode.
#[derive(Default)]
struct Operands<'a> {
    immediates: [u32; 2],
    args: Vec<Arg<'a>>,
    cases: Vec<Label>,
}

/// Parses from the opening `{` to the end of the line of the matching `}`.
pub(super) fn parse_body<'a>(
    module: &Module,
    scope: &Scope<'a>,
    id: FuncId,
    params: Vec<Param<'a>>,
    cursor: Cursor<'a>,
) -> ParseResult<Function> {
    let mut parser = BodyParser {
        module,
        scope,
        enclosing_results: &module.signature(id).results,
        cursor,
        builder: FunctionBuilder::new(&[]),
        regs: HashMap::new(),
        labels: HashMap::new(),
        first_references: Vec::new(),
        handlers: HashMap::new(),
        open_regions: Vec::new(),
        operand_types: OperandTypes::default(),
    };
    for Param { position, name, ty } in params {
        let name =
            name.ok_or(ParseError::new(position, "a parameter must have a name, as in `n: i32`"))?;
        parser.declare_reg(position, name, ty)?;
    }
    parser.cursor.expect("{")?;
    loop {
        parser.cursor.expect_line_end()?;
        if !parser.cursor.eat("}") {
            parser.parse_statement()?;
        } else if parser.open_regions.pop().is_none() {
            parser.cursor.expect_line_end()?;
            return parser.finish();
        }
    }
}

struct BodyParser<'m, 'a> {
    module: &'m Module,
    scope: &'m Scope<'a>,
    enclosing_results: &'m [Type],
    cursor: Cursor<'a>,
    builder: FunctionBuilder,
    regs: HashMap<Name<'a>, Reg>,
    labels: HashMap<Name<'a>, Label>,
    /// For each label, the position and the name of its first occurrence.
    first_references: Vec<(u32, Name<'a>)>,
    /// Regions with the same label and register are merged.
    handlers: HashMap<Handler, TryRegion>,
    /// The open regions, innermost last.
    open_regions: Vec<TryRegion>,
    operand_types: OperandTypes,
}

/// Returns the name to store in the IR. A name with a discriminator is discarded, so that the
/// stored names are unique.
fn get_stored_name(name: &Name<'_>) -> Box<str> {
    if name.discriminator.is_empty() { name.text.as_ref().into() } else { Box::default() }
}

impl<'a> BodyParser<'_, 'a> {
    fn finish(self) -> ParseResult<Function> {
        let func = self.builder.finish();
        match func.labels.values().position(|target| target.is_none()) {
            Some(unbound) => {
                let (position, name) = &self.first_references[unbound];
                Err(ParseError::new(*position, format!("unknown label {name}")))
            }
            None => Ok(func),
        }
    }

    fn parse_statement(&mut self) -> ParseResult {
        self.builder.position = self.cursor.position();
        let mut lookahead = self.cursor;
        if !lookahead.is_at_name() {
            return Err(lookahead.create_expected_error("an instruction, a label or `}`"));
        }
        lookahead.parse_name()?;
        match lookahead.peek().text {
            ":" if lookahead.advanced().is_at_kind(TokenKind::LineEnd) => {
                self.parse_label_definition()
            }
            ":" | "," | "=" => self.parse_assignment(),
            _ if self.cursor.eat("try") => self.parse_try_header(),
            _ => {
                let op = self.cursor.parse_token("an instruction", |text| text.parse().ok())?;
                self.parse_instruction(op, Vec::new())
            }
        }
    }

    fn parse_label_definition(&mut self) -> ParseResult {
        let (position, label) = (self.cursor.position(), self.parse_label()?);
        if self.builder.func.labels[label].is_some() {
            let (_, name) = &self.first_references[label.index()];
            return Err(ParseError::new(position, format!("label {name} is defined twice")));
        }
        self.builder.bind(label);
        self.cursor.expect(":")
    }

    fn parse_try_header(&mut self) -> ParseResult {
        let (position, name) = (self.cursor.position(), self.cursor.parse_name()?);
        let exception = self.get_or_declare_reg(position, name, Type::ExnRef)?;
        self.cursor.expect("->")?;
        let handler = Handler { label: self.parse_label()?, exception };
        let region = self.handlers.entry(handler);
        self.open_regions.push(*region.or_insert_with(|| self.builder.func.handlers.push(handler)));
        self.cursor.expect("{")
    }

    /// Parses a list of registers with optional types, then `=` and an instruction. The instruction
    /// may be omitted if every register has a type.
    fn parse_assignment(&mut self) -> ParseResult {
        let mut results = Vec::new();
        let mut all_typed = true;
        loop {
            let (position, name) = (self.cursor.position(), self.cursor.parse_name()?);
            if self.cursor.eat(":") {
                let ty = self.cursor.parse_type()?;
                self.declare_reg(position, name.clone(), ty)?;
            } else {
                all_typed = false;
            }
            results.push((position, name));
            if !self.cursor.eat(",") {
                break;
            }
        }
        if all_typed && self.cursor.is_at_kind(TokenKind::LineEnd) {
            return Ok(());
        }
        self.cursor.expect("=")?;
        let mut lookahead = self.cursor;
        let op = if let Ok(op) = lookahead.peek().text.parse() {
            self.cursor.advance();
            op
        } else if lookahead.is_at_kind(TokenKind::Word)
            && lookahead.parse_name().is_ok()
            && !lookahead.is_at_kind(TokenKind::LineEnd)
        {
            return Err(self.cursor.create_expected_error("an instruction"));
        } else {
            Opcode::Copy
        };
        self.parse_instruction(op, results)
    }

    fn parse_instruction(&mut self, op: Opcode, results: Vec<(u32, Name<'a>)>) -> ParseResult {
        let Operands { immediates, args, cases } = self.parse_operands(op)?;
        let position = self.builder.position;
        let counts = [results.len(), args.len()];
        let mut operand_types = std::mem::take(&mut self.operand_types);
        operand_types
            .resolve(self.module, self.enclosing_results, op, immediates[0], counts)
            .map_err(|cause| ParseError::new(position, cause))?;
        let polymorphic_type = self.infer_polymorphic_type(&operand_types, &results, &args);
        let get_type = |constraint: &TypeConstraint| match *constraint {
            TypeConstraint::Exact(ty) => Ok(ty),
            TypeConstraint::AnyRef => Ok(Type::FuncRef),
            TypeConstraint::Polymorphic => polymorphic_type.ok_or_else(|| {
                ParseError::new(
                    position,
                    "cannot infer the type of `null`; declare it, as in `r: funcref = null`",
                )
            }),
        };
        let args = (args.into_iter().zip(&operand_types.args))
            .map(|(arg, constraint)| match arg {
                Arg::Reg(reg) => Ok(reg.into()),
                Arg::Literal(mut cursor) => {
                    Ok(self.builder.constant(cursor.parse_constant(get_type(constraint)?)?))
                }
            })
            .collect::<ParseResult<Vec<Operand>>>()?;
        let results = (results.into_iter().zip(&operand_types.results))
            .map(|((position, name), constraint)| {
                self.get_or_declare_reg(position, name, get_type(constraint)?)
            })
            .collect::<ParseResult<Vec<Reg>>>()?;
        self.operand_types = operand_types;

        match cases.split_last() {
            Some((&default, cases)) => self.builder.switch(args[0], cases, default),
            None => self.builder.inst(op, immediates, &results, &args),
        }
        if let Some(inst) = self.builder.func.insts.last_mut() {
            inst.try_region = self.open_regions.last().copied().into();
        }
        Ok(())
    }

    /// Infers the type of the [`TypeConstraint::Polymorphic`] operands from a register among them,
    /// or else from their literals.
    fn infer_polymorphic_type(
        &self,
        operand_types: &OperandTypes,
        results: &[(u32, Name<'a>)],
        args: &[Arg],
    ) -> Option<Type> {
        let get_type = |reg: &Reg| self.builder.func.regs[reg.index()];
        let mut register_type = (results.iter().zip(&operand_types.results))
            .filter(|(_, constraint)| **constraint == TypeConstraint::Polymorphic)
            .find_map(|((_, name), _)| self.regs.get(name).map(get_type));
        let mut literal_type = None;
        for (arg, _) in args
            .iter()
            .zip(&operand_types.args)
            .filter(|(_, constraint)| **constraint == TypeConstraint::Polymorphic)
        {
            match arg {
                Arg::Reg(reg) => register_type = register_type.or(Some(get_type(reg))),
                Arg::Literal(cursor) if literal_type != Some(Type::F64) => {
                    literal_type = literal::infer_default_type(cursor.peek().text);
                }
                Arg::Literal(_) => {}
            }
        }
        register_type.or(literal_type)
    }

    /// Parses entity references, then arguments, then labels.
    fn parse_operands(&mut self, op: Opcode) -> ParseResult<Operands<'a>> {
        let info = op.info();
        let mut operands = Operands::default();
        match info.immediates {
            [] => self.parse_trailing_args(&mut operands.args, true)?,
            [kind] if kind.lane_count().is_some() => {
                operands.immediates[0] = self.cursor.parse_u32()?
            }
            [Immediate::Offset, lane @ ..] => {
                self.cursor.expect("[")?;
                operands.args.push(parse_arg(&mut self.cursor, &self.regs)?);
                if self.cursor.eat("+") {
                    operands.immediates[0] = self.cursor.parse_u32()?;
                }
                self.cursor.expect("]")?;
                if !lane.is_empty() {
                    self.cursor.expect(",")?;
                    operands.immediates[1] = self.cursor.parse_u32()?;
                }
            }
            [kind @ (Immediate::Label | Immediate::Labels)] => {
                for _ in info.args {
                    operands.args.push(parse_arg(&mut self.cursor, &self.regs)?);
                    self.cursor.expect(",")?;
                }
                if *kind == Immediate::Labels {
                    let names = self.cursor.parse_list(["[", "]"], |cursor| {
                        Ok((cursor.position(), cursor.parse_name()?))
                    })?;
                    operands.cases.extend(
                        names.into_iter().map(|(position, name)| self.intern_label(position, name)),
                    );
                    self.cursor.expect(",")?;
                    operands.cases.push(self.parse_label()?);
                } else {
                    operands.immediates[0] = self.parse_label()?.0;
                }
                return Ok(operands);
            }
            kinds => {
                for (index, &kind) in kinds.iter().enumerate() {
                    if index > 0 {
                        self.cursor.expect(",")?;
                    }
                    operands.immediates[index] =
                        self.cursor.parse_entity_index(self.scope, kind)?;
                }
                if info.args.first() == Some(&Slot::Params) {
                    operands.args = self
                        .cursor
                        .parse_list(["(", ")"], |cursor| parse_arg(cursor, &self.regs))?;
                }
            }
        }
        self.parse_trailing_args(&mut operands.args, false)?;
        Ok(operands)
    }

    /// Parses arguments up to the end of the line. A comma precedes each, except the first if
    /// `is_first` is set.
    fn parse_trailing_args(&mut self, args: &mut Vec<Arg<'a>>, mut is_first: bool) -> ParseResult {
        while !self.cursor.is_at_kind(TokenKind::LineEnd) {
            if !std::mem::take(&mut is_first) && !self.cursor.eat(",") {
                return Err(self.cursor.create_expected_error("`,` or the end of the line"));
            }
            args.push(parse_arg(&mut self.cursor, &self.regs)?);
        }
        Ok(())
    }

    fn declare_reg(&mut self, position: u32, name: Name<'a>, ty: Type) -> ParseResult<Reg> {
        if self.regs.contains_key(&name) {
            return Err(ParseError::new(position, format!("register {name} is already declared")));
        }
        let reg = self.builder.reg(ty);
        self.builder.func.reg_names.push(get_stored_name(&name));
        self.regs.insert(name, reg);
        Ok(reg)
    }

    /// Returns the register `name`, declaring it with the type `ty` if it does not exist.
    fn get_or_declare_reg(&mut self, position: u32, name: Name<'a>, ty: Type) -> ParseResult<Reg> {
        self.regs.get(&name).copied().map_or_else(|| self.declare_reg(position, name, ty), Ok)
    }

    fn parse_label(&mut self) -> ParseResult<Label> {
        let (position, name) = (self.cursor.position(), self.cursor.parse_name()?);
        Ok(self.intern_label(position, name))
    }

    fn intern_label(&mut self, position: u32, name: Name<'a>) -> Label {
        *self.labels.entry(name).or_insert_with_key(|name| {
            self.builder.func.label_names.push(get_stored_name(name));
            self.first_references.push((position, name.clone()));
            self.builder.label()
        })
    }
}

fn parse_arg<'a>(cursor: &mut Cursor<'a>, regs: &HashMap<Name<'a>, Reg>) -> ParseResult<Arg<'a>> {
    let start = *cursor;
    if cursor.is_at_kind(TokenKind::Literal) {
        cursor.advance();
        return Ok(Arg::Literal(start));
    }
    if !cursor.is_at_name() {
        return Err(cursor.create_expected_error("a register or a value"));
    }
    let name = cursor.parse_name()?;
    regs.get(&name).map(|&reg| Arg::Reg(reg)).ok_or_else(|| {
        ParseError::new(
            start.position(),
            format!("register {name} is used before it is assigned or declared"),
        )
    })
}
