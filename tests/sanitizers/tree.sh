#!/usr/bin/env bash
# Sourced by the scripts beside it.
export UBSAN_OPTIONS=print_stacktrace=1

# build_tree address|thread TARGET...
# Builds in build/address or build/thread. The fuzzers share the first with the tests.
build_tree() {
    local kind=$1 flags='-gline-tables-only -fno-omit-frame-pointer' output
    shift
    case $kind in
        address) flags+=' -O2 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS' ;;
        thread) flags+=' -fsanitize=thread' ;;
    esac
    output=$(CC=clang CXX=clang++ cmake -S . -B "build/$kind" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$flags" -DKICKABOUT_TESTS=ON -DKICKABOUT_SANITIZER="$kind" 2>&1) ||
        { echo "$output" >&2; return 1; }
    ninja -C "build/$kind" "$@"
}
