"""Just enough of SPIR-V to find a module's resources, and to edit it. Nothing here uses woad."""

import struct
from collections import defaultdict
from enum import IntEnum

Op = IntEnum("Op", {
    "Undef": 1, "EntryPoint": 15, "Capability": 17, "TypeVoid": 19, "TypeBool": 20, "TypeInt": 21,
    "TypeFloat": 22, "TypeVector": 23, "TypeMatrix": 24, "TypeImage": 25, "TypeSampler": 26,
    "TypeSampledImage": 27, "TypeArray": 28, "TypeRuntimeArray": 29, "TypeStruct": 30,
    "TypePointer": 32, "TypeFunction": 33, "Constant": 43, "ConstantComposite": 44,
    "ConstantNull": 46, "SpecConstant": 50, "Function": 54, "Variable": 59, "Decorate": 71,
    "MemberDecorate": 72, "ImageSampleDrefExplicitLod": 90, "ImageDrefGather": 97,
    "ConvertFToU": 109, "UDiv": 134, "SDiv": 135, "UMod": 137, "SRem": 138, "SMod": 139,
    "Select": 169, "IEqual": 170, "FOrdLessThan": 184, "ShiftRightLogical": 194,
    "ShiftRightArithmetic": 195, "ShiftLeftLogical": 196, "BitwiseOr": 197, "BitwiseAnd": 199,
    "ImageFetch": 95, "ImageRead": 98, "ImageQuerySizeLod": 103, "ImageQuerySize": 104,
    "ImageQueryLevels": 106, "Bitcast": 124, "ISub": 130, "ULessThan": 176,
    "ReadClock": 5056, "TypeAccelerationStructure": 5341,
})  # fmt: skip
Decoration = IntEnum("Decoration", {
    "BufferBlock": 3, "RowMajor": 4, "ArrayStride": 6, "MatrixStride": 7, "Binding": 33,
    "DescriptorSet": 34, "Offset": 35,
})  # fmt: skip
Storage = IntEnum("Storage", {
    "UniformConstant": 0, "Uniform": 2, "Workgroup": 4, "Private": 6, "Function": 7,
    "PushConstant": 9, "StorageBuffer": 12,
})  # fmt: skip

HEADER_WORDS = 5
COMPUTE_MODEL = 5

# The opcode, and then the operands.
Instruction = list[int]


class Module:
    def __init__(self, binary: bytes) -> None:
        words = struct.unpack(f"<{len(binary) // 4}I", binary)
        self.header = words[:3]
        self.bound: int = words[3]
        self.instructions: list[Instruction] = []
        at = HEADER_WORDS
        while at < len(words):
            self.instructions.append([words[at] & 0xFFFF, *words[at + 1 : at + (words[at] >> 16)]])
            at += words[at] >> 16
        self.first_function = [i[0] for i in self.instructions].index(Op.Function)
        self.types: dict[int, Instruction] = {}
        self.values: dict[int, Instruction] = {}
        # By an id and a member, or -1 for the id itself.
        self.decorations: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
        for instruction in self.instructions:
            self._index(instruction)
        self.casts_to_pointers = any(
            self.types.get(i[1], [0])[0] == Op.TypePointer for i in self.all(Op.Bitcast)
        )
        self.capabilities = {capability for _, capability in self.all(Op.Capability)}

    def _index(self, instruction: Instruction) -> None:
        op, first, second, third, fourth = (instruction + [0] * 4)[:5]
        if op == Op.Decorate:
            self.decorations[first, -1][second] = third
        elif op == Op.MemberDecorate:
            self.decorations[first, second][third] = fourth
        elif Op.TypeVoid <= op <= Op.TypeFunction or op == Op.TypeAccelerationStructure:
            self.types[first] = instruction
        elif first in self.types:
            self.values.setdefault(second, instruction)

    def all(self, op: int) -> list[Instruction]:
        return [instruction for instruction in self.instructions if instruction[0] == op]

    def compute_entry_points(self) -> list[str]:
        operands = [i[3:] for i in self.all(Op.EntryPoint) if i[1] == COMPUTE_MODEL]
        return [struct.pack(f"<{len(o)}I", *o).partition(b"\0")[0].decode() for o in operands]

    def used_variables(self) -> list[Instruction]:
        named = {word for i in self.instructions[self.first_function :] for word in i[1:]}
        return [variable for variable in self.all(Op.Variable) if variable[2] in named]

    def length(self, array: Instruction) -> int | None:
        """None if it is not a plain number."""
        constant = self.values.get(array[3]) if array[0] == Op.TypeArray else None
        return constant[3] if constant and constant[0] in (Op.Constant, Op.SpecConstant) else None

    def binary(self) -> bytes:
        words = [*self.header, self.bound, 0]
        for op, *operands in self.instructions:
            words += [len(operands) + 1 << 16 | op, *operands]
        return struct.pack(f"<{len(words)}I", *words)
