"""Time `ermcheck check` beside SciPy's HiGHS; or, with --references, solve the tests' problems."""

import json
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import optimize, sparse

Array = Any
RANDHIE, MADE_UP = Path("../shared/data/randhie.csv"), Path("build/bench/rows.csv")


def load(file: Path, target: str, features: list[str]) -> tuple[Array, Array]:
    names = file.open().readline().strip().replace('"', "").split(",")
    columns = [names.index(name) for name in [target, *features]]
    table = np.loadtxt(file, delimiter=",", skiprows=1, usecols=columns)
    return np.c_[table[:, 1:], np.ones(len(table))], table[:, 0]


def highs_primal(a: Array, y: Array, method: str) -> float:
    m, d = a.shape
    rows = sparse.hstack([a, sparse.eye(m), -sparse.eye(m)], format="csc")
    cost, bounds = np.r_[np.zeros(d), np.ones(2 * m)], [(None, None)] * d + [(0, None)] * (2 * m)
    return float(optimize.linprog(cost, A_eq=rows, b_eq=y, bounds=bounds, method=method).fun / m)


def highs_dual(a: Array, y: Array, method: str) -> float:
    found = optimize.linprog(-y, A_eq=a.T, b_eq=np.zeros(a.shape[1]), bounds=(-1, 1), method=method)
    return float(-found.fun / len(y))


def ours(file: Path, options: str) -> tuple[float, float, dict[str, str]]:
    """Processor seconds and megabytes of the whole command, and its minimum."""
    command = ["build/ermcheck", "check", str(file), "--json", *options.split()]
    child = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert child.stdout
    minimum = json.load(child.stdout)["minimum"]
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, f"{command} fails"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, minimum


def fastest(options: str) -> tuple[float, float, dict[str, str]]:
    return min((ours(RANDHIE, options) for _ in range(5)), key=lambda run: run[0])


def race(features: str) -> None:
    """A huge epsilon makes the sample sizes trivial."""
    options = f"--target mdvis --features {features} --loss absolute --radius 100"
    whole, (seconds, _, minimum) = fastest(options)[0], fastest(f"{options} --epsilon 1e6")
    a, y = load(RANDHIE, "mdvis", features.split(","))
    reading = min(timeit.repeat(lambda: load(RANDHIE, "mdvis", features.split(",")),
                                timer=time.process_time, number=1))
    print(f"randhie.csv, {a.shape[1]} weights: the minimum {seconds:.3f} s, all {whole:.3f} s."
          f" NumPy reads it in {reading:.3f} s.\n  Our minimum's lead over HiGHS alone, and with"
          " that; the whole command's, with that:")
    for form, method, runs in [(highs_dual, "highs-ds", 3), (highs_dual, "highs-ipm", 3),
                               (highs_primal, "highs-ipm", 1)]:
        best = np.inf
        for _ in range(runs):
            start = time.process_time()
            value = form(a, y, method)
            best = min(best, time.process_time() - start)
        assert abs(value - float(minimum["lo"])) < 1e-7 * value, "the two disagree"
        leads = best / seconds, (best + reading) / seconds, (best + reading) / whole
        ratios = " ".join(f"{lead:6.1f}x" for lead in leads)
        print(f"  {form.__name__:13} {method:10} {best:7.3f} s {ratios}", flush=True)


def scale(rows: int) -> None:
    random = np.random.default_rng(rows)
    with MADE_UP.open("w") as file:
        print("y," + ",".join(f"x{i}" for i in range(20)), file=file)
        weights = random.normal(size=20)
        for _ in range(rows // 10000):
            a = random.normal(size=(10000, 20)) * np.logspace(-1, 2, 20) + 1
            np.savetxt(file, np.c_[a @ weights + random.standard_t(3, len(a)), a], "%.17g", ",")
    for loss in ["absolute --radius 1000", "huber:1 --radius 1", "absolute --norm l1 --radius 9"]:
        seconds, megabytes, _ = ours(MADE_UP, f"--target y --loss {loss}")
        print(f"{rows:8} rows of 20, {loss:30} {seconds:6.2f} s {megabytes:5.0f} MB", flush=True)
    MADE_UP.unlink()


def on_polytope(a: Array, y: Array, low: float, high: float, norm: str, radius: float) -> float:
    """The loss max(low r, high r), with the weights split into two that are not negative."""
    m, d = a.shape
    cost = np.r_[np.zeros(2 * d), np.full(m, high), np.full(m, -low)] / m
    sums = np.c_[np.eye(d), np.eye(d), np.zeros((d, 2 * m))]
    limits = sums.sum(axis=0, keepdims=True) if norm == "l1" else sums
    rows = np.c_[a, -a, np.eye(m), -np.eye(m)]
    return float(optimize.linprog(cost, limits, np.full(len(limits), radius), rows, y).fun)


def on_round_ball(risk: Callable[[Array], float], p: float, radius: float) -> float:
    """The ball binds, so Nelder and Mead search its sphere, from where they last stopped."""
    def on_sphere(v: Array) -> float:
        return risk(radius * v / np.linalg.norm(v, p))

    v = np.ones(4)
    for _ in range(30):
        v = optimize.minimize(on_sphere, v, method="Nelder-Mead", tol=1e-14).x
    return float(on_sphere(v))


def references() -> None:
    file, features = Path("examples/rents.csv"), ["area", "rooms", "age"]
    a, y = load(file, "rent", features)
    signed = a * (2 * load(file, "let_in_a_week", features)[1] - 1)[:, None]

    def huber(w: Array) -> float:
        r = np.abs(y - a @ w)
        return float(np.where(r < 50, r * r / 2, 50 * (r - 25)).mean())

    def absolute(w: Array) -> float:
        return float(np.abs(y - a @ w).mean())

    def logistic(w: Array) -> float:
        return float(np.logaddexp(0, -signed @ w).mean())

    rent, let = "--target rent --loss", "--target let_in_a_week --loss"
    for options, value in {
        f"{rent} absolute --norm l1 --radius 50": on_polytope(a, y, -1, 1, "l1", 50),
        f"{rent} pinball:0.9 --norm linf --radius 20": on_polytope(a, y, -0.1, 0.9, "linf", 20),
        f"{let} hinge --norm l1 --radius 0.3": on_polytope(signed, 1 + 0 * y, 0, 1, "l1", 0.3),
        f"{rent} absolute --radius 8": on_round_ball(absolute, 2, 8),
        f"{rent} huber:50 --norm lp:3 --radius 40": on_round_ball(huber, 3, 40),
        f"{let} logistic --norm lp:1.5 --radius 0.1": on_round_ball(logistic, 1.5, 0.1),
    }.items():
        print(f'{{"{options}", {value:.12g}}},')


if sys.argv[1:] == ["--references"]:
    references()
else:
    if RANDHIE.exists():
        race("lncoins,disea")
        race("lncoins,idp,lpi,fmde,physlm,disea,hlthg,hlthf,hlthp")
    for count in (250000, 1000000):
        scale(count)
