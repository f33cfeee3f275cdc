"""Usage: hypothesis_peer.py LIBRARY SEED SECONDS

Times Hypothesis and our search to a shrunk counterexample of each planted fault. Hypothesis draws
the genes of our generators, has our verdicts, and gets our score through target().
"""

import ctypes
import math
import statistics
import sys
import time

import hypothesis
from hypothesis import HealthCheck, Phase, strategies

LIBRARY = ctypes.CDLL(sys.argv[1])
LIBRARY.fault_name.restype = ctypes.c_char_p
LIBRARY.our_seconds.restype = LIBRARY.their_trial.restype = ctypes.c_double
DRAW = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)
Size = ctypes.c_int * 3


class Violated(Exception):
    pass


def trial(data, size):
    """Hypothesis ends an example by an exception, which cannot pass through C."""
    raised = []

    def draw(count):
        try:
            return 0 if raised else data.draw(strategies.integers(0, count - 1))
        except BaseException as stop:
            raised.append(stop)
            return 0

    score = LIBRARY.their_trial(DRAW(draw), size)
    if raised:
        raise raised[0]
    return score


def theirs(seed, patience):
    """Seconds, and the witness's size or None. Shrinking has no time limit."""
    start, smallest = time.process_time(), []

    # It turns to target() after half of its examples, so each run has few, and is repeated.
    for attempt in range(10**6):
        @hypothesis.seed(seed * 1000 + attempt)
        @hypothesis.settings(max_examples=400, deadline=None, database=None,
                             phases=[Phase.generate, Phase.target, Phase.shrink],
                             suppress_health_check=HealthCheck.all(), report_multiple_bugs=False)
        @hypothesis.given(strategies.data())
        def holds(data):
            size = Size()
            score = trial(data, size)
            if score < 0:
                smallest[:] = size
                raise Violated
            hypothesis.target(-min(score, 1e300))

        try:
            holds()
        except Violated:
            break
        if time.process_time() - start > patience:
            break
    return time.process_time() - start, smallest or None


def main():
    seed, patience = int(sys.argv[2]), float(sys.argv[3])
    print(f"\nProcessor time to a shrunk witness, and its (d, losses, n). Hypothesis"
          f" {hypothesis.__version__} gives up after {patience:g} s.\n\n"
          "| statement | fault | ours, ms | size | Hypothesis, ms | size | lead |\n"
          "|---|---|--:|---|--:|---|--:|")
    leads, we_miss, they_miss, number = [], 0, 0, 0
    while name := LIBRARY.fault_name(number):
        size = Size()
        ours = LIBRARY.our_seconds(number, ctypes.c_uint64(seed), size)
        seconds, found = theirs(seed, patience)
        we_miss += ours < 0
        they_miss += not found
        if found and ours > 0:
            leads.append(seconds / ours)
        print(f"| {name.decode()} | {1e3 * ours:.2f} | {list(size) if ours > 0 else 'missed'} |"
              f" {1e3 * seconds:.0f} | {found or 'missed'} |"
              f" {'' if found else '>'}{seconds / ours:.0f}x |", flush=True)
        number += 1
    mean = math.exp(statistics.mean(map(math.log, leads)))
    print(f"\nOf {number} faults we miss {we_miss}, and Hypothesis {they_miss}. Where both succeed"
          f" our lead is {mean:.0f}x (geometric mean) and at least {min(leads):.0f}x;"
          f" {sum(lead < 100 for lead in leads)} are below 100x.")


if __name__ == "__main__":
    main()
