"""Runs one case as it came and after woad, and says what that shows."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from compare import differences
from module import Module, Op
from pack import SUFFIXES
from resources import Json, Resources

RUNNER = "woad-meaning"
ROUTES = ("spirv", "glsl")
# Versions that woad has no part in, and what it shows if one changes a result.
CONTROLS = {
    "again": "a second run differs",
    "defined": "it uses an undefined value",
    "clamped": "it goes out of bounds",
    "optimized": "spirv-opt changes it",
}
PICTURE_SIDE = 32
SECONDS = 30


class Kind(Enum):
    """A case gets the first kind that any of its seeds gives."""

    DIFFERS = "differs"
    REFUSED = "is refused"
    UNDETERMINED = "is not determined"
    ROUNDS = "agrees but for rounding"
    AGREES = "agrees"
    SILENT = "agrees, but writes nothing"
    LACKS = "needs what the device lacks"
    BROKEN = "does not run as it came"


@dataclass
class Verdict:
    kind: Kind
    detail: str = ""


def launcher(folder: Path) -> list[str | Path]:
    """The folder's own loader serves a machine that has only a driver."""
    paths = f"{os.environ.get('LD_LIBRARY_PATH', '')}:{folder / 'lib'}".strip(":")
    return ["env", f"LD_LIBRARY_PATH={paths}", folder / RUNNER]


class Trial:
    def __init__(self, folder: Path, case: Json, seed: int) -> None:
        self.folder, self.seed = folder, seed
        self.versions = case["versions"] | {"again": case["versions"]["original"]}
        shaders = self.versions["original"]
        self.modules = [Module((folder / shader["path"]).read_bytes()) for shader in shaders]
        self.resources = Resources(self.modules, seed)
        stages = {SUFFIXES[shader["stage"] - 1] for shader in shaders}
        self.launch = {
            "workgroups": [PICTURE_SIDE, PICTURE_SIDE, 1] if "rgen" in stages else [2, 2, 1],
            "picture_side": PICTURE_SIDE if "frag" in stages else 0,
        }
        # The memory that each version leaves, or what became of it.
        self.results: dict[str, bytes | str] = {}

    def run(self, wanted: list[str]) -> None:
        while names := [n for n in wanted if n in self.versions and n not in self.results]:
            with tempfile.TemporaryDirectory() as scratch:
                for name, line in zip(names, self.call(names, Path(scratch)), strict=False):
                    self.results[name] = Path(scratch, name).read_bytes() if line == "ran" else line
            if isinstance(self.results["original"], str):
                return

    def call(self, names: list[str], scratch: Path) -> list[str]:
        """A line for each run, up to one that ends the runner."""
        runs = [{"shaders": self.versions[n], "output": str(scratch / n)} for n in names]
        job = self.resources.json() | self.launch | {"input": str(scratch / "in"), "runs": runs}
        (scratch / "in").write_bytes(self.resources.memory.values)
        (scratch / "job").write_text(json.dumps(job))
        command = [*launcher(self.folder), scratch / "job"]
        try:
            run = subprocess.run(command, cwd=self.folder, capture_output=True, timeout=SECONDS)
            return [*run.stdout.decode().splitlines(), f"crashes with status {run.returncode}"]
        except subprocess.TimeoutExpired as late:
            return [*(late.stdout or b"").decode().splitlines(), "does not end"]

    def judge(self, route: str) -> Verdict:
        self.run(["original", *ROUTES])
        before, codes = self.results["original"], self.resources.memory.codes
        if isinstance(before, str):
            return Verdict(Kind.LACKS if before.startswith("lacks") else Kind.BROKEN, before)
        after = self.results[route]
        if isinstance(after, str):
            return Verdict(Kind.LACKS if after.startswith("lacks") else Kind.DIFFERS, after)
        found = differences(before, after, codes)
        if found.numbers:
            return self.explain(before, found.numbers)
        is_silent = before.rstrip(b"\0") == self.resources.memory.values.rstrip(b"\0")
        return Verdict(Kind.ROUNDS if found.rounds else Kind.SILENT if is_silent else Kind.AGREES)

    def explain(self, before: bytes, numbers: dict[int, tuple[float, float]]) -> Verdict:
        """A control excuses only the numbers that it changes too."""
        if any(module.all(Op.ReadClock) for module in self.modules):
            return Verdict(Kind.UNDETERMINED, "it reads a clock")
        self.run(list(CONTROLS))
        left, reasons = set(numbers), []
        for name, reason in CONTROLS.items():
            control = self.results.get(name)
            if isinstance(control, bytes):
                changed = differences(before, control, self.resources.memory.codes).numbers
                if not left.isdisjoint(changed):
                    reasons.append(reason)
                left.difference_update(changed)
        if not left:
            return Verdict(Kind.UNDETERMINED, "; ".join(reasons))
        first = min(left)
        was, now = numbers[first]
        place = self.resources.place_of(first)
        detail = f"seed {self.seed}: {len(left)} numbers, from {place}: {was} becomes {now}"
        return Verdict(Kind.DIFFERS, detail + "".join(f"; elsewhere {r}" for r in reasons))


def judge(folder: Path, case: Json, seeds: int) -> dict[str, Verdict]:
    """By route."""
    found: dict[str, list[Verdict]] = {route: [] for route in ROUTES}
    for route in ROUTES:
        for kind, whys in ((Kind.REFUSED, case["refusals"]), (Kind.DIFFERS, case["faults"])):
            found[route] += [Verdict(kind, whys[route])] if route in whys else []
    routes = [route for route in ROUTES if not found[route]]
    for seed in range(seeds if routes else 0):
        trial = Trial(folder, case, seed)
        for route in routes:
            found[route].append(trial.judge(route))
    order = list(Kind)
    return {route: min(v, key=lambda x: order.index(x.kind)) for route, v in found.items()}
