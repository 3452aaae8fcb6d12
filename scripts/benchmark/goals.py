"""Says whether the measurements meet the project's goals."""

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


def against_naga(times: Times) -> dict[str, dict[Shader, float]]:
    return {t.target: ratios for t in WOAD_FROM_WGSL if (ratios := speedups(times, t, NAGA))}


def compare_mean_speed(times: Times) -> list[Verdict]:
    means = {name: geometric_mean(r.values()) for name, r in against_naga(times).items()}
    goal = (
        f"Whole translation at least {MEAN_SPEEDUP_OVER_NAGA}× as fast as naga's front end, "
        "in the geometric mean"
    )
    measured = ", ".join(f"{mean:.2f}× to {name}" for name, mean in means.items())
    return [Verdict(goal, measured, min(means.values()) >= MEAN_SPEEDUP_OVER_NAGA)] if means else []


def compare_least_speed(times: Times) -> list[Verdict]:
    ratios = [
        (ratio, shader.name, target)
        for target, row in against_naga(times).items()
        for shader, ratio in row.items()
    ]
    if not ratios:
        return []
    ratio, name, target = min(ratios)
    goal = "Whole translation faster than naga's front end, on every shader"
    return [Verdict(goal, f"least {ratio:.2f}×, {name} to {target}", ratio > 1)]


def compare_with_spirv_cross(times: Times) -> list[Verdict]:
    ratios = {
        target: row
        for target in SPIRV_CROSS_TARGETS
        if (row := speedups(times, Task("woad", target), Task("spirv_cross", target)))
    }
    if not ratios:
        return []
    means = {target: geometric_mean(row.values()) for target, row in ratios.items()}
    least, name, target = min((r, s.name, t) for t, row in ratios.items() for s, r in row.items())
    return [
        Verdict(
            f"At least {MEAN_SPEEDUP_OVER_SPIRV_CROSS}× as fast as SPIRV-Cross, "
            "in the geometric mean",
            ", ".join(f"{mean:.2f}× to {target}" for target, mean in means.items()),
            min(means.values()) >= MEAN_SPEEDUP_OVER_SPIRV_CROSS,
        ),
        Verdict(
            f"At least {LEAST_SPEEDUP_OVER_SPIRV_CROSS}× as fast as SPIRV-Cross, on every shader",
            f"least {least:.2f}×, {name} to {target}",
            least >= LEAST_SPEEDUP_OVER_SPIRV_CROSS,
        ),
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
