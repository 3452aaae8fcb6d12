// The resolver's longer messages, which name types as they were written and suggest fixes.
#pragma once

#include "base/counted.h"
#include "ir/overloads.h"
#include "wgsl/reader/context.h"

namespace woad::wgsl {

// A type in quotes, as the user wrote it if that can be found.
[[gnu::cold]] std::string Describe(const Context& c, const Operand& operand);
[[gnu::cold]] std::string Describe(const Context& c, TypeId id, Expr written = {});
[[gnu::cold]] Expr WrittenType(const Context& c, const Operand& operand);
// Such as "a type" or "a builtin function".
[[gnu::cold]] std::string_view KindOf(const Context& c, const Operand& operand);
[[gnu::cold]] std::string_view KindOf(Predeclared::Kind kind);

[[gnu::cold]] Failure ReportWrongKind(Context& c, const Operand& operand, std::string_view wanted,
                                      const char* hint = "");
[[gnu::cold]] bool ReportNotValue(Context& c, Operand& operand);
[[gnu::cold]] bool ReportPhase(Context& c, const Operand& operand, Phase latest,
                               std::string_view what);
[[gnu::cold]] Failure ReportNotReference(Context& c, const Operand& operand, const char* action);
[[gnu::cold]] Failure ReportMismatch(Context& c, const Operand& operand, TypeId wanted,
                                     Expr written = {});
[[gnu::cold]] Failure ReportNoMember(Context& c, const Operand& base, Symbol name);
[[gnu::cold]] void ReportNoOverload(Context& c, Op op, Operands args);
[[gnu::cold]] void ReportUnknownName(Context& c, const Node& node);
[[gnu::cold]] void ReportUnknownWord(Context& c, const Name& word, const char* what,
                                     ir::SpellingList spellings);
[[gnu::cold]] void NoteDeclaration(Context& c, const Operand& name);
[[gnu::cold]] void NoteLayout(Context& c, const Declaration& declaration,
                              std::span<const ir::Member> members);

// overload_text.cc
// An overload as the specification would write it. A texture overload is shown for `texture`, which
// it must accept.
std::string DescribeOverload(const ir::Types& types, ir::Op op, const ir::Overload& overload,
                             ir::TypeId texture);
// The kinds of texture that some overload of `op` takes.
std::string DescribeTextures(ir::Op op);

// foreign_names.cc
// What WGSL has for a name from GLSL or HLSL, or nothing.
std::string WgslSpellingOf(std::string_view foreign);

}  // namespace woad::wgsl
