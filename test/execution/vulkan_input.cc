#include "execution/vulkan_input.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include "execution/harness/hlsl_gaps.h"
#include "support/text.h"
#include "woad/tools.h"

namespace woad::test {
namespace {

std::string Messages(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += diagnostic.message + '\n';
  return text;
}

struct Outcome {
  Resources resources;
  Picture picture;
};

Outcome Run(const Program& program, Resources resources, const Trial& trial) {
  Picture picture;
  if (trial.shaders[0].stage == Stage::kCompute) {
    Dispatch(program, resources);
  } else {
    picture = Draw(program, resources, trial.draw);
  }
  return {std::move(resources), std::move(picture)};
}

void ExpectEqual(const Outcome& actual, const Outcome& expected, float tolerance) {
  using testing::FloatNear;
  using testing::Pointwise;
  for (size_t i = 0; i < expected.resources.buffers.size(); ++i) {
    const Bytes& got = actual.resources.buffers[i].bytes;
    const Bytes& wanted = expected.resources.buffers[i].bytes;
    if (got == wanted) continue;
    if (tolerance != 0) {
      EXPECT_THAT(Unpack<float>(got), Pointwise(FloatNear(tolerance), Unpack<float>(wanted)));
    } else {
      EXPECT_THAT(Unpack<int32_t>(got), Pointwise(testing::Eq(), Unpack<int32_t>(wanted)));
    }
  }
  for (size_t i = 0; i < expected.resources.textures.size(); ++i) {
    EXPECT_EQ(actual.resources.textures[i].levels, expected.resources.textures[i].levels);
  }
  for (size_t i = 0; i < expected.picture.colors.size(); ++i) {
    EXPECT_THAT(actual.picture.colors[i],
                Pointwise(FloatNear(tolerance), expected.picture.colors[i]))
        << "at pixel " << i;
  }
  EXPECT_THAT(actual.picture.depths, Pointwise(FloatNear(tolerance), expected.picture.depths));
}

// Copies the samplers of `resources` to where the reader put them, for targets that split them.
std::optional<Module> Read(const VulkanShader& shader, Resources& resources) {
  const ReadResult read = ReadSpirv(
      "test", {reinterpret_cast<const char*>(shader.words.data()), shader.words.size() * 4});
  EXPECT_TRUE(read.module) << Messages(read.diagnostics);
  for (const BindingMove& move : read.split_samplers) {
    const auto found = std::ranges::find(resources.samplers, move.from, &Sampler::binding);
    if (found == resources.samplers.end()) continue;
    Sampler copy = *found;
    copy.binding = move.to;
    resources.samplers.push_back(copy);
  }
  return read.module;
}

// The harness takes every test's specialization constants to be integers.
WriteOptions OptionsFor(const Resources& resources) {
  WriteOptions options;
  for (const auto& [id, bits] : resources.specialization) {
    options.overrides.push_back(
        {std::to_string(id), static_cast<double>(static_cast<int32_t>(bits))});
  }
  return options;
}

void ExpectTranslationAgrees(const Trial& trial, Pipeline pipeline, bool through_wgsl,
                             const Outcome& expected) {
  Resources resources = trial.resources;
  const WriteOptions options = OptionsFor(resources);
  Program program{pipeline};
  std::string wgsl;
  for (const VulkanShader& shader : trial.shaders) {
    const std::optional<Module> module = Read(shader, resources);
    if (!module) return;
    Program part;
    if (through_wgsl) {
      WriteOptions to_wgsl = options;
      to_wgsl.format = Format::kWgsl;
      to_wgsl.wgsl.allow_non_uniform_derivatives = true;
      const WriteResult written = Write(*module, to_wgsl);
      ASSERT_TRUE(written.ok()) << Messages(written.diagnostics);
      wgsl += written.outputs[0].text;
      part = Compile(pipeline, written.outputs[0].text);
    } else {
      part = Compile(pipeline, *module, options);
    }
    program.outputs.insert(program.outputs.end(), part.outputs.begin(), part.outputs.end());
  }
  SCOPED_TRACE(through_wgsl ? "through WGSL:\n" + wgsl : PipelineName({pipeline, 0}));
  ExpectEqual(Run(program, resources, trial), expected, trial.tolerance);
}

bool HasAbilitiesFor(const Trial& trial, Pipeline pipeline) {
  constexpr std::pair<const char*, Ability> kNeeds[] = {{"OpTypeFloat 16", Ability::kF16},
                                                        {"OpGroupNonUniform", Ability::kSubgroups}};
  for (const VulkanShader& shader : trial.shaders) {
    std::string text;
    std::vector<Diagnostic> diagnostics;
    EXPECT_TRUE(tools::Disassemble(shader.words, text, diagnostics)) << Messages(diagnostics);
    for (const auto& [instruction, ability] : kNeeds) {
      if (absl::StrContains(text, instruction) && !Supports(pipeline, ability)) return false;
    }
  }
  return true;
}

void ExpectTranslationsAgree(const Trial& trial, const Outcome& expected) {
  if (trial.also_wgsl) ExpectTranslationAgrees(trial, Pipeline::kSpirv, true, expected);
  ExpectTranslationAgrees(trial, Pipeline::kSpirv, false, expected);
  if (trial.also_glsl) ExpectTranslationAgrees(trial, Pipeline::kGlslDesktop, false, expected);
  for (const Pipeline pipeline : {Pipeline::kHlsl, Pipeline::kHlslFxc}) {
    if (HlslGap(pipeline).empty() && HasAbilitiesFor(trial, pipeline)) {
      ExpectTranslationAgrees(trial, pipeline, false, expected);
    }
  }
}

}  // namespace

VulkanShader FromGlsl(Stage stage, const std::string& glsl, bool optimize) {
  namespace fs = std::filesystem;
  const fs::path folder =
      fs::temp_directory_path() / absl::StrCat("woad-test-", std::random_device()());
  fs::create_directory(folder);
  const std::string name = stage == Stage::kVertex     ? "in.vert"
                           : stage == Stage::kFragment ? "in.frag"
                                                       : "in.comp";
  std::ofstream(folder / name) << "#version 450\n" << glsl;
  std::string command = "cd '" + folder.string() +
                        "' && glslangValidator --quiet --target-env vulkan1.1 -o out.spv " + name;
  if (optimize) command += " && spirv-opt --scalar-block-layout -O out.spv -o out.spv";
  EXPECT_EQ(std::system(command.c_str()), 0) << glsl;
  const std::string bytes = FileContents(folder / "out.spv");
  fs::remove_all(folder);
  return {stage, Unpack<uint32_t>(Bytes(bytes.begin(), bytes.end()))};
}

VulkanShader FromAssembly(const std::string& text) {
  VulkanShader shader;
  std::vector<Diagnostic> diagnostics;
  EXPECT_TRUE(tools::Assemble(text, shader.words, diagnostics)) << Messages(diagnostics);
  constexpr uint32_t kVersion13 = 0x10300;
  if (!shader.words.empty()) shader.words[1] = kVersion13;
  return shader;
}

void ExpectSameResults(const Trial& trial) {
  Program original{Pipeline::kSpirv, {}, true};
  for (const VulkanShader& shader : trial.shaders) {
    if (shader.words.empty()) return;
    original.outputs.push_back(PrecompiledSpirv(shader.stage, shader.words));
  }
  const Outcome expected = Run(original, trial.resources, trial);
  if (trial.shaders[0].stage == Stage::kCompute) {
    EXPECT_NE(expected.resources.buffers[0].bytes, trial.resources.buffers[0].bytes)
        << "the shader wrote nothing";
  } else {
    EXPECT_THAT(expected.picture.colors, testing::Contains(testing::Ne(trial.draw.clear)));
  }
  ExpectTranslationsAgree(trial, expected);
}

void ExpectResults(const Trial& trial, const Resources& expected) {
  ExpectTranslationsAgree(trial, {expected});
}

}  // namespace woad::test
