"""--host-header: C and C++ compile it, and what they write through it is what the shader reads."""

import json
import os
import subprocess

from harness import CommandTest

SHADER = """\
enable f16;
const tile = 8;
const least = -2147483648;
const huge = 1 << 40;
const scale = 0.1;
const weights = array(vec2(1.0, -2), vec2(3, 4e10));
const zeros = mat2x3f();
@id(9) override gain = 1.0;
override width = 2u;
struct Light { int: vec3f, NULL_: f16, @align(32) errno: mat3x3f, @size(12) padding: u32, é: i32 }
struct Scene { and: array<vec3u, 2>, lights: array<Light, 2>, tail: array<vec3f> }
@group(1) @binding(4) var<storage> scene: Scene;
@group(0) @binding(2) var<storage, read_write> out: array<f32, 4>;
@compute @workgroup_size(width, tile / 8)
fn main(@builtin(local_invocation_index) i: u32) {
  if i != 0 { return; }
  let light = scene.lights[1];
  out = array(f32(scene.and[1].z), light.errno[2].y * gain, f32(light.é), scene.tail[1].x);
}
@fragment fn fs(@location(3) uv: vec2f) -> @location(1) vec4f { return uv.xyxy * scene.tail[0].x; }
"""
HOST = """\
#include <errno.h>
#include <stdio.h>
#include "host.h"
static_assert(my_pass_tile == 8 && my_pass_least == INT32_MIN && my_pass_huge == 1ll << 40, "");
static_assert(my_pass_gain_id == 9 && my_pass_scene_group == 1 && my_pass_scene_binding == 4, "");
static_assert(my_pass_main_workgroup_size_x == 5 && my_pass_main_workgroup_size_y == 1, "");
static_assert(my_pass_fs_in_uv_location == 3 && my_pass_fs_out_location == 1, "");
static_assert(my_pass_msl_main_out_binding == 2 && sizeof(my_pass_out_type) == 16, "");
static_assert(sizeof(my_pass_Scene) == my_pass_Scene_tail_offset, "");
static my_pass_Scene scene;
static my_pass_Scene_tail_element tail[2];
int main(void) {
  scene.and_[1][2] = 1;
  scene.lights[1].errno_[2][1] = 2;
  scene.lights[1].m_C3_A9 = 3;
  tail[1][0] = 4;
  fwrite(&scene, sizeof scene, 1, stdout);
  fwrite(tail, sizeof tail, 1, stdout);
  return !(my_pass_scale == 0.1f && my_pass_weights[1][1] == 4e10f && my_pass_zeros[1][2] == 0);
}
"""


class HostHeader(CommandTest):
    def test_a_host_fills_a_buffer_through_it(self):
        self.write("my-pass.wgsl", SHADER)
        self.write("host.c", HOST)
        self.output(
            "my-pass.wgsl",
            "--host-header",
            "host.h",
            "-f",
            "msl",
            "--output-dir",
            "out",
            "--overrides",
            "width=5",
        )
        compiler = os.environ.get("CXX", "c++")
        for language in (["-x", "c", "-std=c11"], ["-x", "c++", "-std=c++11"]):
            command = [
                compiler,
                *language,
                "-Wall",
                "-Wextra",
                "-pedantic",
                "-Werror",
                "host.c",
                "-o",
                "host",
            ]
            subprocess.run(command, cwd=self.folder, check=True)
            self.write("scene.bin", subprocess.check_output([self.folder / "host"]))
            result = self.output("run", "my-pass.wgsl", "--buffer", "scene=scene.bin")
            self.assertEqual(json.loads(result)["out"], [1, 2, 3, 4])

    def test_each_variant_has_its_own_layout(self):
        self.write(
            "a.wesl",
            """struct P { @if(WIDE) first: vec4f, last: f32 }
            @group(0) @binding(0) var<uniform> p: P;
            @fragment fn f() { _ = p.last; }""",
        )
        self.output(
            "a.wesl",
            "--variant",
            "wide:WIDE",
            "--variant",
            "slim:WIDE=false",
            "--host-header",
            "a.h",
        )
        header = self.read("a.h").decode()
        self.assertIn("offsetof(a_wide_P, last) == 16u", header)
        self.assertIn("offsetof(a_slim_P, last) == 0u", header)

    def test_none_is_written_if_an_input_fails(self):
        self.error_output(1, "compute.wgsl", "broken.wgsl", "--host-header", "a.h")
        self.assertNotIn("a.h", self.files())
