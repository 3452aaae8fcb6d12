"""Finds the numbers that two runs leave different."""

import math
import struct
from dataclasses import dataclass, field

# Drivers fuse and reorder float arithmetic as they like. By the struct module's code.
TOLERANCES = {"e": 4e-3, "f": 1e-4, "d": 1e-9}
CHUNK = 256


@dataclass
class Differences:
    # By the offset of a number: what each run has there.
    numbers: dict[int, tuple[float, float]] = field(default_factory=dict)
    # Whether some floats differ, but within the tolerance.
    rounds: bool = False


def number_at(codes: bytes | bytearray, offset: int) -> tuple[int, str]:
    """The start and code of the number that holds this byte. Floats follow the last code."""
    if offset >= len(codes):
        return offset - (offset - len(codes)) % 4, "f"
    for start in range(offset, max(offset - 8, -1), -1):
        if codes[start] and offset < start + struct.calcsize(chr(codes[start])):
            return start, chr(codes[start])
    return offset, "B"


def is_close(code: str, a: float, b: float) -> bool:
    if code not in TOLERANCES:
        return False
    tolerance = TOLERANCES[code]
    both_nan = math.isnan(a) and math.isnan(b)
    return both_nan or math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance / 8)


def differences(first: bytes, second: bytes, codes: bytes | bytearray) -> Differences:
    found = Differences()
    for chunk in range(0, len(first) if first != second else 0, CHUNK):
        if first[chunk : chunk + CHUNK] == second[chunk : chunk + CHUNK]:
            continue
        offsets = range(chunk, min(chunk + CHUNK, len(first)))
        for start, code in {number_at(codes, at) for at in offsets if first[at] != second[at]}:
            a, b = (struct.unpack_from(f"<{code}", run, start)[0] for run in (first, second))
            if is_close(code, a, b):
                found.rounds = True
            else:
                found.numbers[start] = (a, b)
    return found
