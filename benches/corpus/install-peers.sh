#!/bin/bash
# install-peers.sh ROOT: builds ROOT/bin/wasmtime and ROOT/bin/wasmi, in about 10 minutes.
set -euo pipefail
root=${1:?usage: install-peers.sh ROOT}

features=run,compile,cranelift,winch,parallel-compilation,logging
features+=,gc,gc-drc,gc-copying,threads,backtrace,demangle,clap/default
cargo install --locked --root "$root" wasmtime-cli@50.0.1 --no-default-features --features "$features"
cargo install --locked --root "$root" wasmi_cli@2.0.0
