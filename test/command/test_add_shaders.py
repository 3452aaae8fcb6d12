"""woad_add_shaders, in projects that name the command with WOAD_HOST_COMMAND."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from harness import SPIRV_MAGIC, TWO_STAGES, WOAD, CommandTest
from test_shared_names import SAME_NAME

MODULE = Path(__file__).resolve().parents[2] / "cmake" / "AddShaders.cmake"
BUILD = "a build"
ASSETS = f"{BUILD}/assets"


class AddShadersTest(CommandTest):
    def cmake(self, *words: str) -> tuple[int, str]:
        result = subprocess.run(["cmake", *words], cwd=self.folder, capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr

    def configure(self, calls: list[str], *flags: str, before: str = "") -> tuple[int, str]:
        self.write(
            "CMakeLists.txt",
            f'cmake_minimum_required(VERSION 3.25)\nproject(game NONE)\ninclude("{MODULE}")\n'
            + f"{before}\nadd_custom_target(game ALL)\n"
            + "".join(f"woad_add_shaders(game OUTPUT_DIR assets {call})\n" for call in calls),
        )
        return self.cmake("-S", ".", "-B", BUILD, "-G", "Ninja", *flags)

    def build(self, calls: list[str] | None = None, *flags: str) -> str:
        if calls:
            code, log = self.configure(calls, f"-DWOAD_HOST_COMMAND={WOAD}", *flags)
            self.assertEqual(code, 0, log)
        code, log = self.cmake("--build", BUILD)
        self.assertEqual(code, 0, log)
        return log

    def test_cross_compiling_runs_the_hosts_command(self) -> None:
        self.build(["SOURCES compute.wgsl"], "-DCMAKE_SYSTEM_NAME=Generic")
        self.assertEqual(self.read(f"{ASSETS}/compute.spv")[:4], SPIRV_MAGIC)

    def test_a_command_that_cannot_run_here_is_refused(self) -> None:
        built_here = "add_executable(woad main.c)\nadd_executable(woad::command ALIAS woad)"
        for flag, before in [
            ("-DCMAKE_SYSTEM_NAME=Generic", built_here),
            ("-DWOAD_HOST_COMMAND=", ""),
            ("-DWOAD_HOST_COMMAND=/no/such/woad", ""),
        ]:
            code, log = self.configure(["SOURCES compute.wgsl"], "--fresh", flag, before=before)
            self.assertEqual(code, 1)
            self.assertIn("WOAD_HOST_COMMAND", log)

    def test_names_of_code_and_reflection(self) -> None:
        self.write("pair.spvasm", SAME_NAME)
        self.build(
            [
                "SOURCES compute.wgsl stages.wgsl pair.spvasm FORMAT glsl",
                "SOURCES stages.wgsl FORMAT hlsl-fxc REFLECT",
                "SOURCES stages.wgsl FORMAT hlsl ENTRY_POINT fs",
                "SOURCES pair.spvasm FORMAT hlsl ENTRY_POINT main STAGE vertex",
                "SOURCES compute.wgsl REFLECT",
            ]
        )
        files = self.files(ASSETS)
        expected = """compute.glsl stages.vs.glsl stages.fs.glsl pair.main.vertex.glsl
            pair.main.fragment.glsl stages.vs.fxc.hlsl stages.fs.fxc.hlsl stages.fxc.hlsl.json
            stages.fs.hlsl pair.main.vertex.hlsl compute.spv compute.spv.json"""
        self.assertEqual(set(files), set(expected.split()))
        fragment = self.output("stages.wgsl", "-f", "glsl", "-ep", "fs")
        self.assertEqual(files["stages.fs.glsl"].decode(), fragment)
        for name, formats in [("stages.fxc.hlsl", ["hlsl-fxc"] * 2), ("compute.spv", ["spirv"])]:
            translations = json.loads(files[f"{name}.json"])["translations"]
            self.assertEqual([item["format"] for item in translations], formats)

    def test_rebuilds_follow_the_entry_points(self) -> None:
        self.build(["SOURCES stages.wgsl FORMAT glsl"])
        self.assertNotIn("Translating", self.build())
        (self.folder / ASSETS / "stages.vs.glsl").unlink()
        self.build()
        self.assertEqual(set(self.files(ASSETS)), {"stages.vs.glsl", "stages.fs.glsl"})
        source = self.write("stages.wgsl", TWO_STAGES.replace("fn fs", "fn shade"))
        later = source.stat().st_mtime + 10
        os.utime(source, (later, later))
        self.build()
        self.assertEqual(set(self.files(ASSETS)), {"stages.vs.glsl", "stages.shade.glsl"})

    def test_touching_an_import_rebuilds_just_what_uses_it(self) -> None:
        shutil.copytree(MODULE.parents[1] / "examples/project/shaders", self.folder / "my shaders")
        call = """SOURCES "my shaders/ball.wesl" "my shaders/glow.frag" FORMAT spirv msl HOST_HEADER
            VARIANTS clear:FOG=false foggy:FOG PACKAGES "optics=my shaders/optics" """
        self.build([call])
        self.assertNotIn("Translating", self.build())
        for name, expected in [
            ("optics/fog.wesl", "ball ball.foggy.metal ball.foggy.spv"),
            (
                "falloff.glsl",
                "glow.frag glow.frag.clear.metal glow.frag.clear.spv glow.frag.foggy.metal "
                "glow.frag.foggy.spv",
            ),
        ]:
            newest = max(path.stat().st_mtime for path in (self.folder / BUILD).rglob("*"))
            while (self.folder / "my shaders" / name).stat().st_mtime <= newest:
                (self.folder / "my shaders" / name).touch()
            rebuilt = re.findall(r"(?:Translating|Describing) (\S+)", self.build())
            self.assertEqual(sorted(rebuilt), expected.split())

    def test_several_entry_points_and_definitions(self) -> None:
        self.write("lib/a.wesl", "@if(ON) const v = 0.25;")
        self.write("main.wesl", TWO_STAGES.replace("0.5", "package::a::v"))
        self.build(["SOURCES main.wesl FORMAT hlsl ENTRY_POINT vs fs DEFINITIONS ON ROOT lib"])
        self.assertEqual(set(self.files(ASSETS)), {"main.vs.hlsl", "main.fs.hlsl"})
        self.assertIn(b"0.25", self.read(f"{ASSETS}/main.fs.hlsl"))

    def test_a_refused_shader_fails_the_build(self) -> None:
        self.configure(["SOURCES broken.wgsl FORMAT glsl REFLECT"], f"-DWOAD_HOST_COMMAND={WOAD}")
        code, log = self.cmake("--build", BUILD)
        self.assertEqual((code, self.files(ASSETS)), (1, {}))
        self.assertIn("broken.wgsl:2:11: error", log)
