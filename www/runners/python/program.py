"""Finds the functions of a program that could be its solver."""

import ast
from collections.abc import Iterable
from typing import Any

Function = ast.FunctionDef | ast.Lambda


def parameters(function: Function) -> list[str]:
    return [argument.arg for argument in function.args.posonlyargs + function.args.args]


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes}


def is_used(name: str, function: Function, module: ast.Module) -> bool:
    """Whether other code does more with the function's result than print it or assert something of it."""
    unused = set(ast.walk(function))
    for node in ast.walk(module):
        match node:
            case ast.Call(func=ast.Name(id="print"), args=printed):
                unused |= {it.func for it in printed if isinstance(it, ast.Call)}
            case ast.Assert(test=ast.Compare(left=ast.Call(func=asserted))):
                unused.add(asserted)
            case ast.Name(ctx=ast.Store()):
                unused.add(node)
    return name.rpartition(".")[2] in names_in(node for node in ast.walk(module) if node not in unused)


def declare(name: str, function: Function, is_bound: bool, module: ast.Module) -> dict[str, Any]:
    most = len(parameters(function)) - is_bound
    return {
        "name": name,
        "required": most - len(function.args.defaults),
        "most": most,
        "mentions": sorted(names_in(ast.walk(function))),
        "isUsed": is_used(name, function, module),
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
                functions.append(declare(name, statement, parameters(statement)[:1] == ["self"], module))
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                functions.append(declare(name, function, False, module))
            case ast.ClassDef(name="Solution", body=members):
                methods = [it for it in members if isinstance(it, ast.FunctionDef) and not it.name.startswith("__")]
                functions += [declare(f"Solution.{it.name}", it, not is_static(it), module) for it in methods]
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
