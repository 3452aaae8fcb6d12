"""woad run."""

import json
import struct

from harness import CommandTest

PARTICLES = """\
struct Particle { position: vec3f, charge: i32, frame: mat2x2f }
struct World { ticks: atomic<u32>, particles: array<Particle> }
@group(0) @binding(0) var<storage, read_write> world: World;
@group(1) @binding(2) var<uniform> shift: f32;
@group(0) @binding(1) var image: texture_2d<u32>;
@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  world.particles[id.y].position += shift;
  world.particles[id.y].charge -= i32(textureLoad(image, id.yx, 0).r);
  atomicAdd(&world.ticks, 1u);
}
"""


class RunTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("data.json", "[1, 2, 0.1, -0.0]")

    def test_json_in_the_shape_of_the_types(self) -> None:
        self.write("particles.wgsl", PARTICLES)
        self.write("world.json", '{"particles": [{"position": [1, 2, "inf"]}, {"charge": -5}]}')
        self.write("shift.bin", struct.pack("<f", 0.5))
        self.write("image.json", '{"size": [2, 1], "texels": [[1], [2]]}')
        words = "run particles.wgsl --dispatch 1,2 --buffer world=world.json --buffer 1,2=shift.bin"
        result = json.loads(self.output(*words.split(), "--texture", "image=image.json"))
        still = [[0, 0], [0, 0]]
        particles = [
            {"position": [1.5, 2.5, "inf"], "charge": -1, "frame": still},
            {"position": [0.5, 0.5, 0.5], "charge": -7, "frame": still},
        ]
        self.assertEqual(result, {"world": {"ticks": 2, "particles": particles}})

    def test_saves_json_and_bytes_from_wgsl_and_spirv(self) -> None:
        doubled = struct.pack("<4f", 2, 4, 0.2, -0.0)
        words = "run compute.wgsl --buffer data=data.json --save data=out.json --save data=out.bin"
        self.assertEqual(self.output(*words.split()), "")
        self.assertEqual(self.read("out.json"), b"[2,4,0.2,-0.0]\n")
        self.assertEqual(self.read("out.bin"), doubled)
        self.output("compute.wgsl", "-o", "compute.spv", "--overrides", "scale=1,flip=1")
        self.output("run", "compute.spv", "--buffer", "0,0=out.bin", "--save", "0,0=out.bin")
        self.assertEqual(self.read("out.bin"), struct.pack("<4f", -2, -4, -0.2, 0.0))

    def test_a_mistake_fails_the_run_and_keeps_its_results(self) -> None:
        words = "run compute.wgsl --overrides size=5 --buffer data=data.json --save data=out.json"
        self.assertIn("compute.wgsl:7:3: error: the index 4", self.error_output(1, *words.split()))
        self.assertIn("out.json", self.files())

    def test_bad_requests_name_their_cause(self) -> None:
        self.write("wrong.json", '[1, "two"]')
        for code, words, message in [
            (1, "compute.wgsl", "no buffer is given for 'data'"),
            (1, "compute.wgsl --buffer date=data.json", "uses no resource 'date'; it uses 'data'"),
            (1, "compute.wgsl --buffer data=wrong.json", "wrong.json: the value[1] must be"),
            (1, "compute.wgsl --buffer data=data.json --save data=compute.wgsl", "is the shader"),
            (1, "stages.wgsl", "--size, or RunOptions::size, runs a fragment shader"),
            (1, "compute.wgsl --size 2,2", "has no fragment shader"),
            (2, "stages.wgsl --size 2", "--size"),
            (2, "stages.wgsl --size 0,2", "--size"),
            (2, "stages.wgsl --size 2,2 --dispatch 2", "excludes"),
            (1, "stages.wgsl --size 100000,100000", "the pictures passes the limit"),
            (2, "compute.wgsl --buffer data=data.json --save data=a.png", "cannot be a PNG"),
            (2, "compute.wgsl --buffer data", "NAME=FILE"),
            (2, "compute.wgsl --dispatch 1,x", "--dispatch"),
        ]:
            self.assertIn(message, self.error_output(code, "run", *words.split()))
