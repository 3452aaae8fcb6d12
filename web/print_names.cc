// Prints types/names.d.ts: a TypeScript union of the words that JSON has for each enumeration.
#include <cstdio>
#include <string>
#include <vector>

#include "api/spellings.h"
#include "ir/enums.h"
#include "ir/text_form.h"
#include "woad/formats.h"

namespace woad {
namespace {

template <typename Words>
void PrintUnion(const char* name, const Words& words) {
  std::string line;
  for (const std::string_view word : words) {
    if (!word.empty()) line += (line.empty() ? "\"" : " | \"") + std::string(word) + '"';
  }
  std::printf("export type %s = %s;\n", name, line.c_str());
}

// `name_of` is empty for a number that is no enumerator.
template <typename Enum>
void PrintNames(const char* name, std::string_view (*name_of)(Enum)) {
  std::vector<std::string_view> words;
  for (int i = 0; i <= UINT8_MAX; ++i) words.push_back(name_of(static_cast<Enum>(i)));
  PrintUnion(name, words);
}

void PrintAll() {
  PrintNames<Format>("Format", NameOf);
  PrintNames<Stage>("Stage", NameOf);
  PrintNames<Capability>("Capability", NameOf);
  PrintNames<Workaround>("Workaround", NameOf);
  PrintNames<SpirvVersion>("SpirvVersion", NameOf);
  PrintNames<ShaderModel>("ShaderModel", NameOf);
  PrintNames<HlslVersion>("HlslVersion", NameOf);
  PrintNames<MslVersion>("MslVersion", NameOf);
  PrintNames<Severity>("Severity", api::JsonName);
  PrintNames<TypeLayout::Kind>("TypeKind", api::JsonName);
  PrintNames<ResourceKind>("ResourceKind", api::JsonName);
  PrintNames<TextureKind>("TextureKind", api::JsonName);
  PrintNames<BindingRole>("BindingRole", api::JsonName);
  PrintNames<BindingForm>("BindingForm", api::JsonName);
  PrintNames<InternalValue::Kind>("InternalValueKind", api::JsonName);
  PrintUnion("ScalarType", ir::kSpellingsOf<ir::Scalar>);
  PrintUnion("Feature", ir::kSpellingsOf<Feature>);
  PrintUnion("Access", ir::kSpellingsOf<Access>);
  PrintUnion("TextureDimension", ir::kSpellingsOf<TextureDim>);
  PrintUnion("TexelFormat", ir::kSpellingsOf<TexelFormat>);
  PrintUnion("Builtin", ir::kSpellingsOf<BuiltinValue>);
  PrintUnion("Interpolation", ir::kSpellingsOf<Interpolation>);
  PrintUnion("Sampling", ir::kSpellingsOf<Sampling>);
  PrintUnion("ExecutionMode", ir::kSpellingsOf<ir::ExecutionMode>);
  PrintUnion("AddressSpace", ir::kSpellingsOf<ir::AddressSpace>);
  PrintUnion("Qualifier", ir::kQualifierSpellings);
}

}  // namespace
}  // namespace woad

int main() { woad::PrintAll(); }
