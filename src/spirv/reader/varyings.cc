#include "spirv/reader/varyings.h"

#include <algorithm>
#include <bit>

#include "spirv/reader/builtins.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"
#include "spirv/reader/variables.h"

namespace woad::spirv::reader {
namespace {

constexpr uint32_t kMaxDistances = 8;
constexpr uint32_t kMaxLocation = 0xFFFF;

bool IsDistances(uint32_t builtin) {
  return builtin == SpvBuiltInClipDistance || builtin == SpvBuiltInCullDistance;
}

// Whether the stage has this input or output once for each vertex or primitive.
bool IsArrayed(Stage stage, bool is_output, uint32_t builtin, bool per_patch) {
  if (stage == Stage::kMesh) return is_output;
  if (is_output ? stage != Stage::kTessControl : !stage_sets::kOfVertices.Has(stage)) return false;
  if (builtin == kAbsent) return !per_patch;
  return builtin == SpvBuiltInPosition || builtin == SpvBuiltInPointSize || IsDistances(builtin);
}

// A block's first member stands for the block.
bool HasIoFlag(const Variable& variable, uint8_t flag) {
  const TypeInfo* type = variable.type;
  while (type->op() == SpvOpTypeArray) type = type->element;
  const uint8_t of_member = type->members.empty() ? 0 : type->members[0].decorations.io_flags;
  return ((variable.decorations->io_flags | of_member) & flag) != 0;
}

uint32_t WidestScalar(const ir::Type& type) {
  return type.scalars.Any([](Scalar scalar) { return ByteWidth(scalar) == 8; }) ? 8 : 1;
}

void SetInterpolation(ir::IoAttributes& io, uint16_t flags) {
  if ((flags & Decorations::kCentroid) != 0) io.sampling = Sampling::kCentroid;
  if ((flags & Decorations::kSample) != 0) io.sampling = Sampling::kSample;
  if (io.sampling != Sampling::kNone) io.interpolation = Interpolation::kPerspective;
  if ((flags & Decorations::kNoPerspective) != 0) io.interpolation = Interpolation::kLinear;
}

class Flattener {
 public:
  Flattener(Reader& reader, const EntryPoint& entry, bool outputs, bool captures)
      : r(reader), m(reader.m), entry_(entry), outputs_(outputs), captures_(captures && outputs) {}

  Varyings Run() {
    for (const uint32_t id : entry_.interface) {
      if (!r.errors.Expect(r.ids[id].kind == Kind::kVariable)) return {};
      Variable& variable = *r.ids[id].variable;
      if (variable.storage_class() != (outputs_ ? SpvStorageClassOutput : SpvStorageClassInput) ||
          variable.listed_by == &entry_) {
        continue;
      }
      variable.listed_by = &entry_;
      AddVariable(variable);
    }
    if (r.failed()) return {};
    return {MakeSlots(), r.arena.Copy<InPlaceVariable>(in_place_)};
  }

 private:
  // What a part takes over from that which encloses it, beside its Varying.
  struct Capture {
    uint32_t buffer = kAbsent;
    uint32_t stride = kAbsent;
    bool has_offset = false;
  };

  void AddVariable(Variable& variable) {
    const Decorations& decorations = *variable.decorations;
    const bool initialized = variable.has_initializer();
    const bool idle = variable.uses == 0 && !initialized;
    if (idle && (decorations.builtin != kAbsent || !variable.type->value)) return;
    if (BuiltinsNeededBy(variable) != 0) return;
    r.b.source = variable.source;
    if (variable.pointer == nullptr) DeclarePrivate(r, variable);
    if (r.failed()) return;
    const ir::Global& global = m[m[variable.pointer->value].global()];
    Varying& whole = *r.arena.New<Varying>(
        {.name = global.name, .uses = variable.uses, .initializer = global.initializer});
    const bool deferred = initialized && r.ids[variable.initializer()].kind == Kind::kDeferred;
    if (deferred || m[whole.initializer].Is(Op::kOverride)) {
      whole.uses |= kWrittenDirectly | kWrittenNotOne;
    } else if (initialized && entry_.stage == Stage::kFragment) {
      whole.uses |= kWrittenDirectly;
    }
    const TypeInfo* type = variable.type;
    if (!IsAccessedInPlace(variable, entry_.stage)) {
      whole.pointer = global.value;
    } else {
      const bool arrayed = entry_.stage == Stage::kFragment
                               ? decorations.Has(Decorations::kPerVertex)
                               : IsArrayed(entry_.stage, outputs_, decorations.builtin,
                                           HasIoFlag(variable, Decorations::kPatch));
      whole.is_initialized = initialized;
      in_place_.push_back({&variable, &whole, arrayed});
      if (arrayed) {
        if (type->op() != SpvOpTypeArray) {
          r.errors.Invalid("'", whole.name, "' needs an element for each vertex or primitive");
          return;
        }
        whole.arrayed = type->value;
        whole.io.arrayed = true;
        type = type->element;
      }
    }
    next_location_ = kAbsent;
    FlattenDecorated(*type, decorations, whole, {});
  }

