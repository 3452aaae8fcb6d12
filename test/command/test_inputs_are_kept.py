"""No spelling of an output replaces an input."""

import subprocess

from harness import COMPUTE, WOAD, CommandTest

DATA = b"[1, 2, 3, 4]"


class InputsAreKeptTest(CommandTest):
    def shell(self, line: str) -> tuple[int, str]:
        command = ["sh", "-c", f'"$0" {line}', WOAD]
        result = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        return result.returncode, result.stderr

    def test_translation(self) -> None:
        self.write("options.json", "{}")
        (self.folder / "here").symlink_to(".")
        (self.folder / "twin.wgsl").hardlink_to(self.folder / "compute.wgsl")
        before = self.files()
        for line in [
            "- -o compute.wgsl --minify < compute.wgsl",
            "/dev/stdin -o here/compute.wgsl < compute.wgsl",
            "/dev/fd/3 -o compute.wgsl 3< compute.wgsl",
            "- -f wgsl -o /dev/fd/0 < compute.wgsl",
            "compute.wgsl -o twin.wgsl",
            "compute.wgsl -f wgsl >> compute.wgsl",
            "compute.wgsl -f wgsl --output-dir here",
            "compute.wgsl --options - -f wgsl -o options.json < options.json",
        ]:
            code, log = self.shell(line)
            self.assertEqual((code, self.files()), (1, before), line)
            self.assertIn("an input", log)

    def test_standard_input_may_come_from_another_file(self) -> None:
        self.assertEqual(self.shell("- -o stages.wgsl < compute.wgsl"), (0, ""))
        self.assertIn(b"@compute", self.read("stages.wgsl"))

    def test_a_run_with_errors(self) -> None:
        self.write("data.json", DATA)
        (self.folder / "link.json").symlink_to("data.json")
        for files in [
            "--buffer data=data.json --save data=data.json",
            "--buffer data=link.json --save 0,0=./data.json",
            "--buffer data=data.json --save data=link.json",
            "--buffer data=data.json >> data.json",
        ]:
            code, log = self.shell(f"run compute.wgsl --overrides size=5 {files}")
            self.assertEqual((code, self.read("data.json")), (1, DATA), files)
            self.assertIn("out of bounds", log)
            self.assertIn("is an input", log)

    def test_two_saves_to_one_file(self) -> None:
        self.write("data.json", DATA)
        saves = "--save data=out.json --save 0,0=./out.json"
        code, log = self.shell(f"run compute.wgsl --buffer data=data.json {saves}")
        self.assertEqual((code, (self.folder / "out.json").exists()), (1, False))
        self.assertIn("would both be saved", log)

    def test_a_run_whose_shader_is_standard_input(self) -> None:
        self.write("data.json", DATA)
        code, log = self.shell(
            "run - --buffer data=data.json --save data=compute.wgsl <compute.wgsl"
        )
        self.assertEqual((code, self.read("compute.wgsl").decode()), (1, COMPUTE))
        self.assertIn("is the shader", log)
