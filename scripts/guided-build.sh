#!/usr/bin/env bash
# guided-build.sh TARGET_DIR [CARGO ARGS]: builds the binary twice, first to count what runs under load, and
# then with those counts to guide the compiler. Prints the folder that has it.
set -euo pipefail

host=$(rustc --print host-tuple)
folder=$1/$host/guided
counts=$1/guided-counts

# With --target, the flags reach no build script.
build() {
    cargo build --locked --workspace --profile guided --target "$host" \
        --config "target.$host.rustflags=[$1]" --bin davit "${@:2}"
}

# The benchmark's own counts are not wanted. The controller does not inherit the variable.
load() {
    LLVM_PROFILE_FILE=/dev/null "$folder/davit-bench" "$@" >&2
}

[[ -z ${RUSTFLAGS:-} ]] || {
    echo "RUSTFLAGS would replace the flags of a guided build; unset it" >&2
    exit 1
}
build "'-Cprofile-generate=$counts'" --bin davit-bench
rm -rf "$counts"
load cold drift
load scale --percent 10
"$LLVM_PROFDATA" merge --output "$counts/merged.profdata" "$counts"/*.profraw
build "'-Cprofile-use=$counts/merged.profdata', '-Clink-arg=-Wl,-z,keep-text-section-prefix'" "${@:2}"
echo "$folder"
