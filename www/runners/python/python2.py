"""What Python 2, which LeetCode still offers, does otherwise, as far as solvers are known to rely on it."""

import ast
import hashlib
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any

DIVIDE = "_bfs_divide"
LONGEST_RANGE = 100_000
RENAMED = {f"iter{name}": name for name in ("items", "keys", "values")}
RENAMED |= {name: f"ascii_{name}" for name in ("lowercase", "uppercase")}


def divide(dividend: Any, divisor: Any) -> Any:
    return dividend // divisor if isinstance(dividend, int) and isinstance(divisor, int) else dividend / divisor


def as_list(function: Callable[..., Iterable[Any]]) -> Callable[..., list[Any]]:
    return lambda *args: list(function(*args))


def range_as_list(*bounds: int) -> Iterable[int]:
    """A huge range only stands for a loop without end, and would fill the memory."""
    numbers = range(*bounds)
    return numbers if numbers[LONGEST_RANGE:] else list(numbers)


class Md5:
    """An MD5 that takes text, since in Python 2 text is bytes."""

    def __init__(self, text: str = "") -> None:
        self.text = text

    def update(self, more: str) -> None:
        self.text += more

    def hexdigest(self) -> str:
        return hashlib.new("md5", self.text.encode()).hexdigest()


NAMES: dict[str, Any] = {DIVIDE: divide, "long": int, "raw_input": input, "range": range_as_list, "md5": Md5}
NAMES |= {it.__name__: as_list(it) for it in (map, filter, zip)}


def provide_md5() -> None:
    """Replaces `hashlib.md5`. The runner restores it for the next program."""
    vars(hashlib).update(md5=Md5)
    sys.modules["md5"] = types.ModuleType("md5")
    vars(sys.modules["md5"]).update(new=Md5, md5=Md5)


def division(dividend: ast.expr, divisor: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(DIVIDE, ast.Load()), [dividend, divisor], []), divisor)


class Imitation(ast.NodeTransformer):
    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        node.attr = RENAMED.get(node.attr, node.attr)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(value=text, attr="encode" | "decode"):
                return text
            case ast.Attribute(attr="items" | "keys" | "values") if not node.args:
                return ast.copy_location(ast.List([ast.Starred(node, ast.Load())], ast.Load()), node)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return division(node.left, node.right) if isinstance(node.op, ast.Div) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        dividend = ast.parse(ast.unparse(node.target), mode="eval").body
        return ast.copy_location(ast.Assign([node.target], division(dividend, node.value)), node)


def with_print_called(source: str, error: SyntaxError) -> str:
    """Puts brackets around the arguments of the print statement that the error spans."""
    lines = source.split("\n")
    first, last = (error.lineno or 1) - 1, (error.end_lineno or 1) - 1
    start, end = (error.offset or 1) - 1 + len("print"), (error.end_offset or 1) - 1
    lines[last] = f"{lines[last][:end]}){lines[last][end:]}"
    lines[first] = f"{lines[first][:start]}({lines[first][start:]}"
    return "\n".join(lines)


def parse(source: str, file: str) -> ast.Module:
    for _ in range(source.count("print")):
        try:
            ast.parse(source)
            break
        except SyntaxError as error:
            if "Missing parentheses in call to 'print'" not in error.msg:
                break
            source = with_print_called(source, error)
    return ast.fix_missing_locations(Imitation().visit(ast.parse(source, file)))
