"""The process in which `gen.py` runs. It answers calls until its input ends."""

import os
import pickle
import random
import signal
import traceback
from collections.abc import Iterator
from typing import Any

from cpkit.judge.stress.choices import Recorder
from cpkit.judge.stress.gen_file import GenFile, Mistake
from cpkit.judge.stress.generator import MAX_INPUT, Call, Fault, Made


def serve(path: str, folder: str, capture: str, *import_folders: str) -> None:
    def send(answer: object) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so that it ends even a built-in call
    calls, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.chdir(folder)
    try:
        gen = GenFile(path, capture, import_folders)
    except BaseException as error:
        return send(_fault(error, path))
    send((list(gen.functions), gen.is_script))
    while calls.peek():
        call = pickle.load(calls)
        try:
            answer = _largest(gen) if call == "largest" else _generate(gen, call)
        except BaseException as error:
            answer = _fault(error, path)
        send(answer)


def _generate(gen: GenFile, call: Call) -> Any:
    recorder = Recorder(call.seed, call.choices, call.edge, is_brief=not call.records)
    rng = recorder if call.records or call.edge else random.Random(call.seed)
    text = gen.call("generate", rng, call.seed)
    return Made(_encoded(text, "generate(rng)"), list(map(int, recorder.made)))


def _largest(gen: GenFile) -> Any:
    """The inputs by name. The seed is fixed, so every command tries the same ones."""
    made = gen.call("largest", random.Random(0), 0)
    if isinstance(made, list | tuple | Iterator):
        made = dict(enumerate(made, 1))
    if not isinstance(made, dict):
        return {"largest": _encoded(made, "largest(rng)")}
    if not made:
        raise Mistake("largest(rng) returned no inputs")
    return {f"largest-{key}": _encoded(made[key], "largest(rng)") for key in made}


def _encoded(text: object, maker: str) -> bytes:
    if not isinstance(text, str):
        kind = type(text).__name__
        raise Mistake(f"{maker} must return or print each input as a str, not {kind}")
    if len(text) > MAX_INPUT:
        raise Mistake(f"{maker} made more than {MAX_INPUT >> 20} MB")
    return text.encode(errors="replace")


def _fault(error: BaseException, path: str) -> Fault:
    if isinstance(error, Mistake):
        return Fault(str(error))
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    said = str(error)[:200]
    return Fault(type(error).__name__ + (f": {said}" if said else ""), line)
