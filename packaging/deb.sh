#!/bin/sh
# Usage: deb.sh FOLDER VERSION
# Packs what `make install` has put in FOLDER/debian/ermcheck, and leaves the package beside FOLDER.
set -eu
umask 022
cd "$1"
version=$2 root=debian/ermcheck architecture=$(dpkg --print-architecture)

gzip -9n $root/usr/share/man/man1/ermcheck.1
mv $root/usr/share/doc/ermcheck/LICENSE $root/usr/share/doc/ermcheck/copyright
mkdir $root/DEBIAN
(cd $root && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k 2) >$root/DEBIAN/md5sums
echo "libermcheck 0 ermcheck (>= $version)" >$root/DEBIAN/shlibs
echo 'activate-noawait ldconfig' >$root/DEBIAN/triggers

touch debian/control # dpkg-shlibdeps wants one
libraries=$(dpkg-shlibdeps -O $root/usr/bin/ermcheck $root/usr/lib/*/libermcheck.so.0)
cat >$root/DEBIAN/control <<END
Package: ermcheck
Version: $version
Architecture: $architecture
Maintainer: The ermcheck authors
Installed-Size: $(du -sk --apparent-size $root/usr | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Recommends: gnuplot-nox | gnuplot
Suggests: cmark-gfm, graphviz, libjs-katex, nodejs
Section: math
Priority: optional
Description: proof companion on the sample complexity of ERMs
 Audits the statements of Carmon, Livni and Yehudayoff, "The sample complexity
 of ERMs in stochastic convex optimization", certifies sample sizes, and checks
 problems and data. It has the tool, and the C library with its header.
END

package=ermcheck_${version}_$architecture.deb
dpkg-deb --root-owner-group --build $root "$package" >/dev/null
mv "$package" ..
echo "Wrote $(dirname "$1")/$package."
