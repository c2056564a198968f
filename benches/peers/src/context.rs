//! The options and state that all sections share.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::tools::Tools;

#[derive(Args)]
pub struct Options {
    /// Rounds of every measurement [default: 5, and more where differences are small]
    #[arg(long, value_name = "N")]
    pub runs: Option<NonZeroUsize>,
    /// Only the cases and modules whose name contains one of these, as in `lua,zlib long`
    #[arg(long, value_delimiter = ',')]
    pub cases: Vec<String>,
    /// Only the columns with these headings, as in `auto,wasmtime`
    #[arg(long, value_delimiter = ',')]
    pub columns: Vec<String>,
    /// The output directory of corpus.sh
    #[arg(long, env = "JITLEDGER_CORPUS", hide = true)]
    pub corpus: PathBuf,
    /// The installation root of install-peers.sh
    #[arg(long, env = "JITLEDGER_PEERS", hide = true)]
    peers: PathBuf,
    /// Cargo's target directory, for the builds of jitledger
    #[arg(long, env = "CARGO_TARGET_DIR", hide = true)]
    target_dir: PathBuf,
}

pub struct Context {
    pub options: Options,
    pub tools: Tools,
    pub measured_cell_count: Cell<usize>,
    pub failed_cell_count: Cell<usize>,
}

impl Context {
    pub fn new(options: Options) -> Result<Self> {
        let tools = Tools::new(&options.peers, &options.target_dir)?;
        Ok(Self {
            options,
            tools,
            measured_cell_count: Cell::new(0),
            failed_cell_count: Cell::new(0),
        })
    }
}
