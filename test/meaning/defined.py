"""Gives a value to what SPIR-V leaves undefined. A result that this changes is not determined."""

from collections.abc import Callable

from module import Instruction, Module, Op, Storage

DIVISIONS = (Op.UDiv, Op.SDiv, Op.UMod, Op.SRem, Op.SMod)
SHIFTS = (Op.ShiftLeftLogical, Op.ShiftRightLogical, Op.ShiftRightArithmetic)
IMAGE_QUERY = 50
DIM_CUBE = 3
LOD = 2
UNINITIALIZED = (Storage.Function, Storage.Private, Storage.Workgroup)


class Editor:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.declarations: list[Instruction] = []
        self.code: list[Instruction] = []

    def new_id(self) -> int:
        self.module.bound += 1
        return self.module.bound - 1

    def add(self, to: list[Instruction], op: int, type_id: int, *operands: int) -> int:
        to.append([op, type_id, self.new_id(), *operands])
        return to[-1][2]

    def type(self, op: int, *operands: int) -> int:
        for type_id, known in self.module.types.items():
            if [known[0], *known[2:]] == [op, *operands]:
                return type_id
        type_id = self.new_id()
        self.declarations.append(self.module.types.setdefault(type_id, [op, type_id, *operands]))
        return type_id

    def bools_like(self, type_id: int) -> int:
        shape, scalar = self.module.types[type_id], self.type(Op.TypeBool)
        return self.type(Op.TypeVector, scalar, shape[3]) if shape[0] == Op.TypeVector else scalar

    def null(self, type_id: int) -> int:
        return self.add(self.declarations, Op.ConstantNull, type_id)

    def bits(self, type_id: int) -> int:
        shape = self.module.types[type_id]
        return self.bits(shape[2]) if shape[0] == Op.TypeVector else shape[2]

    def splat(self, type_id: int, number: int) -> int:
        shape = self.module.types[type_id]
        if shape[0] == Op.TypeVector:
            parts = [self.splat(shape[2], number)] * shape[3]
            return self.add(self.declarations, Op.ConstantComposite, type_id, *parts)
        return self.add(self.declarations, Op.Constant, type_id, number, *[0] * (shape[2] // 64))

    def has_null(self, type_id: int) -> bool:
        op, _, *parts = self.module.types.get(type_id, [Op.TypeVoid, 0])
        if op in (Op.TypeArray, Op.TypeStruct):
            return all(map(self.has_null, parts[:1] if op == Op.TypeArray else parts))
        return Op.TypeBool <= op <= Op.TypeMatrix

    def define_operand(self, instruction: Instruction) -> None:
        op, operand = instruction[0], instruction[-1]
        value = self.module.values.get(operand)
        if not value:
            return
        of, code = value[1], self.code
        if op in SHIFTS:
            mask = self.splat(of, self.bits(instruction[1]) - 1)
            instruction[-1] = self.add(code, Op.BitwiseAnd, of, operand, mask)
            return
        test = Op.IEqual if op in DIVISIONS else Op.FOrdLessThan
        is_undefined = self.add(code, test, self.bools_like(of), operand, self.null(of))
        instead = self.splat(of, 1) if op in DIVISIONS else self.null(of)
        instruction[-1] = self.add(code, Op.Select, of, is_undefined, instead, operand)

    def define(self, instruction: Instruction, to: list[Instruction]) -> None:
        op = instruction[0]
        if op == Op.Undef and self.has_null(instruction[1]):
            self.declarations.append([Op.ConstantNull, *instruction[1:]])
            return
        if op == Op.Variable and len(instruction) == 4 and instruction[3] in UNINITIALIZED:
            pointee = self.module.types[instruction[1]][3]
            if self.has_null(pointee):
                instruction.append(self.null(pointee))
        elif op in (*DIVISIONS, *SHIFTS, Op.ConvertFToU):
            self.define_operand(instruction)
        to.append(instruction)

    def below(self, value: int, query: int, *operands: int) -> int:
        of, code = self.module.values[value][1], self.code
        bound = self.add(code, query, of, *operands)
        last = self.add(code, Op.ISub, of, bound, self.splat(of, 1))
        fits = self.add(code, Op.ULessThan, self.bools_like(of), value, bound)
        return self.add(code, Op.Select, of, fits, value, last)

    def clamp_texel(self, instruction: Instruction, to: list[Instruction]) -> None:
        if instruction[0] in (Op.ImageFetch, Op.ImageRead):
            image, coordinates = instruction[3:5]
            if instruction[5:6] == [LOD]:
                level = instruction[6] = self.below(instruction[6], Op.ImageQueryLevels, image)
                instruction[4] = self.below(coordinates, Op.ImageQuerySizeLod, image, level)
            elif self.module.types[self.module.values[image][1]][3] != DIM_CUBE:
                instruction[4] = self.below(coordinates, Op.ImageQuerySize, image)
        to.append(instruction)


def defined(binary: bytes) -> bytes:
    """Zeroes variables and OpUndef, and mends divisors, shift counts and negative conversions."""
    return edited(Module(binary), Editor.define).binary()


def with_texels_clamped(binary: bytes) -> bytes:
    module = edited(Module(binary), Editor.clamp_texel)
    module.instructions.insert(0, [Op.Capability, IMAGE_QUERY])
    return module.binary()


def edited(
    module: Module, edit: Callable[[Editor, Instruction, list[Instruction]], None]
) -> Module:
    editor = Editor(module)
    for i, instruction in enumerate(module.instructions):
        edit(editor, instruction, editor.declarations if i < module.first_function else editor.code)
    module.instructions = editor.declarations + editor.code
    return module
