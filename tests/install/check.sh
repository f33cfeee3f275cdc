#!/usr/bin/env bash
# Usage: check.sh proved|unverified
# Installs the last commit from a clone, from the archive and from the package, each in a temporary
# folder. Then it removes the sources, and uses each copy: Theorem 1 must have that status.
set -euo pipefail
expected=$1
repository=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "FAILED at line $LINENO of $0: $BASH_COMMAND" >&2' ERR
set -o errtrace
unset MAKEFLAGS MAKELEVEL MFLAGS PREFIX LIBDIR DESTDIR
cd "$work"

build() { make -s -j"$(nproc)" -f make/build.mk -C "$@" | sed '/^  \(CC\|LD\) /d'; }
same() { [ "$1" = "$2" ] || { printf 'Expected: %s\nGot: %s\n' "$2" "$1" >&2 && false; }; }

install_three_ways() {
  # The checkout may be another user's.
  printf '[safe]\ndirectory = *\n[advice]\ndetachedHead = false\n' >gitconfig
  GIT_CONFIG_GLOBAL=$work/gitconfig git clone -q "file://$repository" clone
  build clone dist
  mkdir source && tar -xzf clone/build/ermcheck-*.tar.gz -C source --strip-components=1
  build source install PREFIX="$work/archive"
  build source deb
  dpkg-deb -x source/build/ermcheck_*.deb package
  dpkg-deb -f source/build/ermcheck_*.deb Depends | grep -q libmpfr

  # The same sources give the same objects, so the clone takes those. It embeds and links anew.
  diff -r -x .git -x build clone source
  mv source/build/{release,generated} clone/build
  rm clone/build/generated/{digest,embedded.inc}
  build clone install DESTDIR="$work/staged" PREFIX=/opt/ermcheck
  cp -a staged removed
  build clone uninstall DESTDIR="$work/removed" PREFIX=/opt/ermcheck
  same "$(find removed ! -type d)" ''
  rm -rf clone source removed
}

# With no PATH to find a prover on. Usage: answers STATUS PATTERN WORD...
answers() {
  local status=0 output
  output=$(env -i PATH=/nonexistent "$prefix/bin/ermcheck" "${@:3}" 2>&1) || status=$?
  [ "$status" = "$1" ] && grep -q -- "$2" <<<"$output" && return
  printf 'ermcheck %s: expected status %s and %s; got %s and\n%s\n' "${*:3}" "$1" "$2" "$status" \
    "$output" >&2
  false
}

use_tool() {
  answers 0 "\"status\": \"$expected\"" audit theorem-1 --json
  [ "$expected" = unverified ] || same "$("$prefix/bin/ermcheck" audit | grep -c unverified || :)" 0
  answers 0 "\"status\": \"$expected\"" bound --dim 100 --epsilon 0.01 --json
  answers 1 'Saved in' hunt claim-4 --set constant=6 --trials 1e6 --out witness.json
  answers 1 'claim-4 .*violated' check witness.json
  answers 0 "\"status\": \"$expected\"" check "$examples/rents.csv" --target rent \
    --features area,age --loss absolute --radius 1000 --json
}

use_library() {
  local libdir static shared interface='ermcheck_clear ermcheck_run ermcheck_version'
  libdir=$(dirname "$(find "$prefix" -name libermcheck.a)")
  same "$(nm -gj --defined-only "$libdir/libermcheck.a" | xargs)" "$interface"
  same "$(nm -Dj --defined-only "$libdir/libermcheck.so" | xargs)" "$interface"
  same "$(nm -Duj "$libdir/libermcheck.so" | grep -E '^(exit|getopt_long|sigaction|stderr)@' || :)" ''

  flags() { PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libdir/pkgconfig pkg-config "$@" ermcheck; }
  read -ra shared <<<"$(flags --cflags --libs)"
  read -ra static <<<"$(flags --cflags --libs --static | sed 's/-lermcheck/-l:libermcheck.a/')"
  gcc -std=c99 -pedantic -Wall -Wextra -Wconversion -Werror "$examples/bound.c" "${shared[@]}" -o shared
  gcc "$examples/bound.c" "${static[@]}" -o static
  "$prefix/bin/ermcheck" bound --dim 7 --epsilon 0.01 --json >tool.json
  LD_LIBRARY_PATH=$libdir ./shared 7 | cmp - tool.json
  ./static 7 | cmp - tool.json
  LD_LIBRARY_PATH=$libdir python3 -B "$examples/from_python.py" >python.txt
  grep -qx "Claim 4 is $expected" python.txt
  grep -q 'Claim 4 is violated' python.txt
}

completed() (
  # shellcheck source=/dev/null
  . "$prefix/share/bash-completion/completions/ermcheck"
  COMP_WORDS=("$prefix/bin/ermcheck" "$@") COMP_CWORD=$#
  _ermcheck "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
)

use_manual() {
  local command option
  same "$(completed bo)" bound
  same "$(completed bound --eps)" --epsilon
  same "$(completed hunt bern)" bernstein
  zcat -f "$prefix"/share/man/man1/ermcheck.1* | groff -man -ww -Tascii -P-cbou >manual.txt 2>warnings.txt
  same "$(cat warnings.txt)" ''
  for command in $(completed '' | sed 's/--[a-z]*//g'); do
    grep -qx "ERMCHECK ${command^^}" manual.txt
    for option in $(completed "$command" -); do grep -q -- "$option" manual.txt; done
  done
}

# Usage: use NAME DESTDIR PREFIX
use() {
  root=$2 prefix=$2$3 examples=$2$3/share/doc/ermcheck/examples
  mkdir "$work/use-$1" && cd "$work/use-$1"
  use_tool
  use_library
  use_manual
  echo "From the $1: the tool says $expected; the library, the manual and the completion work."
}

install_three_ways
use archive '' "$work/archive"
use package "$work/package" /usr
use clone "$work/staged" /opt/ermcheck
