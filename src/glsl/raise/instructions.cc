#include "glsl/raise/instructions.h"

#include "glsl/intrinsics.h"
#include "glsl/raise/bitcast.h"
#include "glsl/raise/builtins.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/indices.h"
#include "glsl/raise/large_zeros.h"
#include "glsl/raise/synchronization.h"
#include "glsl/raise/textures.h"
#include "ir/resources.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

std::span<const CombinedSampler> RaiseInstructions(raise::Context& context,
                                                   FunctionId entry_point) {
  Module& m = context.m;
  m.intrinsic_name = IntrinsicName;
  const Stage stage = m[entry_point].stage;
  MakeOrderedMemoryCoherent(m);
  MakeAliasedBuffersVolatile(m);
  const bool fences_accesses = NeedsFencedAccesses(m);
  const Version& version = VersionOf(context.options);
  CombinedSamplers samplers(m, version);
  raise::LargeZeros zeros(m, kLargeZeros);
  Rewrite(
      m,
      [&](Builder& b, Value value) {
        if (fences_accesses && (m[value].Is(Op::kLoad) || m[value].Is(Op::kStore)))
          FenceAccess(b, value);
        const Inst& inst = m[value];
        if (inst.Is(Op::kLoad) || inst.Is(Op::kStore)) {
          const Inst& target = m[inst.arg(0)];
          Inst& pointer = m[PicksResource(m, target) ? target.arg(0) : inst.arg(0)];
          if (!pointer.Is(Op::kGlobal))
            return inst.Is(Op::kStore) ? WidenMatrixStore(b, value) : value;
          const AddressSpace space = m[pointer.type].space;
          if (IsBufferSpace(space)) pointer.flags |= kUsedWhole;
          return space == AddressSpace::kInput ? WidenInput(context, b, value) : value;
        }
        if (inst.Is(Op::kAccess)) {
          if (!m[inst.arg(1)].Is(Op::kConstant)) SelectBoolIndex(b, value);
          return value;
        }
        if (inst.Is(Op::kVar)) return zeros.RaiseVariable(b, value);
        if (inst.Is(Op::kConstruct)) return RaiseConstruct(b, value);
        if (Has(inst.op, kOrdersMemory)) return RaiseBarrier(b, value, stage, version);
        if (!IsBuiltinFunction(inst.op) && !inst.Is(Op::kAnd) && !inst.Is(Op::kOr)) return value;
        if (inst.Is(Op::kBitcast)) return RaiseBitcast(b, value);
        if (Has(inst.op, kIsAtomic)) return RaiseAtomic(b, value, version);
        if (Has(inst.op, kTexture)) {
          return RaiseTextureBuiltin(context, entry_point, samplers, b, value);
        }
        return RaiseBuiltin(context, b, value);
      },
      Replacing::kInPlace);
  RaiseLargeZeros(m, zeros, entry_point);
  return samplers.Finish();
}

}  // namespace woad::glsl
