"""Installs the peers, builds the drivers, and says what they are."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DRIVER_SOURCES = ROOT / "cmd/bench/drivers"
DAWN_VERSION = "0.6.2"


@dataclass(frozen=True)
class Programs:
    woad: Path
    bench: Path
    drivers: Path
    dawn: Path
    description: str

    def driver(self, compiler: str, meter: str) -> list[str | Path]:
        if compiler == "tint":
            return ["node", "--expose-gc", DRIVER_SOURCES / "tint.mjs", self.dawn]
        return [self.drivers / f"{compiler}-{meter}"]


def run(*command: str | Path, quiet: bool = False) -> str:
    errors = subprocess.STDOUT if quiet else None
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=errors, text=True)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}bench: {command[0]} failed")
    return result.stdout.strip()


def install_dawn() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    prefix = cache / f"woad/dawn-{DAWN_VERSION}"
    package = prefix / "node_modules/webgpu"
    if not (package / "index.js").exists():
        if not shutil.which("npm"):
            run(ROOT / "scripts/install", "npm")
        run("npm", "install", "--ignore-scripts", "--prefix", prefix, f"webgpu@{DAWN_VERSION}")
    return package


def describe(cxx: str, wgpu: Path) -> str:
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    wgpu_package = json.loads(next(wgpu.glob("conda-meta/wgpu-native-*.json")).read_text())
    cross = run("dpkg-query", "-W", "-f", "${Version}", "libspirv-cross-c-shared-dev")
    return (
        f"Measured on {cpu[1] if cpu else os.uname().machine} with {os.cpu_count()} cores, and "
        f"built by {run(cxx, '--version').splitlines()[0]}. The peers are wgpu-native "
        f"{wgpu_package['version']}, npm's webgpu {DAWN_VERSION} and SPIRV-Cross {cross}."
    )


def prepare(build: Path | None) -> Programs:
    """Without a build to measure, makes one."""
    run(ROOT / "scripts/install", "build", "bench")
    if build is None:
        build = ROOT / "build"
        run(ROOT / "scripts/install", "test")
        run("cmake", "-S", ROOT, "--preset", "release", "-DWOAD_BUILD_TESTS=ON")
        run("cmake", "--build", build, "--target", "woad", "woad-bench")
    if not all((build / name).exists() for name in ("woad", "woad-bench", "CMakeCache.txt")):
        sys.exit(f"bench: {build} is not a finished build of woad and its tests")
    settings = dict(re.findall(r"^(\w+):\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.M))
    if settings["CMAKE_BUILD_TYPE"] != "Release":
        sys.exit(f"bench: {build} is not a Release build")
    cxx = settings["CMAKE_CXX_COMPILER"]
    wgpu = Path(run(ROOT / "scripts/conda-env", "wgpu", "wgpu-native", "webgpu-headers"))
    drivers = build / "bench-drivers"
    variables = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CXX_COMPILER": cxx,
        "WOAD_BUILD": build,
        "WOAD_WGPU_PREFIX": wgpu,
    }
    definitions = [f"-D{name}={value}" for name, value in variables.items()]
    run("cmake", "-S", DRIVER_SOURCES, "-B", drivers, "-G", "Ninja", *definitions)
    run("cmake", "--build", drivers)
    return Programs(
        build / "woad", build / "woad-bench", drivers, install_dawn(), describe(cxx, wgpu)
    )
