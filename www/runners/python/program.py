"""Finds the functions of a program that could be its solver, and leaves out its own trials of them."""

import ast
from collections.abc import Iterable
from typing import Any

Function = ast.FunctionDef | ast.Lambda


def parameters(function: Function) -> list[str]:
    return [argument.arg for argument in function.args.posonlyargs + function.args.args]


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes}


def declare(name: str, function: Function, is_bound: bool) -> dict[str, Any]:
    most = len(parameters(function)) - is_bound
    return {
        "name": name,
        "required": most - len(function.args.defaults),
        "most": most,
        "mentions": sorted(names_in(ast.walk(function))),
    }


def is_static(method: ast.FunctionDef) -> bool:
    return any(
        isinstance(decorator, ast.Name) and decorator.id == "staticmethod" for decorator in method.decorator_list
    )


def functions_in(module: ast.Module) -> list[dict[str, Any]]:
    functions = []
    for statement in module.body:
        match statement:
            case ast.FunctionDef(name=name):
                # A method that was copied without its class.
                functions.append(declare(name, statement, parameters(statement)[:1] == ["self"]))
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                functions.append(declare(name, function, False))
            case ast.ClassDef(name="Solution", body=members):
                methods = [it for it in members if isinstance(it, ast.FunctionDef) and not it.name.startswith("__")]
                functions += [declare(f"Solution.{it.name}", it, not is_static(it)) for it in methods]
    return functions


def guard_top_level(module: ast.Module, left_out: set[str]) -> ast.Module:
    """Skips each statement of the top level that fails or mentions a `left_out` function, except definitions."""
    failures = ast.Tuple([ast.Name(name, ast.Load()) for name in ("Exception", "SystemExit")], ast.Load())
    body: list[ast.stmt] = []
    for statement in module.body:
        is_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
        is_definition = is_lambda or isinstance(statement, ast.FunctionDef | ast.ClassDef)
        if getattr(statement, "module", None) == "__future__":
            body.append(statement)
        elif is_definition or not left_out & names_in(ast.walk(statement)):
            passing = ast.ExceptHandler(failures, None, [ast.Pass()])
            body.append(ast.copy_location(ast.Try([statement], [passing], [], []), statement))
    return ast.fix_missing_locations(ast.Module(body, []))


class KnownAnswers(ast.NodeTransformer):
    """Leaves out each `assert … == 4520`. A script knows such an answer only for its author's input or an example."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        match node.test:
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]) if is_literal(left) or is_literal(right):
                return ast.copy_location(ast.Pass(), node)
        return node


def is_literal(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) or (
        isinstance(node, ast.Tuple | ast.List) and all(map(is_literal, node.elts))
    )
