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
libraries=$(dpkg-shlibdeps -O "$root/usr/bin/chaperone")
cat >"$root/DEBIAN/control" <<END
Package: chaperone
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${MAINTAINER:-The chaperone authors}
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, ncurses-base, bubblewrap, libseccomp2, ripgrep, poppler-utils,
 libxml2 | libxml2-16, libzip5 | libzip4t64 | libzip4, libcsv3
Recommends: ca-certificates, git
Suggests: xdg-utils
Section: utils
Priority: optional
Description: terminal chat client that treats the model as untrusted
 A client for LM Studio and other OpenAI-compatible servers. Replies pass
 guards against prompt leaks, unwanted actions, poisoned documents and
 malformed JSON, and every verdict is logged.
END
dpkg-deb --root-owner-group --build "$root" ..
