"""The process in which `gen.py` runs. It answers calls until it is killed."""

import os
import pickle
import random
import runpy
import signal
import sys
import traceback
from typing import Any

from cpkit.judge.stress.choices import Recorder
from cpkit.judge.stress.generator import Call, Fault, Made

MAX_INPUT = 256 << 20  # characters


def serve(path: str, folder: str) -> None:
    def send(answer: object) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    signal.signal(
        signal.SIGINT, signal.SIG_DFL
    )  # it must end even one long built-in call
    calls, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.chdir(folder)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.path.append(os.path.dirname(path))
    sys.argv[:] = [path]
    sys.dont_write_bytecode = True
    random.seed(0)  # for tables that it fills as it loads
    try:
        names = runpy.run_path(path, run_name="gen")
    except BaseException as error:
        send(_fault(error, path))
        return
    send([name for name, value in names.items() if callable(value)])
    while True:
        call = pickle.load(calls)
        try:
            answer = _answer(call, names[call.function])
        except BaseException as error:
            answer = _fault(error, path)
        send(answer)


def _answer(call: Call, function: Any) -> Made | Fault:
    random.seed(f"module {call.seed}")  # for a generator that ignores its argument
    recorder = Recorder(call.seed, call.choices, call.edge, is_brief=not call.records)
    is_plain = not (call.records or call.edge)
    text = function(random.Random(call.seed) if is_plain else recorder)
    if not isinstance(text, str):
        kind = type(text).__name__
        return Fault(f"{call.function}(rng) must return a str, not {kind}")
    if len(text) > MAX_INPUT:
        return Fault(f"{call.function}(rng) returned more than {MAX_INPUT >> 20} MB")
    return Made(text.encode(errors="replace"), list(map(int, recorder.made)))


def _fault(error: BaseException, path: str) -> Fault:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    said = str(error)[:200]
    return Fault(type(error).__name__ + (f": {said}" if said else ""), line)
