"""The harness for Python: answers each line of its standard input with the page's runner, which stands beside it."""

import _thread
import importlib
import json
import os
import sys
import threading


def forget_modules_in(folders: tuple[str, ...], known: set[str]) -> None:
    """The reader's own modules may read the input as they are imported, so each run imports them anew."""
    for name in sys.modules.keys() - known:
        path = getattr(sys.modules[name], "__file__", None) or ""
        if any(os.path.dirname(path) in (folder, os.path.join(folder, name.partition(".")[0])) for folder in folders):
            del sys.modules[name]


def serve(mark: str, *folders: str) -> None:
    """The reader's own modules are in `folders`."""
    runner = importlib.import_module("bfs_frontier.runner")
    sys.path += folders
    known = set(sys.modules)
    # A script gets its input on the descriptor on which the requests come at first.
    requests, output, errors = os.fdopen(os.dup(0), encoding="utf-8"), sys.stdout, sys.stderr

    def reply(text: str) -> None:
        print(mark + text, file=output, flush=True)
        print(mark, file=errors, flush=True)

    reply("{}")
    for line in requests:
        request = json.loads(line)
        if request["kind"] != "call":
            forget_modules_in(folders, known)
        timer = threading.Timer(request["milliseconds"] / 1000, _thread.interrupt_main)
        timer.daemon = True
        timer.start()
        reply(runner.answer(line, output.write, errors.write, timer.cancel))
