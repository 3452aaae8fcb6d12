#include "spirv/reader/scan.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <cmath>

#include "spirv/reader/builtins.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/images.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/stage_operations.h"
#include "spirv/reader/variable_pointers.h"

namespace woad::spirv::reader {

// Where a pointer or handle comes from.
struct Origin {
  // Of the variable or parameter; of the innermost member, or else the same again; and of a sampled
  // image's sampler.
  Uses* root = nullptr;
  Uses* leaf = nullptr;
  Uses* sampler = nullptr;
  TypeInfo* pointee = nullptr;
};

namespace {

constexpr Uses kAnyWrite = kWritten | kWrittenDirectly | kWrittenNotOne;
constexpr Uses kSamplerUses = kCompared | kSampled | kLevelQueried;

// Composites, conversions, arithmetic, comparisons and derivatives: none uses a variable.
bool OnlyComputes(uint32_t op) {
  return (op >= SpvOpVectorExtractDynamic && op <= SpvOpCompositeInsert) ||
         (op >= SpvOpConvertFToU && op <= SpvOpFwidthCoarse);
}

class Scanner {
 public:
  Scanner(Reader& reader, FunctionInfo& function) : r(reader), function_(function) {}

  void Run() {
    r.b.source = function_.source;
    function_.param_uses = r.arena.Array<Uses>(function_.params.size());
    for (size_t i = 0; i < function_.params.size(); ++i) {
      TypeInfo& type = r.ids.Type(function_.params[i].type_id());
      Uses* uses = &function_.param_uses[i];
      if (type.op() == SpvOpTypePointer || !type.value) {
        SetOrigin(function_.params[i],
                  {uses, uses, uses, type.op() == SpvOpTypePointer ? type.element : &type});
      }
    }
    if (r.facts.has_pointer_values) {
      for (const Instruction param : function_.params) NotePointerValue(param);
      ForEachInstruction([&](Instruction inst) { NotePointerValue(inst); });
    }
    ForEachInstruction([&](Instruction inst) { Visit(inst); });
    if (r.facts.has_non_uniform)
      ForEachInstruction([&](Instruction inst) { NoteNonUniform(inst); });
    if (r.facts.allows_variable_pointers)
      ForEachInstruction([&](Instruction inst) { NoteEscapes(inst); });
    for (const BasicBlock& block : function_.blocks) {
      r.facts.discards |=
          block.terminator.op() == SpvOpKill || block.terminator.op() == SpvOpTerminateInvocation;
    }
  }

 private:
  template <typename Visitor>
  void ForEachInstruction(Visitor visit) {
    for (const BasicBlock& block : function_.blocks) {
      const uint32_t* end = block.terminator.next().words;
      for (Instruction inst = block.first; inst.words != end; inst = inst.next()) visit(inst);
    }
  }

  // Nothing needs to be known of function variables, so they have no root.
  Origin OriginOf(uint32_t id) {
    const Definition& definition = r.ids[id];
    if (definition.kind == Kind::kOrigin) return *definition.origin;
    if (definition.kind != Kind::kVariable) return {};
    Variable& variable = *definition.variable;
    if (variable.last_used_by != &function_) [[unlikely]]
      NoteFirstUse(variable);
    return {&variable.uses, &variable.uses, &variable.uses, variable.type};
  }

  [[gnu::noinline]] void NoteFirstUse(Variable& variable) {
    if (variable.uses == 0 && r.b.source) variable.source = r.b.source;
    variable.uses |= kReferenced;
    variable.last_used_by = &function_;
    function_.builtins |= BuiltinsNeededBy(variable);
  }

  void SetOrigin(Instruction inst, const Origin& origin) {
    if (origin.root != nullptr) {
      r.ids.DeclareLocal(inst.result_id(), Kind::kOrigin).origin = r.arena.New(origin);
    }
  }

  static void Mark(const Origin& origin, Uses uses) {
    if (origin.root == nullptr) return;
    *origin.root |= uses & ~(kLeafUses | kSampled | kLevelQueried);
    *origin.leaf |= uses & (kLeafUses | kRead);
    *origin.sampler |= uses & (kSamplerUses | kUsedNonUniformly);
  }

