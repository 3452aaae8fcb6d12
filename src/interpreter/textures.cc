// The texture instructions, and the binding of textures and samplers.
#include <algorithm>
#include <cmath>

#include "base/counted.h"
#include "interpreter/machine.h"
#include "interpreter/sampling.h"
#include "ir/texture_call.h"

namespace woad::interpreter {

using ir::Op;
using ir::Scalar;

namespace {

// A float with a 5-bit exponent and no sign.
double ToSmallFloat(double value, int fraction_bits) {
  if (!(value > 0) || std::isinf(value)) return std::fmax(value, 0);
  const int unit = std::max(std::ilogb(value), -14) - fraction_bits;
  return std::min(std::ldexp(std::nearbyint(std::ldexp(value, -unit)), unit),
                  65536 - std::ldexp(1, 15 - fraction_bits));
}

// What a load gives after `stored` is stored in `channel`.
ir::Number Quantize(TexelFormat format, uint32_t channel, ir::Number stored) {
  const TexelFormatInfo& info = InfoOf(format);
  const int bits = info.bits != 0 ? info.bits : channel == 3 ? 2 : 10;
  const Scalar scalar = ir::ChannelType(format);
  if (format == TexelFormat::kRg11B10Ufloat && channel < 3)
    return ir::Number::Float(ToSmallFloat(stored.f(), channel == 2 ? 5 : 6));
  if (channel >= info.channels)
    return ir::ScalarMath().Convert(Scalar::kI32, scalar, ir::Number::Int(channel == 3 ? 1 : 0));
  if (info.kind == ChannelKind::kFloat)
    return ir::Number::Float(RoundTo(bits == 16 ? Scalar::kF16 : scalar, stored.f()));
  const bool is_signed = info.kind == ChannelKind::kSint || info.kind == ChannelKind::kSnorm;
  const int64_t largest = (int64_t{1} << (is_signed ? bits - 1 : bits)) - 1;
  if (scalar != Scalar::kF32)
    return ir::Number::Int(std::clamp(stored.i(), is_signed ? -largest - 1 : 0, largest));
  const auto steps = static_cast<double>(largest);
  return ir::Number::Float(
      std::nearbyint(std::fmin(std::fmax(stored.f(), is_signed ? -1 : 0), 1) * steps) / steps);
}

}  // namespace

void Machine::BindTexture(Region& region) {
  const ir::Global& global = *region.global;
  const ir::Type& type = m_.PointeeOf(global.value);
  const SourcePoint where = m_[global.value].source;
  const auto bound = std::ranges::find(bindings_.textures, global.binding, &BoundTexture::binding);
  if (bound == bindings_.textures.end())
    return Stop(where, "no texture is given for '", global.name, '\'');
  if (std::min({bound->size[0], bound->size[1], bound->size[2], bound->levels, bound->samples}) ==
          0 ||
      bound->levels > 32) {
    return Stop(where, "the texture for '", global.name,
                "' needs a size and samples of at least 1, and 1 to 32 levels");
  }
  const uint64_t needed = TexelsBefore(*bound, type.dim, bound->levels);
  if (needed != bound->texels.size())
    return Stop(where, '\'', global.name, "' needs ", Counted(needed, "texel"), ", but is given ",
                bound->texels.size());
  if (ir::IsCube(type.dim) && m_.MayHoldAny(ir::kUsesSampler) &&
      (bound->size[0] != bound->size[1] || bound->size[2] % 6 != 0))
    return Stop(where, "the cube '", global.name, "' needs square faces, in sets of 6 layers");
  region.texture = &*bound;
  region.data = reinterpret_cast<uint8_t*>(bound->texels.data());
  region.bytes = bound->texels.size() * sizeof(Texel);
  region.is_writable = ir::IsWritable(type.access);
}

void Machine::BindSampler(Region& region) {
  const ir::Global& global = *region.global;
  const SourcePoint where = m_[global.value].source;
  const auto bound = std::ranges::find(bindings_.samplers, global.binding, &BoundSampler::binding);
  if (bound == bindings_.samplers.end()) return;  // Only sampling needs it.
  if (bound->compare.has_value() != m_.PointeeOf(global.value).comparison) {
    return Stop(where, "the sampler '", global.name, bound->compare ? "' takes no" : "' needs a",
                " compare function");
  }
  region.sampler = &*bound;
}

void Machine::RunSampling(Value value, const ir::Inst& inst, Active active) {
  const ir::TextureCall call(m_, inst);
  const ir::Type& type = m_.TypeOf(call.texture);
  const Region& state = regions_[SlotOf(call.sampler).global.index];
  if (!state.sampler)
    return Stop(inst.source, "no sampler is given for '", state.global->name, '\'');
  const TextureSampler sampler(*regions_[SlotOf(call.texture).global.index].texture, type,
                               *state.sampler);
  work_ += active.size() * kSamplingWork;
  for (const uint32_t i : active) {
    const auto number = [&](Value operand) {
      return m_.TypeOf(operand).scalar == Scalar::kF32 ? Get<float>(operand, i)
                                                       : static_cast<double>(Integer(operand, i));
    };
    const auto vector = [&](Value operand) {
      std::array<float, 3> parts{};
      CopyBytes(parts.data(), At(operand, i), m_.TypeOf(operand).size);
      return Point{parts[0], parts[1], parts[2]};
    };
    Lookup lookup = {.coords = vector(call.coords)};
    if (call.layer) lookup.layer = Integer(call.layer, i);
    if (call.depth_ref) lookup.reference = Get<float>(call.depth_ref, i);
    const bool has_four_offsets = call.offset && m_.TypeOf(call.offset).Is(ir::TypeKind::kArray);
    if (call.offset && !has_four_offsets)
      CopyBytes(lookup.offset.data(), At(call.offset, i), m_.TypeOf(call.offset).size);
    Texel result{};
    if (inst.Is(Op::kTextureGather) || inst.Is(Op::kTextureGatherCompare)) {
      const uint32_t component = call.component ? Get<uint32_t>(call.component, i) % 4 : 0;
      result = sampler.Gather(lookup, component);
      for (uint32_t k = 0; has_four_offsets && k < 4; ++k) {
        CopyBytes(lookup.offset.data(),
                  At(call.offset, i) + m_.types.OffsetOf(m_[call.offset].type, k), 8);
        result[k] = sampler.Gather(lookup, component)[3];
      }
    } else if (inst.Is(Op::kTextureSampleBaseClampToEdge)) {
      result = sampler.SampleBaseClampedToEdge(lookup);
    } else {
      double level = call.level ? number(call.level) : 0;
      if (call.ddx)
        level = sampler.LevelOfDetail(lookup.coords, vector(call.ddx), vector(call.ddy));
      if (Has(inst.op, ir::kIsDerivative)) {
        const auto slope = [&](uint32_t axis) {
          const std::array<float, 4> change = Difference(call.coords, i & ~3U, axis, active);
          return Point{change[0], change[1], change[2]};
        };
        level = sampler.LevelOfDetail(lookup.coords, slope(kAcross), slope(kDown));
      }
      if (call.bias) level += std::clamp(number(call.bias), -16.0, 15.99);
      if (call.min_level) level = std::fmax(level, number(call.min_level));
      result = sampler.Sample(lookup, level);
    }
    CopyBytes(At(value, i), result.data(), m_[inst.type].size);
  }
}

void Machine::RunTexture(Value value, const ir::Inst& inst, Active active) {
  const ir::TextureCall call(m_, inst);
  if (Has(inst.op, ir::kIsQuery)) StartResult(value, active);
  for (const uint32_t invocation : active) AccessTexture(value, inst, call, invocation);
}

void Machine::AccessTexture(Value value, const ir::Inst& inst, const ir::TextureCall& call,
                            uint32_t invocation) {
  const Region& region = regions_[SlotOf(call.texture).global.index];
  const ir::Type& type = m_.TypeOf(call.texture);
  BoundTexture& texture = *region.texture;
  if (inst.Is(Op::kTextureNumLayers))
    return Set(value, invocation, texture.size[2] / (ir::IsCube(type.dim) ? 6 : 1));
  if (inst.Is(Op::kTextureNumLevels)) return Set(value, invocation, texture.levels);
  if (inst.Is(Op::kTextureNumSamples)) return Set(value, invocation, texture.samples);

  bool in_bounds = true;
  const auto checked = [&](Value operand, uint32_t component, uint32_t count, const char* what) {
    const int64_t index = operand ? Integer(operand, invocation, component) : 0;
    if (index >= 0 && index < count) return static_cast<uint32_t>(index);
    Report(inst, invocation, "the ", what, ' ', index, " is out of bounds in '",
           region.global->name, "', which has ", count);
    in_bounds = false;
    return count - 1;
  };
  const uint32_t level = checked(call.level, 0, texture.levels, "level");
  const std::array<uint32_t, 3> size = SizeAt(texture, type.dim, level);
  if (inst.Is(Op::kTextureDimensions)) {
    std::memcpy(At(value, invocation), size.data(), m_[inst.type].size);
    return;
  }
  const uint32_t dimensions = ir::CoordinateCount(type.dim);
  size_t index = dimensions == 3 ? checked(call.coords, 2, size[2], "slice")
                                 : checked(call.layer, 0, size[2], "layer");
  index = index * size[1] + checked(dimensions > 1 ? call.coords : Value{}, 1, size[1], "row");
  index = index * size[0] + checked(call.coords, 0, size[0], "column");
  index = index * texture.samples + checked(call.sample_index, 0, texture.samples, "sample");
  index += TexelsBefore(texture, type.dim, level);
  const bool stores = inst.Is(Op::kTextureStore);
  if (stores && (!in_bounds || IsHelper(invocation))) return;
  if (region.watch != nullptr)
    RecordCell(inst, region, index, stores ? AccessKind::kWrite : AccessKind::kRead, invocation, 0);
  if (stopped_) return;
  if (!stores) {
    std::memcpy(At(value, invocation), texture.texels[index].data(), m_[inst.type].size);
    return;
  }
  const ir::Lanes stored = Read(m_[call.value].type, At(call.value, invocation));
  for (uint32_t i = 0; i < 4; ++i)
    texture.texels[index][i] = ToMemoryBits(type.scalar, Quantize(type.format, i, stored.at[i]));
}

}  // namespace woad::interpreter
