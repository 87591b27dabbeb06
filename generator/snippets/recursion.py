"""Recursion to any depth, whatever the judge's stack.

>>> @deep
... def height(n):
...     return 1 + (yield height(n - 1)) if n else 0
>>> height(100_000)
100000
>>> @deep_cache
... def ways(n):
...     return ((yield ways(n - 1)) + (yield ways(n - 2))) % 1000 if n > 1 else n
>>> ways(50_000)
125

Time: O(1) for each call. Memory: a generator for each level of depth.
"""

import functools
from threading import local
from typing import Any, Callable, Dict, List, NoReturn

__all__ = ["deep", "deep_cache"]

_Function = Callable[..., Any]

_IS_GENERATOR = 0x20  # inspect.CO_GENERATOR, but inspect is slow to import
_USAGE = "write (yield f(x)) for each deep call, and yield nothing else"
_NO_CACHE = "for a cache, write @deep_cache alone, with no lru_cache"


class _Pending:
    """What a deep call gives until it is yielded. Using it as a value is an error."""

    def _refuse(self, *_: object) -> NoReturn:
        raise RuntimeError(f"{_USAGE}; {_NO_CACHE}")

    __bool__ = __eq__ = __repr__ = _refuse


_PENDING, _thread = _Pending(), local()
_update_wrapper = functools.update_wrapper


def _run(call: Any) -> Any:
    """Keep the calls, which are generators, on a list, and pass each result or error
    to the one below it.

    A deep call only puts itself on the list. One that is left there was not yielded.
    """
    stack: List[Any] = [None, call]
    _thread.stack, result, error, origin = stack, None, None, None
    try:
        while call:
            try:
                yielded = call.send(result) if error is None else call.throw(error)
            except StopIteration as stop:
                result, error = stop.value, None
            except BaseException as raised:
                if raised is not error:
                    origin = raised.__traceback__
                error = raised.with_traceback(origin)  # or it grows at every level
            else:
                if yielded is not _PENDING or stack[-2] is not call:
                    break
                call, result, error = stack[-1], None, None
                continue
            if stack.pop() is not call:
                break
            call = stack[-1]
    finally:
        del _thread.stack
    if call:
        raise RuntimeError(f"{call.__name__}: {_USAGE}; {_NO_CACHE}") from error
    if error is not None:
        raise error
    return result


def _wrap_unless_cache(wrapper: Any, wrapped: Any, *rest: Any, **keywords: Any) -> Any:
    """functools.update_wrapper, but it refuses to put a cache on a deep function."""
    if hasattr(wrapper, "cache_info") and getattr(wrapped, "is_deep", None) is True:
        raise TypeError(f"{wrapped.__name__}: {_NO_CACHE}")
    return _update_wrapper(wrapper, wrapped, *rest, **keywords)


def _as_generator(function: _Function) -> _Function:
    """The function, made to give a generator even if it has no yield."""
    if hasattr(function, "__wrapped__") or not hasattr(function, "__code__"):
        raise TypeError(f"put @deep right above the def, with no brackets; {_NO_CACHE}")
    if function.__code__.co_flags & _IS_GENERATOR:
        return function

    @functools.wraps(function)
    def start(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)
        yield  # never reached, but it makes this a generator

    return start


def _driven(start: _Function) -> Any:
    """A function that runs start's generator, or leaves it to the running _run."""

    @functools.wraps(start)
    def call(*arguments: Any, **keywords: Any) -> Any:
        # Passing on no keywords would still cost a copy of their dict.
        started = start(*arguments, **keywords) if keywords else start(*arguments)
        try:
            _thread.stack.append(started)
        except AttributeError:  # this thread is in no deep function
            pass
        else:
            return _PENDING
        return _run(started)

    # lru_cache would keep _PENDING as a result and hand it out without calling us, so
    # it has to be stopped when it is applied, which is when it calls update_wrapper.
    vars(call)["is_deep"] = True
    functools.update_wrapper = _wrap_unless_cache
    return call


def deep(function: _Function) -> Any:
    """Inside the function, write `(yield f(x))` for a call of any deep function, and
    `return` as usual. Outside, call it as usual.
    """
    return _driven(_as_generator(function))


def deep_cache(function: _Function) -> Any:
    """@deep, but each result is remembered by its arguments, until f.cache_clear()."""
    start = _as_generator(function)
    known: Dict[object, Any] = {}

    @functools.wraps(function)  # errors name the generator
    def remembered(key: object, call: Any) -> Any:
        if key not in known:
            known[key] = yield from call
        return known[key]

    @functools.wraps(function)
    def remembering(*arguments: Any, **keywords: Any) -> Any:
        if not keywords:
            return remembered(arguments, start(*arguments))
        # No caller passes _thread, so it keeps keywords apart from other arguments.
        key = (*arguments, _thread, *keywords.items())
        return remembered(key, start(*arguments, **keywords))

    call = _driven(remembering)
    call.cache_clear = known.clear
    return call
