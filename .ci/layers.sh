#!/usr/bin/env bash
# Includes run one way: a room uses only those before it, and only the libraries that its job needs.
set -euo pipefail
cd "${1:-src}"
rooms=(solver text listing app link homework lesson explain scene slides export runtime render ui platform)
status=0

for index in "${!rooms[@]}"; do
  room=${rooms[index]}
  forbidden='\.\./'
  for later in "${rooms[@]:index+1}"; do forbidden+="|$later/"; done
  case $room in
    solver | text | listing | app | link | homework | lesson | explain) forbidden+='|glm|SDL|imgui|GLES|emscripten' ;;
    scene | slides | export | runtime) forbidden+='|SDL|imgui|GLES|emscripten' ;;
    render) forbidden+='|SDL' ;;
    ui) forbidden+='|render/|SDL|GLES|emscripten' ;;
  esac
  if grep -rnE "^\s*#\s*include\s*[<\"]($forbidden)" "$room"; then
    echo "src/$room may not include that." >&2
    status=1
  fi
done
exit "$status"
