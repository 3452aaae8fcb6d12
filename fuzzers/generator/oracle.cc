#include "generator/oracle.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "generator/numbers.h"
#include "woad/render.h"

namespace woad::fuzz {
namespace {

constexpr uint8_t kPadding = 0xCD;

void Fill(const Reflection& reflection, const TypeLayout& type, size_t offset,
          uint32_t runtime_length, Choices& choices, Oracle::Buffer& buffer) {
  for (const MemberLayout& member : type.members)
    Fill(reflection, reflection.types[member.type], offset + member.offset, runtime_length, choices,
         buffer);
  if (type.kind == TypeLayout::Kind::kStruct) return;
  if (type.kind != TypeLayout::Kind::kScalar && type.kind != TypeLayout::Kind::kAtomic) {
    for (size_t i = 0; i < (type.count != 0 ? type.count : runtime_length); ++i) {
      Fill(reflection, reflection.types[type.element], offset + i * type.stride, runtime_length,
           choices, buffer);
    }
    return;
  }
  const bool is_float = type.scalar == ScalarType::kF32 || type.scalar == ScalarType::kF64;
  uint64_t bits = 0;
  if (is_float) {
    const float number = static_cast<float>(choices.Below(2 * kLargestFloat + 1)) - kLargestFloat;
    bits =
        type.size == 4 ? std::bit_cast<uint32_t>(number) : std::bit_cast<uint64_t>(double{number});
  } else {
    bits = choices.Bits();
    if (type.size == 8) bits |= uint64_t{choices.Bits()} << 32;
  }
  std::memcpy(&buffer.before[offset], &bits, type.size);
  // That is the word with the sign.
  buffer.is_float[(offset + type.size - 1) / 4] = is_float;
}

std::vector<uint32_t> NumbersAfterDeclaration(std::string_view source, const Resource& resource) {
  const size_t start = source.find(absl::StrCat("@binding(", resource.binding.binding, ")"));
  if (start == std::string_view::npos) return {};
  const std::string line(source.substr(start, source.find('\n', start) - start));
  const std::pair<std::string, std::string> code_and_comment = absl::StrSplit(line, "//");
  std::vector<uint32_t> numbers;
  for (const absl::string_view word : absl::StrSplit(code_and_comment.second, ' ')) {
    if (uint32_t number = 0; absl::SimpleAtoi(word, &number)) numbers.push_back(number);
  }
  return numbers;
}

Oracle::Buffer MakeBuffer(const Reflection& reflection, const Resource& resource,
                          const std::vector<uint32_t>& numbers, Choices& choices) {
  const TypeLayout& type = reflection.types[resource.type];
  const bool is_struct = type.kind == TypeLayout::Kind::kStruct;
  const TypeLayout& tail = is_struct ? reflection.types[type.members.back().type] : type;
  const bool runtime_sized = tail.kind == TypeLayout::Kind::kArray && tail.count == 0;
  const uint32_t length = numbers.empty() ? kInvocations : numbers[0];
  size_t size = type.size;
  if (runtime_sized)
    size = (is_struct ? type.members.back().offset : 0) + size_t{tail.stride} * length;
  const bool uniform = resource.kind == ResourceKind::kUniformBuffer;
  if (uniform) size = (size + 15) / 16 * 16;
  Oracle::Buffer buffer{
      resource.binding, uniform, std::vector(size, kPadding), {}, std::vector<bool>(size / 4)};
  Fill(reflection, type, 0, length, choices, buffer);
  if (const size_t first = runtime_sized ? 1 : 0; numbers.size() > first) {
    std::memcpy(buffer.before.data(), &numbers[first],
                std::min(size, (numbers.size() - first) * 4));
  }
  return buffer;
}

BoundTexture MakeTexture(const Resource& resource, std::vector<uint32_t> shape, Choices& choices) {
  shape.resize(4, 1);
  BoundTexture texture{resource.binding, {shape[0], shape[1], shape[2]}, shape[3]};
  for (uint32_t level = 0; level < texture.levels; ++level) {
    const uint32_t count =
        std::max(shape[0] >> level, 1U) * std::max(shape[1] >> level, 1U) * shape[2];
    for (uint32_t i = 0; i < count; ++i)
      texture.texels.push_back({choices.Below(UINT32_MAX), 0, 0, 1});
  }
  return texture;
}

struct Outcome {
  // What went wrong, or nothing.
  std::string problem;
  bool strays;
};

// The generator strays out of bounds on purpose.
Outcome Interpret(const Module& module, Bindings& bindings) {
  RunResult result = Run(module, {.step_limit = Oracle::kStepLimit}, bindings);
  std::erase_if(result.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity != Severity::kError;
  });
  const bool strays = std::erase_if(result.diagnostics, [](const Diagnostic& diagnostic) {
                        return absl::StrContains(diagnostic.message, "out of bounds");
                      }) != 0;
  return {
      result.ok() ? "" : "the run fails: " + RenderDiagnostics(result.diagnostics, "program", {}),
      strays};
}

}  // namespace

