#!/bin/sh
# Prints each file as a C initialiser {"name", "bytes"}, for src/io/embedded.c.
set -eu
for file; do
  name=${file##*/}
  printf '{"%s",\n' "${name%.*}"
  od -An -v -to1 "$file" | sed 's/ /\\/g; s/.*/ "&"/'
  echo '},'
done
