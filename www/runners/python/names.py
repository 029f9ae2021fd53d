"""What a program finds without importing it: the names that LeetCode provides, and MD5."""

import array
import builtins
import importlib
import sys
from typing import Any

# Where two modules have a name, the later wins: `Counter` is that of collections, and `pow` the built-in one.
WITH_THEIR_NAMES = [
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json"),
]
BY_NAME_ONLY = ["hashlib", "queue"]


class Array(array.array):
    """Programs at LeetCode write both `array("i")` and `array.array("i")` without an import."""

    array = array.array


def provided_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    modules = {name: importlib.import_module(name) for name in WITH_THEIR_NAMES + BY_NAME_ONLY}
    for name in WITH_THEIR_NAMES:
        exec(f"from {name} import *", names)
    names.update(modules, md5=modules["hashlib"].md5, array=Array)
    names.update(vars(builtins))
    # These names of Python 2 do no harm in Python 3. Those that would are in python2.py.
    names.update(xrange=range, unichr=chr)
    vars(sys).update(maxint=sys.maxsize)
    sys.modules["Queue"] = modules["queue"]
    return names


class Modules:
    """The provided modules as they were at first. One interpreter runs one program after another."""

    def __init__(self) -> None:
        modules = [
            builtins,
            *(importlib.import_module(name) for name in WITH_THEIR_NAMES + BY_NAME_ONLY if name != "sys"),
        ]
        self.originals = [(module, dict(vars(module))) for module in modules]

    def restore(self) -> None:
        for module, original in self.originals:
            vars(module).update(original)
