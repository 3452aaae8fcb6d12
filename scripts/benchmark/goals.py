"""Says whether the measurements meet the project's goals."""

from collections.abc import Callable
from statistics import geometric_mean
from typing import NamedTuple

from .interfaces import Extra
from .processes import BATCH_SIZE, Processes
from .shaders import Shader
from .translations import NAGA, SPIRV_CROSS_TARGETS, WOAD_FROM_WGSL, Heaps, Task, Times

HEAP_PER_SOURCE_BYTE = 20
FIXED_HEAP_KIB = 256
MEAN_SPEEDUP_OVER_NAGA = 4
MEAN_SPEEDUP_OVER_SPIRV_CROSS, LEAST_SPEEDUP_OVER_SPIRV_CROSS = 10, 3
START_UP_RATIO = 2
TWO_JOBS_SPEEDUP = 1.7

# By target.
Speedups = dict[str, dict[Shader, float]]


class Verdict(NamedTuple):
    goal: str
    measured: str
    holds: bool


def speedups(times: Times, ours: Task, theirs: Task) -> dict[Shader, float]:
    """For each shader that both accept, the peer's time divided by woad's."""
    return {
        shader: row[theirs].median / row[ours].median
        for shader, row in times.items()
        if ours in row and theirs in row
    }


def heap_limit(shader: Shader) -> int:
    return HEAP_PER_SOURCE_BYTE * shader.size + FIXED_HEAP_KIB * 1024


def by_target(times: Times, pairs: list[tuple[Task, Task]]) -> Speedups:
    return {ours.target: row for ours, theirs in pairs if (row := speedups(times, ours, theirs))}


def mean_verdict(goal: str, ratios: Speedups, wanted: float) -> Verdict:
    means = {target: geometric_mean(row.values()) for target, row in ratios.items()}
    measured = ", ".join(f"{mean:.2f}× to {target}" for target, mean in means.items())
    return Verdict(f"{goal}, in the geometric mean", measured, min(means.values()) >= wanted)


def least_verdict(goal: str, ratios: Speedups, suffices: Callable[[float], bool]) -> Verdict:
    least, name, target = min((r, s.name, t) for t, row in ratios.items() for s, r in row.items())
    measured = f"least {least:.2f}×, {name} to {target}"
    return Verdict(f"{goal}, on every shader", measured, suffices(least))


def against_naga(times: Times) -> Speedups:
    return by_target(times, [(task, NAGA) for task in WOAD_FROM_WGSL])


def compare_mean_speed(times: Times) -> list[Verdict]:
    ratios = against_naga(times)
    goal = f"Whole translation at least {MEAN_SPEEDUP_OVER_NAGA}× as fast as naga's front end"
    return [mean_verdict(goal, ratios, MEAN_SPEEDUP_OVER_NAGA)] if ratios else []


def compare_least_speed(times: Times) -> list[Verdict]:
    ratios = against_naga(times)
    goal = "Whole translation faster than naga's front end"
    return [least_verdict(goal, ratios, lambda ratio: ratio > 1)] if ratios else []


def compare_with_spirv_cross(times: Times) -> list[Verdict]:
    pairs = [(Task("woad", target), Task("spirv_cross", target)) for target in SPIRV_CROSS_TARGETS]
    if not (ratios := by_target(times, pairs)):
        return []
    mean, least = MEAN_SPEEDUP_OVER_SPIRV_CROSS, LEAST_SPEEDUP_OVER_SPIRV_CROSS
    return [
        mean_verdict(f"At least {mean}× as fast as SPIRV-Cross", ratios, mean),
        least_verdict(f"At least {least}× as fast as SPIRV-Cross", ratios, lambda r: r >= least),
    ]


def compare_extras(extras: list[Extra]) -> list[Verdict]:
    verdicts = []
    for extra in extras:
        if extra.shares:
            share, name = max((share, shader.name) for shader, share in extra.shares.items())
            goal = f"{extra.name} adds at most {extra.goal} of a translation"
            verdicts.append(Verdict(goal, f"most {share:.2f}, on {name}", share <= extra.goal))
    return verdicts


def compare_heap(heaps: Heaps) -> list[Verdict]:
    share, name, target = max(
        (heap.peak_bytes / heap_limit(shader), shader.name, task.target)
        for shader, row in heaps.items()
        for task, heap in row.items()
        if task.compiler == "woad"
    )
    goal = f"Peak heap at most {HEAP_PER_SOURCE_BYTE} × source + {FIXED_HEAP_KIB} KiB"
    return [Verdict(goal, f"most {share:.0%} of that, {name} to {target}", share <= 1)]


def compare_processes(runs: Processes) -> list[Verdict]:
    to_output, to_file = (s.median / runs.empty.median for s in (runs.to_output, runs.to_file))
    speedup = runs.one_job.median / runs.two_jobs.median
    ceiling = runs.one_job.median / runs.two_processes.median
    return [
        Verdict(
            f"The command on {runs.small_shader.name} at most {START_UP_RATIO}× an empty program",
            f"{to_output:.2f}× to standard output, {to_file:.2f}× to a file",
            max(to_output, to_file) <= START_UP_RATIO,
        ),
        Verdict(
            f"A batch of {BATCH_SIZE} at least {TWO_JOBS_SPEEDUP}× as fast with `-j2`",
            f"{speedup:.2f}×, where two processes give {ceiling:.2f}×",
            speedup >= TWO_JOBS_SPEEDUP,
        ),
    ]
