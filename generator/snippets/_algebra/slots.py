"""Lists packed into big integers, so that one operation in C does a loop's work."""

import struct
from typing import Any, List, Sequence


class _Slots:
    """A layout of `count` slots, lowest first, each with room for 0..largest.

    Values go in below `mod`, and come out reduced by it.
    """

    def __init__(self, count: int, largest: int, mod: int) -> None:
        size = (largest.bit_length() + 7) // 8
        if size <= 8:
            size = 1 << (size - 1).bit_length()
        # struct moves words in C. A wider slot is folded into one, if it can be.
        self.in_words = size <= 8 or mod << 8 * size <= 1 << 126
        word = {1: "B", 2: "H", 4: "I"}.get(size, "Q" + "x" * (size - 8))
        self.code = word if self.in_words else f"{size}s"
        self.mod, self.size, self.bits = mod, size, 8 * size
        self.reader = struct.Struct("<" + self.code * count)
        self.ones = int.from_bytes((1).to_bytes(size, "little") * count, "little")
        self.low_bits = self.ones * (2**63 - 1)

    def pack(self, values: Sequence[Any]) -> int:
        if not self.in_words:
            values = [x.to_bytes(self.size, "little") for x in values]
        data = struct.pack("<" + self.code * len(values), *values)
        return int.from_bytes(data, "little")

    def unpack(self, number: int) -> List[int]:
        mod = self.mod
        if self.in_words and self.size > 8:  # fold all slots to 64 bits at once
            low = number & self.low_bits
            number = low + ((number ^ low) >> 63) * (2**63 % mod)
        slots = self.reader.unpack(number.to_bytes(self.reader.size, "little"))
        if self.in_words:
            return [x % mod for x in slots]
        return [int.from_bytes(x, "little") % mod for x in slots]
