"""Compiles the generated modules and the committed proofs, and audits what those assume."""

import asyncio
import json
import re
from pathlib import Path

from .jobs import BUILD, ROOT, Rejected, digest, progress, run, write
from .sources import PINS, Place, declarations, logic_parts, place_of
from .translate import module_of

TREE, AUDITS = BUILD / "coq", BUILD / "audits"
Uses = dict[str, set[str]]  # of a lemma: the lemmas that its proof term reaches
PATHS = ("-Q", "Spec", "Spec", "-Q", "Proofs", "Proofs")


def script_of(lemma: str) -> str:
    return f"Proofs/{module_of(declarations()[lemma].file)}"


def committed(module: str) -> str:
    return f"proofs/{module.removeprefix('Proofs/')}.v"


def explain(module: str, output: str) -> str:
    """Name the committed file, the line and the theorem that Coq refuses."""
    position = re.findall(r'File ".*?", line (\d+)', output)
    line = int(position[-1]) if position else 1
    before = "\n".join((TREE / f"{module}.v").read_text().splitlines()[:line])
    message = output[output.rfind("Error"):].strip()
    if module.startswith("Spec/"):
        origin = re.findall(r"^\(\* (\S+) \*\)", before, re.M) or [module]
        return f"{origin[-1]}: Coq refuses this definition; is it well founded?\n{message}"
    name = (re.findall(r"\b(?:Theorem|Lemma) (\w+)", before) or ["the file"])[-1]
    stated = f", stated at {declarations()[name]}," if name in declarations() else ""
    return f"{committed(module)}:{line}: {name}{stated} is not proved\n{message}"


class Project:
    def __init__(self, generated: dict[str, str], tools: str) -> None:
        self.tools = tools
        self.texts = {f"Spec/{name}": text for name, text in generated.items()}
        for script in ROOT.glob("proofs/**/*.v"):
            name = script.relative_to(ROOT / "proofs").with_suffix("")
            self.texts[f"Proofs/{name}"] = script.read_text()
        for old in TREE.glob("*/**/*.v*"):
            if str(old.relative_to(TREE).with_suffix("")) not in self.texts:
                old.unlink()
        for module, text in self.texts.items():
            write(TREE / f"{module}.v", text)
        self.needs: dict[str, list[str]] = {}
        self.builds: dict[str, asyncio.Task[str]] = {}

    async def scan(self) -> None:
        _, rules = await run("coqdep", *PATHS, *(f"{name}.v" for name in self.texts), cwd=TREE)
        for module, needs in re.findall(r"^(\S+)\.vo .*?: (.*)$", rules, re.M):
            self.needs[module] = re.findall(r"(\S+)\.vo\b", needs)

    async def build(self, module: str) -> str:
        """Compile a module after those it needs, unless that is done; return its cache key."""
        if module not in self.builds:
            self.builds[module] = asyncio.create_task(self.compile(module))
        return await self.builds[module]

    async def compile(self, module: str) -> str:
        keys = await asyncio.gather(*map(self.build, self.needs[module]))
        key = digest(self.tools, self.texts[module], *keys)
        stamp = TREE / f"{module}.vkey"
        if not (stamp.exists() and stamp.read_text() == key):
            stamp.unlink(missing_ok=True)
            status, output = await run("coqc", "-q", "-noglob", *PATHS, f"{module}.v", cwd=TREE)
            if status != 0:
                write(TREE / "last-error.txt", output)
                raise Rejected(explain(module, output))
            write(stamp, key)
            if module.startswith("Proofs/"):
                progress(f"  Coq   {committed(module)}")
        return key

    async def prove(self, lemmas: list[str], definitions: list[str], traced: set[str]) -> Uses:
        """Each lemma has a theorem of its name and of WP's type, from the pinned axioms alone."""
        for lemma in lemmas:
            if not re.search(rf"\bTheorem {lemma}\b", self.texts.get(script_of(lemma), "")):
                script = committed(script_of(lemma))
                raise Rejected(f"{declarations()[lemma]}: {lemma} has no theorem in {script}")
        await self.scan()
        parts = [[name for name in lemmas if declarations()[name].file in part]
                 for part in logic_parts()]
        _, audits = await asyncio.gather(
            asyncio.gather(*(self.build(f"Spec/{name}") for name in definitions)),
            asyncio.gather(*(self.audit(part, traced) for part in parts if part)),
        )
        return {name: used for uses in audits for name, used in uses.items()}

    async def audit(self, lemmas: list[str], traced: set[str]) -> Uses:
        modules, followed = sorted({*map(script_of, lemmas)}), sorted(traced & {*lemmas})
        keys = await asyncio.gather(*map(self.build, modules))
        audit = "".join(f"Require {module.replace('/', '.')}.\n" for module in modules)
        for lemma in lemmas:
            path = module_of(declarations()[lemma].file).replace("/", ".")
            audit += f"Definition {lemma} : Spec.{path}.Goal_{lemma} := Proofs.{path}.{lemma}.\n"
        audit += f"Definition all := (tt, {', '.join(lemmas)}).\nPrint Assumptions all.\n"
        name = f"Audit_{digest(self.tools, audit, *followed, *keys)}"
        for lemma in followed:
            audit += f'Redirect "{name}-{lemma}" Print Opaque Dependencies {lemma}.\n'
        report = AUDITS / f"{name}.json"
        if not report.exists():
            write(AUDITS / f"{name}.v", audit)
            write(report, json.dumps(await run_audit(name, followed)))
        assumptions, uses = json.loads(report.read_text())
        check_assumptions(assumptions)
        return {lemma: set(used) for lemma, used in uses.items()}


async def run_audit(name: str, followed: list[str]) -> tuple[str, dict[str, list[str]]]:
    paths = ("-Q", "../coq/Spec", "Spec", "-Q", "../coq/Proofs", "Proofs")
    status, output = await run("coqc", "-q", "-noglob", *paths, f"{name}.v", cwd=AUDITS)
    if status != 0:
        raise Rejected(f"a theorem is not the lemma of its name\n{output}")
    printed = {lemma: (AUDITS / f"{name}-{lemma}.out").read_text() for lemma in followed}
    for leftover in AUDITS.glob(f"{name}*"):
        leftover.unlink()
    return output, {lemma: re.findall(r"\bGoal_(\w+)", text) for lemma, text in printed.items()}


def check_assumptions(report: str) -> None:
    if not report.startswith(("Axioms:\n", "Closed under the global context")):
        raise Rejected(f"unexpected output of Print Assumptions\n{report}")
    used = set(re.findall(r"^\S+", report.partition("\n")[2], re.M))
    for name in sorted(used - set(PINS["axioms"])):
        raise Rejected(f"{origin(name)}: forbidden assumption {name}")


def origin(assumption: str) -> Place | str:
    pattern = rf"\b(Axiom|Parameter|Hypothesis|Lemma|Theorem) {assumption.split('.')[-1]}\b"
    scripts: list[Path] = sorted(ROOT.glob("proofs/**/*.v"))
    places = [place_of(file, pattern) for file in scripts if re.search(pattern, file.read_text())]
    return places[0] if places else "proofs/pins.json"
