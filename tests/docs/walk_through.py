"""Usage: walk_through.py FOLDER

Makes FOLDER a copy of the project, with the pieces that docs/adding.md shows.
"""

import json
import re
import shutil
import sys
from pathlib import Path

from gate.jobs import BUILD, ROOT
from mutants.copies import copy_cache

PIECE = re.compile(r"^(?:At the end of )?`([^`]+)`:\n\n```\w*\n(.*?)^```", re.M | re.S)


def main() -> None:
    copy = Path(sys.argv[1])
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns("build", ".git"))
    if BUILD.exists():
        copy_cache(copy)
    for name, code in PIECE.findall((ROOT / "docs/adding.md").read_text()):
        with (copy / name).open("a") as file:
            file.write(code)
    pins = json.loads((copy / "proofs/pins.json").read_text())
    pins["statements"].append("hoeffding")
    (copy / "proofs/pins.json").write_text(json.dumps(pins))


if __name__ == "__main__":
    main()
