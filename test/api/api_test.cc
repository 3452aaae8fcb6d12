#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include <absl/strings/str_format.h>
#include "woad/json.h"
#include "woad/render.h"
#include "woad/woad.h"
#include "woad/woad_c.h"

namespace woad {
namespace {

using testing::HasSubstr;

Module MustRead(const std::string& text) {
  const ReadResult result = ReadWgsl("test", text);
  EXPECT_TRUE(result.module) << RenderDiagnostics(result.diagnostics, "test", text);
  return result.module.value();
}

constexpr const char* kShader = R"(
  override count = 4u;
  @group(0) @binding(0) var<storage, read_write> data: array<f32>;
  @group(0) @binding(1) var picture: texture_2d<f32>;
  @group(0) @binding(2) var linear: sampler;
  var<workgroup> tile: array<f32, count>;
  var<workgroup> flag: atomic<u32>;
  fn bump(p: ptr<function, f32>) { *p += f32(count / u32(data[0])); }
  @compute @workgroup_size(count, 2) fn both() {
    var x = tile[atomicLoad(&flag)];
    bump(&x);
    data[1] = x;
  }
  @compute @workgroup_size(1) fn one() { atomicStore(&flag, 1); }
  @fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(picture, linear, uv);
  })";

TEST(Write, GivesOneOutputForEachFile) {
  const Module module = MustRead(kShader);
  for (const Format format : {Format::kSpirv, Format::kGlsl, Format::kHlsl, Format::kWgsl}) {
    const WriteResult result = Write(module, {.format = format, .overrides = {{"count", 9}}});
    EXPECT_EQ(result.outputs.size(), format == Format::kGlsl || format == Format::kHlsl ? 3U : 1U);
    std::string seen;
    for (const Output& output : result.outputs) {
      for (const OutputEntryPoint& entry : output.entry_points) {
        EXPECT_NE(entry.output_name, "");
        absl::StrAppendFormat(&seen, "%s %d %d, ", entry.source_name, entry.workgroup_size[0],
                              entry.workgroup_memory_bytes);
      }
    }
    EXPECT_EQ(seen, "both 9 64, one 1 16, shade 0 0, ");
  }
}

TEST(Write, CountsAllOutputsAgainstTheLimit) {
  const Module module = MustRead(kShader);
  WriteOptions options{.format = Format::kGlsl};
  uint32_t total = 0;
  for (const Output& output : Write(module, options).outputs) total += output.text.size();
  options.limits.output_bytes = total;
  EXPECT_TRUE(Write(module, options).ok());
  options.limits.output_bytes = total - 1;
  const WriteResult result = Write(module, options);
  EXPECT_FALSE(result.ok());
  EXPECT_THAT(result.diagnostics.at(0).message, HasSubstr("larger than the limit"));
}

TEST(Write, ConvertsOverridesAsWebGpuDoes) {
  const struct {
    const char* type;
    double value;
    // Null if the value is refused.
    const char* becomes;
  } kCases[] = {
      {"bool", -0.5, "true"},
      {"bool", -0.0, "false"},
      {"bool", NAN, nullptr},
      {"i32", -2.9, "-2"},
      {"i32", -2147483648.9, "-2147483647 - 1"},
      {"i32", 2147483648, nullptr},
      {"u32", -0.9, "0"},
      {"u32", 4294967295.5, "4294967295"},
      {"u32", -1, nullptr},
      {"u32", 4294967296, nullptr},
      {"f32", 16777217, "16777216"},
      {"f32", 0x1.fffffefp127, "0x1.fffffep127"},
      {"f32", 0x1.ffffffp127, nullptr},
      {"f32", INFINITY, nullptr},
      {"f16", 65519.99, "65504"},
      {"f16", 65519.9999, nullptr},
  };
  for (const auto& [type, value, becomes] : kCases) {
    const auto translate = [&, type = type](const std::string& initial,
                                            const WriteOptions& options) {
      return Write(MustRead(std::string("enable f16; @id(3) override o: ") + type + initial +
                            "; var<private> v = o; @group(0) @binding(0) var<storage, read_write>"
                            " r: f32; @compute @workgroup_size(1) fn main() { r = f32(v); }"),
                   options);
    };
    const WriteResult result = translate("", {.overrides = {{"o", 1}, {"3", value}}});
    ASSERT_EQ(result.ok(), becomes != nullptr) << type << " " << value;
    if (!result.ok()) continue;
    EXPECT_EQ(result.outputs[0].spirv,
              translate(std::string(" = ") + becomes, {}).outputs.at(0).spirv)
        << type << " " << value;
  }
}

