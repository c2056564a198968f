//! Parses a module's declarations.
//!
//! Forward references are allowed, so there are three passes: the names, then the declarations,
//! then the function bodies.

use std::collections::HashMap;

use super::body::{Param, parse_body};
use super::cursor::{Cursor, Scope};
use super::error::{ParseError, ParseResult};
use super::lexer::{TokenKind, tokenize};
use crate::ir::module::DeclarationId;
use crate::ir::{
    Constant, Data, Elem, Func, FuncId, Global, Immediate, Import, Init, Item, Limits, Memory,
    Module, Signature, Table, Tag, Type, TypeId,
};

/// Parses a declaration whose keyword is already consumed.
type DeclarationParser = for<'a> fn(&mut Parser<'a>) -> ParseResult;

/// Each keyword, whether a name follows it, and its parser.
const DECLARATIONS: [(&str, bool, DeclarationParser); 10] = [
    ("func", true, |parser| parser.parse_func()),
    ("type", true, |parser| parser.parse_type_declaration()),
    ("table", true, |parser| parser.parse_table()),
    ("global", true, |parser| parser.parse_global()),
    ("tag", true, |parser| parser.parse_tag()),
    ("elem", true, |parser| parser.parse_elem()),
    ("data", true, |parser| parser.parse_data()),
    ("memory", false, |parser| parser.parse_memory()),
    ("export", false, |parser| parser.parse_export()),
    ("start", false, |parser| parser.parse_start()),
];

/// Returns the unverified module, and the byte offset of each declaration.
pub(in crate::ir) fn parse_module(
    text: &str,
) -> ParseResult<(Module, HashMap<DeclarationId, u32>)> {
    let tokens = tokenize(text)?;
    let mut parser = Parser {
        cursor: Cursor::new(&tokens),
        module: Module::default(),
        scope: Scope::new(),
        positions: HashMap::new(),
        types: HashMap::new(),
        bodies: Vec::new(),
    };
    let mut declarations = parser.scan_declarations()?;
    // Declared types get the lowest indices, before the inline signatures of functions and tags.
    declarations.sort_by_key(|&(keyword, ..)| keyword != "type");
    for (_, parse, cursor) in declarations {
        parser.cursor = cursor;
        parse(&mut parser)?;
        parser.cursor.expect_line_end()?;
    }
    let Parser { mut module, scope, positions, bodies, .. } = parser;
    for (id, params, cursor) in bodies {
        module.funcs[id.index()].body = Some(parse_body(&module, &scope, id, params, cursor)?);
    }
    Ok((module, positions))
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    module: Module,
    scope: Scope<'a>,
    positions: HashMap<DeclarationId, u32>,
    types: HashMap<Signature, TypeId>,
    bodies: Vec<(FuncId, Vec<Param<'a>>, Cursor<'a>)>,
}

impl<'a> Parser<'a> {
    /// Locates every declaration, and assigns an index to each name.
    fn scan_declarations(
        &mut self,
    ) -> ParseResult<Vec<(&'static str, DeclarationParser, Cursor<'a>)>> {
        let mut declarations = Vec::new();
        let mut counts = HashMap::new();
        self.cursor.skip_blank_lines();
        while !self.cursor.is_at_kind(TokenKind::End) {
            let start = self.cursor.position();
            let (keyword, has_name, parse) =
                self.cursor.parse_token("a declaration, such as `func`", |text| {
                    DECLARATIONS.into_iter().find(|&(keyword, ..)| keyword == text)
                })?;
            declarations.push((keyword, parse, self.cursor));
            let count = counts.entry(keyword).or_insert(0);
            self.positions.insert((keyword, *count), start);
            if has_name {
                let (position, name) = (self.cursor.position(), self.cursor.parse_name()?);
                if self.scope.insert((keyword, name.clone()), *count as u32).is_some() {
                    return Err(ParseError::new(
                        position,
                        format!("{keyword} {name} is declared twice"),
                    ));
                }
            } else if *count > 0 && keyword != "export" {
                return Err(ParseError::new(
                    start,
                    format!("a module must have at most one `{keyword}`"),
                ));
            }
            *count += 1;
            self.cursor.skip_declaration()?;
            self.cursor.skip_blank_lines();
        }
        Ok(declarations)
    }

    fn parse_func(&mut self) -> ParseResult {
        let (position, name) =
            (self.cursor.position(), self.cursor.parse_name()?.text.into_owned());
        let (params, signature) = self.parse_signature()?;
        let (ty, import) = (self.intern_signature(signature, position), self.parse_import()?);
        if import.is_none() {
            self.bodies.push((FuncId(self.module.funcs.len() as u32), params, self.cursor));
            self.cursor.skip_declaration()?;
        }
        self.module.funcs.push(Func { name, ty, import, body: None, position });
        Ok(())
    }

    fn parse_type_declaration(&mut self) -> ParseResult {
        self.skip_name_and_punctuation("=")?;
        let (_, signature) = self.parse_signature()?;
        self.types.entry(signature.clone()).or_insert(TypeId(self.module.types.len() as u32));
        self.module.types.push(signature);
        Ok(())
    }

    fn parse_table(&mut self) -> ParseResult {
        self.skip_name_and_punctuation(":")?;
        let (element, limits, import) =
            (self.cursor.parse_type()?, self.parse_limits()?, self.parse_import()?);
        self.module.tables.push(Table { element, limits, import });
        Ok(())
    }

