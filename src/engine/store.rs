//! [`Store`], the public handle to a set of instances, and calls from the host into them.
//!
//! It checks every handle and argument, so that the runtime receives only valid values.
#![allow(unsafe_code)]

use std::fmt;
use std::marker::PhantomData;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::config::TierMode;
use super::error::Error;
use super::executor::TieredExecutor;
use super::handle::Engine;
use super::module::Module;
use super::profile::{IdleScope, publish_profile};
use crate::abi::MAX_CALL_SLOTS;
use crate::interpreter::DispatchCounter;
use crate::ir::{Item, Signature};
use crate::runtime::{
    self, Exception, Exit, Func, FuncRef, HostReference, Imports, Instance, InstanceSet,
    InstanceState, LinkError, Scalars, UnwindReason, Value,
};

/// A set of instances, with their memories, tables and globals. It runs on one thread at a time,
/// and frees them when it is dropped.
///
/// # Signals
///
/// The first call installs handlers for `SIGSEGV`, `SIGBUS`, `SIGILL` and `SIGFPE`, and unless
/// [`crate::Config::stats`] is off, for `SIGPROF`. They forward the signals that the guest did not
/// cause to the previous action, and a handler that is installed later must do the same.
///
/// If a thread has blocked any of these signals, they are unblocked for the duration of each call.
/// The mask is read at a thread's first call, and at its first call after [`Store::new`]. A thread
/// that has blocked none of them by then must not block one before a later call.
///
/// A handler for any other signal should have `SA_ONSTACK`. Otherwise a signal that arrives in the
/// last few KiB of the guest's stack is lost, or overflows that stack and terminates the process.
pub struct Store {
    instances: InstanceSet,
    dispatch_counter: Option<Rc<DispatchCounter>>,
    /// The instances that have been linked and not yet started.
    unstarted_instances: FxHashMap<Instance, Module>,
    modules: Vec<Module>,
    engine: Engine,
}

// SAFETY: every `Rc` and raw pointer refers to data that this store owns exclusively, or to a
// module, which is `Sync`. Host functions are `Send`, and each call sets up the thread-local state.
unsafe impl Send for Store {}

impl Store {
    /// Creates an empty store.
    ///
    /// # Errors
    ///
    /// If this machine cannot run generated code, `engine` has a target, or the guest's stack
    /// cannot be allocated.
    pub fn new(engine: &Engine) -> Result<Self, Error> {
        let context = engine.context();
        context.check_not_inherited()?;
        runtime::check_host().map_err(|error| Error::Unsupported(error.to_string()))?;
        if let Some(target) = &context.config.target {
            let message = format!("an engine with a target ({target}) can only compile");
            return Err(Error::Usage(message));
        }
        let tracker = context.tracker();
        let dispatch_counter = (context.config.count_dispatches)
            .then(|| Rc::new(DispatchCounter::new(tracker.dispatch_table())));
        Ok(Self {
            instances: InstanceSet::new(
                tracker.is_recording(),
                select_stack_size(context.config.tier),
            )
            .map_err(to_stack_error)?,
            dispatch_counter,
            unstarted_instances: FxHashMap::default(),
            modules: Vec::new(),
            engine: engine.clone(),
        })
    }

    /// Creates an instance and calls its start function: [`Store::link`], then [`Store::start`].
    ///
    /// # Errors
    ///
    /// If `module` cannot run or link, or its segments or start function trap.
    pub fn instantiate(&mut self, module: &Module, imports: &Imports) -> Result<Instance, Error> {
        let instance = self.link(module, imports)?;
        self.start(instance).map(|()| instance)
    }

    /// Creates an instance and applies its segments, without running any of its code. Its exports
    /// can then be inspected. Call [`Store::start`] before calling any of them.
    ///
    /// # Errors
    ///
    /// If `module` cannot run or link, or its segments trap.
    pub fn link(&mut self, module: &Module, imports: &Imports) -> Result<Instance, Error> {
        let engine = &self.engine.inner;
        let data = &module.inner.data;
        engine.context.check_not_inherited()?;
        if !Arc::ptr_eq(&engine.context, &data.context) {
            return Err(Error::Usage(format!("{} was loaded by another engine", data.name)));
        }
        module.check_runnable()?;
        let executor = Box::new(TieredExecutor {
            module: module.inner.clone(),
            queue: engine.queue.clone(),
            dispatch_counter: self.dispatch_counter.clone(),
        });
        // SAFETY: a module's program is verified or validated, and `executor` is for that module.
        let result = unsafe {
            runtime::instantiate_program(&mut self.instances, &data.program, executor, imports)
        };
        if matches!(result, Ok(_) | Err(LinkError::SegmentTrap(_))) {
            let registration = &module.inner.profile_registration;
            registration.call_once(|| engine.profiles.register_module(&module.inner));
            self.modules.push(module.clone());
        }
        let instance = result.map_err(|error| match error {
            LinkError::SegmentTrap(trap) => {
                // An earlier segment may have stored the module's functions in an imported table.
                module.inner.compile_ahead_of_time();
                Error::Trap { trap, method: "an active segment".to_owned() }
            }
            LinkError::TableLimit | LinkError::MemoryReservation(_) => {
                Error::Unsupported(format!("{}: {error}", data.name))
            }
            _ => Error::Link { file: data.name.clone(), cause: error.to_string() },
        })?;
        self.unstarted_instances.insert(instance, module.clone());
        Ok(instance)
    }

