"""Measures what surrounds a translation: the command's flags, the C API, GLSL input and runs."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .processes import interleave
from .samples import Samples
from .setup import ROOT, Programs
from .shaders import Shader

# Each flag is measured on the format that it most often goes with.
FLAGS = {
    "`--embed`": ("spirv", ["--embed", "code"]),
    "`--reflect`": ("spirv", ["--reflect"]),
    "`-g`": ("spirv", ["-g"]),
    "`--minify`": ("wgsl", ["--minify"]),
}
MOST_FOR_FLAG, MOST_FOR_C = 0.5, 0.1
# The defaults, so that only the parsing differs.
C_OPTIONS = '{"bounds_checks": {"textures": true}, "zero_workgroup_memory": true}'
MATRIX_SIZE = 128


class Extra(NamedTuple):
    name: str
    goal: float
    # The instructions that it adds, divided by those of the translation.
    shares: dict[Shader, float]


class Run(NamedTuple):
    name: str
    samples: Samples


def instructions(*command: str | Path) -> int | None:
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    result = subprocess.run([*counter, *command], capture_output=True)
    count = re.search(rb"I\s+refs:\s+([\d,]+)", result.stderr)
    return int(count[1].replace(b",", b"")) if count and result.returncode == 0 else None


def difference(more: int | None, less: int | None) -> int | None:
    return more - less if more and less else None


def shares_of(programs: Programs, shader: Shader, output: Path) -> dict[str, float]:
    """Leaves out what the shader is refused for."""

    def translation(target: str, *options: str) -> int | None:
        twice, once = (instructions(programs.bench, shader.path, target, n, *options) for n in "21")
        return difference(twice, once)

    def command(target: str, *flags: str) -> int | None:
        return instructions(programs.woad, shader.path, "-f", target, "-o", output, *flags)

    alone = {target: (translation(target), command(target)) for target in ("spirv", "wgsl")}
    added = {
        name: (difference(command(target, *flags), alone[target][1]), alone[target][0])
        for name, (target, flags) in FLAGS.items()
    }
    in_cpp = alone["spirv"][0]
    added["C"] = difference(translation("spirv", C_OPTIONS), in_cpp), in_cpp
    return {name: n / whole for name, (n, whole) in added.items() if n is not None and whole}


def measure_extras(programs: Programs, shaders: list[Shader], scratch: Path) -> list[Extra]:
    outputs = (scratch / f"extra{index}" for index in range(len(shaders)))
    with ThreadPoolExecutor() as pool:
        rows = list(pool.map(lambda s, o: shares_of(programs, s, o), shaders, outputs))

    def column(key: str) -> dict[Shader, float]:
        return {shader: row[key] for shader, row in zip(shaders, rows, strict=True) if key in row}

    flags = [Extra(name, MOST_FOR_FLAG, column(name)) for name in FLAGS]
    return [*flags, Extra("The C API with JSON options", MOST_FOR_C, column("C"))]


def measure_runs(programs: Programs, scratch: Path, rounds: int) -> list[Run]:
    output, matrix = scratch / "output", scratch / "matrix.json"
    matrix.write_text(json.dumps([i % 7 for i in range(MATRIX_SIZE**2)]))
    glsl = ROOT / "bench/kernels/fft.comp"
    product: list[str | Path] = [programs.woad, "run", ROOT / "bench/matrix-product.wgsl"]
    product += [f"--overrides=size={MATRIX_SIZE}", f"--buffer=a={matrix}", f"--buffer=b={matrix}"]
    product += [f"--buffer=c={matrix}", f"--save=c={output}"]
    product.append(f"--dispatch={MATRIX_SIZE // 16},{MATRIX_SIZE // 16}")
    commands: dict[str, list[str | Path]] = {
        f"`woad {glsl.name}`, to SPIR-V": [programs.woad, glsl, "-f", "spirv", "-o", output],
        "The same by `glslangValidator -V`": ["glslangValidator", "-V", glsl, "-o", output],
        f"`woad run` of a {MATRIX_SIZE}³ matrix product, `-j1`": [*product, "-j1"],
        "The same, `-j2`": [*product, "-j2"],
    }
    return list(map(Run, commands, interleave(list(commands.values()), output, 2, rounds)))
