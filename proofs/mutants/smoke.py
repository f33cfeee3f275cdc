"""WP's smoke tests: no contract is contradictory, and no proved code is dead."""

import asyncio
import sys
from pathlib import Path

from gate import evidence, smt
from gate.jobs import ROOT, Rejected, toolchain
from gate.sources import proved_files
from gate.wp import Generated, Goal

OPTIONS = ("-wp-smoke-tests", "-wp-no-smoke-dead-call")


async def check_unit(unit: Path, tools: str) -> int:
    """A smoke test asks for \\false, so it passes if the solver fails."""

    async def check(generated: Generated, goal: Goal) -> None:
        if not goal.file or await smt.prove(generated.folder / goal.file, smt.QUICK[:1], tools):
            place = evidence.locate(unit, generated, goal)
            raise Rejected(f"{place}: smoke test {goal.name} fails")

    generated = await evidence.generate_unit(unit, tools, *OPTIONS)
    tests = [goal for goal in generated.goals if "_wp_smoke_" in goal.name]
    await asyncio.gather(*(check(generated, goal) for goal in tests))
    return len(tests)


async def main(units: list[Path]) -> None:
    tools = await toolchain(["frama-c", *smt.SOLVERS])
    count = sum(await asyncio.gather(*(check_unit(unit, tools) for unit in units)))
    if count == 0:
        raise Rejected("WP gives no smoke test")
    print(f"{count} smoke tests find no contradiction")


if __name__ == "__main__":
    try:
        asyncio.run(main([ROOT / name for name in sys.argv[1:]] or proved_files(".c")))
    except Rejected as reason:
        sys.exit(f"REJECTED: {reason}")
