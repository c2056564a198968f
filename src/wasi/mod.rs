//! WASI preview 1, except sockets. `config` is what the host grants, and `preview1` implements it.
//! Guests run only on Linux, so elsewhere only the configuration is compiled.

mod config;
#[cfg(target_os = "linux")]
mod preview1;

pub use config::Wasi;

use crate::runtime::Imports;

impl Imports {
    /// Provides WASI preview 1. Instances made with these imports share its file descriptors.
    pub fn wasi(&mut self, wasi: Wasi) -> &mut Self {
        #[cfg(target_os = "linux")]
        preview1::define_imports(self, wasi);
        #[cfg(not(target_os = "linux"))]
        drop(wasi);
        self
    }
}
