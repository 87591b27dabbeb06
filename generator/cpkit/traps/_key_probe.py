"""Runs inside the judged Python, before the solution. It must work on Python 3.6.

`int(text)` gives a `Number`, and so does a sum or a difference of Numbers. A Number
notices when it is hashed. That alone proves nothing, since it may only be looked up,
or be part of a tuple. So the solution's dicts and sets are watched too, and a line is
reported if, after it has hashed a Number, one of them has Numbers as its own keys.
"""

import atexit
import itertools
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LARGEST_OFFSET = 100  # x - 1 and x - i are as foreseeable as x; x + SALT is not
# Past these counts the probe stands back, so that it never makes a run slow.
MAX_TABLES, MAX_HASHES, MAX_NUMBERS, MAX_KEYS = 500, 1000, 20_000, 200

serials, hashes = itertools.count(), itertools.count()
watched: "dict[int, Any]" = {}  # tables by their id; holding them keeps the ids apart
sizes: "dict[int, int]" = {}  # of those that are not reported yet, when last seen
last_hash: "list[tuple[int, int]]" = []  # its line and value, until `look` takes it
caught: "list[tuple[int, set[int]]]" = []  # a line, and the lines that read its keys
digit_lines: "set[int]" = set()  # these convert pieces of words, such as digits


class Number(int):
    reading: "tuple[int, int]"  # the serial number and the line of its int(text)

    def __hash__(self) -> int:
        if next(hashes) < MAX_HASHES:
            look()
            watch(sys._getframe(1).f_locals.get("self"))  # a Counter that is being made
            last_hash.append((current_line(), self.real))
        return int.__hash__(self)


def number(value: int, reading: "tuple[int, int]") -> int:
    if next(serials) > MAX_NUMBERS:
        return value
    made = Number(value)
    made.reading = reading
    return made


def read(source: object, value: int, words: "set[str] | None") -> int:
    """What `int(source)` gives, in place of `value`."""
    if isinstance(source, (bytes, bytearray)):
        source = source.decode()
    if not isinstance(source, str):
        return source if type(source) is Number else value
    if words is not None and source.strip() not in words:
        digit_lines.add(current_line())
    return number(value, (next(serials), current_line()))


def passing_on(name: str, largest_offset: int) -> "Any":
    """int's method of this name, whose result is a Number unless it is salted."""
    method = getattr(int, name)

    def operate(*operands: "Any") -> "Any":
        result = method(*operands)
        plain = [x for x in operands if type(x) is not Number]
        if result is NotImplemented or any(abs(x) > largest_offset for x in plain):
            return result
        return number(result, max(x.reading for x in operands if type(x) is Number))

    return operate


def current_line() -> int:
    frame: Any = sys._getframe()
    while frame and frame.f_code.co_filename != "<solution>":
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def watch(value: "Any", may_grow: bool = True) -> "Any":
    """Give back a value of the solution's, and watch it if it is a table."""
    if value is set or value is dict:  # as in defaultdict(set)
        return lambda *items: watch(value(*items))
    if isinstance(value, (dict, set, frozenset)) and id(value) not in watched:
        if len(watched) < MAX_TABLES:
            watched[id(value)] = value
            if may_grow:
                sizes[id(value)] = 0
            look()
    return value


def look() -> None:
    """Note each table that took the last hashed Number, and has others like it."""
    line, value = last_hash.pop() if last_hash else (0, None)
    for identity, size in list(sizes.items()):
        table = watched[identity]
        if len(table) != size:
            sizes[identity] = len(table)
            keys = itertools.islice(table, MAX_KEYS)
            readings = {key.reading for key in keys if type(key) is Number}
            # n, n - 1 and n - 2 come of one reading, and nobody can choose them.
            if len(readings) > 1 and value in table:
                caught.append((line, {read_on for _, read_on in readings}))
                del sizes[identity]


def report() -> None:
    look()
    stderr: Any = sys.__stderr__
    for line in {line for line, read_on in caught if line and read_on - digit_lines}:
        print("cpkit: keys on line", line, file=stderr, flush=True)


def install(script_globals: "dict[str, Any]", words: "set[str] | None") -> None:
    """`words` are those of the input, if they are known."""

    class Reading(type):
        """Its class passes for `int`, in isinstance and as a base class too."""

        def __call__(cls, *arguments: "Any", **keywords: "Any") -> "Any":
            if cls is not stand_in or len(arguments) != 1:
                kind = int if cls is stand_in else cls
                return type.__call__(kind, *arguments, **keywords)
            return read(arguments[0], int(*arguments, **keywords), words)

        def __instancecheck__(cls, value: object) -> bool:
            return type.__instancecheck__(int if cls is stand_in else cls, value)

    for name in "add", "radd", "sub", "rsub", "neg", "abs", "xor", "rxor":
        largest_offset = 0 if "xor" in name else LARGEST_OFFSET
        setattr(Number, f"__{name}__", passing_on(f"__{name}__", largest_offset))
    stand_in = Reading("int", (int,), {})
    script_globals.update(int=stand_in, _cpkit_watch=watch)
    atexit.register(report)
