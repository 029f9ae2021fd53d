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
MODULES = {name: importlib.import_module(name) for name in WITH_THEIR_NAMES + BY_NAME_ONLY}
ORIGINALS = {module: dict(vars(module)) for module in (builtins, *MODULES.values()) if module is not sys}


class Array(array.array):
    """Programs at LeetCode write both `array("i")` and `array.array("i")` without an import."""

    array = array.array


def provided_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in WITH_THEIR_NAMES:
        exec(f"from {name} import *", names)
    names.update(MODULES, md5=MODULES["hashlib"].md5, array=Array)
    names.update(vars(builtins))
    # These names of Python 2 do no harm in Python 3. Those that would are in python2.py.
    names.update(xrange=range, unichr=chr)
    vars(sys).update(maxint=sys.maxsize)
    sys.modules["Queue"] = MODULES["queue"]
    return names


def restore_modules() -> None:
    """Undoes a program's changes to the provided modules, since one interpreter runs one program after another."""
    for module, original in ORIGINALS.items():
        vars(module).update(original)
