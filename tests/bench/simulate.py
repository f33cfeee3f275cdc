"""Times `ermcheck simulate` beside vectorised NumPy, on one core: docs/simulate.md."""

import json
import math
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from typing import Any

import numpy as np
from scipy import stats  # type: ignore[import]

CHUNK = 1 << 17  # draws at a time, so that NumPy works in the cache
ROUNDS = 3
Report = dict[str, Any]
Peer = Callable[[Report, int, int], int]
rng = np.random.default_rng(1)


def chunks(trials: int, draws: int = 1) -> list[int]:
    size = max(1, CHUNK // draws)
    return [min(size, trials - done) for done in range(0, trials, size)]


def numbers(report: Report) -> tuple[float, float, float]:
    p, slack, excess = (float(Fraction(report[key])) for key in ("chance", "slack", "excess"))
    return p, slack, excess


def coin(report: Report, n: int, trials: int) -> int:
    p, slack, excess = numbers(report)
    below = n * (1 + slack * (2 * p - 1) / excess) / 2
    return sum(np.count_nonzero(rng.binomial(n, p, size) < below) for size in chunks(trials))


def every_hinge(report: Report, n: int, trials: int) -> int:
    p, slack, excess = numbers(report)
    hinges = 1 << int(report["dim"]) // 3
    below = n * slack * p / excess
    return sum(
        np.count_nonzero(rng.binomial(n, p, (size, hinges)).min(axis=1) < below)
        for size in chunks(trials, hinges)
    )


def least_hinge(report: Report, n: int, trials: int) -> int:
    """As we do: it inverts the distribution of the least count, over the part that matters."""
    p, slack, excess = numbers(report)
    log_hinges = int(report["dim"]) // 3 * math.log(2)
    reach = math.sqrt(2 * n * p * (log_hinges + 25))
    counts = np.arange(max(0, int(n * p - reach)), int(n * p) + 1)
    log_expected = np.logaddexp.accumulate(stats.binom.logpmf(counts, n, p)) + log_hinges
    kept = (log_expected > -25) & (np.cumsum(log_expected > 4) <= 1)
    table = -np.expm1(-np.exp(np.minimum(log_expected[kept], 10)))
    below = n * slack * p / excess - counts[kept][0]
    return sum(
        np.count_nonzero(np.searchsorted(table, rng.random(size)) < below)
        for size in chunks(trials)
    )


def linear(report: Report, n: int, trials: int) -> int:
    p, slack, excess = numbers(report)
    dim, reach, failures = int(report["dim"]), excess / (2 * p - 1), 0
    for size in chunks(trials, dim):
        sums = 2.0 * rng.binomial(n, p, (size, dim)) - n
        along = sums.sum(axis=1)
        across = dim * np.einsum("ij,ij->i", sums, sums) - along * along
        turn = np.sqrt(reach * (2 - reach) * across)
        failures += np.count_nonzero(reach * along - slack * n * dim < turn)
    return failures


@cache
def made_up_rows() -> Any:
    """The columns are y and x. Each row has a mirror image, so the best fit is 0."""
    half = np.random.default_rng(2).standard_normal((250, 2))
    return np.vstack([half, half * [-1, 1]])


@cache
def rises_at_the_level(excess: float) -> Any:
    y, x = made_up_rows().T
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    rates = np.outer(x, np.cos(angles)) + np.sin(angles)
    low, high = np.zeros(32), np.full(32, 4.0)
    for _ in range(20):
        middle = (low + high) / 2
        rises = np.abs(y[:, None] - middle * rates) - np.abs(y[:, None])
        above = rises.mean(axis=0) > excess
        low, high = np.where(above, low, middle), np.where(above, middle, high)
    return rises


def fixed_points(report: Report, n: int, trials: int) -> int:
    """The first step of our search alone: it has no solver."""
    rises, failures = rises_at_the_level(float(report["excess"])), 0
    for size in chunks(trials, len(rises)):
        counts = rng.multinomial(n, np.full(len(rises), 1 / len(rises)), size)
        failures += np.count_nonzero((counts @ rises).min(axis=1) <= n * float(report["slack"]))
    return failures


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(job: Callable[[], Any], clock: Callable[[], float]) -> tuple[float, Any]:
    best, result = math.inf, None
    for _ in range(ROUNDS):
        start = clock()
        result = job()
        best = min(best, clock() - start)
    return best, result


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def peer_rows(peer: Peer, report: Report) -> list[int]:
    trials = int(report["trials"])
    found = np.array([peer(report, int(row["samples"]), trials) for row in report["rows"]])
    stats.beta.ppf(0.025, found, trials - found + 1)
    stats.beta.ppf(0.975, found + 1, trials - found)
    return list(found)


def race(arguments: str, peer: Peer, start_up: float, file: str) -> None:
    words = [file if word == "FILE" else word for word in arguments.split()]
    command = ["build/ermcheck", "simulate", *words, "--threads", "1", "--json"]
    ours, text = timed(partial(output_of, *command), children_seconds)
    report = json.loads(text)
    theirs, found = timed(partial(peer_rows, peer, report), time.process_time)
    for row, failures in zip(report["rows"], found):
        if abs(int(row["failures"]) - failures) > 5 * math.sqrt(int(row["failures"]) + failures):
            sys.exit(f"NumPy disagrees on {arguments}: {failures} failures, against {row}")
    print(
        f"| `{arguments}` | {peer.__name__.replace('_', ' ')} | {1e3 * ours:.0f} "
        f"| {1e3 * theirs:.0f} | {theirs / ours:.1f}x | {(theirs + start_up) / ours:.0f}x |",
        flush=True,
    )


RACES: list[tuple[str, Peer]] = [
    ("coin", coin),
    ("coin --trials 5e6", coin),
    ("coin --epsilon 3e-4 --samples 13579 --trials 5e7", coin),
    ("coin --epsilon 1e-6 --samples 1.2e9 --trials 5e7", coin),
    ("feldman", least_hinge),
    ("feldman --dim 30 --epsilon 1e-4 --samples 200 --trials 3e4", every_hinge),
    ("feldman --dim 300 --epsilon 1e-4 --samples 1900 --trials 5e7", least_hinge),
    ("feldman --dim 6e4 --epsilon 3e-5 --samples 1287000 --trials 5e7", least_hinge),
    ("linear", linear),
    ("linear --dim 3 --samples 77 --trials 1e7", linear),
    ("linear --dim 1000 --epsilon 1e-4 --samples 65000 --trials 5e4", linear),
    ("FILE --target y --loss absolute --radius 9", fixed_points),
]


def main() -> None:
    load = partial(output_of, sys.executable, "-c", "import numpy, scipy.stats")
    start_up, _ = timed(load, children_seconds)
    print(
        "\nMilliseconds of processor time: our whole command, and NumPy once it is loaded.\n"
        f"Loading it takes {1e3 * start_up:.0f} more.\n\n"
        "| `simulate` | NumPy draws | ours | NumPy | lead | with loading |\n"
        "|---|---|--:|--:|--:|--:|"
    )
    with tempfile.NamedTemporaryFile(suffix=".csv") as file:
        np.savetxt(file.name, made_up_rows(), "%.6f", ",", header="y,x", comments="")
        for arguments, peer in RACES:
            race(arguments, peer, start_up, file.name)


if __name__ == "__main__":
    main()
