#!/bin/sh
# Usage: needs.sh GROUP...
# On Debian 12, installs the packages that those groups lack. Elsewhere, names them.
set -eu

# Each line: a group, a program, header or file, and the Debian package that has it.
needs='
build gcc gcc
build stdio.h libc6-dev
build gmp.h libgmp-dev
build mpfr.h libmpfr-dev
build yajl/yajl_tree.h libyajl-dev
build Random123/philox.h librandom123-dev
build nlopt.h libnlopt-dev
build csv.h libcsv-dev
test gnuplot gnuplot-nox
test clang clang
test python3 python3
test parallel parallel
test criterion/criterion.h libcriterion-dev
verify gcc gcc
verify python3 python3
verify frama-c frama-c-base
verify why3 why3
verify z3 z3
verify cvc4 cvc4
verify cvc5 cvc5
verify coqc coq
bench g++ g++
bench python3 python3
bench /usr/lib/python3/dist-packages/hypothesis python3-hypothesis
bench boost/version.hpp libboost-dev
bench arb.h libflint-arb-dev
bench mpfi.h libmpfi-dev
bench /usr/lib/python3/dist-packages/scipy python3-scipy
fuzz clang clang
fuzz /usr/lib/llvm-14/lib/clang/14.0.6/lib/linux libclang-rt-14-dev
report cmark-gfm cmark-gfm
report dot graphviz
report gnuplot gnuplot-nox
report node nodejs
report /usr/share/javascript/katex/katex.js libjs-katex
browser /usr/bin/chromium chromium
browser /usr/bin/chromedriver chromium-driver
browser /usr/lib/python3/dist-packages/selenium python3-selenium
package git git
package dpkg-shlibdeps dpkg-dev
package pkg-config pkgconf
package groff groff-base
package python3 python3
lint clang-format clang-format
lint clang-tidy clang-tidy
lint /usr/lib/llvm-14/lib/libomp.so libomp-dev
lint shellcheck shellcheck
lint eslint eslint
lint tsc node-typescript
lint flake8 flake8
lint mypy mypy
'

present() {
  case $1 in
  *.h | *.hpp) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | gcc -E - >/dev/null 2>&1 ;;
  /*) [ -e "$1" ] ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

missing=$(echo "$needs" | while read -r group item package; do
  case " $* " in *" $group "*) present "$item" || echo "$item $package" ;; esac
done | sort -u)
[ -n "$missing" ] || exit 0
packages=$(echo "$missing" | cut -d ' ' -f 2 | xargs)

if ! grep -qsx 'PRETTY_NAME="Debian GNU/Linux 12 .*' /etc/os-release; then
  echo "These are missing. Install them, and run make again:" >&2
  echo "$missing" | sed 's/\(.*\) \(.*\)/  \1 (on Debian 12, in the package \2)/' >&2
  exit 1
fi

echo "These Debian packages are missing, and will be installed: $packages" >&2
if [ -t 0 ]; then
  printf 'Go ahead? [Y/n] ' >&2
  read -r reply || reply=no
  case $reply in '' | [Yy]*) ;; *) echo "Nothing was installed." >&2 && exit 1 ;; esac
fi

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}
as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $packages