    /// Calls the start function of a linked `instance`, unless it has been started. Under a fixed
    /// tier, it first waits until the module is compiled.
    ///
    /// # Errors
    ///
    /// If `instance` belongs to another store, or the start function traps, throws or exits.
    pub fn start(&mut self, instance: Instance) -> Result<(), Error> {
        self.engine.context().check_not_inherited()?;
        let state = self.resolve_instance(instance)?;
        let start_func = state.program().ir.start.map(|func| state.func(func).to_handle());
        let Some(module) = self.unstarted_instances.remove(&instance) else { return Ok(()) };
        module.inner.compile_ahead_of_time();
        start_func.map_or(Ok(()), |func| self.call(func, &[]).map(drop))
    }

    fn resolve_instance(&self, instance: Instance) -> Result<&InstanceState, Error> {
        let state = self.instances.get(instance);
        state.ok_or_else(|| Error::Usage("the instance belongs to another store".to_owned()))
    }

    fn resolve_func(&self, func: Func) -> Result<&FuncRef, Error> {
        let func = self.instances.runtime().resolve_func(func);
        func.ok_or_else(|| Error::Usage("the function belongs to another store".to_owned()))
    }

    /// The exported function `name`. Every function of an IR module is accessible by its name.
    ///
    /// # Errors
    ///
    /// If no such function exists.
    pub fn func(&self, instance: Instance, name: &str) -> Result<Func, Error> {
        let instance = self.resolve_instance(instance)?;
        match instance.program().find_export(name) {
            Some(Item::Func(func)) => Ok(instance.func(func).to_handle()),
            _ => Err(Error::Usage(format!("the module exports no function {name:?}"))),
        }
    }

    /// As [`Store::func`], but checks the signature once, so that calls need no [`Value`].
    ///
    /// # Errors
    ///
    /// If no such function exists, or its signature differs from `P` and `R`.
    pub fn typed_func<P: Scalars, R: Scalars>(
        &self,
        instance: Instance,
        name: &str,
    ) -> Result<TypedFunc<P, R>, Error> {
        let func = self.func(instance, name)?;
        let expected = Signature::new(P::TYPES, R::TYPES);
        match self.signature(func)? {
            actual if *actual == expected => Ok(TypedFunc { func, types: PhantomData }),
            actual => {
                Err(Error::Usage(format!("{name:?} has the signature {actual}, not {expected}")))
            }
        }
    }

    /// The parameter and result types of `func`.
    ///
    /// # Errors
    ///
    /// If `func` belongs to another store.
    pub fn signature(&self, func: Func) -> Result<&Signature, Error> {
        self.resolve_func(func).map(FuncRef::signature)
    }

    /// The value of the exported global `name`.
    ///
    /// # Errors
    ///
    /// If no such global exists.
    pub fn global(&self, instance: Instance, name: &str) -> Result<Value, Error> {
        let instance = self.resolve_instance(instance)?;
        let Some(Item::Global(index)) = instance.program().find_export(name) else {
            return Err(Error::Usage(format!("the module exports no global {name:?}")));
        };
        let ty = instance.program().ir.globals[index as usize].ty;
        // SAFETY: a global holds a value of its declared type.
        Ok(unsafe { self.instances.runtime().read_value(instance.global_address(index), ty) })
    }

    /// The linear memory of `instance`, which is empty if it has none.
    ///
    /// # Errors
    ///
    /// If `instance` belongs to another store.
    pub fn memory(&mut self, instance: Instance) -> Result<&mut [u8], Error> {
        // SAFETY: while the store is borrowed, no guest runs and no other slice can be created.
        self.resolve_instance(instance).map(|instance| unsafe { &mut *instance.memory_bytes() })
    }

    /// Keeps `exception` valid until [`Store::release_exception`], however many others follow it.
    ///
    /// # Errors
    ///
    /// If `exception` belongs to another store, or has been freed.
    pub fn retain_exception(&mut self, exception: Exception) -> Result<(), Error> {
        self.set_host_reference(exception, HostReference::Retained)
    }

    /// Lets `exception` be freed as soon as the guest cannot reach it.
    ///
    /// # Errors
    ///
    /// As for [`Store::retain_exception`].
    pub fn release_exception(&mut self, exception: Exception) -> Result<(), Error> {
        self.set_host_reference(exception, HostReference::None)
    }

    fn set_host_reference(
        &self,
        exception: Exception,
        reference: HostReference,
    ) -> Result<(), Error> {
        let result = self.instances.runtime().set_host_reference(exception, reference);
        result.ok_or_else(|| {
            Error::Usage("the exception belongs to another store, or has been freed".to_owned())
        })
    }

