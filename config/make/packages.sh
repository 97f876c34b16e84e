#!/bin/sh
# packages.sh [--print] GROUP...: installs what is missing of the groups, with apt, dnf or Homebrew.
# With --print it only says how, and fails.
set -eu

# A need is a program, a library for pkg-config (lib:), or something that is tried (try:).
table() {
    cat <<'END'
build   cc                build-essential       gcc                 -
build   pkg-config        pkg-config            pkgconf-pkg-config  pkgconf
build   lib:ncursesw      libncurses-dev        ncurses-devel       ncurses
build   lib:libcurl       libcurl4-openssl-dev  libcurl-devel       curl
build   lib:libcjson      libcjson-dev          cjson-devel         cjson
build   lib:libpcre2-8    libpcre2-dev          pcre2-devel         pcre2
build   lib:sqlite3       libsqlite3-dev        sqlite-devel        sqlite
build   lib:libutf8proc   libutf8proc-dev       utf8proc-devel      utf8proc
build   lib:yaml-0.1      libyaml-dev           libyaml-devel       libyaml
build   lib:md4c          libmd4c-dev           md4c-devel          md4c
build   lib:md4c-html     libmd4c-html0-dev     md4c-devel          md4c
build   lib:libxml-2.0    libxml2-dev           libxml2-devel       libxml2
build   lib:libzip        libzip-dev            libzip-devel        libzip
build   try:libcsv        libcsv-dev            libcsv-devel        libcsv
build   lib:libmicrohttpd libmicrohttpd-dev     libmicrohttpd-devel libmicrohttpd
build   lib:libcrypto     libssl-dev            openssl-devel       openssl
build   try:certificates  ca-certificates       ca-certificates     -
build   lib:libseccomp    libseccomp-dev        libseccomp-devel    -
run     pdftotext         poppler-utils         poppler-utils       poppler
run     bwrap             bubblewrap            bubblewrap          -
run     rg                ripgrep               ripgrep             ripgrep
run     git               git                   git                 git
test    lib:cmocka        libcmocka-dev         libcmocka-devel     cmocka
test    python3           python3               python3             python
test    openssl           openssl               openssl             openssl
test    tmux              tmux                  tmux                tmux
test    curl              curl                  curl                curl
lint    clang-format      clang-format          clang-tools-extra   clang-format
lint    clang-tidy        clang-tidy            clang-tools-extra   llvm
fuzz    clang             clang                 clang               llvm
fuzz    try:libfuzzer     libclang-rt-dev       compiler-rt         llvm
fetch   curl              curl                  curl                curl
python  try:venv          python3-venv          python3             python
node    npm               npm                   nodejs-npm          node
END
}

has() {
    case $1 in
    lib:*) pkg-config --exists "${1#lib:}" ;;
    try:libfuzzer) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer* ;;
    try:certificates) [ -e /etc/ssl/certs/ca-certificates.crt ] || [ -e /etc/ssl/cert.pem ] ||
        [ -e /etc/pki/tls/cert.pem ] ;;
    try:libcsv) echo '#include <csv.h>' | cc -E - ;;
    try:venv) python3 -c 'import ensurepip, venv' ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# Prints the packages that are missing, by their names for $manager.
missing() {
    table | while read -r group need apt dnf brew; do
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        has "$need" && continue
        case $manager in
        apt-get) echo "$apt" ;;
        dnf) echo "$dnf" ;;
        brew) [ "$brew" = - ] || echo "$brew" ;;
        *) echo "${need#*:}" ;;
        esac
    done | sort -u | xargs
}

announce() {
    echo "+ $*" >&2
    "$@" >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        announce "$@"
    elif has sudo; then
        announce sudo "$@"
    else
        echo "There is no sudo here. As root, run: $manager install $packages" >&2
        exit 1
    fi
}

only_print=false
if [ "${1:-}" = --print ]; then only_print=true && shift; fi
groups=$*
manager=none
for candidate in brew dnf apt-get; do
    if has $candidate; then manager=$candidate; fi
done
if [ $manager = brew ]; then
    prefix=$(brew --prefix)
    PKG_CONFIG_PATH=$prefix/opt/ncurses/lib/pkgconfig:${PKG_CONFIG_PATH:-}
    PATH=$PATH:$prefix/opt/llvm/bin
    export PKG_CONFIG_PATH
fi

packages=$(missing)
[ -n "$packages" ] || exit 0
echo "chaperone needs these packages, which are missing: $packages" >&2
if $only_print && [ $manager != none ]; then
    [ $manager = brew ] || manager="sudo $manager"
    echo "Install them with \`make deps\`, or with: $manager install $packages" >&2
    exit 1
fi
# shellcheck disable=SC2086 # one word a package
case $manager in
apt-get)
    # One broken source among many need not stop the install.
    as_root apt-get update -q || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -qy --no-install-recommends $packages
    ;;
dnf) as_root dnf install -y $packages ;;
brew) announce brew install $packages ;;
*)
    echo "Found none of apt, dnf and Homebrew. Install them another way, then run make again." >&2
    exit 1
    ;;
esac

packages=$(missing)
[ -z "$packages" ] || { echo "These still cannot be found: $packages" >&2; exit 1; }
