#include "spirv/writer/sections.h"

#include <algorithm>

#include "spirv/writer/extensions.h"

namespace woad::spirv::writer {
namespace {

// The number of a tool that has not registered one with Khronos.
constexpr uint32_t kGenerator = 0;

}  // namespace

Sections::Sections(raise::Context& context)
    : version(VersionOf(context)),
      vulkan_memory_model(UsesVulkanMemoryModel(context)),
      entry_points(context.m.arena, 32),
      execution_modes(context.m.arena, 16),
      sources(context.m.arena, 0),
      names(context.m.arena, 0),
      decorations(context.m.arena, 256),
      declarations(context.m.arena, 256 + context.m.value_bound() / 4),
      functions(context.m.arena, 4 * size_t{context.m.value_bound()}),
      variables(context.m.arena, 64),
      context_(context),
      capabilities_(1, SpvCapabilityShader, context.m.arena),
      extensions_(context.m.arena),
      unique_types_(context.m.arena, 30),
      insertions_(context.m.arena) {
  insertions_.reserve(context.m.functions().bound);
  if (vulkan_memory_model) Require(SpvCapabilityVulkanMemoryModel);
}

bool Sections::Requires(SpvCapability capability) const {
  return std::find(capabilities_.begin(), capabilities_.end(), capability) != capabilities_.end();
}

void Sections::Require(SpvCapability capability) {
  if (Requires(capability)) return;
  capabilities_.push_back(capability);
  const std::string_view extension = ExtensionOf(capability, version);
  if (!extension.empty()) RequireExtension(extension);
}

void Sections::RequireExtension(std::string_view name) {
  if (std::ranges::count(extensions_, name) == 0) extensions_.push_back(name);
}

SpvId Sections::UniqueType(SpvOp op, std::span<const uint32_t> operands) {
  const uint32_t first_word = static_cast<uint32_t>(operands.size() + 2) << SpvWordCountShift | op;
  uint64_t hash = unique_types_.seed() + first_word;
  for (const uint32_t operand : operands) hash = HashWord(hash, operand);
  const auto equals = [&](uint32_t offset) {
    const uint32_t* id = declarations.words().data() + offset;
    return id[-1] == first_word && std::equal(operands.begin(), operands.end(), id + 1);
  };
  const auto make = [&] {
    const auto offset = static_cast<uint32_t>(declarations.size() + 1);
    uint32_t* word = declarations.Reserve(op, operands.size() + 1);
    *word++ = NewId();
    for (const uint32_t operand : operands) *word++ = operand;
    return offset;
  };
  const uint32_t offset = unique_types_.Intern(hash, equals, make);
  return declarations.words()[offset];
}

void Sections::WritePreamble(Words& preamble) const {
  for (const uint32_t word : {uint32_t{SpvMagicNumber}, version.word(), kGenerator, bound_, 0U}) {
    preamble.Add(word);
  }
  for (const SpvCapability capability : capabilities_) preamble.Emit(SpvOpCapability, {capability});
  for (const std::string& name : context_.output.extensions)
    preamble.EmitWithString(SpvOpExtension, {}, name);
  if (extended_set_ != 0) {
    preamble.EmitWithString(SpvOpExtInstImport, {extended_set_}, "GLSL.std.450");
  }
  const bool has_addresses = Requires(SpvCapabilityPhysicalStorageBufferAddresses);
  preamble.Emit(
      SpvOpMemoryModel,
      {has_addresses ? SpvAddressingModelPhysicalStorageBuffer64 : SpvAddressingModelLogical,
       vulkan_memory_model ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450});
}

void Sections::Finish() {
  for (const std::string_view name : extensions_)
    context_.output.extensions.push_back(Concat("SPV_", name));
  Words preamble(context_.m.arena, 32);
  WritePreamble(preamble);
  const std::array<const Words*, 7> parts = {&preamble, &entry_points, &execution_modes, &sources,
                                             &names,    &decorations,  &declarations};
  size_t size = functions.size() + variables.size();
  bool overflowed = functions.overflowed();
  for (const Words* part : parts) {
    size += part->size();
    overflowed |= part->overflowed();
  }
  const Limits& limits = context_.options.limits;
  if (overflowed) {
    context_.diagnostics.Error(SourcePoint{}, "a name or a list is too long for SPIR-V, whose ",
                               "instructions have at most ", kMaxInstructionWords, " words");
  } else if (bound_ > limits.spirv_id_bound) {
    context_.diagnostics.Error(SourcePoint{}, "the SPIR-V needs an id bound of ", bound_,
                               ", and the limit spirv_id_bound is ", limits.spirv_id_bound);
  } else if (size * sizeof(uint32_t) > limits.output_bytes) {
    context_.diagnostics.Error(SourcePoint{}, "the SPIR-V has ", size * sizeof(uint32_t),
                               " bytes, and the limit output_bytes is ", limits.output_bytes);
  }
  if (context_.failed()) return;
  context_.output.least_version = {'1', '.', static_cast<char>('0' + version.minor)};
  std::vector<uint32_t>& out = context_.output.spirv;
  out.reserve(size);
  for (const Words* part : parts) out.insert(out.end(), part->words().begin(), part->words().end());
  AppendFunctions(out);
}

void Sections::AppendFunctions(std::vector<uint32_t>& out) {
  InsertVariablesHere();
  const uint32_t* code = functions.words().data();
  const uint32_t* locals = variables.words().data();
  Insertion done = {};
  for (const Insertion& insertion : insertions_) {
    out.insert(out.end(), locals + done.in_variables, locals + insertion.in_variables);
    out.insert(out.end(), code + done.in_functions, code + insertion.in_functions);
    done = insertion;
  }
}

}  // namespace woad::spirv::writer
