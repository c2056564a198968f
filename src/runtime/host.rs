//! The definitions that satisfy a module's imports: Rust functions, and the exports of other
//! instances. Typed host functions convert their arguments and results through [`Scalars`].
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::instance::{FuncRef, HostFunction};
use super::numeric::Bits;
use super::unwind::{CallResult, HostError, UnwindReason};
use super::value::{Instance, Value};
use crate::abi::count_slots;
use crate::ir::{Import, Signature, Type};

/// A number that can be passed to and from the guest: `i32`, `u32`, `i64`, `u64`, `f32` or `f64`.
pub trait Scalar: Bits {
    /// The corresponding guest type.
    const TYPE: Type;
}

macro_rules! impl_scalar {
    ($($rust:ty => $ty:ident),*) => {$(
        impl Scalar for $rust {
            const TYPE: Type = Type::$ty;
        }
    )*};
}

impl_scalar!(i32 => I32, u32 => I32, i64 => I64, u64 => I64, f32 => F32, f64 => F64);

/// The parameters or results of a typed function: `()`, a [`Scalar`], or a tuple of up to 12.
pub trait Scalars: sealed::Slots {}

impl<T: sealed::Slots> Scalars for T {}

pub(crate) mod sealed {
    pub trait Slots {
        const TYPES: &[crate::ir::Type];
        fn read_slots(slots: &[u64]) -> Self;
        fn write_slots(self, slots: &mut [u64]);
    }
}

impl<T: Scalar> sealed::Slots for T {
    const TYPES: &[Type] = &[T::TYPE];

    fn read_slots(slots: &[u64]) -> Self {
        T::from_slot(slots[0])
    }

    fn write_slots(self, slots: &mut [u64]) {
        slots[0] = self.to_slot();
    }
}

macro_rules! impl_slots_for_tuples {
    ([$($name:ident $index:tt)*] $($next:ident $next_index:tt $($rest:tt)*)?) => {
        #[allow(unused_variables, clippy::unused_unit)]
        impl<$($name: Scalar),*> sealed::Slots for ($($name,)*) {
            const TYPES: &[Type] = &[$($name::TYPE),*];

            fn read_slots(slots: &[u64]) -> Self {
                ($($name::from_slot(slots[$index]),)*)
            }

            fn write_slots(self, slots: &mut [u64]) {
                $(slots[$index] = self.$index.to_slot();)*
            }
        }
        impl_slots_for_tuples!(@next [$($name $index)*] $($next $next_index $($rest)*)?);
    };
    (@next [$($previous:tt)*]) => {};
    (@next [$($previous:tt)*] $next:ident $index:tt $($rest:tt)*) => { impl_slots_for_tuples!([$($previous)* $next $index] $($rest)*); };
}

impl_slots_for_tuples!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

/// A host function's access to the instance that imported it.
pub struct Caller<'a> {
    func: &'a FuncRef,
}

impl Caller<'_> {
    /// The instance's memory, which is empty if it has none.
    pub fn memory(&mut self) -> &mut [u8] {
        // SAFETY: the guest is suspended in this host call, which cannot re-enter the store.
        unsafe { &mut *self.func.instance().memory_bytes() }
    }
}

impl fmt::Debug for Caller<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Caller").finish_non_exhaustive()
    }
}

/// A closure that reads its arguments from slots, and overwrites them with its results.
struct HostClosure<F> {
    signature: Signature,
    body: F,
}

