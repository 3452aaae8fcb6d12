"""Runs the scenes, and shows that a wrong translation is told from an undetermined shader."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from pack import Packer, Shader
from trial import Kind, Verdict, judge

BUILD = Path(os.environ.get("WOAD_BUILD", "build")).resolve()
KERNEL = """#version 460
layout(binding = 0) buffer Data { uint small[4]; uint after[4]; float real; uint result; };
void main() { %s }
"""


class MeaningTest(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        check = Path(__file__).with_name("check.py")
        subprocess.run(
            [sys.executable, "-B", check, "pack", cls.folder, "--build", BUILD], check=True
        )

    def verdict(self, original: str, translation: str | None = None) -> Verdict:
        """The translation, if given, stands in for woad's."""
        packer = Packer(self.folder, BUILD / "woad", "glslangValidator", "spirv-opt")

        def shader(body: str) -> Shader:
            return Shader("comp", "main", packer.compile((KERNEL % body).encode(), "comp"))

        case = packer.case("kernel", [shader(original)])
        if translation is not None:
            case["versions"]["spirv"] = [packer.store("original", shader(translation))]
        return judge(self.folder, case, seeds=1)["spirv"]

    def test_the_scenes_agree(self) -> None:
        command = [sys.executable, "-B", str(self.folder / "check.py"), "run", "--seeds", "2"]
        run = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        # Every lavapipe has these stages.
        for scene in ("geometry", "tessellation"):
            for route in ("spirv", "glsl"):
                self.assertIn(f"scenes/{scene} by {route} agrees", run.stdout)

    def test_a_wrong_number_differs(self) -> None:
        self.assertEqual(self.verdict("result = 9u;", "result = 10u;").kind, Kind.DIFFERS)
        self.assertEqual(self.verdict("real = 9.0;", "real = 9.01;").kind, Kind.DIFFERS)
        self.assertEqual(self.verdict("real = 9.0;", "real = 9.00001;").kind, Kind.ROUNDS)

    def test_a_shader_that_writes_nothing_shows_nothing(self) -> None:
        self.assertEqual(self.verdict("if (result == 0u) real = 9.0;").kind, Kind.SILENT)

    def test_an_index_out_of_bounds_is_not_determined(self) -> None:
        verdict = self.verdict("small[4u + after[0] % 4u] = 77u;")
        self.assertEqual(verdict, Verdict(Kind.UNDETERMINED, "it goes out of bounds"))

    def test_a_division_by_zero_is_not_determined(self) -> None:
        verdict = self.verdict("result = small[0] / (small[1] >> 8);")
        self.assertEqual(verdict, Verdict(Kind.UNDETERMINED, "it uses an undefined value"))

    def test_an_excuse_covers_only_its_own_numbers(self) -> None:
        division = "result = small[0] / (small[1] >> 8);"
        verdict = self.verdict(division + "real = 9.0;", "result = 5u; real = 8.0;")
        self.assertEqual(verdict.kind, Kind.DIFFERS)
        self.assertIn("1 numbers, from set 0, binding 0[0], byte 32", verdict.detail)


if __name__ == "__main__":
    unittest.main()
