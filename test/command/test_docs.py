"""The manual says what the command does."""

import json
import re
import subprocess
from pathlib import Path

from harness import WOAD, CommandTest
from test_reflection import RENDER

DOCS = Path(__file__).resolve().parents[2] / "docs"


def block(page: str, language: str) -> str:
    return (DOCS / page).read_text("utf-8").split(f"```{language}\n")[1].split("```")[0]


class DocsTest(CommandTest):
    def test_every_flag_is_described(self) -> None:
        flags = set(re.findall(r"--[a-z-]+", self.output("--help").split("Examples:")[0]))
        for page in ("command.md", "woad.1"):
            text = (DOCS / page).read_text("utf-8").replace("\\-", "-")
            self.assertEqual(flags - set(re.findall(r"--[a-z-]+", text)), set(), page)

    def test_bash_completes_flags_and_their_values(self) -> None:
        def complete(*words: str) -> list[str]:
            script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _woad; echo "${COMPREPLY[@]}" """
            command = [
                "bash",
                "-c",
                script,
                DOCS.parent / "cmd/completions/woad.bash",
                WOAD,
                *words,
            ]
            return subprocess.check_output(command, text=True).split()

        self.assertEqual(complete("--depf"), ["--depfile", "--depfile-target"])
        self.assertEqual(complete("run", "--disp"), ["--dispatch"])
        self.assertEqual(complete("a.wgsl", "--format", "hl"), ["hlsl", "hlsl-fxc"])
        self.assertEqual(complete("-o", ""), [])

    def test_the_example_of_options_is_accepted(self) -> None:
        self.write("options.json", block("command.md", "json"))
        self.assertIn("(u7, space1)", self.output("compute.wgsl", "--options", "options.json"))

    def test_every_key_of_reflection_is_described(self) -> None:
        self.write("a.wgsl", RENDER)
        text = self.output("a.wgsl", "--reflect", "-f", "spirv", "-ep", "fs")
        self.assertTrue(json.loads(text)["translations"])
        described = set(re.findall(r"`(\w+)`", (DOCS / "reflection.md").read_text("utf-8")))
        self.assertEqual(set(re.findall(r'"(\w+)":', text)) - described, set())
