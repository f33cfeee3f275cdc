#!/bin/sh
# One hash of all that a proof rests on. The record holds it, and so does each build of the tool.
set -eu
cd "$(dirname "$0")/.."
find specs proofs src/num src/problem src/bounds src/claims -type f ! -name record.json \
  ! -name '.*' ! -name '*~' ! -path '*/__pycache__/*' ! -path 'proofs/mutants/*' -print0 |
  LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -d ' ' -f 1
