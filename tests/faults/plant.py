"""Usage: plant.py FOLDER SOURCE...

Writes FOLDER/formulas.h, the proved sources with every damage behind a test of `damage_planted`,
and FOLDER/faults.inc, the rows of the table in tests/faults/faults.h.
"""

import json
import re
import sys
from pathlib import Path

from faults import DAMAGES, HELD_OUT, TUNED, Fault

NUMBERS = {name: number for number, name in enumerate(DAMAGES, 1)}


def insertions(source: str, code: str) -> list[tuple[int, str]]:
    found = []
    for name, edits in DAMAGES.items():
        for file, place, replacement in edits:
            if f"src/{file}" != source:
                continue
            before, expression, after = re.split(r"\[\[|\]\](?!\])", place)
            if code.count(before + expression + after) != 1:
                sys.exit(f"tests/faults/faults.py: {name} does not fit {source} exactly once")
            start = code.index(before + expression + after) + len(before)
            found.append((start, f"(damage_planted == {NUMBERS[name]} ? {replacement} : "))
            found.append((start + len(expression), ")"))
    return found


def planted(source: str) -> str:
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", Path(source).read_text(), flags=re.DOTALL)
    for place, text in sorted(insertions(source, code), reverse=True):
        code = code[:place] + text + code[place:]
    return re.sub(r'#include "', f'#include "{Path(source).parent}/', code)


def row(fault: Fault) -> str:
    words = fault.change.split()
    damage = [NUMBERS[word] for word in words if "=" not in word]
    settings = ", ".join(json.dumps(word) for word in words if "=" in word)
    return (f'{{"{fault.statement}", "{fault.change}", {damage[0] if damage else 0}, '
            f'{{{settings or "NULL"}}}, {int(fault in HELD_OUT)}}},\n')


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "faults.inc").write_text("".join(map(row, TUNED + HELD_OUT)))
    formulas = "".join(map(planted, sys.argv[2:]))
    (folder / "formulas.h").write_text("extern int damage_planted;\n" + formulas)


if __name__ == "__main__":
    main()