  // What is no variable, parameter or access chain may lead anywhere that its type allows.
  void NotePointerValue(Instruction inst) {
    const Definition& result = r.ids[inst.type_id()];
    if (result.kind != Kind::kType || result.type->op() != SpvOpTypePointer || !result.type->value)
      return;
    TypeInfo& type = *result.type;
    r.cache.pointer_values[inst.result_id()].type = &type;
    const bool has_own_origin = inst.op() == SpvOpFunctionParameter ||
                                inst.op() == SpvOpCopyObject || inst.op() == SpvOpAccessChain ||
                                inst.op() == SpvOpInBoundsAccessChain;
    if (has_own_origin && !IsAddressType(type)) return;
    Uses* uses = IsAddressType(type) ? &r.facts.address_uses : &UsesThrough(r, type);
    SetOrigin(inst, {uses, uses, uses, type.element});
  }

  // The operands that may be pointers, in an instruction that needs them as values.
  void NoteEscapes(Instruction inst) {
    const auto escape = [&](uint32_t first, uint32_t end) {
      for (uint32_t i = first; i < end; ++i) Mark(OriginOf(inst[i]), kEscapes);
    };
    switch (inst.op()) {
      case SpvOpReturnValue:
        return escape(1, 2);
      case SpvOpStore:
        return escape(2, 3);
      case SpvOpVariable:
      case SpvOpCompositeInsert:
      case SpvOpPtrAccessChain:
      case SpvOpInBoundsPtrAccessChain:
      case SpvOpPtrEqual:
      case SpvOpPtrNotEqual:
      case SpvOpPtrDiff:
        return escape(inst.op() == SpvOpVariable ? 4 : 3, 5);
      case SpvOpSelect:
      case SpvOpPhi:
      case SpvOpCompositeConstruct:
        return escape(3, inst.size());
      default:
        return;
    }
  }

  // Compilers differ in what they decorate: the index, the pointer, or the image that is loaded.
  void NoteNonUniform(Instruction inst) {
    const auto is_decorated = [&](uint32_t id) { return r.ids.DecorationsOf(id).is_non_uniform; };
    switch (inst.op()) {
      case SpvOpAccessChain:
      case SpvOpInBoundsAccessChain:
        NoteNonUniformIndices(inst);
        [[fallthrough]];
      case SpvOpLoad:
      case SpvOpCopyObject:
      case SpvOpSampledImage:
      case SpvOpImage:
      case SpvOpImageTexelPointer:
        if (is_decorated(inst.result_id())) Mark(OriginOf(inst.result_id()), kUsedNonUniformly);
        return;
      default:
        return;
    }
  }

  // Only the indices before the first struct can pick a descriptor.
  void NoteNonUniformIndices(Instruction chain) {
    const Origin origin = OriginOf(chain[3]);
    const TypeInfo* type = origin.pointee;
    for (const uint32_t index : chain.From(4)) {
      if (type == nullptr || !type->IsArray() || type->decorations->stride != kAbsent) return;
      if (r.ids.DecorationsOf(index).is_non_uniform) Mark(origin, kUsedNonUniformly);
      type = type->element;
    }
  }

  void Visit(Instruction inst) {
    switch (inst.op()) {
      case SpvOpLoad: {
        const Origin origin = OriginOf(inst[3]);
        if (origin.pointee == nullptr) return;
        return origin.pointee->HoldsHandles()
                   ? SetOrigin(inst, origin)
                   : Mark(origin, kRead | MemoryOperands{inst, 4}.uses(r));
      }
      case SpvOpStore:
        return VisitStore(inst);
      case SpvOpCopyMemory:
        return VisitCopy(inst);
      case SpvOpDemoteToHelperInvocation:
        r.facts.discards = true;
        return;
      case SpvOpAccessChain:
      case SpvOpInBoundsAccessChain:
        return VisitAccessChain(inst);
      case SpvOpImageTexelPointer:
        r.facts.has_storage_images = true;
        [[fallthrough]];
      case SpvOpCopyObject:
      case SpvOpImage:
      case SpvOpArrayLength:
        return SetOrigin(inst, OriginOf(inst[3]));
      case SpvOpSampledImage: {
        Origin origin = OriginOf(inst[3]);
        origin.sampler = OriginOf(inst[4]).root;
        if (origin.sampler != nullptr) SetOrigin(inst, origin);
        return;
      }
      case SpvOpImageRead:
      case SpvOpImageSparseRead:
        r.facts.has_storage_images |= (TexelUses(inst) & kAccessedCoherently) != 0;
        return Mark(OriginOf(inst[3]), kRead | TexelUses(inst));
      case SpvOpImageQueryLod:
        return Mark(OriginOf(inst[3]), kLevelQueried);
      case SpvOpImageWrite:
        r.facts.has_storage_images = true;
        return Mark(OriginOf(inst[1]), kWritten | TexelUses(inst));
      case SpvOpFunctionCall:
        return VisitCall(inst);
      case SpvOpExtInst:
        if (r.ids[inst[3]].kind == Kind::kGlslSet) return VisitGlslStd450(inst);
        [[fallthrough]];
      case SpvOpLine:
        ReadDebugInstruction(r, inst);
        return;
      default:
        if (!OnlyComputes(inst.op())) VisitOther(inst);
    }
  }