// The preset `thread` runs this under ThreadSanitizer.
TEST(Threads, ShareOneModule) {
  const Module module = MustRead(kShader);
  const auto everything = [&module](double count) {
    std::string all = ReflectionToJson(Reflect(module));
    for (const Format format : {Format::kSpirv, Format::kGlsl, Format::kHlsl, Format::kHlslFxc,
                                Format::kMsl, Format::kWgsl, Format::kIr}) {
      const WriteResult result = Write(module, {.format = format, .overrides = {{"count", count}}});
      EXPECT_EQ(result.ok(), count != 0);
      all += RenderDiagnostics(result.diagnostics, "test", kShader);
      for (const Output& output : result.outputs) {
        all += output.text + testing::PrintToString(output.spirv.size());
      }
    }
    return all + ReflectionToJson(Reflect(MustRead(kShader)));
  };
  // The threads go first, so that anything made on first use is made in a race.
  std::vector<std::string> results(8);
  std::vector<std::thread> threads;
  for (size_t i = 0; i < results.size(); ++i) {
    threads.emplace_back([&, i] { results[i] = everything(static_cast<double>(i / 2 % 4)); });
  }
  for (std::thread& thread : threads) thread.join();
  for (size_t i = 0; i < results.size(); ++i) {
    EXPECT_EQ(results[i], everything(static_cast<double>(i / 2 % 4)));
  }
}

// Renders an error at the first `word` in `text`.
std::string RenderAt(const std::string& text, const std::string& word) {
  const Diagnostic error{.message = "m",
                         .location = {"", static_cast<uint32_t>(text.find(word)),
                                      static_cast<uint32_t>(word.size()), 7, 1}};
  return RenderDiagnostics({&error, 1}, "f", text).substr(std::string("f:7:1: error: m\n").size());
}

TEST(Render, MarksTheRangeWhereItAppears) {
  EXPECT_EQ(RenderAt("a\r\nb here c\r\nd", "here"), "    7 | b here c\n      |   ^^^^\n");
  EXPECT_EQ(RenderAt("\tab\tx", "x"), "    7 |     ab  x\n      |         ^\n");
  EXPECT_EQ(RenderAt("速e\u0301 度", "度"), "    7 | 速e\u0301 度\n      |     ^^\n");
  EXPECT_EQ(RenderAt("a\u2028b c\nd", "c\nd"), "    7 | b c\n      |   ^\n");
  EXPECT_EQ(RenderAt("a\n", "\n"), "    7 | a\n      |  ^\n");
  EXPECT_EQ(RenderAt("\x1b\xff\u202E\u202Cx", "x"),
            "    7 | \\u{1b}\\xff\\u{202e}\\u{202c}x\n      | " + std::string(26, ' ') + "^\n");
  const std::string many(5000, 'a');
  EXPECT_EQ(RenderAt(many + "x" + many, "x"), "    7 | ..." + many.substr(0, 60) + "x" +
                                                  many.substr(0, 59) + "...\n      | " +
                                                  std::string(63, ' ') + "^\n");
}

TEST(Render, KeepsNamesAndMessagesFromForgingLines) {
  Diagnostic warning{Severity::kWarning, "rule", "one\ntwo\r"};
  warning.notes.push_back({"why", {.file = "other", .line = 3}});
  EXPECT_EQ(RenderDiagnostics({&warning, 1}, "a\nb", "text"),
            "a\\u{a}b: warning: one\n  two\\u{d} [rule]\nother:3: note: why\n");
}

