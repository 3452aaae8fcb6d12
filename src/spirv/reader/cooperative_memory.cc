#include "spirv/reader/layout.h"
#include "spirv/reader/variable_pointers.h"

namespace woad::spirv::reader {
namespace {

// SPIR-V gives the pointer to the first element. The IR takes its array, and its index there.
class CooperativeAccess {
 public:
  CooperativeAccess(Reader& reader, Instruction instruction)
      : r(reader),
        inst(instruction),
        stores_(inst.op() == SpvOpCooperativeMatrixStoreKHR),
        layout_at_(stores_ ? 3 : 4) {}

  void Run() {
    const uint32_t id = inst[stores_ ? 1 : 3];
    stride_ = Checked(r, IntOperand(r, inst[layout_at_ + 1], Scalar::kU32), ir::kU32);
    if (stores_) stored_ = Operand(r, inst[2]);
    result_ = stores_ ? ir::kVoid : ResultType(r, inst);
    const TypeId matrix = stores_ ? r.TypeOf(stored_) : result_;
    if (!r.errors.Expect(r.m[matrix].Is(TypeKind::kCooperativeMatrix))) return;
    const uint32_t layout = ConstantBits(r, inst[layout_at_]);
    if (layout != kAbsent && layout > SpvCooperativeMatrixLayoutColumnMajorKHR) {
      r.errors.Unsupported("a cooperative matrix whose layout is neither RowMajor nor ColumnMajor");
    }
    const Value loaded = layout == kAbsent
                             ? InEitherLayout(id)
                             : InLayout(id, layout == SpvCooperativeMatrixLayoutColumnMajorKHR);
    if (!stores_) Define(r, inst, loaded);
  }

 private:
  // A specialization constant chooses, but the IR takes a constant.
  Value InEitherLayout(uint32_t id) {
    const Value layout = IntOperand(r, inst[layout_at_], Scalar::kU32);
    const Value by_columns = Checked(
        r, Apply(r, Op::kEqual, {layout, r.m.U32(SpvCooperativeMatrixLayoutColumnMajorKHR)}),
        ir::kBool);
    const Value branch = r.b.If(by_columns, result_);
    for (const bool column_major : {true, false}) {
      r.b.In(r.m[branch].block(column_major ? 0 : 1), [&] {
        const Value loaded = InLayout(id, column_major);
        if (!stores_) r.b.Yield(loaded);
      });
    }
    return branch;
  }

  Value InLayout(uint32_t id, bool column_major) {
    column_major_ = r.m.Bool(column_major);
    if (!IsPointerValue(r, id)) return AtElement(PointerOf(r, id));
    if (!IsVariablePointer(r, id)) return AtAddress(LvalueOf(r, id));
    return ForEachTarget(r, id, stores_ ? Uses{kWritten} : 0, result_,
                         [&](const Pointer& element) { return AtElement(element); });
  }

  Value AtAddress(const Lvalue& first) {
    if (r.failed() || !r.errors.Expect(r.m[first.layout->value].IsScalarOrVector())) return {};
    const Lvalue memory = WithOperands(r, first, {inst, layout_at_ + 2});
    return Emit(DevicePointer(r, memory, r.m.types.Array(first.layout->value, 0)), r.m.U32(0));
  }

  Value AtElement(const Pointer& element) {
    if (element.parent == nullptr) return Refuse();
    const Lvalue array = Follow(r, *element.parent);
    if (array.layout != nullptr &&
        (array.layout->form != Layout::Form::kParts || array.layout->element != nullptr)) {
      return Refuse();
    }
    const Value offset = AsInt(r, AsIndex(r, IndexOf(r, element)), Scalar::kU32);
    return Emit(array.base, Checked(r, offset, ir::kU32));
  }

  Value Emit(Value pointer, Value offset) {
    const ir::Type& type = r.m.TypeOf(pointer);
    const ir::Type& array = r.m[type.element];
    const ir::Type& element = r.m[array.element];
    if (!array.Is(TypeKind::kArray) || !element.IsScalarOrVector() || array.stride != element.size)
      return Refuse();
    constexpr ir::SpaceSet kSpaces = {ir::AddressSpace::kStorage, ir::AddressSpace::kWorkgroup,
                                      ir::AddressSpace::kDevice};
    if (!r.errors.Expect(kSpaces.Has(type.space) && (!stores_ || type.access != Access::kRead)))
      return {};
    if (!stores_)
      return r.b.Emit(Op::kCooperativeLoad, result_, {pointer, offset, stride_, column_major_});
    return r.b.Emit(Op::kCooperativeStore, result_,
                    {pointer, offset, stride_, column_major_, stored_});
  }

  Value Refuse() {
    return r.errors.Unsupported(
        "a cooperative matrix anywhere but in an aligned array of scalars or vectors, with no "
        "padding and no atomics");
  }

  Reader& r;
  Instruction inst;
  bool stores_;
  uint32_t layout_at_;
  Value column_major_, stride_, stored_;
  TypeId result_;
};

}  // namespace

void LowerCooperativeAccess(Reader& r, Instruction inst) { CooperativeAccess(r, inst).Run(); }

}  // namespace woad::spirv::reader
