"""Draws the times as an SVG chart, with gnuplot."""

import subprocess

from .tables import label
from .translations import NAGA, TINT, WOAD_FRONT, Task, Times

# Open marks are front ends, and filled marks are whole translations.
MARKS = {
    WOAD_FRONT: "pointtype 6 linecolor '#0b4f9e'",
    Task("woad", "glsl"): "pointtype 7 linecolor '#0b4f9e'",
    NAGA: "pointtype 4 linecolor '#d55e00'",
    TINT: "pointtype 8 linecolor '#00845f'",
    Task("spirv_cross", "glsl"): "pointtype 13 linecolor '#a2478a'",
}


def draw_chart(times: Times) -> str:
    shaders = sorted(times, key=lambda shader: (shader.is_spirv, shader.size))
    names = ", ".join(f"""'{s.name.replace("'", "''")}' {y}""" for y, s in enumerate(shaders))
    tasks = [task for task in MARKS if any(task in row for row in times.values())]
    height = 150 + 24 * len(shaders)
    script = [
        f"set terminal svg size 820,{height} font 'sans-serif,13' noenhanced background 'white'",
        "set logscale x",
        "set xlabel 'Median time in microseconds, on a logarithmic scale'",
        f"set yrange [{len(shaders) - 0.4}:-0.6]",
        f"set ytics ({names}) scale 0",
        "set grid linetype 1 linecolor '#dddddd'",
        "set key above maxrows 2 Left reverse samplen 1",
        "plot " + ", ".join(f"'-' {MARKS[t]} linewidth 1.6 title '{label(t)}'" for t in tasks),
    ]
    for task in tasks:
        script += [
            f"{times[s][task].median} {y}" for y, s in enumerate(shaders) if task in times[s]
        ]
        script.append("e")
    return subprocess.check_output(["gnuplot"], input="\n".join(script), encoding="utf-8")
