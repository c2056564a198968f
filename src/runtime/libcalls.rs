//! The instructions that every tier delegates to the runtime: bulk memory, table and exception
//! operations. Instantiation applies active segments with the same code.
#![allow(unsafe_code)]

use std::ops::Range;
use std::time::Duration;

use super::instance::{FuncRef, InstanceState};
use super::memory::PAGE_BYTES;
use super::trap::Trap;
use crate::abi::count_slots;
use crate::ir::{FuncId, Init, InitializerSite, Opcode};

/// Executes the instruction `op` of `func`. Its results overwrite its arguments in `slots`. The
/// result of a throw is the exception, which the caller must raise.
///
/// # Safety
///
/// The instruction was verified, and `slots` holds its arguments and has space for its results.
/// The thread is on the guest's stack, and no reference into the instance's memory is live.
#[inline]
pub(crate) unsafe fn execute_libcall(
    func: &FuncRef,
    op: Opcode,
    [first_immediate, second_immediate]: [u32; 2],
    slots: *mut u64,
) -> Result<(), Trap> {
    let instance = func.instance();
    let runtime = func.runtime();
    let module = &instance.program.ir;
    // SAFETY: each opcode reads only the arguments that it has.
    let read_arg = |index: usize| unsafe { *slots.add(index) };
    // SAFETY: only opcodes with a result call this.
    let write_result = |value: u64| unsafe { *slots = value };
    // SAFETY: the caller holds no reference into the memory, and each opcode calls this once.
    let borrow_memory = || unsafe { &mut *instance.memory_bytes() };
    let get_table = || &instance.tables[first_immediate as usize];
    let get_tag_id = || instance.tag_ids[first_immediate as usize];
    let check_byte_range =
        |start, len| check_range(start, read_arg(2), len, Trap::MemoryOutOfBounds);
    let check_table_range =
        |start, count, len| check_range(start, count, len, Trap::TableOutOfBounds);
    let write_grow_result =
        |old_size: Option<u32>| write_result(old_size.unwrap_or(u32::MAX).into());
    match op {
        Opcode::MemorySize => write_result((instance.memory_bytes().len() / PAGE_BYTES) as u64),
        Opcode::MemoryGrow => write_grow_result(
            instance.memory.as_ref().and_then(|memory| memory.grow_by(read_arg(0) as u32)),
        ),
        Opcode::MemoryFill => {
            let memory = borrow_memory();
            let destination = check_byte_range(read_arg(0), memory.len())?;
            memory[destination].fill(read_arg(1) as u8);
        }
        Opcode::MemoryCopy => {
            let memory = borrow_memory();
            let source = check_byte_range(read_arg(1), memory.len())?;
            let destination = check_byte_range(read_arg(0), memory.len())?;
            memory.copy_within(source, destination.start);
        }
        Opcode::MemoryInit => {
            let data_index = first_immediate as usize;
            let is_dropped = instance.dropped_datas.borrow().contains(data_index);
            let data = if is_dropped { &[] } else { &module.datas[data_index].bytes[..] };
            let source = check_byte_range(read_arg(1), data.len())?;
            write_data(borrow_memory(), read_arg(0), &data[source])?;
        }
        Opcode::MemoryAssertAligned => {
            if read_arg(0) as u32 & (read_arg(1) as u32).wrapping_sub(1) != 0 {
                return Err(Trap::UnalignedAtomic);
            }
        }
        Opcode::MemoryWait => {
            write_result(wait_on_memory(
                instance,
                read_arg(0) as u32 != 0,
                read_arg(1).cast_signed(),
            )?);
        }
        Opcode::DataDrop => {
            instance.dropped_datas.borrow_mut().insert(first_immediate as usize);
        }
        Opcode::ElemDrop => {
            instance.dropped_elems.borrow_mut().insert(first_immediate as usize);
        }
        Opcode::TableGet => {
            let element = instance.read_table_element(first_immediate, read_arg(0) as u32);
            write_result(element.ok_or(Trap::TableOutOfBounds)?);
        }
        Opcode::TableSize => write_result(get_table().len() as u64),
        Opcode::TableGrow => {
            let remaining_capacity = &runtime.remaining_table_elements;
            let count = read_arg(1) as u32;
            write_grow_result(get_table().grow_by(count, read_arg(0), remaining_capacity));
        }
        Opcode::TableIs => {
            let expected = instance.func(FuncId(second_immediate)).to_slot();
            let actual = instance.read_table_element(first_immediate, read_arg(0) as u32);
            write_result((actual == Some(expected)).into());
        }
        Opcode::TableSet | Opcode::TableFill => {
            let count = if op == Opcode::TableSet { 1 } else { read_arg(2) };
            let destination = check_table_range(read_arg(0), count, get_table().len())?;
            get_table().elements_mut()[destination].fill(read_arg(1));
        }
        Opcode::TableCopy => {
            let source_table = &instance.tables[second_immediate as usize];
            let destination = check_table_range(read_arg(0), read_arg(2), get_table().len())?;
            let source = check_table_range(read_arg(1), read_arg(2), source_table.len())?;
            // The source and destination may be the same table, which cannot be borrowed twice.
            let elements = source_table.elements_mut()[source].to_vec();
            get_table().elements_mut()[destination].copy_from_slice(&elements);
        }
        Opcode::TableInit => {
            let elem_index = second_immediate as usize;
            let is_dropped = instance.dropped_elems.borrow().contains(elem_index);
            let items = if is_dropped { &[] } else { &module.elems[elem_index].items[..] };
            let source = check_table_range(read_arg(1), read_arg(2), items.len())?;
            write_elements(instance, first_immediate, read_arg(0), &items[source])?;
        }
        Opcode::Throw => {
            let payload =
                (0..count_slots(module.tag_payload_types(first_immediate))).map(read_arg).collect();
            write_result(runtime.allocate_exception(get_tag_id(), payload, func.as_ptr())?);
        }
        // The argument is also the result.
        Opcode::ThrowRef => runtime.exceptions.borrow().get(read_arg(0)).map(|_| ())?,
        Opcode::ExnIs => {
            let tag = runtime.exceptions.borrow().get(read_arg(0))?.tag;
            write_result((tag == get_tag_id()).into());
        }
        Opcode::ExnPayload => {
            let heap = runtime.exceptions.borrow();
            let exception = heap.get(read_arg(0))?;
            if exception.tag != get_tag_id() {
                return Err(Trap::TagMismatch);
            }
            let payload = &exception.payload;
            // SAFETY: the tags are equal, so the payload has the instruction's result types.
            unsafe { slots.copy_from_nonoverlapping(payload.as_ptr(), payload.len()) };
        }
        _ => unreachable!("{op:?} is not a libcall"),
    }
    Ok(())
}

