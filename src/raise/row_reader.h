// Loads values of any layout from an array of vec4<u32> in a uniform buffer.
#pragma once

#include <optional>

#include "raise/context.h"
#include "raise/helper_functions.h"

namespace woad::raise {

constexpr uint32_t kRowBytes = 16;

// An array of vec4<u32>: a global, or a member of one.
struct Rows {
  ir::Value global;
  std::optional<uint32_t> member;
  // The buffer may end within the last row, so only the words that are needed can be loaded.
  bool last_is_partial = false;
  // Tells it from the others.
  uint32_t id = 0;
};

// The byte at `row * 16 + byte + offset`. Either value may be none.
struct RowAddress {
  const Rows* rows = nullptr;
  ir::Value row;
  ir::Value byte;
  uint32_t offset = 0;
};

class RowReader {
 public:
  explicit RowReader(Context& context) : context_(context), m_(context.m), helpers_(m_) {}

  // Where part `index` is, of the `type` at `address`.
  RowAddress Part(ir::Builder& b, RowAddress address, ir::TypeId type, ir::Value index);
  ir::Value Load(ir::Builder& b, const RowAddress& address, ir::TypeId type);

 private:
  ir::Value LoadParts(ir::Builder& b, const RowAddress& address, ir::TypeId type);
  ir::Value LoadScalar(ir::Builder& b, const RowAddress& address, ir::Scalar scalar);
  ir::Value CallHelper(ir::Builder& b, const RowAddress& address, ir::TypeId type);
  ir::Value RowPointer(ir::Builder& b, const Rows& rows, ir::Value row);

  Context& context_;
  ir::Module& m_;
  HelperCache helpers_;
};

}  // namespace woad::raise
