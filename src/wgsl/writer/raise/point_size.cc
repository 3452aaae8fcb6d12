#include "wgsl/writer/raise/point_size.h"

#include <algorithm>

#include "ir/walk.h"
#include "raise/parts.h"

namespace woad::wgsl {

using namespace ir;

namespace {

void DropMember(raise::Context& context, Function& function, uint32_t dropped) {
  Module& m = context.m;
  const StructInfo info = m.types.Info(function.return_type);
  ArenaVector<Member> members(info.members.begin(), info.members.end(), m.arena);
  members.erase(members.begin() + dropped);
  function.return_type = m.types.NaturalStruct(info.name, members);
  bool always_one = true;
  ArenaVector<Value> parts(m.arena);
  Rewrite(m, function.body, [&](Builder& b, Value value) {
    if (!m[value].Is(Op::kReturn)) return value;
    parts.clear();
    for (uint32_t i = 0; i < info.members.size(); ++i)
      parts.push_back(raise::PartOf(b, m[value].arg(0), i));
    always_one &= parts[dropped] == m.F32(1);
    parts.erase(parts.begin() + dropped);
    const Value result = b.Construct(function.return_type, std::span<const Value>(parts));
    m[value].arg(0) = result;
    return value;
  });
  if (always_one) return;
  context.diagnostics.Report(Severity::kWarning, {}, function.source, "'", function.name,
                             "' sets the point size, which WGSL cannot: points are one pixel wide");
}

}  // namespace

void DropPointSize(raise::Context& context) {
  Module& m = context.m;
  for (const FunctionId id : m.functions()) {
    if (m[id].stage != Stage::kVertex) continue;
    const std::span<const Member> members = m.types.Members(m[id].return_type);
    const auto size = std::find_if(members.begin(), members.end(), [](const Member& member) {
      return member.io.builtin == BuiltinValue::kPointSize;
    });
    if (size == members.end() || members.size() == 1) continue;
    DropMember(context, m[id], static_cast<uint32_t>(size - members.begin()));
    context.Finished("point size");
  }
}

}  // namespace woad::wgsl
