# shellcheck shell=sh
# Shared setup for .ci/page and .ci/formats. Source this file after tools.sh.
# Set JITLEDGER to use a command that is already built.

npm install --loglevel error

if [ -z "${JITLEDGER:-}" ]; then
    cargo build --quiet --locked --bin jitledger
    JITLEDGER=${target:?}/debug/jitledger
fi
# The recipes in the docs invoke `jitledger` from the PATH.
mkdir "${scratch:?}/bin"
ln -s "$(realpath "$JITLEDGER")" "$scratch/bin/jitledger"
PATH=$scratch/bin:$PATH
