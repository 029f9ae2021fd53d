"""Gives a script its input: as its standard input, and as whichever file it opens."""

import builtins
import contextlib
import fileinput
import io
import os
import sys
import threading
from collections.abc import Generator
from typing import Any

INPUT, LATER_INPUT = map(os.path.abspath, ("input.txt", "later.txt"))
real_open = io.open
opened: list[str] = []


def is_of_python(file: Any) -> bool:
    """Whether it is a source file, or one that a package has brought with it."""
    path = os.fsdecode(file) if isinstance(file, str | bytes | os.PathLike) else ""
    return os.path.isfile(path) and (path.endswith(".py") or "-packages" in path)


def open_input(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """What a script writes to a file is dropped, so that it cannot replace its author's own results."""
    is_writing = not mode.startswith("r")
    if is_writing and file in (1, "/dev/stdout"):
        return sys.stdout
    if is_of_python(file) and not is_writing:
        return real_open(file, mode, *args, **options)
    options.pop("closefd", None)
    if is_writing:
        return real_open(os.devnull, mode.replace("x", "w"), *args, **options)
    opened.append(str(file))
    return real_open(INPUT if opened[-1] == opened[0] else LATER_INPUT, mode, *args, **options)


@contextlib.contextmanager
def given(text: str, later_text: str, args: list[str]) -> Generator[None, None, None]:
    for path, content in (INPUT, text), (LATER_INPUT, later_text):
        with real_open(path, "wb") as file:
            file.write(content.encode())
    opened.clear()
    vars(builtins).update(open=open_input)
    vars(io).update(open=open_input)
    sys.argv[1:] = args
    try:
        with real_open(INPUT, encoding="utf-8") as sys.stdin:
            os.dup2(sys.stdin.fileno(), 0)
            yield
            # A script may search in a thread, to have a larger stack.
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
    except SystemExit as ending:
        if ending.code:
            raise
    finally:
        fileinput.close()
        vars(builtins).update(open=real_open)
        vars(io).update(open=real_open)
