# shellcheck shell=bash
# Finds or fetches everything the build needs. Sourced by ./dev from the project's root.

tools="${HANOI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/hanoi-tools}"
emscripten_version=4.0.9
conda_packages=("emscripten=$emscripten_version" cmake ninja nodejs=24 python=3.13 clang-tools=21
  compiler-rt=21 glm gtest benchmark shellcheck actionlint gettext-tools ccache)

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
die() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# need PROGRAM HOW-TO-INSTALL
need() { have "$1" || die "$1 is missing. Install it with: $2"; }

# conda_prefix MANAGER NAME PACKAGE...
conda_prefix() {
  local manager=$1 prefix="$tools/$2"
  shift 2
  [[ -f "$prefix/.packages" && "$(<"$prefix/.packages")" == "$*" ]] && return
  say "Installing from conda-forge: $*"
  rm -rf "$prefix"
  "$manager" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$prefix/.packages"
}

use_conda() {
  conda_prefix "$1" env "${conda_packages[@]}"
  # The Binaryen that this Emscripten package pins is too old to link an optimised build.
  conda_prefix "$1" binaryen binaryen=121
  # Emscripten pins Clang 21, whose clang-tidy spends most of its time in the system's headers. 22 skips them.
  conda_prefix "$1" tidy clang-tools=22 clang-22
  export PATH="$tools/env/bin:$PATH" EM_BINARYEN_ROOT="$tools/binaryen" HANOI_TIDY="$tools/tidy/bin/clang-tidy"
  export CMAKE_PREFIX_PATH="$tools/env" CC=clang CXX=clang++
  # GLM is headers only. Alone in a folder, it brings no native header into the WebAssembly build.
  mkdir -p "$tools/glm"
  ln -sfn "$tools/env/include/glm" "$tools/glm/glm"
  export HANOI_SOURCE_GLM="$tools/glm"
}

use_emsdk() {
  if [[ ! -f "$tools/emsdk/.emscripten" ]]; then
    need git "sudo apt-get install git"
    need python3 "sudo apt-get install python3"
    say "Installing Emscripten $emscripten_version with emsdk"
    [[ -d "$tools/emsdk" ]] || git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$tools/emsdk"
    "$tools/emsdk/emsdk" install "$emscripten_version"
    "$tools/emsdk/emsdk" activate "$emscripten_version"
  fi
  export PATH="$tools/emsdk/upstream/emscripten:$PATH"
}

find_compilers() {
  local manager
  for manager in micromamba mamba conda; do
    if have "$manager"; then
      use_conda "$manager"
      return
    fi
  done
  need cmake "sudo apt-get install cmake (or: brew install cmake)"
  need ninja "sudo apt-get install ninja-build (or: brew install ninja)"
  need node "nvm install 24 (or: brew install node)"
  node -e 'process.exit(process.features.typescript ? 0 : 1)' ||
    die "Node.js 22.18 or later is needed. Install it with: nvm install 24"
  have emcc || use_emsdk
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these itself
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
    awk '$2 ~ /^(bookworm|trixie|stable|oldstable)$/ && !found { print $1; found = 1 }'
}

# unpack_source FOLDER PACKAGE SHA256
unpack_source() {
  local archive=("$1/$2"_*.orig.tar.*)
  sha256sum --check --quiet <<<"$3  ${archive[0]}" || return
  mkdir -p "$1/sources/$2"
  tar -xf "${archive[0]}" -C "$1/sources/$2" --strip-components=1
}

# Uses a private apt state, so it needs no root and leaves the system's lists alone.
fetch_debian_sources() {
  local mirror=$1 work="$tools/apt"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/parts"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  say "Fetching SDL2, Dear ImGui and GoogleTest from Debian's source packages"
  rm -rf "$work"
  mkdir -p "$work/parts" "$work/lists/partial" "$work/cache/archives/partial"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
  "${apt[@]}" update &&
    (cd "$work" && "${apt[@]}" source --download-only --tar-only libsdl2 imgui googletest >/dev/null) &&
    unpack_source "$work" libsdl2 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 &&
    unpack_source "$work" imgui ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c &&
    unpack_source "$work" googletest 2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01 &&
    mv "$work/sources" "$tools/sources" &&
    rm -rf "$work"
}

# Where Debian's copies cannot be had, CMake fetches the same versions from upstream.
find_sources() {
  local mirror
  if [[ ! -d "$tools/sources" ]]; then
    have apt-get && mirror=$(debian_mirror) && [[ -n "$mirror" ]] || return 0
    if ! fetch_debian_sources "$mirror"; then
      say "Debian's source packages are not to be had; CMake will fetch from upstream"
      return
    fi
  fi
  export HANOI_SOURCE_SDL="$tools/sources/libsdl2" HANOI_SOURCE_IMGUI="$tools/sources/imgui"
  export HANOI_SOURCE_GTEST="$tools/sources/googletest"
}

find_node_packages() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the page's npm packages"
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
}

find_toolchain() {
  mkdir -p "$tools"
  find_compilers
  if have ccache; then
    export CCACHE_DIR="$tools/ccache" CCACHE_BASEDIR="$PWD" CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
  fi
  export HANOI_TIDY_CACHE="${HANOI_TIDY_CACHE-$tools/tidy-passed}"
  find_sources
  find_node_packages
}

find_browsers() {
  local missing=() as_root=()
  if [[ -z "${HANOI_CHROMIUM:-}" ]] && ! have chromium-headless-shell; then
    # Debian's build with no browser window opens a page in half the time.
    if ((EUID == 0)) && grep -qsx ID=debian /etc/os-release; then
      missing+=(chromium-headless-shell)
    else
      have chromium || have google-chrome || missing+=(chromium)
    fi
  fi
  [[ -n "${HANOI_FIREFOX:-}" ]] || have firefox-esr || have firefox || missing+=(firefox-esr)
  # Firefox has WebGL2 only with a display and Mesa.
  if have dpkg; then
    local package
    for package in xvfb xauth libgl1-mesa-dri libgl1 libegl1 libpci3; do
      dpkg -s "$package" &>/dev/null || missing+=("$package")
    done
  fi
  ((${#missing[@]})) || return 0
  have apt-get || die "the browser tests need ${missing[*]}. Install them, or set HANOI_CHROMIUM and HANOI_FIREFOX."
  ((EUID == 0)) || as_root=(sudo)
  say "Installing what the browser tests need, as root: ${missing[*]}"
  "${as_root[@]}" apt-get -qq update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}
