#!/bin/sh
# Usage: soak.sh TOOL SEED
# A billion trials of the true statements, the cheap ones most. It fails on a false alarm, or if one
# trial in a million is undecided.
set -eu
tool=$1 seed=$2
"$tool" audit | awk '/^[a-z]/ && $2 ~ /^(proved|refuted|unverified)$/ { print $1 }' |
  while read -r id; do
    case $id in
    corollary-10) set -- --trials 15e6 --set constant=8 ;;
    theorem-? | theorem-?-sharp | lemma-1 | rad-monotone) set -- --trials 2e6 ;;
    corollary-* | contraction | lower-* | net-*) set -- --trials 15e6 ;;
    bernstein | bhatia-davis | mcdiarmid | *-union) set -- --trials 115e6 ;;
    *) set -- --trials 25e6 ;;
    esac
    "$tool" hunt "$id" --json --seed "$seed" "$@" | tr -d '",:' |
      awk '{ at[$1] = $2 } END { print at["id"], at["verdict"], at["trials"], at["nonvacuous"],
                                       at["undecided"], at["discarded"], at["needed"] }'
  done |
  awk 'BEGIN { print "statement verdict trials nonvacuous undecided discarded needed" }
       { print; fflush(); alarms += $2 != "none-found"; for (i = 3; i <= 6; i++) sum[i] += $i }
       END { printf "all %d-alarms %.0f %.0f %.0f %.0f\n", alarms, sum[3], sum[4], sum[5], sum[6]
             exit alarms > 0 || sum[3] < 1e9 || sum[5] * 1e6 >= sum[3] }'
