"""GLSL as input."""

import json

from harness import CommandTest

KERNEL = """\
#version 450
%s
layout(binding = 0) buffer Out { int value; } result;
void main() { result.value = %s; }
"""
OPENGL_VERTEX = """\
#version 330 core
uniform mat4 view;
uniform sampler2D heights;
in vec3 position;
out vec3 normal;
out vec2 uv;
void main() {
  uv = position.xy;
  normal = textureLod(heights, uv, 0.0).xyz;
  gl_Position = view * vec4(position, gl_VertexID);
}
"""
OPENGL_FRAGMENT = """\
#version 330 core
uniform float exposure;
uniform sampler2D albedo;
uniform sampler2D heights;
uniform mat4 view;
in vec2 uv;
in vec3 normal;
out vec4 color;
void main() { color = view * texture(albedo, uv) * exposure + texture(heights, normal.xy); }
"""


class GlslInput(CommandTest):
    def value(self, *words):
        return json.loads(self.output("run", *words))["result"]["value"]

    def error(self, *words):
        return self.error_output(1, *words, "--format", "none")

    def test_includes_and_definitions(self):
        self.write(
            "my dir/a.comp",
            KERNEL % ('#include "near.h"\n#include <far.h>', "near() + FAR + N + ON"),
        )
        self.write(
            "my dir/near.h",
            b'\xef\xbb\xbf#pragma once\r\n#include "far.h"\r\nint near() { return 1; }',
        )
        self.write(
            "lib/far.h", '#ifndef FAR\n#define FAR 20\n#include "../my dir/near.h"\n#endif\n'
        )
        words = ["my dir/a.comp", "-Ilib", "-DN=7", "-DN=300", "-D", "ON"]
        self.assertEqual(self.value(*words), 322)
        self.output(*words, "-o", "a.spv", "--depfile", "a.d")
        self.assertIn(
            b"a.spv: my\\ dir/a.comp \\\n  lib/far.h \\\n  my\\ dir/near.h\n", self.read("a.d")
        )

    def test_the_stage_comes_from_the_name_or_the_flag(self):
        for name in ("a.glsl", "a.comp.glsl", "a.txt"):
            self.write(name, KERNEL % ("", "1"))
        self.assertIn("needs a stage", self.error("a.glsl"))
        self.assertIn("@compute", self.output("a.glsl", "--stage", "compute", "-f", "wgsl"))
        self.assertIn("@compute", self.output("a.comp.glsl", "-f", "wgsl"))
        self.assertEqual(self.value("a.txt", "--input-format", "glsl"), 1)

    def test_every_step_shows_the_line(self):
        self.write("a.comp", KERNEL % ('#include "b.h"', "f()"))
        self.write("b.h", "\nint f() {\n  return absent;\n}\n")
        self.assertRegex(
            self.error("a.comp"), r"^b.h:3: error: 'absent' : undeclared.*\n +3 \|   return absent;"
        )
        self.write(
            "b.h",
            "layout(binding = 1) buffer In { double d; };\nint f() {\n  return int(sqrt(d));\n}\n",
        )
        self.assertRegex(
            self.error_output(1, "a.comp", "-f", "msl"),
            r"b.h:3: error: .*\n +3 \|   return int\(sqrt\(d\)\);",
        )
        self.write("a.comp", KERNEL % ("int a[2];", "a[result.value + 5]"))
        self.assertRegex(
            self.run_woad("run", "a.comp").stderr.decode(), r"a.comp:4: .*\n +4 \| void main"
        )

    def test_bad_includes_and_definitions(self):
        self.write("a.comp", KERNEL % ('#include "b.h"', "1"))
        self.assertRegex(self.error("a.comp"), "a.comp:2: error: .*no such file")
        self.write("b.h", '#include "b.h"\n#include "b.h"\n')
        self.assertIn("does a file include itself", self.error("a.comp"))
        self.write("b.h", "x".encode("utf-16"))
        self.assertIn("b.h: the file is UTF-16", self.error("a.comp"))
        self.assertIn("cannot have a line break", self.error("a.comp", "-DA=1\nint x;"))

    def interface(self, *words):
        reflection = json.loads(self.output(*words, "--reflect"))
        entry = reflection["entry_points"][0]
        bindings, offsets = {}, {}
        for resource in entry["resources"]:
            bindings[resource["name"] or "block"] = (resource["group"], resource["binding"])
            if "type" in resource:
                members = reflection["types"][resource["type"]]["members"]
                offsets = {member["name"]: member["offset"] for member in members}
        varyings = entry["outputs" if entry["stage"] == "vertex" else "inputs"]
        return bindings, offsets, {v["name"]: v["location"] for v in varyings if "location" in v}

    def test_stages_in_opengls_style_agree(self):
        for version in ("330 core", "300 es\nprecision highp float;"):
            self.write("sky.vert", OPENGL_VERTEX.replace("330 core", version))
            self.write("sky.frag", OPENGL_FRAGMENT.replace("330 core", version))
            vertex, fragment = self.interface("sky.vert"), self.interface("sky.frag")
            self.assertEqual(vertex[1:], fragment[1:])
            self.assertEqual(
                (set(vertex[1]), set(vertex[2])), ({"view", "exposure"}, {"uv", "normal"})
            )
            self.assertLess(vertex[0].items(), fragment[0].items())
            self.assertEqual(len(set(fragment[0].values())), 5)

    def test_linked_files_need_not_share_a_name(self):
        self.write("a.vert", OPENGL_VERTEX)
        self.write("b.frag", OPENGL_FRAGMENT)
        self.output("--link", "a.vert", "b.frag", "-f", "wgsl", "--output-dir", "out")
        vertex, fragment = self.interface("out/a.vert.wgsl"), self.interface("out/b.frag.wgsl")
        self.assertEqual(vertex[1:], fragment[1:])
        self.assertEqual(vertex[0]["heights"], fragment[0]["heights"])
