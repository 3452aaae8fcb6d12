"""Makes each version of each case's shaders, so that the machine that runs them needs no tools."""

import base64
import contextlib
import hashlib
import json
import lzma
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from defined import defined, with_texels_clamped
from module import Module
from resources import Json

# In the order of woad::Stage, from 1.
SUFFIXES = [
    "vert", "frag", "comp", "tesc", "tese", "geom", "task", "mesh",
    "rgen", "rint", "rahit", "rchit", "rmiss", "rcall",
]  # fmt: skip
SCENES = Path(__file__).parent / "scenes"


class Refused(Exception):
    """A tool does not take its input."""


class Faulty(Exception):
    """A tool crashes, or glslang does not take woad's output."""


@dataclass
class Shader:
    suffix: str
    entry_point: str
    binary: bytes


@dataclass
class Packer:
    folder: Path
    woad: Path
    glslang: str
    optimizer: str

    def convert(self, command: list[str], source: bytes, suffix: str = "spv") -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            given, made = Path(scratch, f"in.{suffix}"), Path(scratch, "out")
            given.write_bytes(source)
            run = subprocess.run([*command, given, "-o", made], capture_output=True, text=True)
            if run.returncode < 0:
                raise Faulty(f"{Path(command[0]).name} crashes with status {run.returncode}")
            if run.returncode != 0:
                lines = (run.stderr + run.stdout).replace(str(given), "").splitlines()
                raise Refused(next((x for x in lines if "error" in x.lower()), "no message"))
            return made.read_bytes()

    def remember(self, command: list[str], source: bytes, suffix: str = "spv") -> bytes:
        """Packing again runs only woad, and the other tools on what has changed."""
        path = self.folder / "cache" / hashlib.sha1(repr(command).encode() + source).hexdigest()
        if not path.exists():
            path.write_bytes(self.convert(command, source, suffix))
        return path.read_bytes()

    def compile(self, glsl: bytes, suffix: str) -> bytes:
        return self.remember([self.glslang, "-V", "--target-env", "vulkan1.2"], glsl, suffix)

    def make(self, version: str, shader: Shader) -> bytes:
        woad = [str(self.woad), "--allow-unchecked-memory", "--entry-point", shader.entry_point]
        if version == "spirv":
            return self.convert([*woad, "--format", "spirv"], shader.binary)
        if version == "glsl":
            flags = ["--format", "glsl", "--glsl-version", "vulkan"]
            glsl = self.convert([*woad, *flags], shader.binary)
            try:
                return self.compile(glsl, shader.suffix)
            except Refused as refusal:
                raise Faulty(f"glslang says {refusal}") from refusal
        if version == "clamped":
            clamped = with_texels_clamped(defined(shader.binary))
            # This pass does not take pointers that vary.
            with contextlib.suppress(Refused):
                return self.remember([self.optimizer, "--graphics-robust-access"], clamped)
            return clamped
        if version == "optimized":
            return self.remember([self.optimizer, "--skip-validation", "-O"], shader.binary)
        return defined(shader.binary) if version == "defined" else shader.binary

    def store(self, version: str, shader: Shader) -> Json:
        binary = self.make(version, shader)
        name = f"spirv/{hashlib.sha1(binary).hexdigest()}.spv"
        (self.folder / name).write_bytes(binary)
        entry_point = "main" if version == "glsl" else shader.entry_point
        return {
            "path": name,
            "stage": SUFFIXES.index(shader.suffix) + 1,
            "entry_point": entry_point,
        }

    def case(self, name: str, shaders: list[Shader]) -> Json:
        case: Json = {"name": name, "versions": {}, "refusals": {}, "faults": {}}
        for version in ("original", "spirv", "glsl", "defined", "clamped", "optimized"):
            try:
                case["versions"][version] = [self.store(version, shader) for shader in shaders]
            except Refused as refusal:
                case["refusals"][version] = str(refusal).strip(": ")
            except Faulty as fault:
                case["faults"][version] = str(fault)
        return case

    def scenes(self) -> dict[str, list[Shader]]:
        def shader(path: Path) -> Shader:
            return Shader(path.suffix[1:], "main", self.compile(path.read_bytes(), path.suffix[1:]))

        folders = sorted(SCENES.iterdir())
        return {f"scenes/{f.name}": [shader(p) for p in sorted(f.iterdir())] for f in folders}


def compute_shaders(corpus: Path) -> dict[str, list[Shader]]:
    shaders = {}
    with lzma.open(corpus) as lines:
        for case in map(json.loads, lines):
            if case["lang"] != "spv" or case["expect"] != "accept":
                continue
            binary = base64.b64decode(case["source"])
            names = Module(binary).compute_entry_points()
            for name in names:
                label = case["id"] + (f":{name}" if len(names) > 1 else "")
                shaders[label] = [Shader("comp", name, binary)]
    return shaders
