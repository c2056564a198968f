//! Decodes a module's sections into IR declarations, and records the byte range of each body.

use wasmparser::{
    CompositeInnerType, ConstExpr, DataKind, ElementItems, ElementKind, Encoding, ExternalKind,
    GlobalType, KnownCustom, MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
    ValType, ValidPayload, Validator, WasmFeatures,
};

use super::types::{convert_constant, convert_value_type};
use super::{Bodies, ValidationError};
use crate::ir::{
    self, Constant, ExpressionTerm, FuncId, Immediate, Import, Init, InitializerSite, Item, Limits,
    Opcode, Signature, Type, TypeId,
};

/// Decodes and validates everything except the function bodies.
pub(crate) fn decode(
    bytes: &[u8],
    features: WasmFeatures,
) -> Result<(ir::Module, Bodies), ValidationError> {
    let mut decoder = Decoder::default();

    let mut validator = Validator::new_with_features(features);
    let mut parser = Parser::new(0);
    parser.set_features(features);
    for payload in parser.parse_all(bytes) {
        let payload = payload?;
        if let Payload::Version { encoding: Encoding::Component, .. } = payload {
            let message = "this is a WebAssembly component, and only core modules are supported";
            return Err(ValidationError { message: message.to_owned(), offset: 0 });
        }
        match validator.payload(&payload)? {
            ValidPayload::Func(unvalidated, body) => {
                let range = body.range();
                decoder.module.funcs[unvalidated.index as usize].position = range.start as u32;
                decoder
                    .bodies
                    .entries
                    .push((range.start as usize..range.end as usize, unvalidated));
            }
            _ => decoder.decode_section(payload)?,
        }
    }
    decoder.assign_function_names();
    Ok((decoder.module, decoder.bodies))
}

/// Decodes the first operator only. [`Decoder::decode_extended_initializer`] handles the longer
/// expressions that can be evaluated.
fn decode_initializer(expr: &ConstExpr<'_>, ty: Type) -> Result<Init, ValidationError> {
    Ok(match expr.get_operators_reader().read()? {
        Operator::RefFunc { function_index } => Init::Func(FuncId(function_index)),
        Operator::GlobalGet { global_index } => Init::Global(global_index),
        other => Init::Constant(convert_constant(&other).unwrap_or(Constant::zero(ty))),
    })
}

fn convert_limits(min: u64, max: Option<u64>) -> Limits {
    let saturate = |size| u32::try_from(size).unwrap_or(u32::MAX);
    Limits { min: saturate(min), max: max.map(saturate) }
}

#[derive(Default)]
struct Decoder<'a> {
    module: ir::Module,
    bodies: Bodies,
    function_names: Vec<(u32, &'a str)>,
}

