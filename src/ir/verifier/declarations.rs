//! Verifies a module's declarations: types, functions, memory, tables, globals, tags, segments,
//! exports and the start function.

use std::collections::HashSet;

use super::checks::{
    CheckResult, check_index, check_memory_exists, check_table_type, ensure, get_signature,
};
use crate::ir::module::DeclarationId;
use crate::ir::{
    Elem, Func, Global, Immediate, Init, Item, Limits, Module, Signature, Table, Tag, Type,
};

/// The number of 64 KiB pages in a 32-bit address space.
const MAX_PAGES: u32 = 1 << 16;

pub(in crate::ir) fn verify_declarations(module: &Module) -> Result<(), (DeclarationId, String)> {
    fn check_each<T>(
        keyword: &'static str,
        items: impl IntoIterator<Item = T>,
        mut check: impl FnMut(T) -> CheckResult,
    ) -> Result<(), (DeclarationId, String)> {
        let mut items = items.into_iter().enumerate();
        items.try_for_each(|(index, item)| check(item).map_err(|cause| ((keyword, index), cause)))
    }

    let mut export_names = HashSet::new();
    check_each("type", &module.types, check_signature)?;
    check_each("func", &module.funcs, |func| check_func(module, func))?;
    check_each("memory", &module.memory, |memory| check_memory(memory.limits))?;
    check_each("table", &module.tables, check_table)?;
    check_each("global", &module.globals, |global| check_global(module, global))?;
    check_each("tag", &module.tags, |tag| check_tag(module, tag))?;
    check_each("elem", &module.elems, |elem| check_elem(module, elem))?;
    check_each("data", &module.datas, |data| {
        let Some(address) = data.active else { return Ok(()) };
        check_memory_exists(module)?;
        check_init(module, address, Type::I32)
    })?;
    check_each("export", &module.exports, |(name, item)| {
        ensure!(export_names.insert(name), "`{name}` is exported twice");
        check_item(module, *item)
    })?;
    check_each("start", module.start, |func| {
        let signature = get_signature(module, Immediate::Func, func.0)?;
        ensure!(
            *signature == Signature::default(),
            "the start function must have type () -> (), found {signature}"
        );
        Ok(())
    })
}

fn check_signature(signature: &Signature) -> CheckResult {
    let count = signature.params.len().max(signature.results.len());
    let max_count = Signature::MAX_VALUES;
    ensure!(
        count <= max_count,
        "a signature must have at most {max_count} parameters and {max_count} results, found {count}"
    );
    Ok(())
}

fn check_func(module: &Module, func: &Func) -> CheckResult {
    check_index(module, Immediate::Type, func.ty.0)?;
    ensure!(
        func.import.is_some() != func.body.is_some(),
        "`{}` must have exactly one of `body` and `import`",
        func.name
    );
    Ok(())
}

fn check_limits(Limits { min, max }: Limits) -> CheckResult {
    let max = max.unwrap_or(min);
    ensure!(min <= max, "invalid limits: `min` ({min}) exceeds `max` ({max})");
    Ok(())
}

fn check_memory(limits: Limits) -> CheckResult {
    let page_count = limits.max.unwrap_or(limits.min);
    ensure!(
        page_count <= MAX_PAGES,
        "a memory must have at most {MAX_PAGES} pages, found {page_count}"
    );
    check_limits(limits)
}

fn check_table(table: &Table) -> CheckResult {
    ensure!(
        table.element.is_ref(),
        "a table's element type must be a reference type, found {}",
        table.element
    );
    check_limits(table.limits)
}

fn check_global(module: &Module, global: &Global) -> CheckResult {
    if global.import.is_some() { Ok(()) } else { check_init(module, global.init, global.ty) }
}

fn check_tag(module: &Module, tag: &Tag) -> CheckResult {
    ensure!(
        get_signature(module, Immediate::Type, tag.ty.0)?.results.is_empty(),
        "a tag's signature must have no results"
    );
    Ok(())
}

fn check_elem(module: &Module, elem: &Elem) -> CheckResult {
    ensure!(elem.ty.is_ref(), "an elem segment's type must be a reference type, found {}", elem.ty);
    elem.items.iter().try_for_each(|&item| check_init(module, item, elem.ty))?;
    let Some((table, index)) = elem.active else { return Ok(()) };
    check_table_type(module, table, elem.ty)?;
    check_init(module, index, Type::I32)
}

fn check_init(module: &Module, init: Init, expected: Type) -> CheckResult {
    let ty = match init {
        Init::Constant(constant) => constant.ty,
        Init::Func(func) => check_index(module, Immediate::Func, func.0).map(|_| Type::FuncRef)?,
        Init::Global(index) => {
            let global = &module.globals[check_index(module, Immediate::Global, index)?];
            ensure!(
                global.import.is_some() && !global.mutable,
                "an initializer can read only an imported, immutable global"
            );
            global.ty
        }
    };
    ensure!(ty == expected, "the initializer must have type {expected}, found {ty}");
    Ok(())
}

fn check_item(module: &Module, item: Item) -> CheckResult {
    match item.kind_and_index() {
        Some((kind, index)) => check_index(module, kind, index).map(drop),
        None => check_memory_exists(module),
    }
}
