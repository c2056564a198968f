# shellcheck shell=sh
# Shared functions for the CI scripts. Source this file from the root of the repository.

# Holds builds and downloaded tools, which a second run reuses.
target=${CARGO_TARGET_DIR:-$PWD/target}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: install_debian_packages DEBIAN_PACKAGE...
install_debian_packages() {
    for package; do
        [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
        return
    done
}

# Usage: install_python_packages PYPI_PACKAGE...
install_python_packages() {
    [ -d "$target/venv" ] || python3 -m venv "$target/venv"
    "$target/venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# Usage: run_filtered_tests COMMAND...
# Runs a filtered test command. Fails if the filter matches no test, which cargo reports as success.
run_filtered_tests() {
    "$@" >"$scratch/results" || { cat "$scratch/results"; return 1; }
    cat "$scratch/results"
    grep -q 'ok\. [1-9][0-9]* passed' "$scratch/results"
}

# Makes the release profile faster to build, for checks that do not measure speed.
configure_fast_release_build() {
    export CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    export CARGO_PROFILE_RELEASE_OPT_LEVEL=2
}
