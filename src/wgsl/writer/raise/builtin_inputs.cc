#include "wgsl/writer/raise/builtin_inputs.h"

#include <array>

#include "ir/formula.h"
#include "raise/internal_values.h"
#include "raise/signatures.h"

namespace woad::wgsl {

using namespace ir;

namespace {

using Kind = InternalValue::Kind;

// None if it stays an input.
Value Compute(raise::Context& context, Builder& b, FunctionId entry_point, BuiltinValue builtin) {
  const auto internal = [&](Kind kind) { return LoadInternalValue(context, b, kind); };
  const auto always = [&](double number) {
    return b.Let(Spelling(builtin), b.m.Splat(TypeOfBuiltin(builtin), number));
  };
  // clang-format off
  switch (builtin) {
    case BuiltinValue::kBaseVertex:     return internal(Kind::kFirstVertex);
    case BuiltinValue::kBaseInstance:   return internal(Kind::kFirstInstance);
    case BuiltinValue::kDrawIndex:      return internal(Kind::kDrawIndex);
    case BuiltinValue::kViewIndex:      return internal(Kind::kViewIndex);
    case BuiltinValue::kSamplePosition: return SamplePosition(context, b, entry_point);
    // There is one device, no stage chooses a layer or a viewport, and a fragment is one pixel.
    case BuiltinValue::kDeviceIndex:
    case BuiltinValue::kLayer:
    case BuiltinValue::kViewportIndex:
    case BuiltinValue::kShadingRate:    return always(0);
    case BuiltinValue::kFragmentSize:
    case BuiltinValue::kFragmentInvocationCount: return always(1);
    default:                            return {};
  }
  // clang-format on
}

}  // namespace

// WebGPU has one sample at the centre, or four in the standard pattern.
Value SamplePosition(raise::Context& context, Builder& b, FunctionId entry_point) {
  constexpr float kEighths[4][2] = {{3, 1}, {7, 3}, {1, 5}, {5, 7}};
  Module& m = context.m;
  constexpr TypeId kVec2F = VectorOf(Scalar::kF32, 2);
  std::array<Value, 4> pattern;
  for (size_t i = 0; i < pattern.size(); ++i)
    pattern[i] =
        m.Composite(kVec2F, std::array{m.F32(kEighths[i][0] / 8), m.F32(kEighths[i][1] / 8)});
  const Value index = raise::FindOrAddInput(m, entry_point, BuiltinValue::kSampleIndex, kU32);
  const Term of_four(b, b.Access(m.Composite(m.types.Array(kVec2F, 4), pattern), index));
  return Select(of_four, 0.5, Term(b, LoadInternalValue(context, b, Kind::kSampleCount)) == 1);
}

void ComputeBuiltinInputs(raise::Context& context) {
  Module& m = context.m;
  for (const FunctionId id : m.functions()) {
    Function& function = m[id];
    if (!function.is_entry_point()) continue;
    Builder b(m);
    b.PrependTo(function.body);
    for (size_t i = function.params.size(); i-- > 0;) {
      const Value computed = Compute(context, b, id, function.param_io[i].builtin);
      if (!computed) continue;
      m.Replace(function.params[i], computed);
      const size_t count = function.params.size() - 1;
      for (size_t j = i; j < count; ++j) {
        function.params[j] = function.params[j + 1];
        function.param_io[j] = function.param_io[j + 1];
      }
      function.params = function.params.first(count);
    }
  }
}

}  // namespace woad::wgsl
