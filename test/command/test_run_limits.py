"""What `woad run` refuses before it starts."""

import json

from harness import CommandTest

KERNEL = "@compute @workgroup_size(1) fn main()"
IMAGE = f"""@group(0) @binding(0) var image: texture_storage_2d<r32uint, write>;
{KERNEL} {{ textureStore(image, vec2(1, 0), vec4(9u)); }}"""


def filling(element: str, count: int, declarations: str = "") -> str:
    buffer = f"@group(0) @binding(0) var<storage, read_write> big: array<{element}, {count}>;"
    return f"{declarations} {buffer} {KERNEL} {{ big[1] = big[0]; }}"


class RunLimitsTest(CommandTest):
    def test_a_buffer_that_starts_at_zero_counts_against_the_memory_limit(self) -> None:
        self.write("huge.wgsl", filling("vec4f", 60_000_000))
        for flags in ("", "--ignore-races --save big=big.bin"):
            log = self.error_output(1, "run", "huge.wgsl", *flags.split())
            self.assertIn("'big' of 960000000 bytes", log)
            self.assertIn("memory limit of 536870912 bytes; --memory-limit", log)

    def test_the_limit_can_be_moved(self) -> None:
        self.write("small.wgsl", filling("u32", 1024))
        self.assertIn(
            "of 65536 bytes", self.error_output(1, "run", "small.wgsl", "--memory-limit=64KiB")
        )
        for flags in ("--memory-limit 1MiB", "--memory-limit 65536 --ignore-races"):
            result = json.loads(self.output("run", "small.wgsl", *flags.split()))
            self.assertEqual(result, {"big": [0] * 1024})

    def test_json_that_dwarfs_its_buffer_is_refused(self) -> None:
        self.write("wordy.wgsl", filling("S", 100_000, f"struct S {{ {'n' * 10_000}: u32 }}"))
        self.assertIn("the JSON of 'big' passes", self.error_output(1, "run", "wordy.wgsl"))
        self.output("run", "wordy.wgsl", "--save", "big=big.bin")
        self.assertEqual(self.read("big.bin"), bytes(400_000))

    def test_a_texture_is_saved_only_under_a_name_that_suits_it(self) -> None:
        self.write("image.wgsl", IMAGE)
        self.write("blank.json", '{"size": [2, 1]}')
        words = ["run", "image.wgsl", "--texture", "image=blank.json", "--save"]
        for name in ("out.JPG", "out.exr", "out.bin"):
            self.assertIn("image=FILE.json", self.error_output(2, *words, f"image={name}"))
            self.assertNotIn(name, self.files())
        self.output(*words, "image=out.json")
        saved = json.loads(self.read("out.json"))
        self.assertEqual([texel[0] for texel in saved.pop("texels")], [0, 9])
        self.assertEqual(saved, {"size": [2, 1, 1], "levels": 1, "samples": 1})

    def test_a_picture_that_is_no_png_is_not_read(self) -> None:
        self.write("image.wgsl", IMAGE)
        self.write("in.jpg", b"\xff\xd8\xff\xe0")
        log = self.error_output(1, "run", "image.wgsl", "--texture", "image=in.jpg")
        self.assertIn("in.jpg: a texture is read only from PNG or JSON", log)
