"""Finds the shaders to measure."""

import json
import lzma
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Shader:
    name: str
    path: Path
    overrides: tuple[tuple[str, float], ...] = ()

    @property
    def is_spirv(self) -> bool:
        return self.path.suffix == ".spv"

    @property
    def size(self) -> int:
        return self.path.stat().st_size


def from_folder(folder: Path) -> list[Shader]:
    paths = sorted(p for p in folder.rglob("*") if p.suffix in (".wgsl", ".spv"))
    return [Shader(str(path.relative_to(folder)), path.resolve()) for path in paths]


def from_corpus(corpus: Path, scratch: Path) -> list[Shader]:
    """Unpacks the WGSL of a corpus: JSON lines with an `id`, a `source` and perhaps `overrides`."""
    shaders = []
    with lzma.open(corpus, "rt", encoding="utf-8") as lines:
        for index, case in enumerate(map(json.loads, lines)):
            if case.get("lang", "wgsl") == "wgsl":
                path = scratch / f"{index}.wgsl"
                path.write_bytes(case["source"].encode())
                overrides = tuple((k, float(v)) for k, v in case.get("overrides", {}).items())
                shaders.append(Shader(case["id"], path, overrides))
    return shaders
