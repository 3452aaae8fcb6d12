"""Every include points down: to its own folder, or to one that CMake links it to."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPONENT = re.compile(r"^woad_(?:component\(|optional_component\((\w+) )([\w/]+)([^)]*)\)", re.M)
INCLUDE = re.compile(r'^#\s*include ([<"])([^>"]+)', re.M)


def allowed_folders() -> dict[str, set[str]]:
    files = [ROOT / "src/CMakeLists.txt", *ROOT.glob("src/**/component.cmake")]
    rows = [row for file in files for row in COMPONENT.findall(file.read_text())]
    allowed: dict[str, set[str]] = {"tools": {"tools", "base"}}
    by_target: dict[str, str] = {}
    for option, folder, links in rows:
        by_target["woad_" + folder.replace("/", "_")] = folder
        below = [allowed[by_target[link]] for link in links.split() if link.startswith("woad_")]
        allowed[folder] = {folder}.union(*below)
        if option:
            allowed["api"] |= allowed[folder]
    return allowed


def includes(folder: str) -> list[tuple[str, str, str]]:
    """Each include under the folder: its file, its opening bracket or quote, and its header."""
    return [
        (path.relative_to(ROOT).as_posix(), opening, header)
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in (".h", ".cc", ".c", ".def")
        for opening, header in INCLUDE.findall(path.read_text("utf-8"))
    ]


class LayeringTest(unittest.TestCase):
    def assert_includes_only(self, folder: str, allowed: set[str]) -> None:
        found = includes(folder)
        self.assertTrue(found, f"{folder} has no includes")
        prefixes = tuple(f"{name}/" for name in allowed | {"woad"})
        wrong = [
            f"{path} includes {header}"
            for path, opening, header in found
            if opening == '"' and (not header.startswith(prefixes) or ".." in header)
        ]
        self.assertEqual(wrong, [])

    def test_each_folder_includes_only_what_is_beneath_it(self) -> None:
        for folder, allowed in allowed_folders().items():
            with self.subTest(folder):
                self.assert_includes_only(f"src/{folder}", allowed)

    def test_every_source_is_in_a_known_folder(self) -> None:
        known = tuple(f"src/{folder}/" for folder in allowed_folders())
        self.assertEqual([path for path, _, _ in includes("src") if not path.startswith(known)], [])

    def test_the_command_uses_only_the_public_api(self) -> None:
        self.assert_includes_only("cmd", {"cli", "bench"})

    def test_public_headers_need_only_the_standard_library(self) -> None:
        self.assert_includes_only("include", set())
        system = [header for _, opening, header in includes("include") if opening == "<"]
        self.assertEqual([h for h in system if not re.fullmatch(r"\w+|std\w+\.h", h)], [])

    def test_translation_uses_neither_glslang_nor_spirv_tools(self) -> None:
        users = {path for path, _, h in includes("src") if re.match("glslang/|spirv-tools/", h)}
        self.assertEqual({Path(path).parts[1] for path in users}, {"tools"})


if __name__ == "__main__":
    unittest.main()
