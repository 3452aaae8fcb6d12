// The part of the IR's parser that reads types and operands, which contain each other, and that
// knows what each label stands for.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "ir/module.h"
#include "ir/text_scanner.h"

namespace woad::ir {

// After an error each function still returns something that exists.
class OperandParser {
 public:
  OperandParser(Module& m, TextScanner& in) : m_(m), in_(in) {}

  TypeId ParseType();
  Value ParseOperand();
  // One or more, with commas between.
  std::vector<Value> ParseOperands();
  FunctionId ParseCallee();
  // Fails if a type nests too deeply for what recurses over types.
  TypeId Bounded(TypeId type);

  // The name that a label gives, in the module's arena.
  std::string_view Name(std::string_view label) { return m_.arena.CopyText(NameOfLabel(label)); }
  std::string_view NameAfterSigil(std::string_view label) {
    return Name(label.substr(label.empty() ? 0 : 1));
  }

  template <typename IdType>
  void Define(std::map<std::string_view, IdType>& scope, std::string_view label, IdType id) {
    if (!scope.emplace(label, id).second) in_.Fail(label, " is defined twice");
  }

  // By label, with its `%` or `$`.
  std::map<std::string_view, FunctionId> functions;
  std::map<std::string_view, TypeId> structs;
  std::map<std::string_view, Value> globals;
  std::map<std::string_view, Value> locals;

 private:
  TypeId ParseNestedType();
  TypeId ParseArray(bool of_bindings);
  TypeId ParseTexture(std::string_view name);
  TypeId ParseNumeric(std::string_view name);
  Scalar ParseScalarArgument();
  Value ParseOverride();
  Value ParseLiteral();
  Value ParseConstructor();

  Module& m_;
  TextScanner& in_;
  uint32_t depth_ = 0;
};

}  // namespace woad::ir
