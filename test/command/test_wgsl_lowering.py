"""The flags and reflection for what WGSL lacks."""

import json

from harness import CommandTest

# imageStore(images[gl_LocalInvocationIndex], ivec2(0), vec4(0)), with no length and no format.
SHADER = """\
OpCapability Shader
OpCapability RuntimeDescriptorArray
OpCapability StorageImageWriteWithoutFormat
OpExtension "SPV_EXT_descriptor_indexing"
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" %index
OpExecutionMode %main LocalSize 1 1 1
OpName %images "images"
OpDecorate %index BuiltIn LocalInvocationIndex
OpDecorate %images DescriptorSet 1
OpDecorate %images Binding 2
%void = OpTypeVoid
%fn = OpTypeFunction %void
%uint = OpTypeInt 32 0
%float = OpTypeFloat 32
%uvec3 = OpTypeVector %uint 3
%vec4 = OpTypeVector %float 4
%cube = OpTypeImage %float Cube 0 0 0 2 Unknown
%cubes = OpTypeRuntimeArray %cube
%to_cubes = OpTypePointer UniformConstant %cubes
%to_cube = OpTypePointer UniformConstant %cube
%to_input = OpTypePointer Input %uint
%images = OpVariable %to_cubes UniformConstant
%index = OpVariable %to_input Input
%origin = OpConstantNull %uvec3
%black = OpConstantNull %vec4
%main = OpFunction %void None %fn
%start = OpLabel
%i = OpLoad %uint %index
%pointer = OpAccessChain %to_cube %images %i
%image = OpLoad %cube %pointer
OpImageWrite %image %origin %black
OpReturn
OpFunctionEnd
"""
WORDS = ("s.spvasm", "-f", "wgsl")
SIZE = ("--binding-array-size", "1,2=2")


class WgslLowering(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("s.spvasm", SHADER)

    def test_each_refusal_names_its_flag(self) -> None:
        self.assertIn("--binding-array-size 1,2=N", self.error_output(1, *WORDS))
        self.assertIn("--texel-format 1,2=FORMAT", self.error_output(1, *WORDS, *SIZE))

    def test_flags_and_json_agree(self) -> None:
        text = self.output(*WORDS, *SIZE, "--texel-format", "r32float 1,2=rgba16float")
        self.assertIn("@binding(32) var images_1: texture_storage_2d_array<rgba16float,", text)
        options = {
            "texel_formats": [{"format": "rgba16float"}],
            "binding_array_sizes": [{"binding": {"group": 1, "binding": 2}, "count": 2}],
        }
        self.write("o.json", json.dumps({"wgsl": options}))
        self.assertEqual(self.output(*WORDS, "--options", "o.json"), text)

    def test_reflection_says_what_to_bind(self) -> None:
        text = self.output(*WORDS, *SIZE, "--texel-format", "r32float", "-o", "s.wgsl", "--reflect")
        row = json.loads(text)["translations"][0]["bindings"][1]
        self.assertEqual(row["split_from"], {"group": 1, "binding": 2})
        self.assertEqual(row["output"], {"group": 1, "binding": 32})
        self.assertEqual((row["element"], row["form"]), (1, "texture_2d_array"))

    def test_malformed_values_are_wrong_usage(self) -> None:
        for flag in (f"{SIZE[0]}=1,2", f"{SIZE[0]}=1,2=x", "--texel-format=1=a"):
            self.assertIn("GROUP,BINDING=", self.error_output(2, *WORDS, flag))
