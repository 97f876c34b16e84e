#!/bin/sh
# Makes a Debian package, beside FOLDER, of what is installed in FOLDER/debian/chaperone.
set -eu
cd "$1"
version=$2
root=debian/chaperone
command -v dpkg-shlibdeps >/dev/null || { echo "make deb needs the package dpkg-dev" >&2; exit 1; }

strip "$root/usr/bin/chaperone"
strip --strip-unneeded "$root"/usr/lib/libchaperone.so.*
strip --strip-debug "$root/usr/lib/libchaperone.a"
gzip -9n "$root/usr/share/man/man1/chaperone.1"
mv "$root/usr/share/doc/chaperone/LICENSE" "$root/usr/share/doc/chaperone/copyright"

# dpkg-shlibdeps works only in what looks like a source package.
printf 'Source: chaperone\n\nPackage: chaperone\nArchitecture: any\n' >debian/control
install -d "$root/DEBIAN"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"
# It cannot see what the program loads on first use, so it is shown one that links those libraries.
install -d debian/loaded/DEBIAN
# shellcheck disable=SC2046 # one word a flag
echo 'int main(void) { return 0; }' | cc -x c - -o debian/loaded/stub -Wl,--no-as-needed -lcsv \
    $(pkg-config --libs libxml-2.0 md4c-html libzip libseccomp libcrypto libcurl libmicrohttpd)
libraries=$(dpkg-shlibdeps --warnings=0 -O "$root/usr/bin/chaperone" "$root"/usr/lib/libchaperone.so.* \
    debian/loaded/stub)
cat >"$root/DEBIAN/control" <<END
Package: chaperone
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The chaperone authors}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, ncurses-base, bubblewrap, git, poppler-utils, ripgrep
Recommends: ca-certificates
Suggests: wl-clipboard | xclip, xdg-utils
Section: utils
Priority: optional
Description: terminal chat client that treats the model as untrusted
 A client for LM Studio and other OpenAI-compatible servers. The model edits a
 draft of your files and runs commands in a sandbox, and you review the result.
 Guards stop prompt leaks, unwanted actions, poisoned documents and malformed
 JSON, also as a proxy for other clients and as a C library.
END
dpkg-deb --root-owner-group --build "$root" ..
