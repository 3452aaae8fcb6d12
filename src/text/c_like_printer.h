// Adds what GLSL and HLSL share and WGSL does not: declarations, loops, `switch` and `#line`.
//
// A loop's continuing block is written once, in the first of these ways that suits it:
//
//   for (...; ...; continuing) { body }      It only assigns and calls.
//   while (...) { body continuing }          No `continue` would skip it.
//   for (bool again = false;; again = true) { if (again) { continuing } body }
#pragma once

#include "text/printer.h"

namespace woad::text {

class CLikePrinter : public Printer {
 protected:
  CLikePrinter(ir::Module& module, const ir::Usage& uses, const WriteOptions& options,
               const Dialect& dialect);
  ~CLikePrinter() = default;

  // Such as `float name[4]`.
  virtual void Declarator(ir::TypeId type, std::string_view name) = 0;
  // What goes before the Declarator of a local value that is flagged kPrecise or
  // kRelaxedPrecision. Each word is followed by a space.
  virtual void PrecisionQualifiers(const ir::Inst& /*inst*/) {}
  // What follows `#line N`, which may be nothing. `file` is any bytes.
  virtual void LineFile(std::string_view /*file*/) {}
  // Whether a loop's condition, or a statement of its continuing block, may stand in its header.
  virtual bool SuitsLoopHeader(ir::Value /*value*/, bool /*is_step*/) const { return true; }

  void Declaration(ir::Value value, const ir::Inst& inst) override;
  void Loop(ir::Value value, const ir::Inst& inst) override;
  void Switch(const ir::Inst& inst) override;
  void BreakIf(const ir::Inst& inst) override;
  void MarkLine(SourcePoint source) override;

  // `condition ? if_true : if_false`.
  void Conditional(ir::Value condition, ir::Value if_true, ir::Value if_false, Precedence place);

  // What a `for` declares belongs to the scope around it, as in FXC.
  bool loop_variables_outlive_loops = false;

 private:
  ir::TypeId DeclaredType(const ir::Inst& inst) const;
  void Qualifiers(const ir::Inst& inst);
  bool FitsForHeader(const ir::Inst& loop);
  void LoopHeader(const ir::Inst& loop, const LoopTest& test, bool with_continuing);
  void LoopWithContinuingFirst(const ir::Inst& loop);

  Locator locator_;
};

}  // namespace woad::text
