"""The hooks that hooks.py puts into a program, and the log that they write."""

import json
import re
from collections import Counter, deque
from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")

MOST_CHARACTERS = 8_000_000
MOST_ITEMS = 12
DEEPEST = 3


def visit(*state: Any) -> None:
    """What a program's `visit(…)` line calls. While the program is watched, `visitor` takes its place."""


def items_of(value: Any) -> Iterable[Any]:
    match value:
        case complex():
            return [int(value.real), int(value.imag)]
        case dict() if all(isinstance(name, str) and re.fullmatch("[a-fA-F]", name) for name in value):
            return [name for name, is_held in value.items() if is_held]
        case dict():
            return value.values()
        case tuple() | list() | set() | frozenset() | deque():
            return value
    slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    return slots or getattr(value, "__dict__", {}).values()


def spell(value: Any, depth: int = 0) -> str:
    """Writes a value on one line. That is done at once, since the program may change the value later."""
    match value:
        case int():
            return str(int(value))
        case str():
            return json.dumps(value)
        case bytes():
            return json.dumps(value.decode(errors="replace"))
        case float():
            return str(int(value)) if value.is_integer() else ""
    if value is None or depth >= DEEPEST:
        return ""
    items = items_of(value)
    if all(isinstance(item, str) and len(item) == 1 for item in items):
        return json.dumps("".join(items))
    return f"[{','.join(spell(item, depth + 1) for item in islice(items, MOST_ITEMS))}]"


def is_table(value: Any) -> bool:
    """Whether an argument of a recursion is the grid, a visited set or the like, and so no part of its state."""
    first = next(iter(value), None) if isinstance(value, list | set | frozenset | dict) else None
    return isinstance(first, list | tuple) or (isinstance(first, str) and len(first) > 1)


class Watcher:
    def __init__(self) -> None:
        self.begin({})

    def begin(self, watch: dict[str, Any]) -> None:
        self.most_events: int = watch.get("mostEvents", 0)
        self.channels: list[str] | None = watch.get("channels")
        self.counts: Counter[str] = Counter()
        self.characters = 0
        self.lines: list[str] = []
        self.is_cut = False

    def wants(self, channel: str) -> bool:
        return not self.is_cut and (self.channels is None or channel in self.channels)

    def see(self, channel: str, line: int, value: T) -> T:
        if not self.wants(channel):
            return value
        if self.counts[channel] >= self.most_events or self.characters > MOST_CHARACTERS:
            self.is_cut = self.channels is not None
            return value
        event = f"{channel}\t{line}\t{spell(value)}"
        self.counts[channel] += 1
        self.characters += len(event)
        self.lines.append(event)
        return value

    def take(self, name: str, line: int, value: T, queue: Any) -> T:
        is_heap = re.search("heap|priority", type(queue).__name__, re.IGNORECASE)
        return self.see(f"{'heap' if is_heap else 'take'} {name}", line, value)

    def enter(self, channel: str, line: int, arguments: tuple[Any, ...]) -> None:
        if self.wants(channel):
            self.see(channel, line, [it for it in arguments if not is_table(it)])

    def store(self, channel: str, line: int, value: T, indices: tuple[Any, ...]) -> T:
        self.see(channel, line, indices)
        return value

    def each(self, channel: str, line: int, items: Iterable[T]) -> Iterable[T]:
        if isinstance(items, str) or not self.wants(channel):
            return items
        return (self.see(channel, line, item) for item in items)

    def visitor(self, channel: str, line: int, callee: Any) -> Any:
        """A `visit` that the program has defined itself is left alone."""

        def note(*state: Any) -> None:
            self.see(channel, line, state[0] if len(state) == 1 else state)

        return note if callee is visit else callee