TEST(Options, ComeFromJson) {
  ReadOptions read;
  WriteOptions write;
  ASSERT_EQ(
      ParseOptions(R"({"features": ["f16"], "limits": {"diagnostics": 3}, "format": "hlsl-fxc",
      "overrides": {"a": true}, "bounds_checks": {"textures": false}, "hlsl": {"shader_model": "6.4"},
      "pipeline": {"fragment_input_locations": [], "internal_buffer": {"group": 2, "binding": 5},
        "vertex_pulling": [{"binding": {"group": 1, "binding": 0}, "stride": 12,
                            "attributes": [{"location": 4, "offset": 8, "format": "uint32"}]}]}})",
                   read, write),
      "");
  EXPECT_TRUE(read.features.Has(Feature::kF16) && !read.features.Has(Feature::kSubgroups));
  EXPECT_EQ(read.limits.diagnostics + write.limits.diagnostics, 6U);
  EXPECT_EQ(write.format, Format::kHlslFxc);
  EXPECT_EQ(write.overrides.at(0).value, 1);
  EXPECT_TRUE(!write.bounds_checks.textures && write.bounds_checks.variables);
  EXPECT_EQ(write.hlsl.shader_model, ShaderModel::k6_4);
  EXPECT_EQ(write.pipeline.fragment_input_locations, std::vector<uint32_t>());
  EXPECT_EQ(write.pipeline.internal_buffer, (BindingPoint{2, 5}));
  EXPECT_EQ(write.pipeline.vertex_pulling.at(0).attributes.at(0).offset, 8U);

  const std::pair<std::string, const char*> kWrong[] = {
      {"{\n  \"a\" 1}", "line 2"},
      {"[1]", "the options: expected an object"},
      {std::string(100000, '['), "too deeply"},
      {R"({"rename_al": true})", "did you mean 'rename_all'?"},
      {R"({"rename_all": 1})", "rename_all: expected true or false"},
      {R"({"features": ["f64"]})", "features[0]: expected one of \"f16\""},
      {R"({"limits": {"type_depth": 65}})", "type_depth can be at most 64"},
      {R"({"overrides": {"a": "1"}})", "overrides.a: expected a number"},
      {R"({"sampler_mapping": [{"from": {"group": 0.5}}]})", "sampler_mapping[0].from.group: "},
      {R"({"pipeline": {"internal_buffer": {"group": 0}}})", "'binding' is missing"},
  };
  for (const auto& [json, message] : kWrong) {
    EXPECT_THAT(ParseOptions(json, read, write), HasSubstr(message));
  }
}

TEST(CApi, TranslatesAndReflects) {
  const std::string text = kShader;
  WoadModule* module = woad_read(WOAD_FORMAT_WGSL, nullptr, text.data(), text.size(), {}, {});
  WoadTranslation* spirv = woad_write(module, WOAD_FORMAT_SPIRV, "one", nullptr, nullptr);
  size_t size = 0;
  const void* words = woad_translation_code(spirv, 0, &size);
  WoadModule* again = woad_read(WOAD_FORMAT_SPIRV, "again", words, size, nullptr, nullptr);
  WoadTranslation* hlsl = woad_write(again, WOAD_FORMAT_HLSL, nullptr, nullptr, nullptr);
  char* json = woad_reflect(again, hlsl);
  woad_module_free(again);

  ASSERT_EQ(woad_translation_count(hlsl), 1U);
  EXPECT_STREQ(woad_translation_entry_point(hlsl, 0), "one");
  EXPECT_THAT(static_cast<const char*>(woad_translation_code(hlsl, 0, nullptr)),
              HasSubstr("numthreads"));
  EXPECT_EQ(woad_translation_code(hlsl, 1, &size), nullptr);
  EXPECT_THAT(json, HasSubstr("\"output_name\": \"one\""));
  woad_string_free(json);
  woad_translation_free(hlsl);
  woad_translation_free(spirv);
  woad_module_free(module);
}

TEST(CApi, ExplainsRefusals) {
  WoadMessages* messages = nullptr;
  EXPECT_EQ(woad_read(WOAD_FORMAT_WGSL, "a", "enable f16;", 11, R"({"features": []})", &messages),
            nullptr);
  ASSERT_EQ(woad_messages_count(messages), 1U);
  EXPECT_EQ(woad_messages_get(messages, 0)->column, 8U);
  EXPECT_EQ(woad_messages_get(messages, 1), nullptr);
  EXPECT_THAT(woad_messages_text(messages), HasSubstr("a:1:8: error: "));
  EXPECT_THAT(woad_messages_json(messages), HasSubstr("\"offset\":7"));
  woad_messages_free(messages);

  EXPECT_EQ(woad_read(WOAD_FORMAT_WGSL, "a", "", 0, "{", &messages), nullptr);
  EXPECT_THAT(woad_messages_text(messages), HasSubstr("parse error"));
  woad_messages_free(messages);
  EXPECT_EQ(woad_write(nullptr, WOAD_FORMAT_GLSL, nullptr, nullptr, &messages), nullptr);
  EXPECT_EQ(woad_messages_count(messages), 1U);
  woad_messages_free(messages);
}

}  // namespace
}  // namespace woad
