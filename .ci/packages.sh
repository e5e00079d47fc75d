# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that the project needs. Sourced by ./run and .ci/run.

program_packages=(g++ cmake ninja-build pkg-config libboost-program-options-dev libedit-dev libfmt-dev
    libhwy-dev libtbb-dev libutf8proc-dev libuv1-dev nlohmann-json3-dev)
test_packages=(libgtest-dev libgmock-dev python3)
check_packages=(ccache clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev libbenchmark-dev dpkg-dev
    file flake8 git groff-base libopenmpi-dev lld-19 mypy openmpi-bin shellcheck)

# Installs those of the named packages that are missing. Without apt it can only name them.
require_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "The build needs this system's counterparts of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing missing packages: ${missing[*]}" >&2
    {
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}
