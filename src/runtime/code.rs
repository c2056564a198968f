//! The generated code of one module, with its trap tables and sample counters.
//!
//! The methods that signal handlers call take no lock and do not allocate.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use cranelift_entity::PrimaryMap;

use super::sys::{CodePages, CodeWriter};
use super::trap::Trap;
use crate::ir::FuncId;

/// Each function starts at a multiple of this, so no two functions share a sample counter.
const CODE_ALIGNMENT: usize = 64;
const FIRST_CHUNK_BYTES: usize = 256 << 10;
const MAX_CHUNK_COUNT: usize = 20;

/// One function's position-independent code.
#[derive(Debug, Default)]
pub(crate) struct MachineCode {
    pub bytes: Vec<u8>,
    /// The offsets of the instructions that may trap, in ascending order.
    pub traps: Vec<(u32, Trap)>,
    /// The start offset of each range of code, with its source function. Empty without inlining.
    pub origins: Vec<(u32, FuncId)>,
}

impl MachineCode {
    pub fn metadata_bytes(&self) -> usize {
        size_of_val(&self.traps[..]) + size_of_val(&self.origins[..])
    }
}

/// Counts signals in its high half and timer periods in its low half. The kernel checks the timer
/// once per tick, so one signal can represent several periods.
#[derive(Default)]
struct SampleCounter(AtomicU64);

impl SampleCounter {
    fn record_signal(&self, period_count: u32) {
        self.0.fetch_add(1 << u32::BITS | u64::from(period_count), Relaxed);
    }

    /// Returns the packed counts since the last call.
    fn drain(&self) -> u64 {
        if self.0.load(Relaxed) == 0 { 0 } else { self.0.swap(0, Relaxed) }
    }
}

/// The samples of one function in one tier.
pub(crate) struct DrainedSamples {
    pub func: FuncId,
    /// 0 for the interpreter, 1 for baseline code and 2 for optimized code.
    pub tier_index: usize,
    pub signal_count: u32,
    pub period_count: u32,
}

struct Chunk {
    pages: CodePages,
    /// One counter for each [`CODE_ALIGNMENT`] bytes of `pages`.
    sample_counters: Box<[SampleCounter]>,
}

struct InstalledCode {
    len: usize,
    func: FuncId,
    is_optimized: bool,
    traps: Vec<(u32, Trap)>,
    origins: Vec<(u32, FuncId)>,
}

#[derive(Default)]
struct CodeIndex {
    chunk_count: usize,
    /// Appends to the last chunk.
    writer: Option<CodeWriter>,
    by_address: BTreeMap<usize, InstalledCode>,
}

/// Code is freed only with the module, because a frame may still be executing it.
pub(crate) struct CodeSpace {
    /// Each chunk is at least twice as large as its predecessor.
    chunks: [OnceLock<Chunk>; MAX_CHUNK_COUNT],
    index: Mutex<CodeIndex>,
    interpreter_sample_counters: PrimaryMap<FuncId, SampleCounter>,
}

impl CodeSpace {
    pub(super) fn new(func_count: usize) -> Self {
        Self {
            chunks: Default::default(),
            index: Mutex::default(),
            interpreter_sample_counters: (0..func_count)
                .map(|_| SampleCounter::default())
                .collect(),
        }
    }

