"""`woad run` with pictures, samplers and fragment shaders."""

import json
import os
import pty
import struct
import subprocess
import zlib
from typing import Any

from harness import WOAD, CommandTest
from test_docs import DOCS

SHOW = """@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var blend: sampler;
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return textureSample(image, blend, uv);
}"""
SHOW_IN_GLSL = """#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() { if (uv.x < 0.5) discard; color = texture(image, uv); }"""
SWAP = """@group(0) @binding(0) var input: texture_2d<u32>;
@group(0) @binding(1) var output: texture_storage_2d<rgba8uint, write>;
@compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(output, id.xy, textureLoad(input, id.xy, 0).bgra);
}"""
GRAY, RGB, PALETTE, GRAY_ALPHA, RGBA = 0, 2, 3, 4, 6


def chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(
    rows: bytes,
    color: int,
    bits: int = 8,
    size: tuple[int, int] = (2, 1),
    more: bytes = b"",
    interlaced: bool = False,
) -> bytes:
    """Each of `rows` starts with its filter."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, bits, color, 0, 0, interlaced))
    body = more + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + header + body


BLACK_AND_WHITE = png(b"\0\0\xff", GRAY)


class RunPicturesTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("show.wgsl", SHOW)
        self.write("in.png", BLACK_AND_WHITE)

    def shown(self, picture: str, size: str = "2,1", modes: str = "nearest") -> Any:
        flags = ["--size", size, "--texture", f"image={picture}", "--sampler", f"blend={modes}"]
        return json.loads(self.output("run", "show.wgsl", *flags))["0"]["texels"]

    def test_every_kind_of_png_is_read(self) -> None:
        black, white = [0, 0, 0, 1], [1, 1, 1, 1]
        palette = chunk(b"PLTE", b"\xff\0\0\0\x33\0") + chunk(b"tRNS", b"\x33")
        for picture, texels in [
            (BLACK_AND_WHITE, [black, white]),
            (png(b"\0\x80", GRAY, 1), [white, black]),
            (png(b"\0\xff\0\0", GRAY, interlaced=True), [white, black]),
            (png(b"\0\0\x33\xff\0", GRAY_ALPHA), [[0, 0, 0, 0.2], [1, 1, 1, 0]]),
            (png(b"\0\xff\0\0\0\0\x33", RGB), [[1, 0, 0, 1], [0, 0, 0.2, 1]]),
            (png(b"\0\x10", PALETTE, 4, more=palette), [[0, 0.2, 0, 1], [1, 0, 0, 0.2]]),
            (png(b"\0\0\1" + bytes(14), RGBA, 16), [[1.5259022e-05, 0, 0, 0], [0, 0, 0, 0]]),
        ]:
            self.write("écran 1.PNG", picture)
            self.assertEqual(self.shown("écran 1.PNG"), texels)

    def test_a_storage_texture_is_as_large_as_the_input_and_is_saved_as_png(self) -> None:
        self.write("swap.wgsl", SWAP)
        self.write("in.png", png(b"\0\xff\0\x33\xff\0\x33\0\x33", RGBA))
        self.output("run", "swap.wgsl", "--texture", "input=in.png", "--save", "output=out.png")
        self.assertEqual(self.shown("out.png"), [[0.2, 0, 1, 1], [0, 0.2, 0, 0.2]])

    def test_a_picture_is_rounded_and_clamped_to_bytes(self) -> None:
        self.write("a.wgsl", "@fragment fn f() -> @location(2) vec3f { return vec3(-1, .199, 7); }")
        self.output("run", "a.wgsl", "--size", "1,1", "--save", "2=out.png")
        self.assertEqual(self.shown("out.png", "1,1"), [[0, 0.2, 1, 1]])

    def test_the_modes_of_a_sampler(self) -> None:
        for modes, reds in [
            ("nearest", [0, 0, 1, 1]),
            ("linear", [0, 0.25, 0.75, 1]),
            ("linear,repeat", [0.25, 0.25, 0.75, 0.75]),
            ("mag=linear,repeat,u=mirror-repeat", [0, 0.25, 0.75, 1]),
            ("min=linear", [0, 0, 1, 1]),
            ("min=linear,lod-min=0.5", [0, 0.25, 0.75, 1]),
        ]:
            self.assertEqual([texel[0] for texel in self.shown("in.png", "4,1", modes)], reds)

    def test_a_cube_is_its_faces_one_below_another(self) -> None:
        self.write("show.wgsl", SHOW.replace("_2d", "_cube").replace(", uv)", ", vec3(0, -1, 0))"))
        self.write("cube.png", png(b"\0\0\0\0\0\0\0\x33\0\0\0\0", GRAY, size=(1, 6)))
        self.assertEqual(self.shown("cube.png", "1,1"), [[0.2, 0.2, 0.2, 1]])

    def test_a_combined_sampler_of_glsl(self) -> None:
        self.write("show.frag", SHOW_IN_GLSL)
        words = "run show.frag --size 2,1 --texture image=in.png --sampler image_sampler=nearest"
        (picture,) = json.loads(self.output(*words.split())).values()
        self.assertEqual(picture["texels"], [[0, 0, 0, 0], [1, 1, 1, 1]])

    def test_the_blur_of_the_manual(self) -> None:
        source = (DOCS / "run.md").read_text("utf-8").split("// blur.wgsl\n")[1].split("```")[0]
        self.write("show.wgsl", source)
        self.assertEqual([texel[0] for texel in self.shown("in.png", modes="linear")], [0.25, 0.75])

    def test_bad_pictures_and_samplers_name_their_cause(self) -> None:
        self.write("cut.png", BLACK_AND_WHITE[:-20])
        self.write("text.png", "hello")
        self.write("huge.png", png(b"", GRAY, size=(20000, 20000)))
        for code, flags, message in [
            (1, "--texture image=cut.png", "cut.png: the PNG cannot be read"),
            (1, "--texture image=text.png", "text.png: the file is no PNG"),
            (1, "--texture image=huge.png", "more than 1 GiB"),
            (1, "--texture image=in.png", "no sampler is given for 'blend'"),
            (1, "--texture image=in.png --sampler blend=compare=less", "takes no compare"),
            (1, "--sampler image=linear", "uses no sampler 'image'; it uses 'blend'"),
            (2, "--sampler blend=cubic", "has no mode 'cubic'"),
            (2, "--sampler blend=u=wrap", "the choices are clamp-to-edge"),
            (2, "--sampler blend=lod-max=x", "must be a number"),
        ]:
            words = ["run", "show.wgsl", "--size", "2,1", "--save", "0=out.png", *flags.split()]
            self.assertIn(message, self.error_output(code, *words))
        self.assertNotIn("out.png", self.files())

    def test_a_long_run_shows_its_progress_on_a_terminal(self) -> None:
        self.write("long.wgsl", "@compute @workgroup_size(64) fn main() {}")
        screen, terminal = pty.openpty()
        words = [WOAD, "run", self.folder / "long.wgsl", "--dispatch", "4000000000"]
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=terminal) as process:
            os.close(terminal)
            try:
                self.assertRegex(os.read(screen, 100), rb"^\r\d+ of 4000000000 workgroups")
            finally:
                process.kill()
                os.close(screen)