    /// Calls `func` with `args`, and returns its results.
    ///
    /// # Errors
    ///
    /// If `args` do not match the signature, or the guest traps, throws or exits.
    pub fn call(&mut self, func: Func, args: &[Value]) -> Result<Vec<Value>, Error> {
        let write_args = |func: &FuncRef, slots: &mut [u64]| {
            let signature = func.signature();
            func.runtime().write_slots(args, &signature.params, slots).ok_or_else(|| {
                Error::Usage(format!(
                    "{:?} has the signature {signature}, and cannot take {args:?} in this store",
                    func.name(),
                ))
            })
        };
        let read_results = |func: &FuncRef, slots: &[u64]| {
            // SAFETY: `slots` holds the results of `func`.
            unsafe { func.runtime().read_values(slots, &func.signature().results) }
        };
        // SAFETY: `write_slots` checks the arguments.
        unsafe { self.call_with_slots(func, write_args, read_results) }
    }

    /// # Safety
    ///
    /// If `write_args` succeeds, it has written valid arguments for `func` to the slots.
    #[inline]
    unsafe fn call_with_slots<R>(
        &mut self,
        func: Func,
        write_args: impl FnOnce(&FuncRef, &mut [u64]) -> Result<(), Error>,
        read_results: impl FnOnce(&FuncRef, &[u64]) -> R,
    ) -> Result<R, Error> {
        self.engine.context().check_not_inherited()?;
        let func = self.resolve_func(func)?;
        let base = self.instances.runtime().value_stack_base();
        let slots = std::ptr::slice_from_raw_parts_mut(base, MAX_CALL_SLOTS);
        if let Some(counter) = &self.dispatch_counter {
            counter.record_host_call();
        }
        // SAFETY: `&mut self` guarantees that no call is in progress, so the value stack is unused.
        // Neither slice is live while the guest runs.
        unsafe {
            write_args(func, &mut *slots)?;
            let result = runtime::call_from_host(func).map_err(to_stack_error)?;
            result.map_err(|reason| self.convert_unwind_reason(*reason))?;
            Ok(read_results(func, &*slots))
        }
    }

    #[cold]
    fn convert_unwind_reason(&self, reason: UnwindReason) -> Error {
        match reason {
            UnwindReason::Trap { trap, method } => Error::Trap { trap, method },
            UnwindReason::Exception(exception) => {
                Error::Exception { method: self.instances.find_thrower_name(exception) }
            }
            UnwindReason::HostError(error) => {
                error.downcast::<Exit>().map_or_else(Error::Host, |exit| Error::Exit(exit.0))
            }
            UnwindReason::NotExecutable { method, cause } => {
                Error::Unsupported(format!("{method:?} cannot run: {cause}"))
            }
            UnwindReason::HostPanic(payload) => std::panic::resume_unwind(payload),
            UnwindReason::TailCall(_) => unreachable!("`call_from_host` completes tail calls"),
            UnwindReason::Forked => Error::from_fork(),
        }
    }
}

/// Returns the size of the guest's native stack. It is proportional to the frame size of the lowest
/// tier in use, so that a call depth that works in optimized code works in every tier.
fn select_stack_size(tier: TierMode) -> usize {
    match tier {
        TierMode::Optimized => 16 << 20,
        TierMode::Baseline => 48 << 20,
        // Debug assertions triple the size of the interpreter's native frame.
        TierMode::Interpreter if cfg!(debug_assertions) => 384 << 20,
        TierMode::Auto | TierMode::Interpreter => 128 << 20,
    }
}

fn to_stack_error(error: std::io::Error) -> Error {
    Error::Unsupported(format!(
        "cannot reserve address space for the guest's stack (see `ulimit -v`): {error}"
    ))
}

impl Drop for Store {
    /// Publishes the samples, because this may be the last reference to the modules that hold them.
    fn drop(&mut self) {
        self.modules.sort_by_key(|module| Arc::as_ptr(&module.inner));
        self.modules.dedup_by_key(|module| Arc::as_ptr(&module.inner));
        self.modules
            .iter()
            .for_each(|module| publish_profile(&module.inner, IdleScope::AllMethods));
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("modules", &self.modules).finish_non_exhaustive()
    }
}

/// A function whose parameters are `P` and whose results are `R`.
pub struct TypedFunc<P, R> {
    func: Func,
    types: PhantomData<fn(P) -> R>,
}

impl<P: Scalars, R: Scalars> TypedFunc<P, R> {
    /// Calls the function with `args`.
    ///
    /// # Errors
    ///
    /// If the function does not belong to `store`, or the guest traps, throws or exits.
    pub fn call(&self, store: &mut Store, args: P) -> Result<R, Error> {
        let write_args = |_: &FuncRef, slots: &mut [u64]| {
            args.write_slots(slots);
            Ok(())
        };
        // SAFETY: `Store::typed_func` checked that `P` matches the function's parameters.
        unsafe { store.call_with_slots(self.func, write_args, |_, slots| R::read_slots(slots)) }
    }
}

impl<P, R> Clone for TypedFunc<P, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P, R> Copy for TypedFunc<P, R> {}

impl<P, R> fmt::Debug for TypedFunc<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TypedFunc").field(&self.func).finish()
    }
}
