#include "generator/oracle.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/concat.h"
#include "generator/generate.h"
#include "woad/render.h"

namespace woad::fuzz {
namespace {

constexpr uint8_t kPadding = 0xCD;
// Above what any generated program takes, so that a reducer cannot get stuck.
constexpr uint64_t kStepLimit = 2000000;

void Fill(const Reflection& reflection, const TypeLayout& type, size_t offset, Choices& choices,
          Oracle::Buffer& buffer) {
  for (const MemberLayout& member : type.members)
    Fill(reflection, reflection.types[member.type], offset + member.offset, choices, buffer);
  if (type.kind == TypeLayout::Kind::kStruct) return;
  if (type.kind != TypeLayout::Kind::kScalar && type.kind != TypeLayout::Kind::kAtomic) {
    for (size_t i = 0; i < (type.count != 0 ? type.count : kInvocations); ++i) {
      Fill(reflection, reflection.types[type.element], offset + i * type.stride, choices, buffer);
    }
    return;
  }
  const bool is_float = type.scalar == ScalarType::kF32;
  const uint32_t bits =
      is_float ? std::bit_cast<uint32_t>(static_cast<float>(choices.Below(2 * kLargestFloat + 1)) -
                                         kLargestFloat)
               : choices.Bits();
  std::memcpy(&buffer.before[offset], &bits, sizeof bits);
  buffer.is_float[offset / 4] = is_float;
}

// Returns what went wrong, or nothing. The generator strays out of bounds on purpose.
std::string Interpret(const Module& module, Bindings& bindings) {
  RunResult result = Run(module, {.step_limit = kStepLimit}, bindings);
  std::erase_if(result.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.severity != Severity::kError ||
           diagnostic.message.find("out of bounds") != std::string::npos;
  });
  return result.ok() ? ""
                     : "the run fails: " + RenderDiagnostics(result.diagnostics, "program", {});
}

}  // namespace

Oracle::Oracle(std::string_view source, uint64_t seed) {
  ReadResult read = ReadWgsl("program", source);
  module_ = std::move(read.module);
  const Reflection reflection = module_ ? Reflect(*module_) : Reflection{};
  if (reflection.entry_points.size() != 1) {
    problem_ = "it is refused, or has no entry point\n" +
               RenderDiagnostics(read.diagnostics, "program", source);
    return;
  }
  for (const Resource& resource : reflection.entry_points[0].resources) {
    const TypeLayout& type = reflection.types[resource.type];
    const bool uniform = resource.kind == ResourceKind::kUniformBuffer;
    size_t size = type.kind == TypeLayout::Kind::kArray && type.count == 0
                      ? size_t{type.stride} * kInvocations
                      : type.size;
    if (uniform) size = (size + 15) / 16 * 16;
    Buffer& buffer = buffers_.emplace_back(Buffer{
        resource.binding, uniform, std::vector(size, kPadding), {}, std::vector<bool>(size / 4)});
    Choices choices(seed * 16 + resource.binding.binding + (uint64_t{1} << 63));
    Fill(reflection, type, 0, choices, buffer);
  }
  Bindings bindings = Inputs();
  problem_ = Interpret(*module_, bindings);
  for (size_t i = 0; i < buffers_.size(); ++i)
    buffers_[i].after = std::move(bindings.buffers[i].bytes);
}

Bindings Oracle::Inputs() const {
  Bindings bindings;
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
      return Concat("wrong value: binding ", buffer.binding.binding, " has ", got, " at byte ",
                    word * 4, ", not ", wanted);
    }
  }
  return {};
}

std::string Oracle::Check(const Module& other) const {
  Bindings bindings = Inputs();
  const std::string problem = Interpret(other, bindings);
  return problem.empty() ? Compare(bindings) : problem;
}

}  // namespace woad::fuzz
