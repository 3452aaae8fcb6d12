"""The values of wgpu's WGSL, as it is read and after it is written as SPIR-V or standard WGSL."""

import json

from harness import CommandTest

WGPU = ("--wgsl-dialect", "wgpu")


class WgpuDialectTest(CommandTest):
    def result(self, name: str, *words: str) -> object:
        return json.loads(self.output("run", name, *words))["out"]

    def test_64_bit_numbers(self) -> None:
        self.write(
            "a.wgsl",
            """struct Out { sum: atomic<u64>, quotient: i64, small: f64 }
            @group(0) @binding(0) var<storage, read_write> out: Out;
            @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
              atomicAdd(&out.sum, (u64(i) << 40) + 0xffffffff);
              if i != 3 { return; }
              var n = -9007199254740993li;
              n--;
              out.quotient = n / i64(i - 1);
              out.small = (f64(i) + 0x1p-40lf) - 3;
            }""",
        )
        expected = {"sum": (6 << 40) + 4 * 0xFFFFFFFF, "quotient": -(2**52) - 1, "small": 2**-40}
        self.assertEqual(self.result("a.wgsl", *WGPU), expected)

    def test_64_bit_numbers_in_json(self) -> None:
        self.write(
            "a.wgsl",
            """struct Out { a: u64, b: i64, c: f64 }
            @group(0) @binding(0) var<storage, read_write> out: Out;
            @compute @workgroup_size(1) fn main() {
              out = Out(out.a + 1, out.b - 1, out.c / 2);
            }""",
        )
        self.write("in.json", json.dumps({"a": 2**64 - 2, "b": 1 - 2**63, "c": 0.2}))
        result = self.result("a.wgsl", *WGPU, "--buffer", "out=in.json")
        self.assertEqual(result, {"a": 2**64 - 1, "b": -(2**63), "c": 0.1})

    def test_float_atomics_are_written_as_standard_wgsl(self) -> None:
        self.write(
            "a.wgsl",
            """@group(0) @binding(0) var<storage, read_write> out: array<atomic<f32>, 2>;
            @compute @workgroup_size(1) fn main() {
              atomicStore(&out[0], 8);
              atomicAdd(&out[0], 0.5);
              atomicSub(&out[0], 2);
              atomicStore(&out[1], atomicExchange(&out[0], atomicLoad(&out[0]) * 2));
            }""",
        )
        self.assertEqual(self.result("a.wgsl", *WGPU), [13, 6.5])
        self.write("options.json", '{"wgsl_dialect": "wgpu"}')
        self.output("a.wgsl", "--options", "options.json", "-o", "b.wgsl")
        self.assertEqual(self.result("b.wgsl"), [0x41500000, 0x40D00000])

    def test_subgroups_need_no_enable_and_no_uniformity(self) -> None:
        self.write(
            "a.wgsl",
            """@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
            @compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) i: u32) {
              out[i] = quadBroadcast(i * 100, 6);
              subgroupBarrier();
              if i % 2 == 1 { out[i] += subgroupBallot().x; }
            }""",
        )
        self.assertEqual(self.result("a.wgsl", *WGPU), [200, 210, 200, 210])

    def test_wesl_imports_it(self) -> None:
        self.write("wide.wesl", "fn twice(x: u64) -> u64 { return x * 2lu; }")
        self.write(
            "a.wesl",
            """import package::wide::twice;
            @group(0) @binding(0) var<storage, read_write> out: u64;
            @compute @workgroup_size(1) fn main() { out = twice(1lu << 35); }""",
        )
        self.assertEqual(self.result("a.wesl", *WGPU), 2**36)
