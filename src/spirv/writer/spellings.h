// How SPIR-V spells the IR's operations.
#pragma once

#include "base/spirv.h"

#include <array>
#include <cstdint>

#include "ir/enums.h"
#include "ir/ops.h"
#include "spirv/writer/intrinsics.h"

namespace woad::spirv::writer {

// How an operation's arguments become an instruction's operands.
enum class Form : uint8_t {
  // The printer has a case for it, or a raise pass has replaced it.
  kSpecial,
  kCore,         // The arguments.
  kExtended,     // The same, in GLSL.std.450.
  kReversed,     // The arguments, last first.
  kAtomic,       // The pointer, a scope, `detail` memory semantics, the other arguments.
  kBarrier,      // The scopes and semantics of its ir::Barrier.
  kPackedDot,    // The arguments, and the format 4x8.
  kGroup,        // A scope, the arguments.
  kScan,         // A scope, the group operation in `detail`, the arguments.
  kQuadSwap,     // A scope, the argument, the direction in `detail`.
  kImage,        // The arguments, of which number `detail` is a literal mask.
  kSampled,      // The same, with the first two combined.
  kPointers,     // The arguments, some of which are pointers. A bool becomes an integer.
  kInterpolant,  // The same, in GLSL.std.450.
  kClock,        // The scope in `detail`.
  kStream,       // The stream, if the module has several, with the opcode in `detail`.
};

// By ir::ScalarKind.
using CodesByKind = std::array<uint16_t, 5>;

struct Spelling {
  // Indexed by the scalar type of the first argument, or of what that points to.
  uint16_t Code(ir::Scalar scalar) const { return codes[static_cast<size_t>(InfoOf(scalar).kind)]; }

  Form form = Form::kSpecial;
  uint16_t capability = SpvCapabilityShader;
  uint16_t detail = 0;
  CodesByKind codes = {};
};

extern const std::array<Spelling, ir::kOpCount> kSpellings;

inline const Spelling& SpellingOf(ir::Op op) { return kSpellings[static_cast<size_t>(op)]; }
const Spelling& SpellingOf(Intrinsic intrinsic);

// Between different numeric types, but not from an unsigned integer to a wider signed one.
SpvOp ConversionOf(ir::Scalar from, ir::Scalar to);

}  // namespace woad::spirv::writer