/// Returns the result of `memory.atomic.wait` in a guest that has no other thread. A negative
/// `timeout_ns` means no timeout.
fn wait_on_memory(instance: &InstanceState, is_equal: bool, timeout_ns: i64) -> Result<u64, Trap> {
    const NOT_EQUAL: u64 = 1;
    const TIMED_OUT: u64 = 2;
    if !instance.memory.as_ref().is_some_and(|memory| memory.is_shared) {
        return Err(Trap::UnsharedMemory);
    }
    if !is_equal {
        return Ok(NOT_EQUAL);
    }
    std::thread::sleep(Duration::from_nanos(timeout_ns.try_into().map_err(|_| Trap::Deadlock)?));
    Ok(TIMED_OUT)
}

/// Returns `start..start + count`, or `trap` if it exceeds `len`. `start` and `count` are slots
/// that hold an `i32`.
#[inline]
fn check_range(start: u64, count: u64, len: usize, trap: Trap) -> Result<Range<usize>, Trap> {
    let (start, count) = (start as u32 as usize, count as u32 as usize);
    start.checked_add(count).filter(|&end| end <= len).map(|end| start..end).ok_or(trap)
}

fn write_data(memory: &mut [u8], address: u64, data: &[u8]) -> Result<(), Trap> {
    let suffix = memory.get_mut(address as u32 as usize..);
    let destination = suffix.and_then(|suffix| suffix.get_mut(..data.len()));
    destination.ok_or(Trap::MemoryOutOfBounds)?.copy_from_slice(data);
    Ok(())
}

fn write_elements(
    instance: &InstanceState,
    table_index: u32,
    start: u64,
    initializers: &[Init],
) -> Result<(), Trap> {
    let mut elements = instance.tables[table_index as usize].elements_mut();
    let suffix = elements.get_mut(start as u32 as usize..);
    let destination = suffix.and_then(|suffix| suffix.get_mut(..initializers.len()));
    let destination = destination.ok_or(Trap::TableOutOfBounds)?;
    for (element, &initializer) in destination.iter_mut().zip(initializers) {
        *element = instance.evaluate_initializer(initializer);
    }
    Ok(())
}

/// Marks the active segments as dropped, and copies each to its table or memory.
///
/// # Safety
///
/// No reference into the instance's memory is live.
pub(super) unsafe fn apply_active_segments(instance: &InstanceState) -> Result<(), Trap> {
    let module = &instance.program.ir;
    // If a segment traps, an earlier one may have exported a function that reads a later one.
    for (index, _) in module.elems.iter().enumerate().filter(|(_, elem)| elem.active.is_some()) {
        instance.dropped_elems.borrow_mut().insert(index);
    }
    for (index, _) in module.datas.iter().enumerate().filter(|(_, data)| data.active.is_some()) {
        instance.dropped_datas.borrow_mut().insert(index);
    }
    for (index, elem) in module.elems.iter().enumerate() {
        if let Some((table_index, start)) = elem.active {
            let start = instance.evaluate_initializer_at(InitializerSite::ElemOffset(index), start);
            write_elements(instance, table_index, start, &elem.items)?;
        }
    }
    for (index, data) in module.datas.iter().enumerate() {
        if let Some(address) = data.active {
            // SAFETY: guaranteed by the caller.
            let memory = unsafe { &mut *instance.memory_bytes() };
            let address =
                instance.evaluate_initializer_at(InitializerSite::DataOffset(index), address);
            write_data(memory, address, &data.bytes)?;
        }
    }
    Ok(())
}
