"""Recurrences against sequences written out term by term."""

import itertools
import random

import pytest

from snippets import _modular
from snippets.recurrence import find_recurrence, nth_term

PRIME = 998244353
PRIMES = [2, 3, 65521, PRIME, 2**31 - 1, 2**61 - 1, 2**127 - 1]
COMPOSITES = [4, 561, 10**9, 2**31, 3215031751, 2**64, 3825123056546413051]


@pytest.fixture(params=[False, True], ids=["cpython", "pypy"])
def either_interpreter(request, monkeypatch):
    """The methods that each interpreter would pick."""
    monkeypatch.setattr(_modular, "_ON_PYPY", request.param)


def written_out(rule, initial, count, mod):
    terms = list(initial)
    while len(terms) < count:
        term = sum(c * terms[-1 - i] for i, c in enumerate(rule))
        terms.append(term % mod if mod else term)
    return [x % mod if mod else x for x in terms[:count]]


def fits(rule, terms, mod):
    return written_out(rule, terms[: len(rule)], len(terms), mod) == list(terms)


@pytest.mark.parametrize("mod", [None, 1, *PRIMES, *COMPOSITES])
def test_near_terms(either_interpreter, mod):
    rng, top = random.Random(mod or 0), 2 * (mod or 5)
    for order in (0, 1, 2, 3, 4, 5, 12):
        rule, initial = ([rng.randint(-top, top) for _ in range(order)] for _ in "ab")
        for index in rng.choices(range(order), k=order // 2):
            rule[-1 - index] = 0
        terms = written_out(rule, initial, 300, mod)
        near = [0, max(order - 1, 0), order, order + 1, 2 * order, 255, 256]
        for k in near + rng.sample(range(300), 5):
            assert nth_term(rule, initial, k, mod) == terms[k], (order, k)


@pytest.mark.parametrize("order", [4, 7, 30])
def test_fullest_slots_at_every_width(order):
    for bits in range(1, 70):
        for mod, c in itertools.product([2**bits - 1, 2**bits + 1], [1, -1]):
            rule, initial = [c] * order, [mod - 1] * order
            terms = written_out(rule, initial, 66, mod)
            assert [nth_term(rule, initial, k, mod) for k in (64, 65)] == terms[64:]


@pytest.mark.parametrize("mod", [PRIME, 10**9, 2**64 + 1])
@pytest.mark.parametrize("order", [1, 3, 4, 95, 96])
def test_far_terms_on_both_sides_of_each_switch(either_interpreter, order, mod):
    """A sum of powers obeys the polynomial that has their bases as roots."""
    rng = random.Random(order)
    roots, polynomial = [rng.randrange(mod) for _ in range(order)], [1]
    for root in roots:
        pairs = zip([*polynomial, 0], [0, *polynomial], strict=True)
        polynomial = [x - root * y for x, y in pairs]

    def term(k):
        return sum(pow(root, k, mod) for root in roots) % mod

    rule, initial = [-c for c in polynomial[1:]], [term(i) for i in range(order)]
    for k in (10**18, 2**64 + 1):
        assert nth_term(rule, initial, k, mod) == term(k)


def test_a_far_exact_term():
    assert nth_term([3, -3, 1], [0, 1, 4], 10**30) == 10**60


@pytest.mark.parametrize("mod", PRIMES)
def test_twice_the_order_finds_the_future(either_interpreter, mod):
    rng = random.Random(mod)
    for order in range(25):
        rule, initial = ([rng.randrange(mod) for _ in range(order)] for _ in "ab")
        terms = written_out(rule, initial, 4 * order, mod)
        shown = [x - rng.randrange(3) * mod for x in terms[: 2 * order]]
        found = find_recurrence(shown, mod)
        assert len(found) <= order and fits(found, terms, mod)
        assert all(0 <= c < mod for c in found)


@pytest.mark.parametrize("mod, longest", [(1, 3), (2, 8), (3, 5), (4, 5), (6, 4)])
def test_every_short_sequence_gets_a_shortest_rule_or_an_error(mod, longest):
    refused = 0
    for length in range(longest + 1):
        for terms in itertools.product(range(mod), repeat=length):
            try:
                found = find_recurrence(terms, mod)
            except ValueError:
                refused += 1
                continue
            assert fits(found, terms, mod)
            if found:  # a still shorter rule would fit with zeros appended
                shorter = itertools.product(range(mod), repeat=len(found) - 1)
                assert not any(fits(rule, terms, mod) for rule in shorter)
    assert bool(refused) == (mod in (4, 6))


@pytest.mark.parametrize("mod, factor", [(561, 17), (3215031751, 151), (10**9, 2)])
def test_a_composite_modulus_is_refused_once_it_matters(mod, factor):
    assert find_recurrence([0, 1, 1, 2, 3, 5], mod) == [1, 1]
    with pytest.raises(ValueError, match="prime"):
        find_recurrence([factor, 1, 5, 2], mod)


@pytest.mark.parametrize("order", [2, 30])
def test_arguments_are_left_alone(order):
    rule, initial = [-1] * order, [PRIME + 1] * order
    nth_term(rule, initial, 1000, PRIME)
    find_recurrence(initial, PRIME)
    assert (rule, initial) == ([-1] * order, [PRIME + 1] * order)


@pytest.mark.parametrize(
    "error, function, arguments",
    [
        (ValueError, nth_term, ([1, 1], [1], 0)),
        (ValueError, nth_term, ([1], [1, 1], 0)),
        (ValueError, nth_term, ([1], [1], -1)),
        (ValueError, nth_term, ([1], [1], 1, 0)),
        (TypeError, nth_term, ([0.5], [1], 0)),
        (TypeError, nth_term, ([1], [1.0], 5, 7)),
        (TypeError, nth_term, ([1], [1], 1e18, 7)),
        (TypeError, nth_term, ([1], [1], 5, 1e9 + 7)),
        (ValueError, find_recurrence, ([1, 1], 0)),
        (TypeError, find_recurrence, ([1, 1], None)),
        (TypeError, find_recurrence, ([1, 0.5], 7)),
    ],
)
def test_bad_arguments_are_refused(error, function, arguments):
    with pytest.raises(error):
        function(*arguments)