  void VisitGlslStd450(Instruction inst) {
    if (inst[4] >= GLSLstd450InterpolateAtCentroid && inst[4] <= GLSLstd450InterpolateAtOffset) {
      Mark(OriginOf(inst[5]), kRead | kInterpolated);
    } else if (inst[4] == GLSLstd450Modf || inst[4] == GLSLstd450Frexp) {
      Mark(OriginOf(inst[6]), kAnyWrite);
    }
  }

  void VisitOther(Instruction inst) {
    const uint32_t op = DenseOpcode(inst.op());
    if (op >= SpvOpImageSampleImplicitLod && op <= SpvOpImageDrefGather) {
      Mark(OriginOf(inst[3]), SamplingUses(inst) | TexelUses(inst));
    } else if (op == SpvOpAtomicLoad) {
      Mark(OriginOf(inst[3]), kRead | kAtomic | kHoldsAtomics);
    } else if (IsAtomic(op)) {
      Mark(OriginOf(inst[op == SpvOpAtomicStore ? 1 : 3]),
           kAnyWrite | kAtomic | kHoldsAtomics | (IsFloatAtomic(op) ? Uses{kFloatAtomic} : 0));
    } else if (op >= SpvOpGroupNonUniformElect && op <= SpvOpGroupNonUniformQuadSwap) {
      function_.builtins |= BuiltinsNeededBy(inst);
    } else if (op == SpvOpCooperativeMatrixLoadKHR) {
      Mark(OriginOf(inst[3]), kRead | MemoryOperands{inst, 6}.uses(r));
    } else if (op == SpvOpCooperativeMatrixStoreKHR) {
      Mark(OriginOf(inst[1]), kAnyWrite | MemoryOperands{inst, 5}.uses(r));
    } else if (const uint32_t at = op >= SpvOpTraceRayKHR ? PointerOperandAt(op) : 0) {
      Mark(OriginOf(inst[at]), kRead | kAnyWrite);
    }
  }

  void VisitStore(Instruction inst) {
    const Origin origin = OriginOf(inst[1]);
    if (origin.root == nullptr) return;
    const Definition& stored = r.ids[inst[2]];
    const bool one = stored.kind == Kind::kConstant && r.TypeOf(stored.value) == ir::kF32 &&
                     stored.value == r.m.F32(1);
    Mark(origin, (one ? kAnyWrite & ~kWrittenNotOne : kAnyWrite) | MemoryOperands{inst, 3}.uses(r));
  }

  void VisitCopy(Instruction inst) {
    const MemoryOperands operands{inst, 3};
    Mark(OriginOf(inst[1]), kAnyWrite | operands.uses(r));
    Mark(OriginOf(inst[2]), kRead | operands.OfSource().uses(r));
  }

  // The scope is the last image operand that a read or write can have.
  Uses TexelUses(Instruction inst) const {
    const uint32_t mask = inst[ImageOperandsAt(DenseOpcode(inst.op()))];
    const auto has = [&](uint32_t bits) { return (mask & bits) != 0; };
    const bool scoped =
        has(SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask);
    return (has(SpvImageOperandsSignExtendMask) ? Uses{kSignExtended} : 0) |
           (has(SpvImageOperandsZeroExtendMask) ? Uses{kZeroExtended} : 0) |
           CoherenceUses(r, has(SpvImageOperandsVolatileTexelMask),
                         has(SpvImageOperandsNonPrivateTexelMask),
                         scoped ? inst[inst.size() - 1] : 0);
  }

