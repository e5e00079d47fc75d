#!/usr/bin/env bash
# Uses what is in build/ as a stranger would: installed, as a .deb, and as a library both ways.
set -euo pipefail
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The first block of that language below a heading of docs/library.md.
block() {
    awk -v heading="$1" -v fence="\`\`\`$2" '
        $0 == heading { below = 1 }
        inside && $0 == "```" { exit }
        inside { print }
        below && $0 == fence { inside = 1 }' "$root/docs/library.md"
}

# Builds the page's example with the CMakeLists.txt on standard input, and compares its output.
check_example() {
    mkdir "$1"
    cat >"$1/CMakeLists.txt"
    block '## Write a generator' cpp >"$1/main.cpp"
    cmake -S "$1" -B "$1/build" --log-level=WARNING "${@:2}"
    cmake --build "$1/build"
    "$1/build/example" | diff <(block '## Write a generator' text) -
}

echo "-- installed"
cmake --install "$root/build" --prefix prefix >/dev/null
prefix/bin/bullcow solve 9113 | grep 'Solved in'
test -f prefix/share/bash-completion/completions/bullcow
groff -man -ww -z prefix/share/man/man1/bullcow.1 2>&1 | diff /dev/null -
grep -q 'checkpoint' prefix/share/man/man1/bullcow.1
# The public headers need no private one.
find prefix/include -name '*.h' -printf '#include <%P>\n' | g++ -std=c++20 -Iprefix/include -fsyntax-only -xc++ -

echo "-- Debian package"
cpack --config "$root/build/CPackConfig.cmake" -B deb >/dev/null
dpkg-deb --field deb/bullcow_*.deb Depends | grep 'libedit.*libtbb'
dpkg-deb --extract deb/bullcow_*.deb unpacked
unpacked/usr/bin/bullcow solve 9113 | grep 'Solved in'

echo "-- find_package"
block '### Installed' cmake | check_example found -DCMAKE_PREFIX_PATH="$scratch/prefix"

echo "-- in a shared object"
{
    block '### Installed' cmake
    echo 'add_library(plugin SHARED main.cpp)'
    echo 'target_link_libraries(plugin PRIVATE bullcow::bullcow)'
} >found/CMakeLists.txt
cmake --build found/build

echo "-- FetchContent, of the last commit, without the packages of the tests and the program"
block '### From git' cmake | CCACHE_BASEDIR=$scratch check_example fetched -DBULLCOW_URL="file://$root" \
    -DBULLCOW_TAG="$(git -C "$root" rev-parse HEAD)" --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,benchmark,boost_program_options}=ON