    fn lock_index(&self) -> MutexGuard<'_, CodeIndex> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Copies `code` to executable memory, and returns its address.
    pub fn install_code(
        &self,
        func: FuncId,
        is_optimized: bool,
        code: MachineCode,
    ) -> io::Result<usize> {
        let MachineCode { bytes, traps, origins } = code;
        let len = bytes.len();
        let index = &mut *self.lock_index();
        let writer = match &mut index.writer {
            Some(writer) if len <= writer.remaining_capacity() => writer,
            full_writer => {
                let min_bytes =
                    full_writer.as_ref().map_or(FIRST_CHUNK_BYTES, |writer| 2 * writer.capacity());
                let chunk_bytes = min_bytes.max(len.next_power_of_two());
                let chunk = self.chunks.get(index.chunk_count).ok_or(io::ErrorKind::OutOfMemory)?;
                let (pages, writer) = CodePages::allocate(chunk_bytes)?;
                let counters = (0..chunk_bytes / CODE_ALIGNMENT).map(|_| SampleCounter::default());
                chunk.get_or_init(|| Chunk { pages, sample_counters: counters.collect() });
                index.chunk_count += 1;
                full_writer.insert(writer)
            }
        };
        let address = writer.append_code(&bytes, CODE_ALIGNMENT)?;
        index.by_address.insert(address, InstalledCode { len, func, is_optimized, traps, origins });
        Ok(address)
    }

    /// Returns the sample counters from `address` to the end of its chunk. The slice is not empty.
    fn find_sample_counters(&self, address: usize) -> Option<&[SampleCounter]> {
        self.chunks.iter().map_while(OnceLock::get).find_map(|chunk| {
            let first = address.wrapping_sub(chunk.pages.start()) / CODE_ALIGNMENT;
            chunk.sample_counters.get(first..).filter(|counters| !counters.is_empty())
        })
    }

    pub(super) fn contains_address(&self, address: usize) -> bool {
        self.find_sample_counters(address).is_some()
    }

    /// The pseudo-address that attributes a sample to `func` in the interpreter.
    pub fn interpreter_sample_site(&self, func: FuncId) -> usize {
        std::ptr::from_ref(&self.interpreter_sample_counters[func]).addr()
    }

    /// Adds a sample of `period_count` periods at `address`, an instruction or an interpreter sample site. Returns
    /// whether `address` belongs to this module.
    pub(super) fn record_samples(&self, address: usize, period_count: u32) -> bool {
        let interpreter_counters = self.interpreter_sample_counters.values().as_slice();
        let func_index =
            address.wrapping_sub(interpreter_counters.as_ptr().addr()) / size_of::<SampleCounter>();
        let code_counter = self.find_sample_counters(address).and_then(<[_]>::first);
        let counter = code_counter.or(interpreter_counters.get(func_index));
        counter.map(|counter| counter.record_signal(period_count)).is_some()
    }

    /// Returns the source function of the instruction at `address`, and its trap if it has one.
    pub(super) fn resolve_address(&self, address: usize) -> Option<(FuncId, Option<Trap>)> {
        let index = self.lock_index();
        let (start, code) = index.by_address.range(..=address).next_back()?;
        let offset = Some(address - start).filter(|&offset| offset < code.len)? as u32;
        let origin_count = code.origins.partition_point(|&(start, _)| start <= offset);
        let func = code.origins[..origin_count].last().map_or(code.func, |&(_, func)| func);
        let trap_index = code.traps.binary_search_by_key(&offset, |&(offset, _)| offset);
        Some((func, trap_index.ok().map(|index| code.traps[index].1)))
    }

    /// Returns the samples since the last call. Any thread may call this while guests run.
    pub fn drain_samples(&self) -> Vec<DrainedSamples> {
        let interpreted = self.interpreter_sample_counters.iter();
        let interpreted = interpreted.map(|(func, counter)| (func, 0, counter.drain()));
        let index = self.lock_index();
        let compiled = index.by_address.iter().map(|(&start, code)| {
            let counters = self.find_sample_counters(start).unwrap_or_default();
            let counters = counters.iter().take(code.len.div_ceil(CODE_ALIGNMENT));
            (
                code.func,
                1 + usize::from(code.is_optimized),
                counters.map(SampleCounter::drain).sum(),
            )
        });
        let sampled = interpreted.chain(compiled).filter(|&(_, _, counts)| counts > 0);
        let unpack = |(func, tier_index, counts): (_, _, u64)| DrainedSamples {
            func,
            tier_index,
            signal_count: (counts >> u32::BITS) as u32,
            period_count: counts as u32,
        };
        sampled.map(unpack).collect()
    }
}
