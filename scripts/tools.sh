# shellcheck shell=bash
# The tools that `dev` needs, with their pinned versions. Each need_* function installs
# what is missing and exports where it is.

: "${root:?}" "${cache:?}" "${rattler:?}"

oldest_rust_minor=95
wasm_target=wasm32-unknown-unknown
exports=()

provide() {
    export "$1=$2"
    exports+=("$(printf 'export %s=%q' "$1" "$2")")
}

provide_path() {
    export PATH=$1:$PATH
    exports+=("$(printf 'export PATH=%q' "$1"):\"\$PATH\"")
}

print_exports() { printf '%s\n' "${exports[@]}"; }

need_rust() {
    have cc || die "a C compiler is needed (Debian: apt-get install build-essential)"
    if ! has_recent_rust; then
        need_conda_rust
        provide_path "$cache/rust/bin"
    elif ! has_wasm_target && ! add_wasm_target; then
        need_conda_rust
        provide DAVIT_GUEST_TOOLCHAIN "$cache/rust"
    fi
}

has_recent_rust() {
    have cargo && [[ $(rustc --version 2>/dev/null) =~ ^rustc\ 1\.([0-9]+) ]] &&
        ((BASH_REMATCH[1] >= oldest_rust_minor))
}

has_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$wasm_target") ]]
}

add_wasm_target() {
    # Once the fallback is there, do not wait on every run for rustup to fail again.
    [[ ! -x $cache/rust/bin/cargo ]] && have rustup &&
        rustup target add "$wasm_target" >&2 && has_wasm_target
}

# conda-forge has no Wasm standard library for 1.95.
need_conda_rust() {
    conda_packages rust rust=1.96.0 "rust-std-$wasm_target=1.96.0"
}

# It must be of the same LLVM as the compiler.
need_profdata() {
    local program
    program=$(dirname "$(rustc --print target-libdir)")/bin/llvm-profdata
    if [[ ! -x $program ]] && ! { have rustup && rustup component add llvm-tools >&2 && [[ -x $program ]]; }; then
        conda_packages llvm "llvm-tools=$(rustc -vV | sed -n 's/^LLVM version: \([0-9]*\).*/\1/p')"
        program=$cache/llvm/bin/llvm-profdata
    fi
    provide LLVM_PROFDATA "$program"
}

need_cluster() {
    conda_packages cluster etcd=3.4.16 kubernetes-server=1.34.3 kubernetes-client=1.34.3
    provide DAVIT_CLUSTER_BIN "$cache/cluster/bin"
}

need_discovery() {
    ensure discovery is_stamped install_discovery google-api-python-client==2.204.1
    local clients
    mapfile -t clients < <(awk '!/^#/ {print $2}' "$root/scripts/clients.txt")
    ensure clients is_stamped describe_clients "${clients[@]}"
    provide DAVIT_DISCOVERY_DIR "$cache/discovery"
}

describe_clients() {
    local libraries=$cache/$1.partial apis
    mapfile -t apis < <(awk '!/^#/ {print $1 "=google.cloud." $3}' "$root/scripts/clients.txt")
    rm -rf "$libraries"
    pip_install --no-compile --target "$libraries" "${@:2}"
    PYTHONPATH=$libraries python3 -B "$root/scripts/describe_clients.py" "$cache/discovery" "${apis[@]}"
    rm -rf "$libraries"
    mkdir -p "$cache/$1"
    stamp "$@"
}

install_discovery() {
    local unpacked=$cache/$1.partial
    rm -rf "$unpacked"
    pip_install --no-deps --no-compile --target "$unpacked" "$2"
    mkdir -p "$cache/$1"
    # File by file, so that tests running from another checkout never miss a document.
    mv -f "$unpacked"/googleapiclient/discovery_cache/documents/*.json "$cache/$1/"
    rm -rf "$unpacked"
    stamp "$@"
}

need_componentize() {
    python_packages componentize componentize-py==0.25.1
    provide DAVIT_COMPONENTIZE_DIR "$cache/componentize"
}

# It brings its own engine, and depends only on its binary of the same version.
need_javascript() {
    if ! have npm; then
        conda_packages nodejs nodejs=22
        provide_path "$cache/nodejs/bin"
    fi
    npm_packages javascript componentize-qjs@0.5.0
    provide_path "$cache/javascript/node_modules/.bin"
}

need_registry_tools() {
    conda_packages registry-clients oras=1.2.3 cosign=3.0.4
    provide_path "$cache/registry-clients/bin"
    if have docker-registry; then return; fi
    if (debian_package docker-registry); then
        provide_path "$cache/docker-registry/usr/bin"
    else
        say "docker-registry cannot be installed here, so the tests that need it will skip"
    fi
}

need_runc() {
    debian_package runc && debian_package golang-github-containers-common || return
    provide_path "$cache/runc/usr/sbin"
    provide DAVIT_SECCOMP_PROFILE "$cache/golang-github-containers-common/usr/share/containers/seccomp.json"
}

need_node() {
    local package
    for package in runc containerd containernetworking-plugins docker-registry; do
        debian_package "$package" || die "cannot get Debian's package $package"
    done
}

# conda-forge's prometheus lacks it. Debian 13 has it as a package, and 12 in prometheus.
need_promtool() {
    if have promtool; then return; fi
    local package
    for package in prometheus promtool; do
        if [[ -x $cache/$package/usr/bin/promtool ]] ||
            { (debian_package "$package") && [[ -x $cache/$package/usr/bin/promtool ]]; }; then
            provide_path "$cache/$package/usr/bin"
            return
        fi
    done
    say "promtool cannot be installed here, so the test of the alerts will skip"
}

# Reference material is optional: tests that read it say so and skip.
need_shared() {
    if [[ -z ${DAVIT_SHARED_DIR:-} && -d $root/../shared ]]; then
        provide DAVIT_SHARED_DIR "$(cd "$root/../shared" && pwd)"
    fi
}

need_nextest() {
    if cargo nextest --version >/dev/null 2>&1; then return; fi
    conda_packages nextest cargo-nextest=0.9.132
    provide_path "$cache/nextest/bin"
}

need_deploy_tools() {
    conda_packages deploy kubernetes-helm=4.2.0 crane=0.21.6
    provide_path "$cache/deploy/bin"
}

need_linters() {
    if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
        rustup component add rustfmt clippy >&2 || die "rustfmt and clippy are needed"
    fi
    conda_packages shellcheck shellcheck=0.11.0
    # mypy reads py-rattler's types to check conda_install.py.
    python_packages python-linters ruff==0.17.5 mypy==2.4.1 "$rattler"
}
