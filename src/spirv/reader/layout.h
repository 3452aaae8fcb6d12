// Fits SPIR-V's buffer layouts to types that every writer can express, byte for byte.
//
// In the result, members are in the order of their offsets and do not overlap, and each offset and
// stride is a multiple of WGSL's alignment for what is there. To that end, in memory:
//
//   a row-major matrix             is its transpose
//   a matrix with another stride   is an array of vectors
//   a misaligned vector            is an array of scalars
//   what atomic operations reach   is atomic
//   a member with no end padding   is an array of words
//   an empty struct                is left out
//
// A Layout says how to get from such memory to the value, and memory.cc follows it.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

struct Layout {
  enum class Form : uint8_t {
    // Each part is stored as `element` or as its field says.
    kParts,
    // The transpose is stored, as `element` says.
    kRowMajor,
    kAtomic,
    // Scattered over an array of words, which are unsigned integers no wider than any of its
    // scalars. Strides and positions count those.
    kWords,
    // Scattered behind a device address. Strides and positions count bytes.
    kAddress,
    // It holds no scalar, so it is not stored at all.
    kEmpty,
    // One dimension of a descriptor array, whose length is `stride`. All are flattened into one.
    kBindings,
  };

  struct Field {
    const Layout* layout = nullptr;
    uint32_t position = 0;
  };

  Form form = Form::kParts;
  TypeId value;
  const Layout* element = nullptr;
  std::span<const Field> fields;
  uint32_t stride = 0;
  // About how many loads it takes to read the whole, counting a loop's body once. It saturates.
  uint32_t weight = 1;
  // Functions that convert a heavy layout from and to its stored type, once they are needed.
  mutable std::array<ir::FunctionId, 2> converters = {};
};

// Longer arrays are converted in a loop.
constexpr uint32_t kMaxUnrolledLength = 4;

Layout* NewLayout(Reader& r, Layout::Form form, TypeId value, const Layout* element = nullptr);
Layout* NewLayout(Reader& r, Layout::Form form, TypeId value,
                  std::span<const Layout::Field> fields);

// Follows the type's Offset and stride decorations, in units of `unit` bytes. `member` is the
// nearest enclosing one, if there is any. Gives no layout if a decoration is missing.
Scattered Scatter(Reader& r, TypeInfo& type, const Decorations* member, Layout::Form form,
                  uint32_t unit);
// The word over which these scalars can be scattered.
Scalar WordFor(ir::ScalarSet scalars);

// What holds a scalar that atomic operations reach. None if nothing can.
TypeId AtomicType(Reader& r, TypeId value, bool has_float_arithmetic);

// The type of a struct's values, which keeps its offsets if no member needs converting.
TypeId StructValueType(Reader& r, TypeInfo& type);

// `in_buffer` says that Offset and stride decorations hold.
Stored StoredType(Reader& r, TypeInfo& type, bool in_buffer, Uses uses);

// For OpCopyLogical: reads memory of the type `from` as a value of the type `to`.
const Layout* LogicalLayout(Reader& r, TypeId from, TypeId to);

}  // namespace woad::spirv::reader