  void FlattenDecorated(const TypeInfo& type, const Decorations& decorations, Varying& varying,
                        Capture capture) {
    varying.flags |= decorations.flags;
    varying.builtin = decorations.builtin;
    varying.io.per_patch |= (decorations.io_flags & Decorations::kPatch) != 0;
    varying.io.per_primitive |= (decorations.io_flags & Decorations::kPerPrimitive) != 0;
    if (decorations.location != kAbsent) next_location_ = decorations.location;
    if (decorations.component != kAbsent) varying.component = decorations.component;
    if (decorations.blend_index != kAbsent) varying.io.blend_src = decorations.blend_index == 1;
    if (decorations.stream != kAbsent && outputs_ && entry_.stage == Stage::kGeometry &&
        r.errors.CheckLimit(decorations.stream, UINT8_MAX, "a stream is", "streams")) {
      varying.io.stream = static_cast<uint8_t>(decorations.stream);
    }
    if (decorations.xfb_buffer != kAbsent) capture.buffer = decorations.xfb_buffer;
    if (decorations.xfb_stride != kAbsent) capture.stride = decorations.xfb_stride;
    if (captures_ && decorations.offset != kAbsent && !capture.has_offset) {
      capture.has_offset = true;
      next_offset_ = decorations.offset;
    }
    Flatten(type, varying, capture);
  }

  void Flatten(const TypeInfo& type, Varying& varying, Capture capture) {
    varying.type = type.value;
    const ir::Type& value = m[type.value];
    if (varying.builtin != kAbsent || value.IsScalarOrVector()) return AddLeaf(varying, capture);
    if (value.count_override)
      r.errors.Unsupported("a varying that a specialization constant sizes");
    const bool is_struct = value.Is(TypeKind::kStruct);
    const size_t count = is_struct ? type.members.size() : value.count;
    if (!r.errors.Expect(value.IsComposite()) || !r.errors.Spend(16 * uint64_t{count}) ||
        !CheckLeaves(count)) {
      return;
    }
    const Varying whole = varying;
    varying.parts = r.arena.Array<Varying>(count);
    if (capture.has_offset) next_offset_ = ir::RoundUp(next_offset_, WidestScalar(value));
    for (uint32_t i = 0; i < count && !r.failed(); ++i) {
      Varying& part = varying.parts[i] = whole;
      if (whole.pointer) part.pointer = Index(r, whole.pointer, i);
      if (whole.initializer && !whole.arrayed && m.IsConstant(whole.initializer)) {
        part.initializer = m.Part(whole.initializer, i);
        if (part.initializer == m.Zero(r.TypeOf(part.initializer))) part.initializer = {};
      }
      if (is_struct) {
        part.name = type.members[i].decorations.name;
        part.uses |= type.members[i].uses;
        FlattenDecorated(*type.members[i].type, type.members[i].decorations, part, capture);
        continue;
      }
      part.name = m.arena.CopyText(Concat(whole.name, '_', i));
      Flatten(*type.element, part, capture);
      // Each block of an array has a buffer of its own.
      if (!capture.has_offset && capture.buffer != kAbsent) capture.buffer += BlocksIn(part);
    }
    if (capture.has_offset) next_offset_ = ir::RoundUp(next_offset_, WidestScalar(value));
  }

  uint32_t BlocksIn(const Varying& varying) const {
    const bool is_array = m[varying.type].Is(TypeKind::kArray) && !varying.parts.empty();
    return is_array ? static_cast<uint32_t>(varying.parts.size()) * BlocksIn(varying.parts[0]) : 1;
  }

  bool CheckLeaves(size_t count) {
    return r.errors.CheckLimit(count, r.limits.function_parameters, "an interface is", "variables");
  }

