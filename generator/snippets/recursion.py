"""Recursion to any depth, whatever the judge's stack.

>>> @deep
... def height(n):
...     return 1 + (yield height(n - 1)) if n else 0
>>> height(100_000)
100000

Time: O(1) for each call. Memory: a generator for each level of depth.
"""

from functools import wraps
from threading import local
from typing import Any, Callable, List, NoReturn

__all__ = ["deep"]

_IS_GENERATOR = 0x20  # inspect.CO_GENERATOR, but inspect is slow to import
_USAGE = "write (yield f(x)) for each deep call, yield nothing else, use no lru_cache"


class _Pending:
    """What a deep call gives until it is yielded. Using it as a value is an error."""

    def _refuse(self, *_: object) -> NoReturn:
        raise RuntimeError(_USAGE)

    __bool__ = __eq__ = __repr__ = _refuse


_PENDING, _thread = _Pending(), local()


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
        raise RuntimeError(f"{call.__name__}: {_USAGE}") from error
    if error is not None:
        raise error
    return result


def deep(function: Callable[..., Any]) -> Callable[..., Any]:
    """Inside the function, write `(yield f(x))` for a call of any deep function, and
    `return` as usual. Outside, call it as usual.
    """
    if hasattr(function, "__wrapped__") or not hasattr(function, "__code__"):
        raise TypeError("put @deep right above the def; for lru_cache, use a dict")

    def as_generator(*arguments: Any, **keywords: Any) -> Any:
        return function(*arguments, **keywords)
        yield  # never reached, but it makes this a generator

    start = function if function.__code__.co_flags & _IS_GENERATOR else as_generator
    as_generator.__name__ = function.__name__

    @wraps(function)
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

    return call
