//! The host-specific code. Running requires Linux on x86-64 or aarch64. Other hosts get stubs with
//! the same names, so that the crate builds and can compile modules there.

mod interface;

pub(crate) use interface::*;

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"), target_pointer_width = "64", target_endian = "little") => {
        mod linux;
        pub(crate) use linux::*;
    }
    _ => {
        mod unsupported;
        pub(crate) use unsupported::*;
    }
}
