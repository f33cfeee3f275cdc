"""SMT solvers, limited in steps so that a busy machine gives the same result."""

import re
from pathlib import Path

from .jobs import BUILD, digest, run, write

# Z3 counts few of its non-linear steps, and can run for minutes within its limit. So it gets
# linear arithmetic only, and the others get the rest.
Z3 = ("z3", "auto_config=false", "smt.mbqi=false", "smt.relevancy=0", "smt.arith.solver=2",
      "smt.arith.nl=false", "rlimit={}")
CVC4 = ("cvc4", "--lang=smt2", "--rlimit={}")
CVC5 = ("cvc5", "--lang=smt2", "--rlimit={}")
Attempts = list[tuple[tuple[str, ...], int]]
QUICK: Attempts = [(Z3, 400_000), (CVC4, 100_000), (CVC5, 100_000)]
THOROUGH: Attempts = [*QUICK, (Z3, 4_000_000), (CVC4, 500_000), (CVC5, 500_000)]
SOLVERS = [solver[0] for solver, _ in QUICK]


def focused(problem: str) -> str:
    """Drop the equation of each recursive function that the goal does not name. Solvers would
    unfold it without end; dropping a fact is always sound."""
    problem = re.sub(r"\(times(?=\s+(?:\(- )?\d)", "(*", problem)  # linear: no name is needed
    named = set(re.findall(r"\bL_\w+", problem[problem.rindex(";; Goal"):]))
    equation = r";; (L_\w+)_def\n\(assert\b.*\n(?:.+\n)*"
    return re.sub(equation, lambda match: match[0] if match[1] in named else "", problem)


async def prove(goal: Path, attempts: Attempts, tools: str) -> str | None:
    """The first solver that proves the goal."""
    problem = focused(goal.read_text())
    known = BUILD / "smt" / digest(tools, problem)
    if known.exists():
        return known.read_text()
    file = goal.with_suffix(".smt2")
    write(file, problem)
    for solver, steps in attempts:
        status, output = await run(*(word.format(steps) for word in solver), str(file))
        if status == 0 and re.sub(r"(?m)^WARNING: .*pattern.*\n", "", output) == "unsat\n":
            write(known, solver[0])
            return solver[0]
    return None
