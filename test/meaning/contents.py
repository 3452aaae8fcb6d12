"""Fills memory with seeded numbers of the types that a module expects there."""

import random
import struct
from dataclasses import dataclass, field

from module import Decoration, Module, Op

# As test/execution/harness/job.h has it.
DEVICE_MEMORY_START = 0x7ADD << 48
PHYSICAL_ADDRESSES = 5347
# Arrays repeat after this many elements, which is prime so that no stride of a shader hides it.
PERIOD = 61
RUNTIME_ARRAY_BYTES = 1 << 16
COMPUTED_LENGTH = 256
MOST_POINTER_DEPTH = 3
INTEGER_CODES = {8: "Bb", 16: "Hh", 32: "Ii", 64: "Qq"}
FLOAT_CODES = {16: "e", 32: "f", 64: "d"}


@dataclass
class Data:
    """Bytes, and for each the struct module's code of the number that starts there, or 0."""

    values: bytearray = field(default_factory=bytearray)
    codes: bytearray = field(default_factory=bytearray)

    def __len__(self) -> int:
        return len(self.values)

    def resize(self, size: int) -> "Data":
        return Data(self.values[:size].ljust(size, b"\0"), self.codes[:size].ljust(size, b"\0"))

    def put(self, offset: int, part: "Data") -> None:
        for mine, theirs in ((self.values, part.values), (self.codes, part.codes)):
            mine.extend(bytes(max(0, offset - len(mine))))
            mine[offset : offset + len(theirs)] = theirs

    def append(self, part: "Data") -> list[int]:
        """Returns its offset and size."""
        offset = -len(self) // 256 * -256
        self.put(offset, part)
        return [offset, len(part)]


def tile(parts: list[Data], stride: int, count: int) -> Data:
    period = Data()
    for i, part in enumerate(parts):
        period.put(i * stride, part)
    period, times = period.resize(len(parts) * stride), count // len(parts) + 1
    return Data(period.values * times, period.codes * times).resize(count * stride)


def number(code: str, value: float) -> Data:
    values = bytearray(struct.pack(f"<{code}", value))
    return Data(values, bytearray(code.encode().ljust(len(values), b"\0")))


class Seeder:
    """Seed 0 gives a few small positive numbers, which suit sizes and indices. Others give more."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.seed = seed
        self.device_memory = Data()
        self.pointees: dict[tuple[int, int], int] = {}
        self.pointer_depth = 0

    def scalar(self, code: str, is_bulk: bool = False) -> Data:
        """Only bulk data has large integers, since others count iterations."""
        if code in FLOAT_CODES.values():
            return number(code, self.random.randint(-192 if self.seed else 8, 192) / 64)
        bits = 8 * struct.calcsize(code)
        if self.seed and (bits < 32 or (is_bulk and self.seed % 3 == 2)):
            return number(code, self.random.getrandbits(bits) - (code.islower() << bits - 1))
        least = 1 if not self.seed else -4 if code.islower() and is_bulk else 0
        return number(code, self.random.randint(least, 24 if self.seed else 4))

    def scalars(self, code: str, count: int, is_bulk: bool = True) -> Data:
        parts = [self.scalar(code, is_bulk) for _ in range(min(count, 4 * PERIOD + 3))]
        return tile(parts, len(parts[0]), count)

    def address(self, module: Module, pointee: int) -> Data:
        """Deep enough, a chain of pointers becomes a cycle. With no type it points to words."""
        key = (pointee, min(self.pointer_depth, MOST_POINTER_DEPTH))
        if key not in self.pointees:
            room = Data().resize(2 * RUNTIME_ARRAY_BYTES)
            self.pointees[key] = self.device_memory.append(room)[0]
            self.pointer_depth += 1
            data = self.value(module, pointee) if pointee else self.scalars("I", len(room) // 4)
            self.pointer_depth -= 1
            # Shaders index past a pointer, as through an array.
            stride = -len(data) // 8 * -8 or 8
            whole = tile([data], stride, len(room) // stride + 1).resize(len(room))
            self.device_memory.put(self.pointees[key], whole)
        return number("Q", DEVICE_MEMORY_START + self.pointees[key])

    def value(
        self,
        module: Module,
        type_id: int,
        member: dict[int, int] | None = None,
        is_bulk: bool = False,
    ) -> Data:
        """`member` has the decorations of the nearest member, which lay out a matrix."""
        shape = module.types[type_id]
        op, member = shape[0], member or {}
        if self.may_be_address(module, type_id):
            return self.address(module, shape[3] if op == Op.TypePointer else 0)
        if op in (Op.TypeInt, Op.TypeFloat):
            return self.scalar(code_of(module, type_id), is_bulk)
        if op == Op.TypeVector:
            return self.scalars(code_of(module, shape[2]), shape[3], is_bulk)
        if op == Op.TypeMatrix:
            _, _, scalar, rows = module.types[shape[2]]
            width, count = (shape[3], rows) if Decoration.RowMajor in member else (rows, shape[3])
            parts = [self.scalars(code_of(module, scalar), width) for _ in range(count)]
            return tile(parts, member[Decoration.MatrixStride], count)
        if op == Op.TypeStruct:
            data = Data()
            for i, part in enumerate(shape[2:]):
                layout = module.decorations[type_id, i]
                data.put(layout[Decoration.Offset], self.value(module, part, layout, is_bulk))
            return data
        stride = module.decorations[type_id, -1][Decoration.ArrayStride]
        is_runtime = op == Op.TypeRuntimeArray
        unknown = max(RUNTIME_ARRAY_BYTES // stride, 64) if is_runtime else COMPUTED_LENGTH
        count = module.length(shape) or unknown
        unique = min(count, PERIOD if stride < 1024 else 3)
        parts = [self.value(module, shape[2], member, is_bulk or is_runtime) for _ in range(unique)]
        return tile(parts, stride, count)

    @staticmethod
    def may_be_address(module: Module, type_id: int) -> bool:
        shape = module.types[type_id]
        if shape[0] == Op.TypeVector:
            return module.casts_to_pointers and shape[3] == 2 and code_of(module, shape[2]) == "I"
        is_u64 = shape[0] == Op.TypeInt and shape[2:] == [64, 0]
        return shape[0] == Op.TypePointer or (is_u64 and PHYSICAL_ADDRESSES in module.capabilities)


def code_of(module: Module, scalar: int) -> str:
    op, _, bits, *signedness = module.types[scalar]
    return FLOAT_CODES[bits] if op == Op.TypeFloat else INTEGER_CODES[bits][signedness[0]]
