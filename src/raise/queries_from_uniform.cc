#include "raise/queries_from_uniform.h"

#include "ir/formula.h"
#include "ir/resources.h"
#include "raise/bindings.h"
#include "raise/internal_values.h"

namespace woad::raise {

using namespace ir;

namespace {

using Kind = InternalValue::Kind;

// More would not fit the least that a uniform buffer may hold.
constexpr uint32_t kMostElements = 4096;

// `pointer` is a global, or one element of it.
Value ValueOf(Context& context, Builder& b, Kind kind, Value pointer) {
  Module& m = b.m;
  if (m[pointer].Is(Op::kGlobal)) return LoadInternalValue(context, b, kind, m[pointer].global());
  const Value array = m[pointer].arg(0);
  if (const uint32_t count = m.PointeeOf(array).count; count == 0 || count > kMostElements) {
    context.diagnostics.Error(b.source, "the host must supply a size for each element of '",
                              m.NameOf(array), "', so it needs a fixed length of at most ",
                              kMostElements);
    return m.U32(1);
  }
  return LoadInternalValue(context, b, kind, m[array].global(), m[pointer].arg(1));
}

Value ArrayLength(Context& context, Builder& b, const Inst& query) {
  const Module& m = b.m;
  // A guard asks, within an unsized descriptor array. The caller has allowed unchecked memory.
  if (query.HasFlag(kUnguarded)) return b.m.U32(UINT32_MAX);
  Value pointer = query.arg(0);
  const uint32_t stride = m.PointeeOf(pointer).stride;
  uint32_t offset = 0;
  for (; m[pointer].Is(Op::kAccess) && !PicksResource(m, m[pointer]); pointer = m[pointer].arg(0)) {
    offset += m.types.Members(m.TypeOf(m[pointer].arg(0)).element).back().offset;
  }
  Term bytes(b, ValueOf(context, b, Kind::kBufferBytes, pointer));
  if (offset != 0) bytes = bytes - offset;
  return b.Apply(Op::kDivide, {bytes, b.m.U32(stride)}, kUnguarded);
}

}  // namespace

void AnswerQueriesFromUniform(Context& context, ResourceQueries queries) {
  Module& m = context.m;
  const auto listed = std::get<0>(queries.listed_buffers);
  const auto also_listed = std::get<1>(queries.listed_buffers);
  const bool any_lengths = (queries.array_lengths || !listed.empty() || !also_listed.empty()) &&
                           m.MayHold(Op::kArrayLength);
  queries.texture_levels &= m.MayHold(Op::kTextureNumLevels);
  queries.texture_samples &= m.MayHold(Op::kTextureNumSamples);
  if (!any_lengths && !queries.texture_levels && !queries.texture_samples) return;

  Rewrite(
      m,
      [&](Builder& b, Value value) {
        const Inst& inst = m[value];
        if (inst.Is(Op::kArrayLength)) {
          const GlobalId buffer = m[RootOf(m, inst.arg(0))].global();
          const bool wanted = queries.array_lengths || IsListed(context, buffer, listed) ||
                              IsListed(context, buffer, also_listed);
          return wanted ? ArrayLength(context, b, inst) : value;
        }
        const bool levels = inst.Is(Op::kTextureNumLevels) && queries.texture_levels;
        if (!levels && !(inst.Is(Op::kTextureNumSamples) && queries.texture_samples)) return value;
        return ValueOf(context, b, levels ? Kind::kTextureLevels : Kind::kTextureSamples,
                       m[inst.arg(0)].arg(0));
      },
      Replacing::kInPlace);
}

}  // namespace woad::raise
