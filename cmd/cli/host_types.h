// Writes a shader's buffer types as C structs with the same bytes.
#pragma once

#include <map>
#include <string>

#include "cli/c_names.h"
#include "woad/reflection.h"

namespace woad::cli {

// An f16 is its bits.
std::string CTypeOf(ScalarType scalar);

class HostTypes {
 public:
  HostTypes(const std::vector<TypeLayout>& types, const std::string& prefix, CNames& names,
            std::string& out)
      : types_(types), prefix_(prefix), names_(names), out_(out) {}

  // Declares what the variable holds. A struct has its own name, and any other type the variable's.
  void AddBuffer(const std::string& variable, TypeIndex type);

 private:
  // `base name dimensions` declares it. It is empty if nothing of the type has a fixed size.
  struct CType {
    std::string base;
    std::string dimensions;
    uint32_t align = 1;
  };

  CType Declare(TypeIndex index);
  CType DeclareStruct(const TypeLayout& type);
  // The element with the padding that follows it.
  CType DeclareElement(const TypeLayout& array);
  void DeclareOpenArray(const std::string& name, const TypeLayout& array);
  void Assert(const std::string& expression, uint32_t value);

  const std::vector<TypeLayout>& types_;
  const std::string& prefix_;
  CNames& names_;
  std::string& out_;
  std::map<TypeIndex, CType> declared_;
};

}  // namespace woad::cli
