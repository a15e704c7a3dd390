#!/usr/bin/env bash
# Includes run one way: platform → ui, render → scene → app → solver.
set -euo pipefail
cd "${1:-src}"
status=0

# forbid FOLDER PATTERN
forbid() {
  if grep -rnE "^\s*#\s*include\s*[<\"](\.\./|$2)" "$1"; then
    echo "src/$1 may not include that." >&2
    status=1
  fi
}

graphics='SDL|imgui|GLES|emscripten'
forbid solver "app/|scene/|render/|ui/|platform/|glm|$graphics"
forbid app "scene/|render/|ui/|platform/|glm|$graphics"
forbid scene "render/|ui/|platform/|$graphics"
forbid render "ui/|platform/|SDL"
forbid ui "render/|platform/|SDL|GLES|emscripten"
exit "$status"
