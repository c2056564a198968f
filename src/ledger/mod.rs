//! The ledger: an append-only file of JSON lines that holds a run, and survives its process.
//! [`Writer`] creates one as the run happens, and [`read`] turns it back into a snapshot.

mod decoder;
mod directory;
mod encoder;
mod error;
mod file;
pub(crate) mod file_type;
mod lines;
mod output_path;
pub(crate) mod reader;
mod record;
mod report_file;
mod stream;
mod write_queue;
mod writer;

pub use directory::list_directory;
pub use error::{Error, ErrorKind};
pub use output_path::OutputPath;
pub use reader::{open, read, read_from};
pub use record::FORMAT_VERSION;
pub use stream::BlockingStream;
pub use writer::Writer;
