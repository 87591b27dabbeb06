"""The command line. A command's module is imported only when that command runs."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from cpkit.cli.terminal import FAILED, attempt
from cpkit.workspace.settings import PROBLEM_RULES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(FAILED, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _number(
    kind: Callable[[str], float], wanted: str, fits: Callable[[float], bool]
) -> Callable[[str], float]:
    def convert(text: str) -> float:
        try:
            if fits(value := kind(text)):
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")

    return convert


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="cpkit",
        description="Bundle a Python solution into one file, and judge that very file.",
        epilog="Exit status: 0 all well; 1 not accepted, or stale; 2 could not do it.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> Callable[..., object]:
        return commands.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        ).add_argument

    def several(add: Callable[..., object], flag: str, **details: object) -> None:
        add(flag, action="append", default=[], **details)

    def interpreters(add: Callable[..., object]) -> None:
        several(add, "--python", metavar="EXE", help="run under it; may be repeated")

    def reporting(add: Callable[..., object]) -> None:
        interpreters(add)
        add("--json", action="store_true", help="print one JSON object")
        add("-v", "--verbose", action="store_true", help="print a line for every case")

    add = command("new", "scaffold a problem")
    add("name", metavar="NAME")

    add = command("listen", "scaffold the problems that Competitive Companion sends")
    port = _number(int, "a port number", lambda number: 0 <= number < 65536)
    add("--port", type=port, metavar="N", help="default: a free one that it sends to")

    add = command("build", "regenerate the files in solutions/")
    add("names", nargs="*", metavar="NAME")
    add("--check", action="store_true", help="write nothing; exit 1 if one is stale")
    add("--force", action="store_true", help="overwrite a file edited by hand")

    add = command("test", "rebuild if needed, and judge each problem on its cases")
    add("names", nargs="*", metavar="NAME")
    add("--watch", action="store_true", help="judge again on every save")
    reporting(add)

    add = command("stress", "compare with brute.py on inputs from gen.py")
    add("name", metavar="NAME")
    add("--seed", type=int, metavar="N", help="repeat an earlier run")
    runs = _number(int, "a whole number above 0", lambda number: number > 0)
    add("--runs", type=runs, default=300, metavar="N", help="default: 300")
    add("--python", metavar="EXE", help="run the bundle under it")

    add = command("copy", "rebuild, judge, and put the bundle on the clipboard")
    add("name", metavar="NAME")
    add("--force", action="store_true", help="copy even if it is not accepted")
    interpreters(add)

    add = command("bundle", "bundle any file")
    add("source", type=Path, metavar="SOURCE")
    add("-o", dest="output", type=Path, metavar="OUT", help="default: standard output")
    several(add, "--lib", type=Path, metavar="DIR", help="inline modules from here")
    several(add, "--inline", metavar="PACKAGE", help="inline this installed package")
    add("--force", action="store_true", help="overwrite an OUT written by hand")

    add = command("judge", "judge any file on any folder of cases")
    add("file", type=Path, metavar="FILE")
    add("cases", type=Path, metavar="CASES_DIR")
    for key, unit in ("time_limit", "S"), ("memory_limit", "MB"), ("tolerance", "E"):
        rule, flag = PROBLEM_RULES[key], "--" + key.replace("_", "-")
        add(flag, type=_number(float, *rule), metavar=unit, help=rule[0])
    add("--checker", metavar="FILE", help="run as FILE INPUT ACTUAL EXPECTED")
    reporting(add)
    return parser


def main() -> int:
    # Frequent collections, each walking every syntax tree, make bundling superlinear.
    gc.set_threshold(200_000, 50)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    options = _parser().parse_args()
    try:
        command = importlib.import_module(f"cpkit.cli.{options.command}")
        return attempt(lambda: command.run(options))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has gone; Python would complain again at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    finally:
        gc.freeze()  # spares a last collection at exit
