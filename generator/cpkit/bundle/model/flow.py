"""Which bindings of a variable can reach a point. When in doubt, more of them."""

import bisect

from cpkit.bundle.model.program import END, Binding, Kind, Place, Reach, Symbol, Use


def reaching(symbol: Symbol, place: Place, or_later: bool = False) -> Reach:
    """What a symbol may hold at a place; with `or_later`, at any time from then on."""
    found, timeline = symbol.remote[:], symbol.timeline
    split = bisect.bisect_left(timeline, place.order, key=lambda b: b.place.order)
    certain: Binding | None = None  # the latest that every path to the place passes
    for index in reversed(range(split)):
        binding = timeline[index]
        if certain and binding.place.order < certain.since:
            break
        found.append(binding)
        if not certain and _encloses(binding.place, place):
            certain = binding
            if binding.kind is not Kind.JOIN:
                break
    # A later binding comes round again through any loop that `certain` is outside of.
    passed = set(certain.place.branches if certain else ())
    loops = {branch for branch in place.branches if branch < 0} - passed
    for index in range(split, len(timeline)):
        if not or_later and loops.isdisjoint(timeline[index].place.branches):
            break
        found.append(timeline[index])
    return Reach(
        [binding for binding in found if binding.kind in (Kind.VALUE, Kind.IMPORT)],
        not certain or any(binding.kind is Kind.DELETE for binding in found),
    )


def _encloses(outer: Place, inner: Place) -> bool:
    return inner.branches[: len(outer.branches)] == outer.branches


def earliest(use: Use) -> Place:
    """A function reads a global no sooner than the first statement that can call it."""
    statement = use.statement
    if use.view:
        return use.view[0]
    if use.remote and use.symbol.is_global and not statement.may_call:
        calls = statement.module.calls
        first = bisect.bisect(calls, statement.order)
        return Place(calls[first]) if first < len(calls) else END
    return use.place


def reaching_use(use: Use) -> Reach:
    return reaching(use.symbol, earliest(use), use.view[1] if use.view else use.remote)