impl<F> HostFunction for HostClosure<F>
where
    F: Fn(&mut Caller<'_>, &mut [u64]) -> Result<(), HostError> + Send + Sync,
{
    fn signature(&self) -> &Signature {
        &self.signature
    }

    unsafe fn call(&self, func: &FuncRef, slots: *mut u64) -> CallResult {
        let Signature { params, results } = &self.signature;
        let slot_count = count_slots(params).max(count_slots(results));
        // SAFETY: `slots` has space for a call, and the whole value stack is initialized memory.
        let slots = unsafe { std::slice::from_raw_parts_mut(slots, slot_count) };
        let reason =
            match catch_unwind(AssertUnwindSafe(|| (self.body)(&mut Caller { func }, slots))) {
                Ok(Ok(())) if func.runtime().fork_generation.is_current() => return Ok(()),
                Ok(Ok(())) => UnwindReason::Forked,
                Ok(Err(error)) => UnwindReason::HostError(error),
                Err(payload) => UnwindReason::HostPanic(payload),
            };
        Err(Box::new(reason))
    }
}

pub(super) enum ImportProvider<'a> {
    Host(&'a Arc<dyn HostFunction>),
    Instance(Instance),
}

/// The definitions against which a module's imports are resolved. To provide a memory, table,
/// global or tag, export it from another instance.
#[derive(Clone, Default)]
pub struct Imports {
    funcs: HashMap<Import, Arc<dyn HostFunction>>,
    instances: HashMap<String, Instance>,
    pub(super) traps_unknown_funcs: bool,
}

impl Imports {
    /// Creates an empty set of definitions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Provides a Rust function with numeric parameters and results. It has at least 2 MiB of stack.
    pub fn func<P: Scalars, R: Scalars>(
        &mut self,
        module: &str,
        name: &str,
        body: impl Fn(&mut Caller<'_>, P) -> Result<R, HostError> + Send + Sync + 'static,
    ) -> &mut Self {
        let call_with_scalars = move |caller: &mut Caller<'_>, slots: &mut [u64]| {
            body(caller, P::read_slots(slots))?.write_slots(slots);
            Ok(())
        };
        let signature = Signature::new(P::TYPES, R::TYPES);
        // SAFETY: a scalar is never a reference.
        unsafe { self.insert_closure(module, name, signature, call_with_scalars) }
    }

    /// Provides a Rust function of any signature. Results that do not match it are an error.
    pub fn dynamic_func(
        &mut self,
        module: &str,
        name: &str,
        signature: Signature,
        body: impl Fn(&mut Caller<'_>, &[Value]) -> Result<Vec<Value>, HostError>
        + Send
        + Sync
        + 'static,
    ) -> &mut Self {
        let call_with_values = move |caller: &mut Caller<'_>, slots: &mut [u64]| {
            let runtime = caller.func.runtime();
            let signature = caller.func.signature();
            // SAFETY: `slots` holds this function's arguments.
            let args = unsafe { runtime.read_values(slots, &signature.params) };
            let results = body(caller, &args)?;
            runtime.write_slots(&results, &signature.results, slots).ok_or_else(|| {
                let name = caller.func.name();
                format!(
                    "host function {name:?} returned {results:?}, which does not match {signature}"
                )
                .into()
            })
        };
        // SAFETY: `write_slots` checks the type and the store of each result.
        unsafe { self.insert_closure(module, name, signature, call_with_values) }
    }

    /// # Safety
    ///
    /// If `body` succeeds, each reference result is null or a reference of the caller's store.
    unsafe fn insert_closure(
        &mut self,
        module: &str,
        name: &str,
        signature: Signature,
        body: impl Fn(&mut Caller<'_>, &mut [u64]) -> Result<(), HostError> + Send + Sync + 'static,
    ) -> &mut Self {
        let import = Import { module: module.to_owned(), name: name.to_owned() };
        self.funcs.insert(import, Arc::new(HostClosure { signature, body }));
        self
    }

    /// Provides all of an instance's exports under one module name.
    pub fn instance(&mut self, module: &str, instance: Instance) -> &mut Self {
        self.instances.insert(module.to_owned(), instance);
        self
    }

    /// Links each function import that nothing provides as [`crate::Trap::UnknownImport`], instead
    /// of rejecting the module. An import of the wrong type or of another kind is still an error.
    pub fn trap_unknown_funcs(&mut self) -> &mut Self {
        self.traps_unknown_funcs = true;
        self
    }

    pub(super) fn find_provider(&self, import: &Import) -> Option<ImportProvider<'_>> {
        let host_function = self.funcs.get(import).map(ImportProvider::Host);
        host_function
            .or_else(|| self.instances.get(&import.module).copied().map(ImportProvider::Instance))
    }
}

impl fmt::Debug for Imports {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Imports")
            .field("funcs", &self.funcs.keys())
            .field("instances", &self.instances)
            .finish()
    }
}
