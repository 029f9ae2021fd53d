"""Runs a program, or loads it and calls it. Requests and replies cross as JSON, in the shapes of ../protocol.ts."""

import ast
import contextlib
import inspect
import io
import json
import math
import os
import re
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

from . import python2, script
from .hooks import WATCHER, add_hooks
from .names import provided_names, restore_modules
from .program import KnownAnswers, functions_in, guard_top_level
from .watcher import Watcher, visit

FILE = "program.py"
# A script may look for its input beside itself, or some folders up.
PATH = os.path.abspath(FILE)
MODULE = "__main__"
LONGEST_SHOWN = 20_000
# A recursion through every code of a lock, or every state of a maze, is no fault.
DEEPEST_RECURSION = 100_000

Send = Callable[[str], object]

watcher = Watcher()
NAMES = provided_names() | {WATCHER: watcher, "visit": visit, "bfs_visit": visit}


class Sink(io.BufferedIOBase):
    def __init__(self, send: Send) -> None:
        self.send = send

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.send(bytes(data).decode(errors="replace"))
        return len(data)


def printer(send: Send) -> Any:
    sink: Any = Sink(send)
    return io.TextIOWrapper(sink, "utf-8", "replace", "\n", write_through=True)


def returned(value: Any) -> dict[str, Any]:
    shown = repr(value)
    outcome = {"kind": "returned", "shown": shown if len(shown) <= LONGEST_SHOWN else shown[:LONGEST_SHOWN] + "…"}
    is_plain = type(value) in (str, int) or (type(value) is float and math.isfinite(value))
    return outcome | {"value": value} if is_plain else outcome


def why_unrunnable(error: BaseException) -> str | None:
    match error:
        case SyntaxError(filename="program.py"):
            return "python2" if "Missing parentheses" in error.msg else "syntax"
        case ImportError() | RuntimeError(args=("can't start new thread",)):
            return "module"
        case OSError() | EOFError():
            return "file"
        case NameError() if not isinstance(error, UnboundLocalError):
            return "name"
        # Python 2 compares anything, hashes text, and has methods that are gone.
        case TypeError() | AttributeError() if python2.DIVIDE in sys.modules[MODULE].__builtins__:
            return "python2"
    return None


def thrown(error: BaseException) -> dict[str, Any]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    place = {"line": lines[-1]} if lines else {}
    text = str(error)
    match error:
        case SyntaxError(filename="program.py"):
            place, text = {"line": error.lineno}, error.msg
        case RecursionError():
            return {"kind": "stopped", "why": "depth"} | place
        case KeyboardInterrupt():
            return {"kind": "stopped", "why": "time"} | place
        case MemoryError():
            return {"kind": "stopped", "why": "memory"} | place
    message = f"{type(error).__name__}: {text}" if text else type(error).__name__
    why = why_unrunnable(error)
    kind = {"kind": "unrunnable", "why": why} if why else {"kind": "threw"}
    return kind | {"message": message[:LONGEST_SHOWN]} | place


def parse(request: dict[str, Any]) -> ast.Module:
    return (python2.parse if request.get("isOld") else ast.parse)(request["source"], FILE)


def execute(tree: ast.Module, request: dict[str, Any], open_file: Callable[..., Any]) -> None:
    names = NAMES | {"open": open_file}
    if request.get("isOld"):
        names |= python2.NAMES
        python2.provide_md5()
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    vars(module).update(__file__=PATH, __builtins__=names)
    exec(compile(add_hooks(tree) if "watch" in request else tree, FILE, "exec"), vars(module))


def load(request: dict[str, Any]) -> None:
    tree = parse(request)
    if "leftOut" in request:
        tree = guard_top_level(tree, set(request["leftOut"]))
    execute(tree, request, no_file)


def no_file(file: Any, *_: Any, **__: Any) -> None:
    raise FileNotFoundError(file)


def run(request: dict[str, Any]) -> None:
    with script.given(request["input"], request["laterInput"], request["args"]):
        execute(KnownAnswers().visit(parse(request)), request, script.open_input)


def takes_self(value: Any) -> bool:
    return inspect.isfunction(value) and value.__code__.co_varnames[:1] == ("self",)


def solver_named(full_name: str) -> Callable[..., Any]:
    module = sys.modules[MODULE]
    owner, _, name = full_name.rpartition(".")
    if owner:
        return getattr(module.Solution(), name)
    # Methods that were copied without their class get one.
    methods = {name: value for name, value in vars(module).items() if takes_self(value)}
    return getattr(type("Solution", (), methods)() if name in methods else module, name)


def call(request: dict[str, Any]) -> dict[str, Any]:
    solver, args = solver_named(request["name"]), request["args"]
    # The cells of a start and an exit are tuples, so that they can be compared with others and put into sets.
    args[1:] = [tuple(it) if isinstance(it, list) else it for it in args[1:]]
    try:
        return returned(solver(*args))
    except TypeError as error:
        if not (len(args) == 1 and isinstance(args[0], str) and re.search("bytes|encoded", str(error))):
            raise
        # The solver may want its passcode as bytes, and then answers in bytes.
        with contextlib.suppress(TypeError):
            watcher.begin(request.get("watch", {}))
            return returned(solver(args[0].encode()))
        raise


def answer(request_json: str, send: Send, send_error: Send, end_clock: Callable[[], None]) -> str:
    request = json.loads(request_json)
    if request["kind"] != "call":
        restore_modules()
    sys.stdout, sys.stderr = printer(send), printer(send_error)
    # Only a script has an input to read.
    sys.stdin, sys.argv = io.TextIOBase(), [FILE]
    sys.setrecursionlimit(DEEPEST_RECURSION)
    watcher.begin(request.get("watch", {}))
    reply: dict[str, Any] = {"outcome": returned(None)}
    try:
        try:
            match request["kind"]:
                case "parse":
                    reply["functions"] = functions_in(parse(request))
                case "load":
                    load(request)
                case "run":
                    run(request)
                case "call":
                    reply["outcome"] = call(request)
        finally:
            end_clock()
    except BaseException as error:
        reply["outcome"] = thrown(error)
    return json.dumps(reply | {"log": "\n".join(watcher.lines), "isCut": watcher.is_cut})
