//! Defines each function of `wasi_snapshot_preview1` as a typed host function, and logs refusals.

use std::sync::{Arc, Mutex, Once, PoisonError};

use rustix::fs::FileType;

use super::clock::{decode_clock_id, read_resolution_ns};
use super::context::WasiContext;
use super::errno::{Errno, WasiError, WasiResult};
use super::guest_memory::GuestMemory;
use crate::runtime::{Exit, Imports, Scalars};
use crate::wasi::config::Wasi;

const MODULE_NAME: &str = "wasi_snapshot_preview1";

pub fn define_imports(imports: &mut Imports, config: Wasi) {
    imports.func(MODULE_NAME, "proc_exit", |_, status: i32| Err::<(), _>(Exit(status).into()));
    let context = Arc::new(Mutex::new(WasiContext::new(config)));
    let mut linker = WasiLinker { imports, context };
    linker.define_process_functions();
    linker.define_file_functions();
    linker.define_socket_functions();
}

struct WasiLinker<'a> {
    imports: &'a mut Imports,
    context: Arc<Mutex<WasiContext>>,
}

impl WasiLinker<'_> {
    fn define_process_functions(&mut self) {
        self.define_function("args_get", |context, memory, (pointers_address, buffer_address)| {
            memory.write_strings(&context.args, pointers_address, buffer_address)
        });
        self.define_function("args_sizes_get", |context, memory, (count_address, size_address)| {
            memory.write_string_sizes(&context.args, count_address, size_address)
        });
        self.define_function(
            "environ_get",
            |context, memory, (pointers_address, buffer_address)| {
                memory.write_strings(&context.env, pointers_address, buffer_address)
            },
        );
        self.define_function(
            "environ_sizes_get",
            |context, memory, (count_address, size_address)| {
                memory.write_string_sizes(&context.env, count_address, size_address)
            },
        );
        self.define_function("clock_res_get", |_, memory, (clock_id, address)| {
            memory.write_u64s(address, [read_resolution_ns(decode_clock_id(clock_id)?)])
        });
        self.define_function::<(_, u64, _)>(
            "clock_time_get",
            |context, memory, (clock_id, _, address)| {
                memory
                    .write_u64s(address, [context.clocks.read_time_ns(decode_clock_id(clock_id)?)])
            },
        );
        self.define_function::<(_, u32)>("random_get", |_, memory, (address, length)| {
            Ok(getrandom::fill(memory.slice_mut(address, length as usize)?).or(Err(Errno::IO))?)
        });
        self.define_function::<u32>("proc_raise", |_, _, _| {
            Err(WasiError::Refused(Errno::NOSYS, "signals are not supported"))
        });
        self.define_function("sched_yield", |_, _, ()| {
            std::thread::yield_now();
            Ok(())
        });
    }

    fn define_file_functions(&mut self) {
        self.define_function("fd_advise", WasiContext::fd_advise);
        self.define_function("fd_allocate", WasiContext::fd_allocate);
        self.define_function("fd_close", WasiContext::fd_close);
        self.define_function("fd_datasync", WasiContext::fd_datasync);
        self.define_function("fd_fdstat_get", WasiContext::fd_fdstat_get);
        self.define_function("fd_fdstat_set_flags", WasiContext::fd_fdstat_set_flags);
        self.define_function("fd_fdstat_set_rights", WasiContext::fd_fdstat_set_rights);
        self.define_function("fd_filestat_get", WasiContext::fd_filestat_get);
        self.define_function("fd_filestat_set_size", WasiContext::fd_filestat_set_size);
        self.define_function("fd_filestat_set_times", WasiContext::fd_filestat_set_times);
        self.define_function("fd_pread", WasiContext::fd_pread);
        self.define_function("fd_prestat_dir_name", WasiContext::fd_prestat_dir_name);
        self.define_function("fd_prestat_get", WasiContext::fd_prestat_get);
        self.define_function("fd_pwrite", WasiContext::fd_pwrite);
        self.define_function("fd_read", WasiContext::fd_read);
        self.define_function("fd_readdir", WasiContext::fd_readdir);
        self.define_function("fd_renumber", WasiContext::fd_renumber);
        self.define_function("fd_seek", WasiContext::fd_seek);
        self.define_function("fd_sync", WasiContext::fd_sync);
        self.define_function("fd_tell", WasiContext::fd_tell);
        self.define_function("fd_write", WasiContext::fd_write);
        self.define_function("path_create_directory", WasiContext::path_create_directory);
        self.define_function("path_filestat_get", WasiContext::path_filestat_get);
        self.define_function("path_filestat_set_times", WasiContext::path_filestat_set_times);
        self.define_function("path_link", WasiContext::path_link);
        self.define_function("path_open", WasiContext::path_open);
        self.define_function("path_readlink", WasiContext::path_readlink);
        self.define_function("path_remove_directory", WasiContext::path_remove_directory);
        self.define_function("path_rename", WasiContext::path_rename);
        self.define_function("path_symlink", WasiContext::path_symlink);
        self.define_function("path_unlink_file", WasiContext::path_unlink_file);
        self.define_function("poll_oneoff", WasiContext::poll_oneoff);
    }

    fn define_socket_functions(&mut self) {
        self.define_function::<(_, u32, u32)>("sock_accept", |context, _, (fd, ..)| {
            refuse_socket_call(context, fd)
        });
        self.define_function::<(_, u32, u32, u32, u32, u32)>(
            "sock_recv",
            |context, _, (fd, ..)| refuse_socket_call(context, fd),
        );
        self.define_function::<(_, u32, u32, u32, u32)>("sock_send", |context, _, (fd, ..)| {
            refuse_socket_call(context, fd)
        });
        self.define_function::<(_, u32)>("sock_shutdown", |context, _, (fd, _)| {
            refuse_socket_call(context, fd)
        });
    }

    /// Defines a function with the parameters `P`, whose result is an error number or 0.
    fn define_function<P: Scalars + 'static>(
        &mut self,
        name: &'static str,
        body: fn(&mut WasiContext, &mut GuestMemory<'_>, P) -> WasiResult,
    ) {
        let context = self.context.clone();
        let first_refusal = Once::new();
        self.imports.func(MODULE_NAME, name, move |caller, args: P| {
            // A panic in an embedder's stream leaves the context valid, so poisoning is ignored.
            let mut context = context.lock().unwrap_or_else(PoisonError::into_inner);
            let Err(error) = body(&mut context, &mut GuestMemory(caller.memory()), args) else {
                return Ok(0);
            };
            if let Some(reason) = error.refusal_reason() {
                first_refusal.call_once(|| {
                    log::warn!(target: "jitledger::wasi", "Refused the WASI call {name}: {reason}");
                });
            }
            Ok(u32::from(error.to_wasi_errno()))
        });
    }
}

/// A guest cannot create a socket. It has one only if a standard stream is a socket.
fn refuse_socket_call(context: &WasiContext, fd: u32) -> WasiResult {
    let errno =
        match context.descriptors.get(fd, 0).and_then(|descriptor| descriptor.query_file_type()) {
            Ok(FileType::Socket) => Errno::NOTSUP,
            Ok(_) => Errno::NOTSOCK,
            Err(_) => Errno::BADF,
        };
    Err(WasiError::Refused(errno, "sockets are not supported"))
}