Oracle::Oracle(std::string_view source, uint64_t seed) {
  ReadResult read =
      source.starts_with(kIrProgramMark) ? ReadIr(source) : ReadWgsl("program", source);
  module_ = std::move(read.module);
  const Reflection reflection = module_ ? Reflect(*module_) : Reflection{};
  if (reflection.entry_points.size() != 1) {
    problem_ = "it is refused, or has no entry point\n" +
               RenderDiagnostics(read.diagnostics, "program", source);
    return;
  }
  for (const Resource& resource : reflection.entry_points[0].resources) {
    const std::vector<uint32_t> numbers = NumbersAfterDeclaration(source, resource);
    Choices choices(seed * 16 + resource.binding.binding + (uint64_t{1} << 63));
    if (resource.is_buffer()) {
      buffers_.push_back(MakeBuffer(reflection, resource, numbers, choices));
    } else {
      textures_before_.push_back(MakeTexture(resource, numbers, choices));
    }
  }
  Bindings bindings = Inputs();
  const Outcome outcome = Interpret(*module_, bindings);
  problem_ = outcome.problem;
  strays_ = outcome.strays;
  for (size_t i = 0; i < buffers_.size(); ++i)
    buffers_[i].after = std::move(bindings.buffers[i].bytes);
  textures_after_ = std::move(bindings.textures);
}

Bindings Oracle::Inputs() const {
  Bindings bindings{.textures = textures_before_};
  for (const Buffer& buffer : buffers_) bindings.buffers.push_back({buffer.binding, buffer.before});
  return bindings;
}

std::string Oracle::Compare(const Bindings& results) const {
  for (size_t i = 0; i < buffers_.size(); ++i) {
    const Buffer& buffer = buffers_[i];
    for (size_t word = 0; word < buffer.is_float.size(); ++word) {
      uint32_t wanted = 0;
      uint32_t got = 0;
      std::memcpy(&wanted, &buffer.after[word * 4], 4);
      std::memcpy(&got, &results.buffers[i].bytes[word * 4], 4);
      if (got == wanted || (buffer.is_float[word] && (got | wanted) << 1 == 0)) continue;
      return absl::StrCat("wrong value: binding ", buffer.binding.binding, " has ", got,
                          " at byte ", word * 4, ", not ", wanted);
    }
  }
  for (size_t i = 0; i < textures_after_.size(); ++i) {
    if (results.textures.at(i).texels == textures_after_[i].texels) continue;
    return absl::StrCat("wrong value: in the texture at binding ",
                        textures_after_[i].binding.binding);
  }
  return {};
}

std::string Oracle::Check(const Module& other) const {
  Bindings bindings = Inputs();
  const std::string problem = Interpret(other, bindings).problem;
  return problem.empty() ? Compare(bindings) : problem;
}

}  // namespace woad::fuzz
