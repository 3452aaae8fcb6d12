// What reflection and the options say of constructs that only SPIR-V input has.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "woad/json.h"
#include "woad/reflection.h"
#include "woad/render.h"

namespace woad {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Reflection ReflectIr(std::string_view text) {
  const ReadResult read = ReadIr(text);
  EXPECT_TRUE(read.module) << RenderDiagnostics(read.diagnostics, "", "");
  return read.module ? Reflect(*read.module) : Reflection{};
}

TEST(VulkanReflection, DescribesArraysAttachmentsAndScenes) {
  const Reflection reflection = ReflectIr(R"(
    override %n: u32 = 3u @id(7)
    var<handle> %maps: binding_array<texture_2d<f32>, %n> @binding(0, 0) @non_uniform
    var<storage> %tables: binding_array<array<u16>> @binding(0, 1)
    var<handle> %color: texture_subpass<f32> @binding(0, 2) @attachment(4)
    var<handle> %scene: acceleration_structure @binding(0, 3)
    fn main() @fragment {
      %1 = access %maps, 1u; %2 = load %1; %3 = textureDimensions %2
    } @static_uses(%tables, %color, %scene, %n))");
  const std::vector<Resource>& resources = reflection.entry_points.at(0).resources;
  ASSERT_EQ(resources.size(), 4U);
  EXPECT_EQ(resources[0].count_override, 0U);
  EXPECT_THAT(resources[0].qualifiers, ElementsAre("non_uniform"));
  EXPECT_TRUE(resources[0].uses.size_queried);
  EXPECT_EQ(resources[1].count, 0U);
  EXPECT_EQ(resources[1].min_binding_size, 2U);
  EXPECT_EQ(reflection.types[resources[1].type].name, "array<u16>");
  EXPECT_EQ(resources[2].attachment_index, 4U);
  EXPECT_EQ(resources[3].kind, ResourceKind::kAccelerationStructure);
  EXPECT_THAT(reflection.capabilities, Contains(Capability::kUnsizedBindingArrays));
  EXPECT_THAT(ReflectionToJson(reflection), HasSubstr(R"("attachment_index": 4)"));
}

TEST(VulkanReflection, DescribesAMeshShader) {
  const Reflection reflection = ReflectIr(R"(
    override %width: u32 = 32u
    var<task_payload> %work: vec4u
    var<output> %shade: array<f32, 2> @location(1) @arrayed @per_primitive @xfb(1, 8, 16)
    fn main() @mesh @output_triangles @output_vertices(4) @output_primitives(2) @workgroup_size(%width) {
    } @static_uses(%work, %shade))");
  const EntryPoint& entry = reflection.entry_points.at(0);
  EXPECT_THAT(entry.modes, ElementsAre("output_triangles"));
  EXPECT_THAT(entry.workgroup_size_overrides, ElementsAre(0U, std::nullopt, std::nullopt));
  EXPECT_TRUE(entry.outputs.at(0).arrayed && entry.outputs[0].per_primitive);
  const std::string json = ReflectionToJson(reflection);
  for (const char* part : {R"("output_vertices": 4)", R"("output_primitives": 2)",
                           R"("stride": 16)", R"("space": "task_payload")", R"("mesh_stages")"}) {
    EXPECT_THAT(json, HasSubstr(part));
  }
}

TEST(VulkanOverrides, NeverRoundAnInteger) {
  const ReadResult read = ReadIr(R"(
    override %small: i8 = 1bi
    override %large: u64 = 9007199254740993lu
    fn main() @compute {} @static_uses(%small, %large))");
  ASSERT_TRUE(read.module);
  EXPECT_FALSE(Reflect(*read.module).overrides.at(1).default_value);
  const auto takes = [&](const char* key, double value) {
    return Write(*read.module, {.format = Format::kIr, .overrides = {{key, value}}}).ok();
  };
  EXPECT_TRUE(takes("small", -128));
  EXPECT_FALSE(takes("small", 128));
  EXPECT_TRUE(takes("large", 9007199254740991.0));
  EXPECT_FALSE(takes("large", 9007199254740992.0));
  EXPECT_FALSE(takes("large", -1));
}

TEST(WithheldCapabilities, RefuseOnlyAModuleThatNeedsThem) {
  const ReadOptions options{.withheld_capabilities = {Capability::kStorageTextures}};
  EXPECT_TRUE(ReadWgsl("", "@compute @workgroup_size(1) fn main() {}", options).module);
  const ReadResult read =
      ReadWgsl("", "@group(0) @binding(0) var t: texture_storage_2d<r32uint, write>;", options);
  EXPECT_FALSE(read.module);
  EXPECT_THAT(read.diagnostics.at(0).message, HasSubstr("'storage_textures' is withheld"));
}

}  // namespace
}  // namespace woad