  void VisitAccessChain(Instruction inst) {
    Origin origin = OriginOf(inst[3]);
    for (const uint32_t index : inst.From(4)) {
      if (origin.pointee == nullptr) return;
      if (origin.pointee->op() != SpvOpTypeStruct) {
        origin.pointee = origin.pointee->element;
        continue;
      }
      const uint32_t member = ConstantBits(r, index);
      if (member >= origin.pointee->members.size()) return;
      origin.leaf = &origin.pointee->members[member].uses;
      origin.pointee = origin.pointee->members[member].type;
    }
    SetOrigin(inst, origin);
  }

  void VisitCall(Instruction inst) {
    const FunctionInfo& callee = *r.ids[inst[3]].function;
    function_.builtins |= callee.builtins;
    for (uint32_t i = 0; i < callee.params.size() && i + 4 < inst.size(); ++i) {
      Mark(OriginOf(inst[i + 4]), callee.param_uses[i]);
    }
  }

  bool IsWholeNumber(uint32_t id) const {
    const ir::Inst& constant = r.m[r.ids[id].value];
    return r.ids[id].kind == Kind::kConstant && constant.Is(Op::kConstant) &&
           constant.type == ir::kF32 && std::trunc(constant.number().f()) == constant.number().f();
  }

  Uses SamplingUses(Instruction inst) const {
    switch (DenseOpcode(inst.op())) {
      case SpvOpImageFetch:
        return 0;
      case SpvOpImageGather:
        return ConstantBits(r, inst[5]) == 0 ? kSampled : kSampled | kSampledAsColor;
      case SpvOpImageSampleImplicitLod:
      case SpvOpImageSampleProjImplicitLod:
      case SpvOpImageSampleExplicitLod:
      case SpvOpImageSampleProjExplicitLod: {
        const bool color = (inst[5] & (SpvImageOperandsBiasMask | SpvImageOperandsGradMask)) != 0 ||
                           ((inst[5] & SpvImageOperandsLodMask) != 0 && !IsWholeNumber(inst[6]));
        return color ? kSampled | kSampledAsColor : kSampled;
      }
      default:
        return kCompared;
    }
  }

  Reader& r;
  FunctionInfo& function_;
};

// Fails and gives null if `id` is not a function with a body.
FunctionInfo* FunctionOf(Reader& r, uint32_t id) {
  if (r.ids[id].kind != Kind::kFunction) {
    r.errors.Invalid("id ", id, " is not a function");
  } else if (r.ids[id].function->blocks.empty()) {
    r.errors.Unsupported("linking, which function '", r.ids[id].function->name,
                         "' needs for its body");
  } else {
    return r.ids[id].function;
  }
  return nullptr;
}

// Depth first, without recursing: call chains can be very long.
void OrderFunctions(Reader& r, uint32_t root, ArenaVector<FunctionInfo*>& order) {
  struct Visit {
    FunctionInfo* function;
    size_t next_callee;
  };
  ArenaVector<Visit> path(r.arena);
  const auto enter = [&](uint32_t id) {
    FunctionInfo* function = FunctionOf(r, id);
    if (function == nullptr || function->mark == FunctionInfo::Mark::kOrdered) return;
    if (function->mark == FunctionInfo::Mark::kOnPath)
      r.errors.Invalid("function ", id, " is recursive");
    function->mark = FunctionInfo::Mark::kOnPath;
    path.push_back({function, 0});
  };
  enter(root);
  while (!path.empty() && !r.failed()) {
    Visit& visit = path.back();
    if (visit.next_callee < visit.function->callees.size()) {
      enter(visit.function->callees[visit.next_callee++]);
      continue;
    }
    visit.function->mark = FunctionInfo::Mark::kOrdered;
    order.push_back(visit.function);
    path.pop_back();
  }
}

}  // namespace

ArenaVector<FunctionInfo*> Scan(Reader& r, std::span<const EntryPoint> entry_points) {
  ArenaVector<FunctionInfo*> order(r.arena);
  for (const EntryPoint& entry : entry_points) OrderFunctions(r, entry.function, order);
  for (FunctionInfo* function : order) {
    if (!r.failed()) Scanner(r, *function).Run();
  }
  return order;
}

}  // namespace woad::spirv::reader
