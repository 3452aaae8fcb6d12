// Loads values of any layout from an array of vec4<u32>, or rows, in a uniform buffer.
#pragma once

#include <optional>

#include "raise/context.h"
#include "raise/helper_functions.h"

namespace woad::raise {

constexpr uint32_t kRowBytes = 16;

// The fewest rows that hold so many bytes.
ir::TypeId RowArray(ir::Module& m, uint64_t bytes);

// An array of rows: a global, or a member of one.
struct Rows {
  ir::Value global;
  std::optional<uint32_t> member;
  // The buffer may end within the last row, so only the words that are needed can be loaded.
  bool last_is_partial = false;
  // Unique in the module.
  uint32_t id = 0;
};

// A `type` at the byte `offset + row * 16 + byte`. Either value may be none.
struct RowAddress {
  const Rows* rows = nullptr;
  ir::TypeId type;
  uint32_t offset = 0;
  ir::Value row = {};
  ir::Value byte = {};
  // Which buffer it is in, if the global is a binding array.
  ir::Value element = {};
};

class RowReader {
 public:
  explicit RowReader(Context& context) : context_(context), m_(context.m) {}

  // Records that `pointer` leads into rows.
  void SetAddress(ir::Value pointer, const RowAddress& address);
  // A rule for ir::Rewrite. It removes each `access` of such a pointer, and replaces each `load`.
  ir::Value Rewrite(ir::Builder& b, ir::Value value);
  ir::Value Load(ir::Builder& b, const RowAddress& address);

 private:
  RowAddress Part(ir::Builder& b, RowAddress address, ir::Value index);
  ir::Value LoadParts(ir::Builder& b, const RowAddress& address);
  ir::Value LoadScalar(ir::Builder& b, const RowAddress& address);
  ir::Value CallHelper(ir::Builder& b, const RowAddress& address);
  ir::Value RowPointer(ir::Builder& b, const RowAddress& address, ir::Value row);

  Context& context_;
  ir::Module& m_;
  HelperCache helpers_{m_};
  // By value.
  ArenaVector<const RowAddress*> addresses_{m_.arena};
};

}  // namespace woad::raise
