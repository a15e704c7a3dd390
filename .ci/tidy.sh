#!/usr/bin/env bash
# Runs clang-tidy on every C++ source, or on the one given, each with the flags of a build that compiles it.
set -euo pipefail

if (($# != 1)); then
  find src tests -name '*.cpp' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0"
  exit
fi

case $1 in
  src/render/* | src/platform/*)
    flags=(-p build/web --extra-arg=--target=wasm32-unknown-emscripten
      "--extra-arg=--sysroot=$(em-config CACHE)/sysroot" --extra-arg=-iwithsysroot/include/compat)
    ;;
  tests/bench/*) flags=(-p build/bench) ;;
  *) flags=(-p build/native) ;;
esac
clang-tidy --quiet "${flags[@]}" "$1" 2> >(grep -v 'warnings\? generated' >&2)
