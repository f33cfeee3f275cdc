#!/bin/sh
# The only "prover" that WP calls. It keeps the goal, and the gate then runs the real ones.
set -eu
saved=$(mktemp "$GOAL_FOLDER/XXXXXXXX")
cat "$1" >"$saved"
echo "saved ${saved##*/}"
