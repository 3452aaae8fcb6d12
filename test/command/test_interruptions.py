"""Signals and lack of memory end the command cleanly."""

import os
import resource
import signal
import subprocess
from pathlib import Path

from harness import COMPUTE, WOAD, CommandTest


class InterruptionTest(CommandTest):
    def start_and_hold(self, number: int, action: signal.Handlers) -> subprocess.Popen[bytes]:
        """Starts a batch that waits on a pipe, while the next input's output waits its turn."""
        process = subprocess.Popen(
            [WOAD, "-", "compute.wgsl", "pipe.wgsl", "--output-dir", "out", "-j", "2"],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(number, action),
        )
        self.addCleanup(process.kill)
        # This returns once the second thread is done with compute.wgsl.
        (self.folder / "pipe.wgsl").write_text(COMPUTE)
        self.assertTrue([name for name in os.listdir(self.folder / "out") if ".tmp" in name])
        return process

    def test_a_signal_leaves_no_temporary_file(self) -> None:
        os.mkfifo(self.folder / "pipe.wgsl")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.start_and_hold(number, signal.SIG_DFL) as process:
                process.send_signal(number)
                self.assertEqual((process.wait(), self.files("out")), (-number, {}))

    def test_an_ignored_signal_stays_ignored(self) -> None:
        os.mkfifo(self.folder / "pipe.wgsl")
        with self.start_and_hold(signal.SIGHUP, signal.SIG_IGN) as process:
            process.send_signal(signal.SIGHUP)
            process.communicate(COMPUTE.encode())
        self.assertEqual((process.returncode, len(self.files("out"))), (0, 3))

    def test_running_out_of_memory_is_an_error(self) -> None:
        if b"__asan_init" in Path(WOAD).read_bytes():
            self.skipTest("AddressSanitizer cannot start under a limit on address space")
        self.write("large.wgsl", "fn f() { var x = 0;" + "x++;" * 1_500_000 + "}")
        cap = 64 << 20
        result = subprocess.run(
            [WOAD, "large.wgsl", "compute.wgsl", "--output-dir", "out"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap)),
        )
        self.assertEqual(
            (result.returncode, result.stderr), (1, "large.wgsl: error: out of memory\n")
        )
        self.assertEqual(set(self.files("out")), {"compute.spv"})
