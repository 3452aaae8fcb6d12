// Runs IR as an unforgiving target would: what SPIR-V, GLSL or HLSL leaves undefined is a fault.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ir/fold.h"

namespace woad::test {

class StrictMachine {
 public:
  explicit StrictMachine(ir::Module& m) : m_(m), folder_(m, UINT32_MAX) {}

  // Arguments, results and memory are constants of the module. Gives none if fuel ran out.
  ir::Value Call(ir::FunctionId function, const std::vector<ir::Value>& args) {
    for (size_t i = 0; i < args.size(); ++i) values_[m_[function].params[i].index] = args[i];
    return Run(m_[function].body) == ir::Op::kReturn ? passed_ : ir::Value{};
  }
  ir::Value& Contents(ir::Value variable) {
    ir::Value& contents = memory_[variable.index];
    if (!contents) contents = m_.Zero(m_.TypeOf(variable).element);
    return contents;
  }

  // The first undefined operation, or empty.
  std::string fault;
  // Off, the machine follows the IR's own meaning.
  bool strict = true;
  // Loop iterations that may still run.
  int fuel = 1000;
  // Every value stored, by the name of its variable.
  std::map<std::string_view, std::vector<ir::Value>> stores;

 private:
  using Op = ir::Op;
  using Value = ir::Value;
  struct Pointer {
    Value variable;
    std::vector<uint32_t> path;
  };

  Value Get(Value value) { return m_.IsConstant(value) ? value : values_[value.index]; }
  Pointer PointerOf(Value value) {
    return m_[value].Is(Op::kAccess) ? pointers_[value.index] : Pointer{value, {}};
  }
  void Require(bool holds, const ir::Inst& inst) {
    if (strict && !holds && fault.empty()) fault = ir::Info(inst.op).spelling;
  }

  // Gives the terminator that left the block, kLet if none did, or kUnreachable for no fuel.
  Op Run(ir::BlockId block) {
    for (const Value value : m_.Instructions(block)) {
      const ir::Inst inst = m_[value];
      m_.ApplyReplacements(inst);
      Op exit = Op::kLet;
      if (inst.Is(Op::kIf)) {
        exit = Run(inst.block(Get(inst.arg(0)) == m_.Bool(true) ? 0 : 1));
        if (exit == Op::kYield) exit = Op::kLet;
        values_[value.index] = passed_;
      } else if (inst.Is(Op::kLoop)) {
        exit = RunLoop(inst);
      } else if (ir::Has(inst.op, ir::kTerminator)) {
        passed_ = inst.arg_count != 0 ? Get(inst.arg(0)) : Value{};
        exit = inst.op;
      } else {
        const Value result = Execute(value, inst);
        values_[value.index] = result;
      }
      if (exit != Op::kLet) return exit;
    }
    return Op::kLet;
  }

  Op RunLoop(const ir::Inst& loop) {
    for (Run(loop.initializer()); fuel > 0; --fuel) {
      const Op exit = Run(loop.body());
      if (exit == Op::kBreak) return Op::kLet;
      if (exit == Op::kReturn || exit == Op::kUnreachable) return exit;
      if (Run(loop.continuing()) == Op::kBreakIf && passed_ == m_.Bool(true)) return Op::kLet;
    }
    return Op::kUnreachable;
  }

  Value Execute(Value value, const ir::Inst& inst) {
    if (inst.arg_count != 0 && m_.TypeOf(inst.arg(0)).Is(ir::TypeKind::kPointer)) {
      return UseMemory(value, inst);
    }
    std::vector<Value> args;
    for (const Value arg : inst.args()) args.push_back(Get(arg));
    if (inst.Is(Op::kLet)) return args[0];
    if (inst.Is(Op::kCall)) return Call(inst.callee(), args);
    if (inst.Is(Op::kVar)) return memory_[value.index] = args.empty() ? Value{} : args[0];
    for (uint32_t lane = 0; lane < m_[inst.type].width; ++lane) CheckLane(inst, args, lane);
    return folder_.Fold(inst.op, inst.type, args, inst.immediate);
  }

  void CheckLane(const ir::Inst& inst, const std::vector<Value>& args, uint32_t lane) {
    const auto at = [&](size_t index) { return m_.Lane(args[index], lane); };
    const ir::Scalar scalar = m_[inst.type].scalar;
    if (!ir::IsInteger(scalar)) {
      if (inst.Is(Op::kClamp)) Require(at(1).f() <= at(2).f(), inst);
      if (inst.Is(Op::kSmoothstep)) Require(at(0).f() < at(1).f(), inst);
    } else if (inst.Is(Op::kDivide)) {
      Require(at(1).i() != 0 && (at(0).i() != INT32_MIN || at(1).i() != -1), inst);
    } else if (inst.Is(Op::kRemainder)) {
      Require(at(0).i() >= 0 && at(1).i() > 0, inst);
    } else if (inst.Is(Op::kShiftLeft) || inst.Is(Op::kShiftRight)) {
      Require(at(1).i() < 32, inst);
    } else if (inst.Is(Op::kClamp)) {
      Require(at(1).i() <= at(2).i(), inst);
    } else if (inst.Is(Op::kExtractBits) || inst.Is(Op::kInsertBits)) {
      Require(at(args.size() - 2).i() + at(args.size() - 1).i() <= 32, inst);
    } else if (inst.Is(Op::kConvert) && ir::IsFloat(m_.TypeOf(args[0]).scalar)) {
      const double low = scalar == ir::Scalar::kI32 ? -0x1p31 : 0;
      Require(at(0).f() >= low && at(0).f() < low + 0x1p32, inst);
    }
  }

  Value UseMemory(Value value, const ir::Inst& inst) {
    Pointer pointer = PointerOf(inst.arg(0));
    if (inst.Is(Op::kAccess)) {
      const uint64_t index = m_[Get(inst.arg(1))].constant_bits;
      const bool inside = index < m_.PointeeOf(inst.arg(0)).count;
      Require(inside, inst);
      pointer.path.push_back(inside ? static_cast<uint32_t>(index) : 0);
      pointers_[value.index] = pointer;
      return {};
    }
    Value old = Contents(pointer.variable);
    for (const uint32_t index : pointer.path) old = m_.Part(old, index);
    if (inst.arg_count == 1) return old;
    const Value stored = Get(inst.arg(1));
    stores[m_.NameOf(pointer.variable)].push_back(stored);
    Contents(pointer.variable) = With(Contents(pointer.variable), pointer.path, stored);
    return old;
  }

  Value With(Value whole, std::span<const uint32_t> path, Value part) {
    if (path.empty()) return part;
    std::vector<Value> parts;
    for (uint32_t i = 0; i < m_.TypeOf(whole).count; ++i) parts.push_back(m_.Part(whole, i));
    parts[path[0]] = With(parts[path[0]], path.subspan(1), part);
    return m_.Composite(m_[whole].type, parts);
  }

  ir::Module& m_;
  ir::Folder folder_;
  std::map<uint32_t, Value> values_;
  std::map<uint32_t, Value> memory_;
  std::map<uint32_t, Pointer> pointers_;
  Value passed_;
};

}  // namespace woad::test
