# Shared by the scripts. Their own messages go to standard error, so that the program's output stays clean.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-svg-dev qt6-tools-dev
    qt6-l10n-tools qt6-translations-l10n libqt6sql6-sqlite fonts-dejavu-core nlohmann-json3-dev libcli11-dev
    libyaml-dev libxlsxwriter-dev libquazip1-qt6-dev qt6-5compat-dev libbz2-dev zlib1g-dev
    libnlopt-dev libasmjit-dev qt6-qpa-plugins)
test_packages=(libgtest-dev librapidcheck-dev libbenchmark-dev python3 git)
# The programs that the tests hand exports and commands to.
reader_packages=(nodejs mono-mcs mono-runtime libmono-system-runtime-serialization4.0-cil lua5.1 lua5.4
    fp-compiler fp-units-fcl godot3-server python3-yaml python3-openpyxl python3-jsonschema parallel
    locales)

# Installs those of the given Debian packages that are missing.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system, so install the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build TARGET [-DOPTION=VALUE...] builds into build/, and configures it first if it is new or an option differs.
build() {
    local target=$1 option configured=true
    shift
    [[ -f $root/build/build.ninja ]] || configured=false
    for option in "$@"; do
        option=${option#-D}
        grep -qs "^${option%%=*}:[A-Z]*=${option#*=}$" "$root/build/CMakeCache.txt" || configured=false
    done
    $configured || (cd "$root" && cmake --preset release --log-level=WARNING "$@" >&2)
    cmake --build "$root/build" --target "$target" >&2
}

# A new build folder leaves out the tests, whose packages may be missing.
build_program() {
    if [[ -f $root/build/build.ninja ]]; then
        build steelyard
    else
        build steelyard -DSTEELYARD_TESTS=OFF
    fi
}
