"""--reflect, whose JSON has every field of woad::Reflection."""

import json
from typing import Any

from harness import CommandTest

RENDER = """
enable f16, dual_source_blending;
struct Light { color: vec3f, @size(20) power: f16, turn: mat3x2f }
struct Lights { count: atomic<u32>, items: array<Light> }
struct Varyings {
  @invariant @builtin(position) position: vec4f,
  @location(2) uv: vec2f,
  @location(0) @interpolate(flat) id: u32,
}
struct Colors { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }
@group(1) @binding(0) var<storage, read_write> lights: Lights;
@group(0) @binding(4) var<uniform> named_only: vec3f;
@group(0) @binding(3) var<uniform> unused: f32;
@group(0) @binding(2) var shadows: texture_depth_cube_array;
@group(0) @binding(1) var compare: sampler_comparison;
@group(0) @binding(0) var image: texture_storage_3d<rgba8sint, write>;
var<immediate> constants: vec2u;
@id(9) override base: i32 = -3;
override twice = base * 2;
override needed: bool;
var<workgroup> fixed: array<vec3f, 3>;
var<workgroup> small: u32;
var<workgroup> open: array<u32, twice>;

@vertex fn vs(@location(5) corner: vec2i) -> Varyings { _ = constants; return Varyings(); }
@fragment fn fs(in: Varyings) -> Colors {
  if false { _ = named_only; }
  _ = &lights; _ = shadows; _ = compare; _ = image;
  return Colors();
}
@compute @workgroup_size(2, 3) fn known() { _ = fixed; _ = small; }
@compute @workgroup_size(1, twice) fn unknown() { _ = open[0]; _ = small; }
"""
HANDLES = """
@group(0) @binding(0) var t0: texture_2d<f32>;
@group(0) @binding(1) var t1: texture_2d<f32>;
@group(0) @binding(2) var s2: sampler;
@group(0) @binding(3) var s3: sampler;
fn g0(t: texture_2d<f32>, s: sampler) { _ = textureGather(1, t, s, vec2f()); }
"""


def pick(items: list[dict[str, Any]], keys: str) -> list[tuple[Any, ...]]:
    return [tuple(item.get(key) for key in keys.split()) for item in items]


class ReflectionTest(CommandTest):
    def reflect(self, source: str) -> Any:
        return json.loads(self.output("-", "--reflect", stdin=source.encode()))

    def test_inputs_and_outputs(self) -> None:
        vs, fs, _, _ = self.reflect(RENDER)["entry_points"]
        keys = "name location builtin interpolation sampling invariant"
        self.assertEqual(pick(vs["inputs"], keys), [("corner", 5, None, None, None, None)])
        self.assertEqual(
            pick(vs["outputs"], keys),
            [
                ("position", None, "position", None, None, True),
                ("uv", 2, None, "perspective", "center", None),
                ("id", 0, None, "flat", "first", None),
            ],
        )
        self.assertEqual(fs["inputs"], vs["outputs"])
        self.assertEqual(pick(fs["outputs"], "location blend_src"), [(0, 0), (0, 1)])

    def test_resources_are_those_that_are_statically_used(self) -> None:
        vs, fs, _, _ = self.reflect(RENDER)["entry_points"]
        self.assertEqual((vs["resources"], vs["immediate_data"]["size"]), ([], 8))
        self.assertEqual(
            pick(fs["resources"], "name group binding kind access min_binding_size"),
            [
                ("image", 0, 0, "texture", "write", None),
                ("compare", 0, 1, "comparison_sampler", "read", None),
                ("shadows", 0, 2, "texture", "read", None),
                ("named_only", 0, 4, "uniform_buffer", "read", 12),
                ("lights", 1, 0, "storage_buffer", "read_write", 80),
            ],
        )
        self.assertEqual(
            pick(fs["resources"][:3:2], "texture dimension sample_type format"),
            [("storage", "3d", "i32", "rgba8sint"), ("depth", "cube_array", "f32", None)],
        )

    def test_layouts(self) -> None:
        reflection = self.reflect(RENDER)
        types = reflection["types"]
        lights = types[reflection["entry_points"][1]["resources"][-1]["type"]]
        self.assertEqual(pick(lights["members"], "name offset"), [("count", 0), ("items", 16)])
        items = types[lights["members"][1]["type"]]
        self.assertEqual(pick([items], "kind count stride"), [("array", None, 64)])
        members = types[items["element"]]["members"]
        self.assertEqual([member["offset"] for member in members], [0, 12, 32])
        turn = types[members[2]["type"]]
        self.assertEqual(
            pick([turn], "kind scalar count stride size"), [("matrix", "f32", 3, 8, 24)]
        )

    def test_overrides_and_what_depends_on_them(self) -> None:
        reflection = self.reflect(RENDER)
        self.assertEqual(reflection["extensions"], ["f16", "dual_source_blending"])
        overrides = pick(reflection["overrides"], "name id type has_default default")
        self.assertEqual(
            overrides,
            [
                ("base", 9, "i32", True, -3),
                ("twice", None, "i32", True, None),
                ("needed", None, "bool", False, None),
            ],
        )
        self.assertEqual(
            pick(reflection["entry_points"][2:], "workgroup_size workgroup_memory_bytes overrides"),
            [([2, 3, 1], 64, []), ([1, 0, 1], None, [0, 1])],
        )

    def test_pairs_are_followed_through_a_doubling_call_graph(self) -> None:
        chain = "".join(
            f"fn g{n + 1}(t: texture_2d<f32>, s: sampler) {{ g{n}(t, s); g{n}(t, s); }}\n"
            for n in range(200)
        )
        uses = """
        fn half(s: sampler) { g200(t1, s); }
        @fragment fn a() { half(s3); g200(t0, s2); half(s3); _ = textureLoad(t1, vec2i(), 0); }
        @fragment fn b() { half(s2); }
        """
        pairs = [
            [(p["texture"]["binding"], p["sampler"]["binding"]) for p in e["texture_sampler_pairs"]]
            for e in self.reflect(HANDLES + chain + uses)["entry_points"]
        ]
        self.assertEqual(pairs, [[(0, 2), (1, 3)], [(1, 2)]])
