"""Products modulo a monic polynomial, whose lowest coefficient comes first."""

from operator import mul
from typing import Callable, Iterator

from snippets._algebra.arguments import _Row
from snippets._algebra.slots import _packing
from snippets._algebra.words import _fits_words, _word_convolution, _Words
from snippets.interpreter import ON_PYPY

_Product = Callable[[_Row, _Row, int], _Row]


def _overflow(monic: _Row, mod: int) -> Iterator[_Row]:
    """x^degree and the next powers of x, modulo a polynomial."""
    first = power = [-c % mod for c in monic[:-1]]
    for _ in first:
        yield power
        top, moved = power[-1], [0] + power
        power = [(moved[i] + top * first[i]) % mod for i in range(len(first))]


def _word_products(monic: _Row, mod: int) -> _Product:
    degree = len(monic) - 1
    words = _Words(degree, mod)
    overflow = list(_overflow(monic, mod))

    def product(p: _Row, q: _Row, shift: int) -> _Row:
        whole = [0] * shift + _word_convolution(p, q, mod) + [0] * degree
        return words.combined([1] + whole[degree:], [whole[:degree]] + overflow)

    return product


def _packed_products(monic: _Row, mod: int) -> _Product:
    degree = len(monic) - 1
    pack, unpack, bits, _ = _packing(degree, 2 * degree * mod * mod, mod)
    overflow, width = list(map(pack, _overflow(monic, mod))), bits * degree

    def product(p: _Row, q: _Row, shift: int) -> _Row:
        packed = pack(p)
        whole = packed * (packed if p is q else pack(q)) << bits * shift
        high, low = unpack(whole >> width), whole & ((1 << width) - 1)
        return unpack(sum(map(mul, high, overflow), low))

    return product


def _products_modulo(monic: _Row, mod: int) -> _Product:
    """The function (p, q, shift) -> p q x^shift modulo `monic`; shift is 0 or 1."""
    if ON_PYPY and _fits_words(mod):
        return _word_products(monic, mod)
    return _packed_products(monic, mod)


def _x_power(k: int, monic: _Row, mod: int) -> _Row:
    """x^k modulo a polynomial."""
    product, power = _products_modulo(monic, mod), [1]
    for bit in bin(k)[2:]:
        power = product(power, power, int(bit))
    return power
