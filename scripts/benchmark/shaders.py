"""Finds the shaders to measure."""

import base64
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
    """Unpacks JSON lines with an `id`, a `source`, and perhaps a `lang` and `overrides`."""
    shaders = []
    with lzma.open(corpus, "rt", encoding="utf-8") as lines:
        for index, case in enumerate(map(json.loads, lines)):
            if (language := case.get("lang", "wgsl")) in ("wgsl", "spv"):
                path = scratch / f"{corpus.stem}{index}.{language}"
                source = case["source"]
                path.write_bytes(base64.b64decode(source) if language == "spv" else source.encode())
                overrides = tuple((k, float(v)) for k, v in case.get("overrides", {}).items())
                shaders.append(Shader(case["id"], path, overrides))
    return shaders
