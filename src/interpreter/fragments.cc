// What only a fragment shader has: pixels, helpers, derivatives and outputs.
#include <cmath>

#include "interpreter/machine.h"

namespace woad::interpreter {

using ir::Op;
using ir::Scalar;

namespace {

constexpr ir::OpSet kCoarse = {Op::kDpdxCoarse, Op::kDpdyCoarse, Op::kFwidthCoarse};
constexpr ir::OpSet kInX = {Op::kDpdx, Op::kDpdxCoarse, Op::kDpdxFine};
constexpr ir::OpSet kInY = {Op::kDpdy, Op::kDpdyCoarse, Op::kDpdyFine};

// In the order of reflection.
std::vector<ir::Member> OutputsOf(const ir::Module& m, const ir::Function& entry_point) {
  if (entry_point.return_type == ir::kVoid) return {};
  const std::span<const ir::Member> members = m.types.Members(entry_point.return_type);
  if (members.empty()) return {{{}, entry_point.return_type, 0, entry_point.return_io}};
  return {members.begin(), members.end()};
}

}  // namespace

bool Machine::MakePictures() {
  bindings_.pictures.clear();
  if (!options_.size) return true;
  const auto [width, height] = *options_.size;
  const uint64_t pixels = uint64_t{width} * height;
  const size_t count = OutputsOf(m_, entry_point_).size();
  // The threads share them.
  const uint64_t own_bytes = allocated_;
  CountMemory({}, pixels * count * sizeof(Texel), "the pictures");
  allocated_ = own_bytes;
  for (size_t i = 0; i < count && !stopped_; ++i) {
    bindings_.pictures.push_back({.size = {width, height, 1}});
    bindings_.pictures.back().texels.resize(pixels);
  }
  return !stopped_;
}

std::array<uint32_t, 2> Machine::PixelOf(uint32_t tile_number, uint32_t invocation) const {
  const uint32_t tile = tile_number - 1;
  const uint32_t quad = invocation / 4;
  return {tile % dispatch_[0] * kTileSize + quad % (kTileSize / 2) * 2 + invocation % 2,
          tile / dispatch_[0] * kTileSize + quad / (kTileSize / 2) * 2 + invocation / 2 % 2};
}

// A quad runs if its first pixel is in the picture.
void Machine::StartTile(Invocations& active) {
  for (const uint32_t invocation : active) {
    const auto [x, y] = PixelOf(workgroup_number_, invocation);
    const bool is_inside = x < (*options_.size)[0] && y < (*options_.size)[1];
    states_[invocation] = is_inside ? State::kLive : State::kHelper;
  }
  std::erase_if(active, [&](uint32_t invocation) { return IsHelper(invocation & ~3U); });
}

// The position, or the input at a location.
ir::Lanes Machine::Interpolate(ir::TypeId type, const ir::IoAttributes& io,
                               uint32_t invocation) const {
  ir::Lanes lanes{type, {}};
  const Scalar scalar = m_[type].scalar;
  if (!IsFloat(scalar) || io.interpolation == Interpolation::kFlat) return lanes;
  const std::array<uint32_t, 2> pixel = PixelOf(workgroup_number_, invocation);
  for (size_t i = 0; i < 2; ++i) {
    const double extent = io.has_location() ? (*options_.size)[i] : 1;
    lanes.at[i] = ir::Number::Float(RoundTo(scalar, (pixel[i] + 0.5) / extent));
  }
  lanes.at[3] = ir::Number::Float(1);
  return lanes;
}

void Machine::RunDiscard(Value value, const ir::Inst& inst, Invocations& active) {
  for (const uint32_t invocation : active) {
    if (inst.Is(Op::kIsHelperInvocation)) {
      Set<uint32_t>(value, invocation, IsHelper(invocation) ? 1 : 0);
    } else {
      states_[invocation] = inst.Is(Op::kDiscard) ? State::kHelper : State::kEnded;
    }
  }
  if (inst.Is(Op::kTerminate)) active.clear();
}

// Along the row or column of its quad that `invocation` is in. If either end is not active the
// value is indeterminate, and here zero.
std::array<float, 4> Machine::Difference(Value value, uint32_t invocation, uint32_t axis,
                                         Active active) const {
  std::array<float, 4> change{};
  const uint32_t near = invocation & ~axis;
  const uint32_t far = invocation | axis;
  const auto is_active = [&](uint32_t i) {
    return active.size() == invocation_count_ ||
           std::binary_search(active.begin(), active.end(), i);
  };
  if (!is_active(near) || !is_active(far)) return change;
  for (size_t i = 0; i < m_.TypeOf(value).width; ++i)
    change[i] = Take<float>(At(value, far) + 4 * i) - Take<float>(At(value, near) + 4 * i);
  return change;
}

void Machine::RunDerivative(Value value, const ir::Inst& inst, Active active) {
  for (const uint32_t invocation : active) {
    const uint32_t origin = kCoarse.Has(inst.op) ? invocation & ~3U : invocation;
    auto result = Difference(inst.arg(0), origin, kInY.Has(inst.op) ? kDown : kAcross, active);
    if (!kInX.Has(inst.op) && !kInY.Has(inst.op)) {
      const std::array<float, 4> down = Difference(inst.arg(0), origin, kDown, active);
      for (size_t i = 0; i < result.size(); ++i)
        result[i] = std::abs(result[i]) + std::abs(down[i]);
    }
    CopyBytes(At(value, invocation), result.data(), m_[inst.type].size);
  }
}

void Machine::FinishTile() {
  const std::vector<ir::Member> outputs = OutputsOf(m_, entry_point_);
  for (uint32_t i = 0; i < invocation_count_; ++i) {
    const auto uncovers = [&](const ir::Member& output) {
      return output.io.builtin == BuiltinValue::kSampleMask &&
             Take<uint32_t>(outputs_.At(i) + output.offset) % 2 == 0;
    };
    if (IsHelper(i) || std::ranges::any_of(outputs, uncovers)) continue;
    const auto [x, y] = PixelOf(workgroup_number_, i);
    for (size_t k = 0; k < outputs.size(); ++k) {
      ir::Lanes color = Read(outputs[k].type, outputs_.At(i) + outputs[k].offset);
      const Scalar scalar = IsFloat(color.shape().scalar) ? Scalar::kF32 : Scalar::kU32;
      if (color.count() < 4)
        color.at[3] = IsFloat(scalar) ? ir::Number::Float(1) : ir::Number::Int(1);
      BoundTexture& picture = bindings_.pictures[k];
      for (size_t c = 0; c < 4; ++c)
        picture.texels[size_t{y} * picture.size[0] + x][c] = ToMemoryBits(scalar, color.at[c]);
    }
  }
}

}  // namespace woad::interpreter
