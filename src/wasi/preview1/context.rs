//! The state that the WASI functions share: arguments, environment, descriptors and clocks.

use rustix::stdio::{stderr, stdin, stdout};

use super::clock::Clocks;
use super::descriptor::{Descriptor, DescriptorTable, Resource};
use super::directory::Directory;
use super::rights;
use crate::wasi::config::Wasi;

pub(super) struct WasiContext {
    pub args: Vec<Vec<u8>>,
    pub env: Vec<Vec<u8>>,
    pub descriptors: DescriptorTable,
    pub clocks: Clocks,
}

impl WasiContext {
    /// The standard streams are descriptors 0 to 2, and the preopened directories follow in order.
    pub fn new(config: Wasi) -> Self {
        let mut descriptors = DescriptorTable::default();
        for (resource, direction) in [
            (config.stdin.map_or(Resource::Inherited(stdin()), Resource::Reader), rights::FD_READ),
            (
                config.stdout.map_or(Resource::Inherited(stdout()), Resource::Writer),
                rights::FD_WRITE,
            ),
            (
                config.stderr.map_or(Resource::Inherited(stderr()), Resource::Writer),
                rights::FD_WRITE,
            ),
        ] {
            descriptors.insert(Descriptor::new(resource, rights::STREAM | direction, 0));
        }
        for (file, guest_path) in config.preopens {
            let resource = Resource::Directory(Directory::new(file, Some(guest_path)));
            let inheritable_rights = rights::DIRECTORY | rights::FILE;
            descriptors.insert(Descriptor::new(resource, rights::DIRECTORY, inheritable_rights));
        }
        Self { args: config.args, env: config.env, descriptors, clocks: Clocks::new() }
    }
}
