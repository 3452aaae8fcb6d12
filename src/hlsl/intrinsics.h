// The operations that the raise passes hand to the printer, from the table in intrinsics.def.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/module.h"

namespace woad::hlsl {

enum class Intrinsic : uint8_t {
#define WOAD_INTRINSIC(name, ...) k##name,
#include "hlsl/intrinsics.def"
#undef WOAD_INTRINSIC
};

// How a call with the operands a, b, c and the type T is written.
enum class Form : uint8_t {
  kFunction,       // name(a, b, c)
  kConverted,      // T(name(a, b, c))
  kNarrowed,       // name(uint16_t(a))
  kCast,           // nameN(a), where T has N components
  kOperand,        // a
  kAssignment,     // a = b
  kMethod,         // a.name(b, c)
  kNegatedMethod,  // !a.name()
  kTypedMethod,    // a.name<T>(b, c), where T is c's type if there is no result
  kWideMethod,     // a.name(b, uint64_t(c) | uint64_t(d) << 32)
  kInterlocked,    // A method if a is a buffer, and otherwise a function.
  kSubscript,      // a[b], or a[b] = c
  kSample,         // a.sample[b][c], or a.sample[b][c] = d
  kEmit,           // a.name(output)
  kOfHit,          // a.Committedname() or a.Candidatename(), as the constant b says
  kTrace,          // Four operands make a RayDesc.
};

struct Spelling {
  std::string_view name;
  Form form = Form::kFunction;
  // For kOfHit, if it is not `name`.
  std::string_view candidate_name = {};
};

inline constexpr Spelling kIntrinsics[] = {
#define WOAD_INTRINSIC(name, spelling, form) {spelling, Form::k##form},
#include "hlsl/intrinsics.def"
#undef WOAD_INTRINSIC
};

// For the IR's text form.
inline std::string_view IntrinsicName(uint32_t intrinsic) {
  static constexpr std::string_view kNames[] = {
#define WOAD_INTRINSIC(name, ...) #name,
#include "hlsl/intrinsics.def"
#undef WOAD_INTRINSIC
  };
  return kNames[intrinsic];
}

inline bool Calls(const ir::Inst& inst, Intrinsic intrinsic) {
  return inst.Is(ir::Op::kIntrinsic) && static_cast<Intrinsic>(inst.immediate) == intrinsic;
}

}  // namespace woad::hlsl
