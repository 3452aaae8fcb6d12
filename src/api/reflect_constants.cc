#include <algorithm>
#include <cmath>

#include "base/float_environment.h"
#include "ir/module.h"
#include "woad/reflection.h"

namespace woad {
namespace {

using ir::Scalar;

// Of all constants together: nested arrays can repeat one part without bound.
constexpr uint64_t kMostNumbers = 1 << 20;

void AddNumbers(const ir::Module& m, ir::Value value, uint64_t count, Constant& constant) {
  const ir::Inst& inst = m[value];
  for (const ir::Value part : inst.args()) AddNumbers(m, part, count / inst.arg_count, constant);
  const ir::Number number = inst.Is(ir::Op::kConstant) ? inst.number() : ir::Number{};
  if (inst.arg_count != 0) return;
  if ((m[inst.type].scalars & ir::kFloatScalars).empty()) {
    constant.integers.insert(constant.integers.end(), count, number.i());
  } else {
    constant.floats.insert(constant.floats.end(), count, number.f());
  }
}

// An abstract number has the type that it would take in a variable, if that can hold it.
ScalarType TypeOf(Scalar scalar, const Constant& constant) {
  if (scalar == Scalar::kAbstractInt) {
    const auto fits = [](int64_t n) { return n >= INT32_MIN && n <= INT32_MAX; };
    return std::ranges::all_of(constant.integers, fits) ? ScalarType::kI32 : ScalarType::kI64;
  }
  if (scalar != Scalar::kAbstractFloat) return InfoOf(scalar).reflected;
  const auto fits = [](double x) { return std::abs(x) <= ir::kLargestF32; };
  return std::ranges::all_of(constant.floats, fits) ? ScalarType::kF32 : ScalarType::kF64;
}

}  // namespace

std::vector<Constant> ReflectConstants(const Module& module) {
  const DefaultFloatEnvironment float_environment;
  const ir::Module& m = module.contents();
  std::vector<Constant> constants;
  uint64_t room = kMostNumbers;
  for (const ir::NamedConstant& named : m.named_constants) {
    Constant constant{std::string(named.name)};
    const ir::Type* type = &m.TypeOf(named.value);
    uint64_t count = 1;
    for (; type->IsIndexable() && count <= room; type = &m[type->element]) {
      count *= constant.dimensions.emplace_back(type->count);
    }
    if (!type->Is(ir::TypeKind::kScalar) || count > room) continue;
    room -= count;
    AddNumbers(m, named.value, count, constant);
    constant.scalar = TypeOf(type->scalar, constant);
    constants.push_back(std::move(constant));
  }
  return constants;
}

}  // namespace woad
