"""Measures translations in memory, by asking the drivers in turn."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from typing import NamedTuple

from .samples import Samples
from .setup import Programs
from .shaders import Shader

FRONT_END = "none"
MICROSECONDS_PER_TURN = 10_000
FEWEST_REPEATS, MOST_REPEATS = 3, 25


class Task(NamedTuple):
    compiler: str
    target: str


class Heap(NamedTuple):
    peak_bytes: int
    allocations: int


WOAD_FRONT, NAGA, TINT = (Task(name, FRONT_END) for name in ("woad", "naga", "tint"))
WOAD_FROM_WGSL = [Task("woad", target) for target in ("spirv", "glsl", "hlsl", "msl")]
WGSL_TASKS = [WOAD_FRONT, *WOAD_FROM_WGSL, NAGA, TINT]
SPIRV_CROSS_TARGETS = ("glsl", "hlsl", "msl")
SPIRV_TASKS = [
    *(Task("woad", target) for target in (FRONT_END, "wgsl", *SPIRV_CROSS_TARGETS)),
    *(Task("spirv_cross", target) for target in SPIRV_CROSS_TARGETS),
]

# A task that a compiler refuses has no entry.
Times = dict[Shader, dict[Task, Samples]]
Heaps = dict[Shader, dict[Task, Heap]]


def tasks_for(shader: Shader) -> list[Task]:
    return SPIRV_TASKS if shader.is_spirv else WGSL_TASKS


class Driver:
    """The other end of cmd/bench/drivers/driver.h."""

    def __init__(self, start: Callable[[], "subprocess.Popen[str]"], is_peer: bool) -> None:
        self.start, self.is_peer = start, is_peer
        self.process = start()

    def ask(self, shader: Shader, target: str, repeats: int) -> list[float] | None:
        assert self.process.stdin and self.process.stdout
        path = json.dumps(str(shader.path), ensure_ascii=False)
        overrides = [word for pair in shader.overrides for word in pair]
        print(target, repeats, path, *overrides, file=self.process.stdin, flush=True)
        # Dawn prints warnings among the answers.
        for line in self.process.stdout:
            if line == "refused\n":
                return None
            if line.startswith("ok "):
                return [float(word) for word in line.split()[1:]]
        if not self.is_peer:
            sys.exit(f"bench: {self.process.args!r} stopped at {shader.name}")
        # A peer that crashes has refused the shader.
        self.process = self.start()
        return None


@contextmanager
def drivers(programs: Programs, meter: str, compilers: set[str]) -> Iterator[dict[str, Driver]]:
    with ExitStack() as stack:

        def start(name: str) -> "subprocess.Popen[str]":
            command = programs.driver(name, meter)
            pipe = subprocess.PIPE
            # Without this folder, Vulkan's search for a display prints errors.
            env = {"XDG_RUNTIME_DIR": str(programs.drivers), **os.environ}
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, encoding="utf-8")
            return stack.enter_context(process)

        yield {name: Driver(partial(start, name), name != "woad") for name in compilers}


def measure_times(programs: Programs, shaders: list[Shader], rounds: int) -> Times:
    """Leaves out the shaders that woad does not read."""
    times: Times = {}
    turns: list[tuple[Shader, Task, int]] = []
    compilers = {task.compiler for shader in shaders for task in tasks_for(shader)}
    with drivers(programs, "time", compilers) as driver:
        for shader in shaders:
            if not driver["woad"].ask(shader, FRONT_END, 1):
                continue
            times[shader] = {}
            for task in tasks_for(shader):
                if trial := driver[task.compiler].ask(shader, task.target, 1):
                    repeats = int(MICROSECONDS_PER_TURN / trial[0])
                    turns.append((shader, task, min(max(repeats, FEWEST_REPEATS), MOST_REPEATS)))
                    times[shader][task] = Samples()
        for _ in range(rounds):
            for shader, task, repeats in turns:
                answer = driver[task.compiler].ask(shader, task.target, repeats)
                assert answer, f"{task.compiler} accepts {shader.name} only sometimes"
                times[shader][task].rounds.append(median(answer))
            # Varies the order, so that no compiler always runs after the same one.
            turns.reverse()
    return times


def measure_heaps(programs: Programs, times: Times) -> Heaps:
    """Leaves out Tint, whose heap is Node's."""
    heaps: Heaps = {shader: {} for shader in times}
    jobs = [(shader, task) for shader in times for task in times[shader] if task != TINT]
    with drivers(programs, "heap", {task.compiler for _, task in jobs}) as driver:
        for shader, task in jobs:
            answer = driver[task.compiler].ask(shader, task.target, 1)
            assert answer, f"{task.compiler} accepts {shader.name} only sometimes"
            heaps[shader][task] = Heap(*map(int, answer))
    return heaps
