#!/usr/bin/env bash
# Builds build/web/index.html, and prints its path. docs/web.md says what it needs.
set -euo pipefail

web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$web/../.." && pwd)
build=$root/build/web
cache=${XDG_CACHE_HOME:-$HOME/.cache}/bullcow
emscripten_version=4.0.9
# shellcheck source=.ci/packages.sh
source "$root/.ci/packages.sh"

refuse() {
    printf '%s\n' "$@" >&2
    exit 2
}

# Emscripten before version 4 has no std::stop_token.
has_emscripten() {
    [[ $(em++ -dumpversion 2>/dev/null) =~ ^([0-9]+) ]] && ((BASH_REMATCH[1] >= 4))
}

find_emscripten() {
    has_emscripten && return
    local prefix=$cache/emscripten-$emscripten_version conda
    if [[ ! -e $prefix/installed ]]; then
        conda=$(command -v micromamba || command -v mamba || command -v conda) || refuse \
            "The page needs Emscripten 4 or later. Do one of these, and run this again:" \
            "  - Install micromamba, mamba or conda. This script then takes Emscripten from conda-forge." \
            "  - Install the Emscripten SDK, and put em++ on the PATH: https://emscripten.org"
        echo "Installing Emscripten $emscripten_version from conda-forge into $prefix"
        rm -rf "$prefix"
        "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "emscripten=$emscripten_version"
        touch "$prefix/installed"
    fi
    PATH=$prefix/bin:$PATH
    # The first run of a new Emscripten writes its settings, and does nothing else.
    has_emscripten || has_emscripten || refuse "Emscripten does not run. Delete $prefix, and try again."
}

# The other libraries are headers alone. This one must be compiled, so it takes the source package
# of the version that the native program uses. The system's own lists of packages stay as they are.
find_utf8proc() {
    [[ -n ${UTF8PROC_SOURCE_DIR-} ]] && return
    UTF8PROC_SOURCE_DIR=$cache/utf8proc
    [[ -e $UTF8PROC_SOURCE_DIR/utf8proc.c ]] && return
    local work=$build/apt
    rm -rf "$work" && mkdir -p "$work/lists/partial" "$UTF8PROC_SOURCE_DIR"
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
    (
        cd "$work" &&
            apt-cache madison libutf8proc-dev |
            awk '{ sub("/", " ", $6); print "deb-src", $5, $6; exit }' >sources.list &&
            "${apt[@]}" update && "${apt[@]}" source --download-only utf8proc &&
            tar -xf utf8proc_*.orig.tar.?z --strip-components=1 -C "$UTF8PROC_SOURCE_DIR"
    ) || refuse "The page needs the source of utf8proc, and apt could not fetch it. Run 'apt-get update', or" \
        "unpack a release of https://github.com/JuliaStrings/utf8proc and set UTF8PROC_SOURCE_DIR to its folder."
    rm -rf "$work"
}

# In a subshell, so that the Node.js and Clang that come with Emscripten serve nothing else.
build_engine() (
    find_emscripten
    find_utf8proc
    # Only Emscripten's own call of Clang shows ccache all that a result depends on.
    if command -v ccache >/dev/null; then export EM_COMPILER_WRAPPER=ccache; fi
    if [[ ! -e $build/engine/build.ninja ]]; then
        echo "Building the engine; only the first time takes long."
        emcmake cmake -S "$web/engine" -B "$build/engine" -G Ninja --log-level=WARNING \
            -DUTF8PROC_SOURCE_DIR="$UTF8PROC_SOURCE_DIR" -DHOST_INCLUDE_DIR="${HOST_INCLUDE_DIR:-/usr/include}"
    fi
    cmake --build "$build/engine" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
)

build_page() {
    cd "$web"
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
    node tools/bundle.mjs "$build"
}

{
    require_packages cmake ninja-build libboost-dev libfmt-dev libhwy-dev libutf8proc-dev nlohmann-json3-dev
    command -v npm >/dev/null || require_packages nodejs npm
    build_engine
    build_page
} >&2 </dev/null
echo "$build/index.html"