  void AddLeaf(Varying& leaf, Capture capture) {
    const ir::Type& type = m[leaf.type];
    if (leaf.builtin == kAbsent) {
      const bool has_locations = stage_sets::kVertexMakers.Has(entry_.stage)
                                     ? outputs_ || entry_.stage != Stage::kMesh
                                     : entry_.stage == Stage::kFragment;
      if (next_location_ > kMaxLocation || type.scalar == Scalar::kBool || !has_locations) {
        r.errors.Invalid("'", leaf.name, "' has no Location, or cannot be an input or output");
      } else if ((leaf.flags & Decorations::kPerVertex) != 0 && !leaf.arrayed) {
        r.errors.Unsupported("explicit interpolation of a part of a block, such as '", leaf.name,
                             '\'');
      }
      leaf.io.location = next_location_;
      next_location_ += type.size > 16 ? 2 : 1;
      if (ByteWidth(type.scalar) == 8) leaf.component /= 2;
    }
    if (entry_.stage != Stage::kFragment &&
        leaf.io.arrayed != IsArrayed(entry_.stage, outputs_, leaf.builtin, leaf.io.per_patch)) {
      r.errors.Invalid("'", leaf.name, "' does not belong in its block");
    }
    if (capture.has_offset) CaptureLeaf(leaf, capture);
    leaves_.push_back(&leaf);
    CheckLeaves(leaves_.size());
  }

  void CaptureLeaf(Varying& leaf, Capture capture) {
    const ir::Type& type = m[leaf.type];
    if (type.IsScalarOrVector()) next_offset_ = ir::RoundUp(next_offset_, ByteWidth(type.scalar));
    if (capture.buffer > INT8_MAX || capture.stride > UINT16_MAX ||
        next_offset_ + type.size > capture.stride) {
      r.errors.Invalid("'", leaf.name,
                       "' has an Offset, but no XfbBuffer and XfbStride to hold it");
    }
    leaf.io.xfb_buffer = static_cast<int8_t>(capture.buffer);
    leaf.io.xfb_stride = static_cast<uint16_t>(capture.stride);
    leaf.io.xfb_offset = static_cast<uint16_t>(next_offset_);
    next_offset_ += type.size;
  }

  static uint64_t SlotKey(const Varying* leaf) {
    return uint64_t{leaf->io.location} << 2 | (leaf->io.per_patch && leaf->io.has_location()) << 1 |
           (leaf->io.blend_src == 1);
  }

  std::span<Slot> MakeSlots() {
    const std::span<Varying*> leaves = r.arena.Copy<Varying*>(leaves_);
    if (!std::ranges::is_sorted(leaves, {}, SlotKey)) std::ranges::stable_sort(leaves, {}, SlotKey);
    const std::span<Slot> slots = r.arena.Array<Slot>(leaves.size());
    size_t count = 0;
    for (size_t first = 0, end = 0; first < leaves.size() && !r.failed(); first = end) {
      Slot& slot = slots[count++];
      do {
        leaves[end++]->slot = &slot;
      } while (end < leaves.size() && leaves[end]->builtin == kAbsent &&
               SlotKey(leaves[end]) == SlotKey(leaves[first]));
      slot.leaves = leaves.subspan(first, end - first);
      slot.is_output = outputs_;
      if (slot.is_builtin()) continue;
      if (count > 1 && m[slots[count - 2].type].size > 16 &&
          SlotKey(leaves[first - 1]) + 4 == SlotKey(leaves[first])) {
        r.errors.Unsupported("'", slot.first().name, "' in the second location of a 64-bit vector");
      }
      Pack(slot);
      SetAttributes(slot);
    }
    return slots.first(count);
  }

