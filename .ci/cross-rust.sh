# shellcheck shell=sh
# Installs the standard library for a cross-compilation target. Source this file after tools.sh.

export CARGO_TARGET_DIR="${target:?}/cross"

# Usage: install_rust_target aarch64-unknown-linux-gnu|wasm32-wasip1
# If rustup cannot install the target, cargo uses Debian's newest Rust. That can be one release older, so
# pass --ignore-rust-version.
install_rust_target() {
    export CARGO_BUILD_TARGET="$1"
    rustup target add "$1" && return
    toolchain=$target/debian-rust
    install_debian_packages libedit2 libxml2
    [ -d "$toolchain" ] || unpack_debian_rust
    export RUSTC="$toolchain/rustc"
}

# Unpacks Debian's Rust with its own C library. Installing the packages would remove rustup.
unpack_debian_rust() (
    mkdir -p "$target" "${scratch:?}/lists/partial" "$scratch/cache/archives/partial"
    cd "$scratch" || exit
    printf 'deb http://deb.debian.org/debian %s main\n' trixie trixie-backports >sources.list
    run_isolated_apt apt-get update -qq
    std=$(find_versioned_dependency libstd-rust-dev/trixie-backports libstd-rust)
    run_isolated_apt apt-get download -qq libc6 libstdc++6 libz3-4 libzstd1 "$(find_versioned_dependency "$std" libllvm)"
    for package in rustc "$std" "$std:arm64" libstd-rust-dev libstd-rust-dev:arm64 libstd-rust-dev-wasm32; do
        run_isolated_apt apt-get download -qq "$package/trixie-backports"
    done
    for package in *.deb; do dpkg --extract "$package" root; done
    cat >root/rustc <<'SCRIPT'
#!/bin/sh
usr=$(dirname "$0")/usr
libraries=$usr/lib/x86_64-linux-gnu
# The crate's Rust 1.100 features are unstable in Debian's 1.99.
[ -z "$CARGO_PRIMARY_PACKAGE" ] || { export RUSTC_BOOTSTRAP=1; set -- '-Zcrate-attr=feature(trim_prefix_suffix)' "$@"; }
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" "$usr/bin/rustc" --sysroot "$usr" "$@"
SCRIPT
    chmod +x root/rustc
    mv root "$toolchain"
)

# Runs an apt command with private source lists and cache.
run_isolated_apt() {
    "$@" -o APT::Architectures::=amd64 -o APT::Architectures::=arm64 \
        -o Dir::Etc::SourceList="$scratch/sources.list" -o Dir::Etc::SourceParts=- \
        -o APT::Sandbox::User="$(id -un)" -o Dir::State::lists="$scratch/lists" -o Dir::Cache="$scratch/cache"
}

# Prints the dependencies of package $1 whose names start with $2. Such names include a version.
find_versioned_dependency() {
    run_isolated_apt apt-cache depends "$1" | awk -v start="^$2" '$1 == "Depends:" && $2 ~ start { print $2 }'
}
