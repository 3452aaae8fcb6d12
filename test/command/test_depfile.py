"""--depfile, as Ninja and Make read it."""

import os
import subprocess

from harness import WOAD, CommandTest

ODD = "my $hade#r:sé"


class Depfile(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("main.wesl", "@compute @workgroup_size(lib::a::n) fn main() {}")

    def test_lists_what_was_read(self):
        self.write("a b/a.wgsl", "const n = 1;")
        self.write("a b/unused.wesl", "")
        self.output("main.wesl", "--package", "lib=a b", "-o", "out.spv", "--depfile", "out.d")
        self.assertEqual(
            self.read("out.d"), b"out.spv: main.wesl \\\n  a\\ b/a.wgsl\na\\ b/a.wgsl:\n"
        )

    def check_rebuilds(self, tool, folder):
        library = self.write(f"{folder}/a.wesl", "const n = 1;")
        self.write(
            "run.sh",
            f"echo >> runs; '{WOAD}' main.wesl --package 'lib={folder}' -o out.spv --depfile out.d",
        )

        def runs():
            subprocess.run([tool], cwd=self.folder, check=True, capture_output=True)
            return len(self.read("runs"))

        self.assertEqual((runs(), runs()), (1, 1))
        later = (self.folder / "out.spv").stat().st_mtime + 5
        os.utime(library, (later, later))
        self.assertEqual(runs(), 2)
        library.rename(library.with_suffix(".wgsl"))
        self.assertEqual(runs(), 3)

    def test_ninja(self):
        self.write(
            "build.ninja", "rule r\n  command = sh run.sh\n  depfile = out.d\nbuild out.spv: r\n"
        )
        self.check_rebuilds("ninja", ODD + "=1")

    def test_make(self):
        self.write("Makefile", "out.spv:\n\tsh run.sh\n-include out.d\n")
        self.check_rebuilds("make", ODD)

    def test_refuses_a_path_that_make_would_run(self):
        self.write("a;false/a.wesl", "const n = 1;")
        words = ["main.wesl", "--package", "lib=a;false", "-o", "out.spv", "--depfile", "out.d"]
        self.assertIn("a depfile cannot name", self.error_output(1, *words))
        self.assertNotIn("out.spv", self.files())

    def test_a_batch_has_a_rule_for_each_input(self):
        words = ["compute.wgsl", "stages.wgsl", "-f", "msl", "--output-dir", "o", "--depfile", "d"]
        self.output(*words)
        self.assertEqual(
            self.read("d"),
            b"o/compute.main.metal: compute.wgsl\n"
            b"o/stages.vs.metal o/stages.fs.metal: stages.wgsl\n",
        )
        self.output(*words, "--depfile-target", "stamp")
        self.assertEqual(self.read("d"), b"stamp: compute.wgsl\nstamp: stages.wgsl\n")