  // Finds the vector that holds all of the leaves.
  void Pack(Slot& slot) {
    const Varying& first = slot.first();
    // Beside an integer, a float that is not interpolated travels as its bits.
    Scalar scalar = m[first.type].scalar;
    for (const Varying* leaf : slot.leaves) {
      if (!ir::IsInteger(scalar) && ir::IsInteger(m[leaf->type].scalar))
        scalar = m[leaf->type].scalar;
    }
    uint32_t taken = 0;
    for (const Varying* leaf : slot.leaves) {
      const ir::Type& type = m[leaf->type];
      const uint32_t lanes = ((1U << type.width) - 1) << std::min(leaf->component, 4U);
      const bool may_be_bits = entry_.stage == Stage::kFragment
                                   ? !outputs_ && (leaf->flags & Decorations::kFlat) != 0
                                   : outputs_ || entry_.stage != Stage::kVertex;
      const bool alike = (ir::IsInteger(type.scalar) == ir::IsInteger(scalar) || may_be_bits) &&
                         ByteWidth(type.scalar) == ByteWidth(scalar) &&
                         m[leaf->arrayed].count == m[first.arrayed].count;
      if (!alike || (taken & lanes) != 0 || lanes > 15) {
        r.errors.Invalid("'", leaf->name, "' does not fit beside the others at location ",
                         leaf->io.location);
        return;
      }
      taken |= lanes;
    }
    slot.type = ir::VectorOf(scalar, std::bit_width(taken));
    // The vector is captured whole, so it must have no gaps.
    const auto start = [&](const Varying& leaf) {
      return leaf.io.xfb_buffer < 0 ? 0 : leaf.io.xfb_offset - leaf.component * ByteWidth(scalar);
    };
    for (const Varying* leaf : slot.leaves) {
      if (leaf->io.xfb_buffer != first.io.xfb_buffer || start(*leaf) != start(first) ||
          leaf->io.stream != first.io.stream || leaf->io.per_primitive != first.io.per_primitive ||
          (leaf->io.xfb_buffer >= 0 && !std::has_single_bit(taken + 1))) {
        r.errors.Unsupported("components of location ", leaf->io.location,
                             " that are captured or emitted apart, such as '", leaf->name, '\'');
      }
    }
    slot.io = first.io;
    slot.io.xfb_offset = static_cast<uint16_t>(start(first));
  }

  void SetAttributes(Slot& slot) {
    ir::IoAttributes& io = slot.io;
    const Stage stage = entry_.stage;
    io.blend_src = -1;
    io.per_patch &= stage == (outputs_ ? Stage::kTessControl : Stage::kTessEvaluation);
    io.per_primitive &= stage == (outputs_ ? Stage::kMesh : Stage::kFragment);
    io.relaxed_precision = true;
    for (const Varying* leaf : slot.leaves) {
      io.relaxed_precision = io.relaxed_precision && PrecisionFlag(r, leaf->flags, leaf->type) != 0;
      io.invariant |=
          outputs_ && stage != Stage::kFragment && (leaf->flags & Decorations::kInvariant) != 0;
    }
    if (stage == (outputs_ ? Stage::kFragment : Stage::kVertex) || io.per_patch ||
        (stage == Stage::kFragment && io.arrayed)) {
      return;
    }
    const Scalar scalar = m[slot.type].scalar;
    if ((slot.first().flags & Decorations::kFlat) != 0 || ir::IsInteger(scalar) ||
        scalar == Scalar::kF64) {
      io.interpolation = Interpolation::kFlat;
    } else {
      SetInterpolation(io, slot.first().flags);
    }
  }

