"""Lists packed into big integers, so that one operation in C does a loop's work."""

import struct
from typing import List, Sequence


class _Slots:
    """A layout of `count` slots, lowest first, each with room for 0..largest.

    Values go in below `mod`, and come out reduced by it.
    """

    def __init__(self, count: int, largest: int, mod: int) -> None:
        size = (max(largest, mod).bit_length() + 7) // 8
        if size <= 8:
            size = 1 << (size - 1).bit_length()
            self.word = {1: "B", 2: "H", 4: "I", 8: "Q"}[size]
        elif mod << 8 * size <= 1 << 126:  # folds into a word: see unpack
            self.word = "Q" + "x" * (size - 8)
        else:
            self.word = ""
        self.mod, self.size, self.bits = mod, size, 8 * size
        self.reader = struct.Struct("<" + (self.word or f"{size}s") * count)
        self.ones = ((1 << self.bits * count) - 1) // ((1 << self.bits) - 1)
        self.low_bits = self.ones * (2**63 - 1) if size > 8 else 0

    def pack(self, values: Sequence[int]) -> int:
        if self.word:
            data = struct.pack("<" + self.word * len(values), *values)
        else:
            data = b"".join([x.to_bytes(self.size, "little") for x in values])
        return int.from_bytes(data, "little")

    def unpack(self, number: int) -> List[int]:
        mod = self.mod
        if self.word and self.size > 8:
            # Folding: shrink all slots to 64 bits at once, which struct reads in C.
            low = number & self.low_bits
            number = low + ((number ^ low) >> 63) * (2**63 % mod)
        slots = self.reader.unpack(number.to_bytes(self.reader.size, "little"))
        if self.word:
            return [x % mod for x in slots]
        return [int.from_bytes(x, "little") % mod for x in slots]


def _product_slots(count: int, products: int, mod: int) -> _Slots:
    """Slots with room for a sum of so many products of two residues."""
    return _Slots(count, products * (mod - 1) ** 2, mod)