impl<'a> Decoder<'a> {
    fn decode_section(&mut self, payload: Payload<'a>) -> Result<(), ValidationError> {
        match payload {
            Payload::TypeSection(groups) => {
                for group in groups {
                    group?.types().for_each(|ty| self.add_signature(&ty.composite_type.inner));
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let wasmparser::Import { module, name, ty } = import?;
                    let import = Some(Import { module: module.to_owned(), name: name.to_owned() });
                    match ty {
                        TypeRef::Func(ty) | TypeRef::FuncExact(ty) => self.add_func(ty, import),
                        TypeRef::Table(ty) => self.add_table(ty, import),
                        TypeRef::Memory(ty) => self.add_memory(ty, import),
                        TypeRef::Global(ty) => self.add_global(ty, None, import)?,
                        TypeRef::Tag(tag) => {
                            self.module.tags.push(ir::Tag { ty: TypeId(tag.func_type_idx), import })
                        }
                    }
                }
                self.bodies.imported_count = self.module.funcs.len();
            }
            Payload::FunctionSection(types) => {
                for ty in types {
                    self.add_func(ty?, None);
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    self.add_table(table?.ty, None);
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    self.add_memory(memory?, None);
                }
            }
            Payload::TagSection(tags) => {
                for tag in tags {
                    self.module.tags.push(ir::Tag { ty: TypeId(tag?.func_type_idx), import: None });
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.add_global(global.ty, Some(&global.init_expr), None)?;
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let wasmparser::Export { name, kind, index } = export?;
                    let item = match kind {
                        ExternalKind::Func | ExternalKind::FuncExact => Item::Func(FuncId(index)),
                        ExternalKind::Table => Item::Table(index),
                        ExternalKind::Memory => Item::Memory,
                        ExternalKind::Global => Item::Global(index),
                        ExternalKind::Tag => Item::Tag(index),
                    };
                    self.module.exports.push((name.to_owned(), item));
                }
            }
            Payload::StartSection { func, .. } => self.module.start = Some(FuncId(func)),
            Payload::ElementSection(elems) => {
                for elem in elems {
                    self.add_elem(elem?)?;
                }
            }
            Payload::DataSection(datas) => {
                for data in datas {
                    let data = data?;
                    let active = match data.kind {
                        DataKind::Active { offset_expr, .. } => {
                            let site = InitializerSite::DataOffset(self.module.datas.len());
                            Some(self.decode_extended_initializer(site, &offset_expr, Type::I32)?)
                        }
                        DataKind::Passive => None,
                    };
                    if let Some(Init::Constant(offset)) = active {
                        let min_address = self.bodies.min_data_address.get_or_insert(offset.bits);
                        *min_address = offset.bits.min(*min_address);
                    }
                    self.module.datas.push(ir::Data { bytes: data.data.to_vec(), active });
                }
            }
            // The specification requires that a malformed custom section does not invalidate the
            // module.
            Payload::CustomSection(custom) => {
                let KnownCustom::Name(subsections) = custom.as_known() else { return Ok(()) };
                for subsection in subsections.map_while(Result::ok) {
                    if let Name::Function(function_names) = subsection {
                        let function_names = function_names.into_iter().map_while(Result::ok);
                        self.function_names
                            .extend(function_names.map(|naming| (naming.index, naming.name)));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Converts a type in the declaration `(kind, index)`. If the IR does not support it, marks the
    /// declaration as unsupported and returns a placeholder.
    fn convert_declared_type(&mut self, kind: Immediate, index: usize, ty: ValType) -> Type {
        convert_value_type(ty).unwrap_or_else(|| {
            self.bodies.unsupported_declarations.insert((kind, index as u32), format!("type {ty}"));
            Type::ExternRef
        })
    }

    /// As [`decode_initializer`], and also records an extended constant expression for `site`.
    fn decode_extended_initializer(
        &mut self,
        site: InitializerSite,
        expr: &ConstExpr<'_>,
        ty: Type,
    ) -> Result<Init, ValidationError> {
        let mut terms = Vec::new();
        for operator in expr.get_operators_reader() {
            terms.extend(match operator? {
                Operator::I32Add | Operator::I64Add => Some(ExpressionTerm::Binary(Opcode::I64Add)),
                Operator::I32Sub | Operator::I64Sub => Some(ExpressionTerm::Binary(Opcode::I64Sub)),
                Operator::I32Mul | Operator::I64Mul => Some(ExpressionTerm::Binary(Opcode::I64Mul)),
                Operator::GlobalGet { global_index } => Some(ExpressionTerm::Global(global_index)),
                other => convert_constant(&other).map(ExpressionTerm::Constant),
            });
        }
        if terms.len() > 1 {
            self.module.expressions.insert(site, terms);
        }
        decode_initializer(expr, ty)
    }

    fn add_signature(&mut self, ty: &CompositeInnerType) {
        let index = self.module.types.len();
        let mut signature = Signature::default();
        if let CompositeInnerType::Func(ty) = ty {
            let mut convert = |&ty| self.convert_declared_type(Immediate::Type, index, ty);
            signature.params = ty.params().iter().map(&mut convert).collect();
            signature.results = ty.results().iter().map(&mut convert).collect();
        }
        self.module.types.push(signature);
    }

    fn add_func(&mut self, ty: u32, import: Option<Import>) {
        self.module.funcs.push(ir::Func {
            name: String::new(),
            ty: TypeId(ty),
            import,
            body: None,
            position: 0,
        });
    }

    fn add_table(&mut self, ty: TableType, import: Option<Import>) {
        let index = self.module.tables.len();
        let element = self.convert_declared_type(Immediate::Table, index, ty.element_type.into());
        if ty.table64 {
            self.bodies
                .unsupported_declarations
                .insert((Immediate::Table, index as u32), "a 64-bit table".to_owned());
        }
        self.module.tables.push(ir::Table {
            element,
            limits: convert_limits(ty.initial, ty.maximum),
            import,
        });
    }

    fn add_memory(&mut self, ty: MemoryType, import: Option<Import>) {
        if self.module.memory.is_none() {
            self.module.has_shared_memory = ty.shared;
            self.bodies.has_unsupported_memory =
                ty.memory64 || ty.page_size_log2.is_some_and(|size_log2| size_log2 != 16);
            self.module.memory =
                Some(ir::Memory { limits: convert_limits(ty.initial, ty.maximum), import });
        }
    }

    fn add_global(
        &mut self,
        global: GlobalType,
        expr: Option<&ConstExpr<'_>>,
        import: Option<Import>,
    ) -> Result<(), ValidationError> {
        let ty = self.convert_declared_type(
            Immediate::Global,
            self.module.globals.len(),
            global.content_type,
        );
        let site = InitializerSite::Global(self.module.globals.len());
        let init = match expr {
            Some(expr) => self.decode_extended_initializer(site, expr, ty)?,
            None => Init::Constant(Constant::zero(ty)),
        };
        self.module.globals.push(ir::Global { ty, mutable: global.mutable, init, import });
        Ok(())
    }

    fn add_elem(&mut self, elem: wasmparser::Element<'_>) -> Result<(), ValidationError> {
        let (ty, mut items): (_, Vec<_>) = match elem.items {
            ElementItems::Functions(funcs) => {
                let items = funcs.into_iter().map(|func| func.map(FuncId).map(Init::Func));
                (Type::FuncRef, items.collect::<Result<_, _>>()?)
            }
            ElementItems::Expressions(ty, exprs) => {
                let ty =
                    self.convert_declared_type(Immediate::Elem, self.module.elems.len(), ty.into());
                (
                    ty,
                    exprs
                        .into_iter()
                        .map(|expr| decode_initializer(&expr?, ty))
                        .collect::<Result<_, _>>()?,
                )
            }
        };
        let mut active = None;
        match elem.kind {
            ElementKind::Active { table_index, offset_expr } => {
                let site = InitializerSite::ElemOffset(self.module.elems.len());
                let offset = self.decode_extended_initializer(site, &offset_expr, Type::I32)?;
                active = Some((table_index.unwrap_or(0), offset));
            }
            // A declarative segment behaves as a passive segment that has been dropped.
            ElementKind::Declared => items.clear(),
            ElementKind::Passive => {}
        }
        self.module.elems.push(ir::Elem { ty, items, active });
        Ok(())
    }

    /// Names each function from the name section, or else from an export, its import name or its
    /// index.
    fn assign_function_names(&mut self) {
        let ir::Module { funcs, exports, .. } = &mut self.module;
        let exported = exports.iter().filter_map(|(name, item)| match item {
            Item::Func(func) => Some((func.0, name.as_str())),
            _ => None,
        });
        for (index, name) in self.function_names.iter().copied().chain(exported) {
            if let Some(func) = funcs.get_mut(index as usize).filter(|func| func.name.is_empty()) {
                name.clone_into(&mut func.name);
            }
        }
        self.bodies.is_unnamed = funcs.iter().map(|func| func.name.is_empty()).collect();
        for (index, func) in funcs.iter_mut().enumerate().filter(|(_, func)| func.name.is_empty()) {
            func.name = func
                .import
                .as_ref()
                .map_or_else(|| format!("func{index}"), |import| import.name.clone());
        }
    }
}
