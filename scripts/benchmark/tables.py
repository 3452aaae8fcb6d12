"""Sets the measurements out in Markdown, padded so that a terminal can show it too."""

from statistics import geometric_mean, median

from .goals import Verdict, heap_limit, speedups
from .interfaces import Extra, Run
from .processes import BATCH_SIZE, Processes
from .samples import Samples
from .translations import (
    FRONT_END,
    NAGA,
    SPIRV_CROSS_TARGETS,
    SPIRV_TASKS,
    TINT,
    WGSL_TASKS,
    WOAD_FROM_WGSL,
    WOAD_FRONT,
    Heaps,
    Task,
    Times,
)

COMPILERS = {"woad": "woad", "naga": "naga", "tint": "Tint", "spirv_cross": "SPIRV-Cross"}
TARGETS = {"spirv": "SPIR-V", "glsl": "GLSL", "hlsl": "HLSL", "msl": "MSL", "wgsl": "WGSL"}
COMPARISONS = [
    *((ours, theirs) for theirs in (NAGA, TINT) for ours in (WOAD_FRONT, *WOAD_FROM_WGSL)),
    *((Task("woad", target), Task("spirv_cross", target)) for target in SPIRV_CROSS_TARGETS),
]


def label(task: Task) -> str:
    work = "front end only" if task.target == FRONT_END else f"to {TARGETS[task.target]}"
    return f"{COMPILERS[task.compiler]} {work}"


def table(header: list[str], rows: list[list[str]], text_columns: int = 1) -> str:
    if not rows:
        return ""
    widths = [max(3, *map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = ["-" * (w - 1) + ("-" if i < text_columns else ":") for i, w in enumerate(widths)]

    def line(cells: list[str]) -> str:
        padded = (
            cell.ljust(widths[i]) if i < text_columns else cell.rjust(widths[i])
            for i, cell in enumerate(cells)
        )
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, [header, rule, *rows]))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def time_cell(samples: Samples | None) -> str:
    return f"{samples.median:,.0f} ±{samples.spread:.0%}" if samples else "refused"


def times_tables(times: Times) -> str:
    def for_language(is_spirv: bool, tasks: list[Task]) -> str:
        rows = [
            [shader.name, f"{shader.size:,}", *(time_cell(row.get(task)) for task in tasks)]
            for shader, row in times.items()
            if shader.is_spirv == is_spirv
        ]
        return table(["Time in µs", "Bytes", *map(label, tasks)], rows)

    return paragraphs(for_language(False, WGSL_TASKS), for_language(True, SPIRV_TASKS))


def ratios_table(times: Times) -> str:
    rows = []
    for ours, theirs in COMPARISONS:
        if ratios := list(speedups(times, ours, theirs).values()):
            accepted = sum(theirs in row for row in times.values())
            figures = [f"{x:.1f}×" for x in (geometric_mean(ratios), min(ratios), max(ratios))]
            rows.append([label(ours), label(theirs), f"{len(ratios)} of {accepted}", *figures])
    return table(["Speed of", "Against", "Shaders", "Geometric mean", "Least", "Most"], rows, 2)


def heap_tables(heaps: Heaps) -> str:
    def for_language(is_spirv: bool, tasks: list[Task]) -> str:
        rows = []
        for shader, row in heaps.items():
            cells = {t: f"{h.peak_bytes / 1024:,.0f} ({h.allocations:,})" for t, h in row.items()}
            if shader.is_spirv == is_spirv:
                limit = f"{heap_limit(shader) / 1024:,.0f}"
                rows.append([shader.name, limit, *(cells.get(task, "refused") for task in tasks)])
        return table(["Peak KiB (allocations)", "Goal", *map(label, tasks)], rows)

    wgsl_tasks = [task for task in WGSL_TASKS if task != TINT]
    return paragraphs(for_language(False, wgsl_tasks), for_language(True, SPIRV_TASKS))


def processes_table(runs: Processes) -> str:
    rows = {
        "An empty C++ program": runs.empty,
        "The same, linked statically": runs.empty_static,
        f"`woad {runs.small_shader.name}`, to standard output": runs.to_output,
        "The same, to a new file": runs.to_file,
        f"{BATCH_SIZE} shaders, `-j1`": runs.one_job,
        f"{BATCH_SIZE} shaders, `-j2`": runs.two_jobs,
        "The same, as two processes at once": runs.two_processes,
    }
    return table(["Process", "Time in µs"], [[name, time_cell(s)] for name, s in rows.items()])


def extras_table(extras: list[Extra]) -> str:
    rows = [
        [extra.name, f"{median(shares):.2f}", f"{max(shares):.2f}"]
        for extra in extras
        if (shares := list(extra.shares.values()))
    ]
    return table(["Instructions added, in translations", "Median", "Most"], rows)


def runs_table(runs: list[Run]) -> str:
    rows = [[run.name, f"{run.samples.median / 1000:,.1f}"] for run in runs]
    return table(["Process", "Time in ms"], rows)


def goals_table(verdicts: list[Verdict]) -> str:
    rows = [[v.goal, v.measured, "yes" if v.holds else "**no**"] for v in verdicts]
    return table(["Goal", "Measured", "Holds"], rows, 3)
