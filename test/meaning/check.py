#!/usr/bin/env python3
"""Runs shaders on Vulkan as they came and after woad, and compares what they write.

    test/meaning/check.py pack DIR [CORPUS.jsonl.xz...] [--build build] [--filter REGEX]
    DIR/check.py run [--filter REGEX] [--seeds 3]

DIR holds test/meaning/scenes and each compute shader of the corpora. It can be moved to any Linux
machine that has Python and a driver. WOAD_TEST_GPU=1 chooses a real GPU. See docs/testing.md.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from pack import Packer, compute_shaders
from trial import ROUTES, RUNNER, Kind, judge, launcher

HERE = Path(__file__).resolve().parent
MANIFEST = "cases.json"
QUIET = (Kind.AGREES, Kind.ROUNDS, Kind.SILENT)


def pack(args: argparse.Namespace) -> int:
    folder, build = args.dir.resolve(), args.build.resolve()
    for part in ("cache", "spirv", "lib"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    for path in (*HERE.glob("*.py"), build / RUNNER):
        shutil.copy(path, folder)
    # A machine may have a driver without the loaders. NVIDIA's Vulkan driver needs EGL's too.
    libraries = subprocess.check_output(["/sbin/ldconfig", "-p"], text=True)
    for loader in re.findall(r"=> (\S+/lib(?:vulkan|EGL|GLdispatch)\.so\.\d+)$", libraries, re.M):
        shutil.copy(loader, folder / "lib")
    packer = Packer(folder, build / "woad", args.glslang, args.spirv_opt)
    shaders = packer.scenes()
    for corpus in args.corpora:
        shaders |= compute_shaders(corpus)
    names = [name for name in shaders if re.search(args.filter, name)]
    with ProcessPoolExecutor(args.jobs) as pool:
        cases = list(pool.map(packer.case, names, [shaders[name] for name in names]))
    (folder / MANIFEST).write_text(json.dumps(cases))
    return 0


def is_failure(name: str, kind: Kind) -> bool:
    """A scene is ours, so it has no excuse but the device."""
    if name.startswith("scenes/"):
        return kind not in (Kind.AGREES, Kind.ROUNDS, Kind.LACKS)
    return kind == Kind.DIFFERS


def run(args: argparse.Namespace) -> int:
    print(subprocess.check_output(launcher(HERE), text=True), end="")
    cases = [
        c for c in json.loads((HERE / MANIFEST).read_text()) if re.search(args.filter, c["name"])
    ]
    counts: Counter[tuple[Kind, str]] = Counter()
    failures = 0
    with ProcessPoolExecutor(args.jobs) as pool:
        results = pool.map(partial(judge, HERE, seeds=args.seeds), cases)
        for case, verdicts in zip(cases, results, strict=True):
            for route, verdict in verdicts.items():
                counts[verdict.kind, route] += 1
                failures += is_failure(case["name"], verdict.kind)
                if verdict.kind not in QUIET or case["name"].startswith("scenes/"):
                    words = f"{case['name']} by {route} {verdict.kind.value}: {verdict.detail}"
                    print(words.rstrip(": "), flush=True)
    print(f"\n{len(cases)} cases".ljust(31), *(f"{route:>6}" for route in ROUTES))
    for kind in Kind:
        print(f"{kind.value:30}", *(f"{counts[kind, route]:6}" for route in ROUTES))
    return 1 if failures or not any(counts[Kind.AGREES, route] for route in ROUTES) else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True)
    packing, running = commands.add_parser("pack"), commands.add_parser("run")
    packing.add_argument("dir", type=Path)
    packing.add_argument("corpora", type=Path, nargs="*")
    packing.add_argument("--build", type=Path, default=Path("build"))
    packing.add_argument("--glslang", default="glslangValidator")
    packing.add_argument("--spirv-opt", default="spirv-opt")
    running.add_argument("--seeds", type=int, default=3)
    for command, action in ((packing, pack), (running, run)):
        command.add_argument("--filter", default="")
        command.add_argument("--jobs", type=int, default=os.cpu_count())
        command.set_defaults(action=action)
    args = parser.parse_args()
    return int(args.action(args))


if __name__ == "__main__":
    sys.exit(main())