    fn parse_global(&mut self) -> ParseResult {
        self.skip_name_and_punctuation(":")?;
        let (mutable, ty, import) =
            (self.cursor.eat("mut"), self.cursor.parse_type()?, self.parse_import()?);
        let init = if import.is_none() && self.cursor.eat("=") {
            parse_initializer(&mut self.cursor, &self.scope, ty)?
        } else {
            Init::Constant(Constant::zero(ty))
        };
        self.module.globals.push(Global { ty, mutable, init, import });
        Ok(())
    }

    fn parse_tag(&mut self) -> ParseResult {
        let position = self.cursor.position();
        self.cursor.parse_name()?;
        let (_, signature) = self.parse_signature()?;
        let (ty, import) = (self.intern_signature(signature, position), self.parse_import()?);
        self.module.tags.push(Tag { ty, import });
        Ok(())
    }

    fn parse_elem(&mut self) -> ParseResult {
        self.skip_name_and_punctuation(":")?;
        let Self { cursor, scope, .. } = self;
        let ty = cursor.parse_type()?;
        cursor.expect("=")?;
        let items = cursor.parse_list(["[", "]"], |cursor| parse_initializer(cursor, scope, ty))?;
        let mut active = None;
        if cursor.eat("at") {
            let table = cursor.parse_entity_index(scope, Immediate::Table)?;
            cursor.expect(",")?;
            active = Some((table, parse_initializer(cursor, scope, Type::I32)?));
        }
        self.module.elems.push(Elem { ty, items, active });
        Ok(())
    }

    fn parse_data(&mut self) -> ParseResult {
        self.skip_name_and_punctuation("=")?;
        let Self { cursor, scope, .. } = self;
        let bytes = cursor.parse_bytes()?;
        let active =
            cursor.eat("at").then(|| parse_initializer(cursor, scope, Type::I32)).transpose()?;
        self.module.datas.push(Data { bytes, active });
        Ok(())
    }

    fn parse_memory(&mut self) -> ParseResult {
        let limits = self.parse_limits()?;
        self.module.has_shared_memory = self.cursor.eat("shared");
        self.module.memory = Some(Memory { limits, import: self.parse_import()? });
        Ok(())
    }

    fn parse_export(&mut self) -> ParseResult {
        let name = self.cursor.parse_string()?;
        self.cursor.expect("=")?;
        let keyword = self.cursor;
        let mut parse_index = |kind| {
            self.cursor.advance();
            self.cursor.parse_entity_index(&self.scope, kind)
        };
        let item = match keyword.peek().text {
            "func" => Item::Func(FuncId(parse_index(Immediate::Func)?)),
            "table" => Item::Table(parse_index(Immediate::Table)?),
            "global" => Item::Global(parse_index(Immediate::Global)?),
            "tag" => Item::Tag(parse_index(Immediate::Tag)?),
            _ => {
                self.cursor.parse_token("`func`, `memory`, `table`, `global` or `tag`", |text| {
                    (text == "memory").then_some(Item::Memory)
                })?
            }
        };
        self.module.exports.push((name, item));
        Ok(())
    }

    fn parse_start(&mut self) -> ParseResult {
        self.module.start =
            Some(FuncId(self.cursor.parse_entity_index(&self.scope, Immediate::Func)?));
        Ok(())
    }

    /// Skips a name that [`Self::scan_declarations`] has recorded, and expects `punctuation` after
    /// it.
    fn skip_name_and_punctuation(&mut self, punctuation: &str) -> ParseResult {
        self.cursor.parse_name()?;
        self.cursor.expect(punctuation)
    }

    fn parse_signature(&mut self) -> ParseResult<(Vec<Param<'a>>, Signature)> {
        let params = self.cursor.parse_list(["(", ")"], |cursor| {
            let (position, mut lookahead) = (cursor.position(), *cursor);
            let name = lookahead.parse_name().ok().filter(|_| lookahead.eat(":"));
            if name.is_some() {
                *cursor = lookahead;
            }
            Ok(Param { position, name, ty: cursor.parse_type()? })
        })?;
        let results = match (self.cursor.eat("->"), self.cursor.is_at("(")) {
            (false, _) => Vec::new(),
            (true, false) => vec![self.cursor.parse_type()?],
            (true, true) => self.cursor.parse_list(["(", ")"], Cursor::parse_type)?,
        };
        let types: Vec<_> = params.iter().map(|param| param.ty).collect();
        Ok((params, Signature::new(types, results)))
    }

    fn intern_signature(&mut self, signature: Signature, position: u32) -> TypeId {
        *self.types.entry(signature).or_insert_with_key(|signature| {
            let index = self.module.types.len();
            self.module.types.push(signature.clone());
            self.positions.insert(("type", index), position);
            TypeId(index as u32)
        })
    }

    fn parse_limits(&mut self) -> ParseResult<Limits> {
        let min = self.cursor.parse_u32()?;
        Ok(Limits {
            min,
            max: self.cursor.eat("max").then(|| self.cursor.parse_u32()).transpose()?,
        })
    }

    fn parse_import(&mut self) -> ParseResult<Option<Import>> {
        if !self.cursor.eat("from") {
            return Ok(None);
        }
        Ok(Some(Import { module: self.cursor.parse_string()?, name: self.cursor.parse_string()? }))
    }
}

fn parse_initializer<'a>(
    cursor: &mut Cursor<'a>,
    scope: &Scope<'a>,
    ty: Type,
) -> ParseResult<Init> {
    if cursor.eat("global.get") {
        cursor.parse_entity_index(scope, Immediate::Global).map(Init::Global)
    } else if cursor.is_at_name() && ty == Type::FuncRef {
        cursor.parse_entity_index(scope, Immediate::Func).map(|index| Init::Func(FuncId(index)))
    } else {
        cursor.parse_constant(ty).map(Init::Constant)
    }
}
