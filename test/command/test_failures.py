"""Each failure has one clear message and its exit code, and changes no file."""

import json
import os
import pty
import resource
import subprocess

from harness import COMPUTE, SPIRV_MAGIC, WOAD, CommandTest


class FailureTest(CommandTest):
    def test_refusals_leave_the_output_alone(self) -> None:
        self.write("out.spv", "precious")
        self.write("out.glsl", "precious")
        self.write("empty.wgsl", "")
        self.write("junk.wgsl", bytes(range(256)) * 4)
        self.write("junk.spv", bytes(range(256)) * 4)
        self.write("junk.spvasm", "OpNonsense")
        self.write("marked.wgsl", COMPUTE.encode("utf-16"))
        self.write("unmarked.wgsl", COMPUTE.encode("utf-16-be"))
        self.write("latin.wgsl", "// caf\xe9\n".encode("latin-1") + COMPUTE.encode())
        self.write("binary.wgsl", SPIRV_MAGIC + bytes(16))
        self.write("a.txt", "#version 450\nvoid main() {}\n")
        self.write("a.hlsl", "float4 main() : SV_Target { return 1; }\n")
        self.write("small.json", '{"limits": {"input_bytes": 20}}')
        before = self.files()
        for words, message in [
            ("missing.wgsl", "cannot read 'missing.wgsl': No such file"),
            (".", "cannot read '.': Is a directory"),
            ("empty.wgsl", "no entry point"),
            ("junk.wgsl", "junk.wgsl:"),
            ("junk.spv", "SPIR-V"),
            ("junk.spvasm", "junk.spvasm:1:1: error: "),
            ("broken.wgsl", "broken.wgsl:2:11: error: "),
            ("marked.wgsl", "UTF-16"),
            ("unmarked.wgsl", "UTF-16"),
            ("latin.wgsl", "UTF-8"),
            ("binary.wgsl", "this is SPIR-V"),
            ("a.txt", "GLSL"),
            ("a.hlsl", "HLSL"),
            ("stages.wgsl -ep nope", "no entry point is named 'nope'; the module has 'vs', 'fs'"),
            ("stages.wgsl -o out.glsl", "there are 'vs', 'fs'"),
            ("compute.wgsl -o no/out.spv", "cannot write 'no/out.spv': No such file"),
            ("compute.wgsl -f spirv -o /dev/full", "No space left"),
            ("compute.wgsl -o ./compute.wgsl", "would replace an input"),
            ("compute.wgsl --overrides scael=1", "did you mean 'scale'?"),
            ("compute.wgsl --overrides size=-1", "cannot hold -1"),
            ("compute.wgsl --overrides size=1.5", "cannot hold a fraction"),
            ("compute.wgsl --overrides 7=1e39", "cannot hold 1e+39"),
            ("compute.wgsl --overrides flip=2", "takes 0, 1, true or false"),
            ("compute.wgsl --overrides nope=1 -f none", "'nope'"),
            ("compute.wgsl --options small.json", "limit of 20 bytes"),
            ("compute.wgsl --options missing.json", "cannot read 'missing.json'"),
            ("compute.wgsl -f hlsl --validate", "--dxc PATH"),
            ("compute.wgsl -f hlsl --validate --dxc ./missing", "cannot run './missing'"),
        ]:
            with self.subTest(words):
                text = self.error_output(1, "-o", "out.spv", *words.split())
                self.assertIn(message, text)
                self.assertEqual(text.count("error: "), 1, text)
                self.assertEqual(self.files(), before)

    def test_wrong_command_lines(self) -> None:
        self.write("typo.json", '{"glsl": {"dektop": true}}')
        for words, message in [
            ("", "no input"),
            ("compute.wgsl --nope", "--nope"),
            ("compute.wgsl --format", "--format"),
            ("compute.wgsl -f dxil", "the choices are spirv"),
            ("compute.wgsl -o a.txt", "give --format"),
            ("compute.wgsl -f spirv,glsl", "--output-dir"),
            ("compute.wgsl stages.wgsl", "--output-dir"),
            ("compute.wgsl -o a.spv --output-dir out", "not both"),
            ("compute.wgsl --overrides size", "NAME=VALUE"),
            ("compute.wgsl --overrides size=0x10", "decimal"),
            ("compute.wgsl --overrides scale=nan", "decimal"),
            ("compute.wgsl --sampler-mapping 0,1:2", "GROUP,BINDING:GROUP,BINDING"),
            ("compute.wgsl --hlsl-shader-model 4.0", "5.0 5.1 6.0 6.1"),
            ("compute.wgsl --embed a;b", "C identifier"),
            ("compute.wgsl --options typo.json", "typo.json: glsl: unknown key 'dektop'"),
        ]:
            with self.subTest(words):
                text = self.error_output(2, *words.split())
                self.assertIn(message, text)
                self.assertEqual(text.count("\n"), 1)

    def test_a_write_that_stops_halfway_leaves_the_old_output(self) -> None:
        self.write("out.spv", "precious")
        before = self.files()
        result = subprocess.run(
            [WOAD, "compute.wgsl", "-o", "out.spv"],
            cwd=self.folder,
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot write 'out.spv'", result.stderr)
        self.assertEqual(self.files(), before)

    def test_running_out_of_memory_is_an_error(self) -> None:
        def run_capped(*words: str) -> subprocess.CompletedProcess[bytes]:
            return subprocess.run(
                [WOAD, *words],
                cwd=self.folder,
                capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (100 << 20, 100 << 20)),
            )

        if run_capped("--version").returncode != 0:
            self.skipTest("a sanitizer needs more address space")
        self.write("long.wgsl", "fn f() {" + "{}" * 1_000_000 + "}")
        result = run_capped("long.wgsl", "-f", "none")
        self.assertEqual(
            (result.returncode, result.stderr), (1, b"long.wgsl: error: out of memory\n")
        )

    def test_utf16_json_is_named_as_the_cause(self) -> None:
        self.write("saved.json", "[1, 2]".encode("utf-16"))
        self.assertIn("UTF-16", self.error_output(2, "compute.wgsl", "--options", "saved.json"))
        self.assertIn(
            "UTF-16", self.error_output(1, "run", "compute.wgsl", "--buffer", "data=saved.json")
        )

    def test_a_closed_pipe_is_an_error(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "wb") as pipe:
            result = subprocess.run(
                [WOAD, "compute.wgsl"], cwd=self.folder, stdout=pipe, stderr=subprocess.PIPE
            )
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot write standard output", result.stderr)

    def test_a_link_to_the_input_is_not_written(self) -> None:
        (self.folder / "link.wgsl").symlink_to("compute.wgsl")
        self.assertIn("replace an input", self.error_output(1, "compute.wgsl", "-o", "link.wgsl"))
        self.assertEqual(self.read("compute.wgsl"), COMPUTE.encode())

    def test_the_named_dxc_is_run_and_heeded(self) -> None:
        self.write("my dxc", '#!/bin/sh\necho "got $*"; exit 1\n').chmod(0o755)
        text = self.error_output(1, "compute.wgsl", "-f", "hlsl", "--validate", "--dxc", "./my dxc")
        self.assertIn("got -T cs_6_0 -E main -HV 2021 ", text)

    def test_diagnostics_as_json(self) -> None:
        name = 'a "quoted"\nname.wgsl'
        self.write(name, "const é = 1;\nconst é = 2;")
        [error] = json.loads(self.error_output(1, name, "--diagnostics-format=json"))
        place = [error[key] for key in ("severity", "file", "line", "column", "offset", "length")]
        self.assertEqual(place, ["error", name, 2, 7, 20, 2])
        self.assertEqual(error["notes"][0]["line"], 1)

    def test_color_follows_the_terminal(self) -> None:
        def on_terminal(no_color: str) -> bytes:
            screen, terminal = pty.openpty()
            with open(screen, "rb", buffering=0) as shown, open(terminal, "wb") as stream:
                environment = {**os.environ, "NO_COLOR": no_color}
                command = [WOAD, "broken.wgsl"]
                subprocess.run(command, cwd=self.folder, stderr=stream, env=environment)
                return shown.read(4096)

        self.assertIn(b"\x1b[1;31merror", on_terminal(""))
        self.assertIn(b": error: ", on_terminal("1"))
        self.assertNotIn("\x1b", self.error_output(1, "broken.wgsl"))
        self.assertIn("\x1b", self.error_output(1, "broken.wgsl", "--color"))
