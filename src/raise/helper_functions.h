// Functions that a pass adds once for each key, and calls from many places:
//
//   const FunctionId helper = helpers.Get(kDivide, type, [&] {
//     HelperFunction f(m, "divide", type);
//     const Term x = f.Param("x", type);
//     f.b.Return(x * x);
//     return f.id;
//   });
#pragma once

#include <cstdint>
#include <string_view>

#include "base/id_table.h"
#include "ir/formula.h"

namespace woad::raise {

// A new function, with a builder at the end of its body. Names need not be unique.
struct HelperFunction {
  HelperFunction(ir::Module& m, std::string_view name, ir::TypeId result)
      : id(m.AddFunction(name, result)), b(m, m[id].body) {}

  ir::Term Param(std::string_view name, ir::TypeId type) {
    return {b, b.m.AddParam(id, name, type)};
  }

  ir::FunctionId id;
  ir::Builder b;
};

// Costs nothing until it is first asked.
class HelperCache {
 public:
  explicit HelperCache(ir::Module& m) : m_(m), entries_(m.arena) {}

  // `kind` is any enumerator or number, and `detail` whatever else tells helpers apart, such as the
  // index of a global. `make` returns the new function, and may ask this cache for others.
  template <typename Kind, typename Make>
  ir::FunctionId Get(Kind kind, ir::TypeId type, uint32_t detail, Make make) {
    const Key key{static_cast<uint32_t>(kind), type, detail};
    const ir::FunctionId known = Find(key);
    return known ? known : Add(key, make());
  }
  template <typename Kind, typename Make>
  ir::FunctionId Get(Kind kind, ir::TypeId type, Make make) {
    return Get(kind, type, 0, make);
  }

 private:
  struct Key {
    uint32_t kind;
    ir::TypeId type;
    uint32_t detail;

    friend bool operator==(const Key&, const Key&) = default;
  };
  struct Entry {
    Key key;
    ir::FunctionId function;
  };

  uint64_t Hash(const Key& key) const;
  ir::FunctionId Find(const Key& key) const;
  ir::FunctionId Add(const Key& key, ir::FunctionId function);

  ir::Module& m_;
  ArenaVector<Entry> entries_;
  IdTable* table_ = nullptr;
};

}  // namespace woad::raise