  Reader& r;
  ir::Module& m;
  const EntryPoint& entry_;
  const bool outputs_;
  const bool captures_;
  uint32_t next_location_ = kAbsent;
  uint64_t next_offset_ = 0;
  ArenaVector<Varying*> leaves_{r.arena};
  ArenaVector<InPlaceVariable> in_place_{r.arena};
};

// Of a builtin that is an array. None if the shader's own type cannot be it.
TypeId ArrayTypeOf(Reader& r, BuiltinValue builtin, TypeId declared) {
  if (builtin == BuiltinValue::kHitVertexPositions)
    return r.m.types.Array(ir::VectorOf(Scalar::kF32, 3), 3);
  if (builtin == BuiltinValue::kTessLevelOuter) return r.m.types.Array(ir::kF32, 4);
  if (builtin == BuiltinValue::kTessLevelInner) return r.m.types.Array(ir::kF32, 2);
  const uint32_t count = r.m[declared].count;
  if (count == 0 || count > kMaxDistances || declared != r.m.types.Array(ir::kF32, count))
    r.errors.Unsupported("clip or cull distances other than an array of 1 to 8 floats");
  return declared;
}

}  // namespace

bool IsAccessedInPlace(const Variable& variable, Stage stage) {
  if (!stage_sets::kWgslStages.Has(stage)) return true;
  return stage == Stage::kFragment && variable.storage_class() == SpvStorageClassInput &&
         ((variable.uses & kInterpolated) != 0 ||
          variable.decorations->Has(Decorations::kPerVertex) ||
          variable.decorations->builtin == SpvBuiltInHelperInvocation);
}

Varyings FlattenVaryings(Reader& r, const EntryPoint& entry, bool outputs, bool captures) {
  return Flattener(r, entry, outputs, captures).Run();
}

bool Resolve(Reader& r, Slot& slot, Stage stage) {
  if (slot.type || r.failed()) return !r.failed();
  const Varying& leaf = slot.first();
  const BuiltinValue builtin = FindBuiltin(r, leaf.builtin, stage, slot.is_output);
  if (r.failed()) return false;
  slot.type = ir::TypeOfBuiltin(builtin);
  if (!slot.type) slot.type = ArrayTypeOf(r, builtin, leaf.type);
  const ir::Type& own = r.m[leaf.type];
  const bool is_signed = own.IsScalarOrVector() && own.scalar == Scalar::kI32;
  if (builtin != BuiltinValue::kSampleMask &&
      (is_signed ? ir::WithScalar(leaf.type, Scalar::kU32) : leaf.type) != slot.type) {
    r.errors.Invalid("the builtin ", BuiltinName(leaf.builtin), " cannot be a '",
                     r.m.types.Name(leaf.type), '\'');
  }
  constexpr EnumSet<BuiltinValue> kPerPrimitive = {
      BuiltinValue::kPrimitiveIndex, BuiltinValue::kLayer, BuiltinValue::kViewportIndex,
      BuiltinValue::kCullPrimitive, BuiltinValue::kPrimitiveShadingRate};
  ir::IoAttributes& io = slot.io = leaf.io;
  io.builtin = builtin;
  io.blend_src = -1;
  io.per_patch = false;
  io.per_primitive = stage == Stage::kMesh && kPerPrimitive.Has(builtin);
  io.follows_sample = stage == Stage::kFragment && builtin == BuiltinValue::kPosition;
  io.invariant =
      slot.is_output && stage != Stage::kFragment && (leaf.flags & Decorations::kInvariant) != 0;
  if (InfoOf(builtin).capability == Capability::kBarycentrics)
    SetInterpolation(io, leaf.flags & ~Decorations::kNoPerspective);
  return r.errors.Expect(stage != Stage::kFragment || !io.arrayed);
}

bool MattersUnwritten(const Reader& r, const Varying& leaf) {
  const bool is_optional = IsDistances(leaf.builtin) || leaf.builtin == SpvBuiltInPointSize;
  if (leaf.io.xfb_buffer >= 0 || (leaf.is_initialized && !is_optional)) return true;
  const ir::Inst& constant = r.m[leaf.initializer];
  if (!IsDistances(leaf.builtin) || !constant.Is(Op::kComposite))
    return static_cast<bool>(leaf.initializer);
  // Distances that are never negative clip and cull nothing.
  return std::ranges::any_of(constant.args(), [&](Value distance) {
    return r.m[distance].type != ir::kF32 || r.m[distance].number().f() < 0;
  });
}

Value ExtractLeaf(Reader& r, const Varying& leaf, Value slot_value) {
  const ir::Type& whole = r.m.TypeOf(slot_value);
  const uint32_t width = r.m[leaf.type].width;
  // Consecutive components, from the leaf's own.
  const uint32_t swizzle = 0b11100100 >> (2 * (leaf.component & 3)) & ((1U << (2 * width)) - 1);
  const Value part = width == whole.width ? slot_value
                     : width == 1         ? Index(r, slot_value, leaf.component)
                                  : r.b.Emit(Op::kSwizzle, ir::VectorOf(whole.scalar, width),
                                             {slot_value}, swizzle);
  return WithBitsOf(r, part, leaf.type);
}

Value WithBitsOf(Reader& r, Value value, TypeId type) {
  if (r.failed() || r.TypeOf(value) == type) return value;
  const bool integers = ir::IsInteger(r.m.TypeOf(value).scalar) && ir::IsInteger(r.m[type].scalar);
  // The `let` keeps the bits of a NaN out of a const-expression.
  if (!integers && r.m.IsConstant(value)) value = r.b.Let({}, value);
  return integers ? Coerce(r, value, type) : r.b.Bitcast(value, type);
}

}  // namespace woad::spirv::reader
