#include "spirv/reader/read.h"

#include <cstring>

#include "ir/reach.h"
#include "ir/static_uses.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/entry_points.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/scan.h"
#include "spirv/reader/variable_pointers.h"
#include "spirv/reader/variables.h"

namespace woad::spirv {
namespace {

constexpr size_t kHeaderWords = 5;
constexpr uint32_t kOldestVersion = 0x10000;
constexpr uint32_t kNewestVersion = 0x10600;

constexpr uint32_t Swapped(uint32_t word) {
  return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

// In this machine's byte order, with the header checked. Empty if it is refused.
std::span<const uint32_t> Words(std::string_view bytes, const Limits& limits, Arena& arena,
                                Diagnostics& diagnostics) {
  const auto refuse = [&](const auto&... pieces) {
    diagnostics.Error(SourcePoint{}, pieces...);
    return std::span<const uint32_t>();
  };
  if (bytes.size() > limits.input_bytes) {
    return refuse("the input is past the limit of ", limits.input_bytes, " bytes");
  }
  if (bytes.size() < kHeaderWords * 4) return refuse("not SPIR-V: it is shorter than a header");
  const std::span<uint32_t> words(arena.Uninitialized<uint32_t>(bytes.size() / 4),
                                  bytes.size() / 4);
  std::memcpy(words.data(), bytes.data(), words.size_bytes());
  if (words[0] == Swapped(SpvMagicNumber)) {
    for (uint32_t& word : words) word = Swapped(word);
  }
  if (words[0] != SpvMagicNumber) return refuse("not SPIR-V: the magic number is missing");
  if (bytes.size() % 4 != 0) return refuse("invalid SPIR-V: its size is not a multiple of 4");
  if (words[1] < kOldestVersion || words[1] > kNewestVersion) {
    return refuse("not supported: SPIR-V ", words[1] >> 16, '.', words[1] >> 8 & 0xFF,
                  "; woad reads 1.0 to 1.6");
  }
  if (words[3] > limits.spirv_id_bound) {
    return refuse("the id bound is past the limit of ", limits.spirv_id_bound);
  }
  return words;
}

// Each function and variable statically uses the overrides that size its structs.
bool MayDeriveStaticUses(reader::Reader& r) {
  if (!r.m.MayHold(ir::Op::kOverride)) return true;
  uint64_t members = 0;
  for (ir::TypeId id{ir::kFixedTypeCount}; id.index < r.m.types.size(); ++id.index) {
    if (r.m[id].Has(ir::kOverrideSized)) members += r.m.types.Members(id).size();
  }
  constexpr uint64_t kUsesPerInstruction = 8;
  return r.errors.Spend(members * (r.m.functions().bound + r.m.globals().bound) /
                        kUsesPerInstruction);
}

void ReadWords(reader::Reader& r, std::span<const uint32_t> words,
               std::vector<BindingMove>& split_samplers) {
  const reader::Declarations module = reader::Decode(r, words.subspan(kHeaderWords));
  r.b.source = {};
  if (module.entry_points.empty()) r.errors.Fail("the SPIR-V module has no entry point");
  if (r.failed()) return;
  const ArenaVector<reader::FunctionInfo*> functions = reader::Scan(r, module.entry_points);
  if (!r.failed() && r.facts.allows_variable_pointers) reader::FindPointerTargets(r, module);
  if (!r.failed()) reader::DeclareVariables(r, module, split_samplers);
  r.b.source = {};
  if (!r.failed()) reader::LowerEntryPoints(r, module, functions);
  if (!r.failed()) reader::FlagDiscards(r);
  if (!r.failed() && MayDeriveStaticUses(r)) ir::DeriveStaticUses(r.m);
}

}  // namespace

std::unique_ptr<ir::Module> Read(std::string_view name, std::string_view bytes,
                                 const ReadOptions& options, std::vector<Diagnostic>& diagnostics,
                                 std::vector<BindingMove>& split_samplers) {
  // An instruction of the IR comes from about four words.
  const size_t size = bytes.size() <= options.limits.input_bytes ? bytes.size() : 0;
  auto module = std::make_unique<ir::Module>(size / 16 + 64);
  module->source.name = module->arena.CopyText(name);
  Diagnostics sink(module->source, options.limits.diagnostics);
  Arena arena;
  const std::span<const uint32_t> words = Words(bytes, options.limits, arena, sink);
  if (!words.empty()) {
    reader::Reader r(*module, options, sink, words.size(), words[3]);
    ReadWords(r, words, split_samplers);
  }
  if (!sink.has_errors())
    ir::CheckReachOfEntryPoints(*module, options.limits.evaluation_steps, sink);
  if (sink.has_errors()) {
    module.reset();
    split_samplers.clear();
  }
  diagnostics = sink.Take();
  return module;
}

}  // namespace woad::spirv
