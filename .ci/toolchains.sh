# shellcheck shell=bash disable=SC2154
# The steps of .ci/run that build with other compilers and for other machines. They run only by name.

# Unpacks Debian's libraries for another architecture into a folder, and installs nothing.
unpack_libraries() {
    local architecture=$1 folder=$2 package
    [[ ! -e $folder/complete ]] || return 0
    mkdir -p "$folder"/{lists/partial,debs}
    local apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
        -o "Dir::State::lists=$folder/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$folder"
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    (cd "$folder/debs" && "${apt[@]}" download libfmt-dev libfmt9 libhwy-dev libhwy1 libtbb-dev libtbb12 \
        libtbbbind-2-5 libtbbmalloc2 libutf8proc-dev libutf8proc2 libgtest-dev libgmock-dev)
    for package in "$folder"/debs/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    touch "$folder/complete"
}

# The library and its tests, under qemu-user. Takes Debian's name for the machine, GCC's and qemu's.
cross_test() {
    local triple=$2-linux-gnu folder=$cache/$1
    local libraries=$folder/usr/lib/$3-linux-gnu
    require_packages "g++-$triple" qemu-user
    unpack_libraries "$1" "$folder"
    PKG_CONFIG_LIBDIR=$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$folder configure "build-$1" \
        -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$2" -DCMAKE_CXX_COMPILER="$triple-g++" \
        -DCMAKE_LIBRARY_ARCHITECTURE="$3-linux-gnu" -DCMAKE_PREFIX_PATH="$folder/usr" \
        -DBoost_DIR="$(echo /usr/lib/*/cmake/Boost-*)" -DCMAKE_BUILD_TYPE=Checked \
        -DCMAKE_CXX_FLAGS="-O1 -Wno-psabi ${*:4}" -DBULLCOW_BUILD_PROGRAM=OFF \
        -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-$3;-L;/usr/$triple;-E;LD_LIBRARY_PATH=/usr/$triple/lib:$libraries"
    cmake --build "build-$1" -- -k 0
    ctest --test-dir "build-$1" --output-on-failure
}

step_arm() { cross_test arm64 aarch64 aarch64 -Werror; }
step_i386() { cross_test i386 i686 i386 -msse2 -mfpmath=sse; }

# Debian's GoogleTest and Boost are built for libstdc++, so this step compiles and does not link.
step_libcxx() {
    require_packages libc++-19-dev
    configure build-libcxx -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Checked \
        -DCMAKE_CXX_FLAGS='-stdlib=libc++ -Werror' -DBULLCOW_BUILD_TESTS=OFF
    cmake --build build-libcxx --target bullcow_cli -- -k 0
}

# The newest compiler and libraries that conda-forge has. Its Boost is shared only. Needs micromamba.
step_newest() {
    local prefix=$cache/newest
    [[ -d $prefix ]] || micromamba create -q -y -p "$prefix" -c conda-forge --override-channels gxx cmake ninja \
        pkg-config libboost-devel libedit fmt libhwy tbb-devel libutf8proc libuv nlohmann_json gtest gmock
    local PATH=$prefix/bin:$PATH
    configure build-newest -DCMAKE_CXX_COMPILER="$prefix/bin/g++" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_BUILD_TYPE=Checked -DCMAKE_CXX_FLAGS='-O1 -Werror'
    cmake --build build-newest -- -k 0
    ctest --test-dir build-newest --output-on-failure
}
