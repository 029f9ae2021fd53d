"""Wraps the places at which a program may take a state from its queue, put one in, or mark one as seen.

Each hook hands on the value that it is given, so the program does what it did. The hooks are in watcher.py.
"""

import ast

from .program import names_in, parameters

WATCHER = "_bfs_watcher"
TAKES = {"popleft", "pop", "get", "get_nowait", "dequeue", "poll"}
PUTS = {"append", "appendleft", "put", "put_nowait", "enqueue", "push"}
HASHES = {"md5", "update"}
VISITS = {"visit", "bfs_visit"}


def name_of(node: ast.expr) -> str | None:
    """A plain name, such as `queue` or `self.seen`, which a hook can safely evaluate a second time."""
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=owner, attr=name) if name_of(owner):
            return f"{name_of(owner)}.{name}"
    return None


def wrap(node: ast.expr, hook: str, channel: str, *more: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(WATCHER, ast.Load()), hook, ast.Load())
    call = ast.Call(function, [ast.Constant(channel), ast.Constant(node.lineno), node, *more], [])
    return ast.copy_location(call, node)


def has_effects(node: ast.expr) -> bool:
    return any(isinstance(inner, ast.Call | ast.NamedExpr | ast.Slice | ast.Starred) for inner in ast.walk(node))


class Hooks(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        method = node.func if isinstance(node.func, ast.Attribute) else None
        called = method.attr if method else name_of(node.func)
        owner = name_of(method.value) if method else None
        if any(isinstance(argument, ast.Starred) for argument in node.args) and called not in VISITS:
            return node
        match node.args:
            case _ if called in VISITS and not method:
                node.func = wrap(node.func, "visitor", "visit")
            case [heap] if called == "heappop" and name_of(heap):
                return wrap(node, "see", f"heap {name_of(heap)}")
            case [heap, state] if called == "heappush" and name_of(heap):
                node.args[1] = wrap(state, "see", f"put {name_of(heap)}")
            case [text] if called in HASHES:
                node.args[0] = wrap(text, "see", "mark md5")
            case [] if method and owner and called in TAKES:
                return wrap(node, "take", owner, method.value)
            case [ast.Constant(value=0)] if method and owner and called == "pop":
                return wrap(node, "take", owner, method.value)
            case [state] if owner and called in PUTS:
                node.args[0] = wrap(state, "see", f"put {owner}")
            case [state] if owner and called == "add":
                node.args[0] = wrap(state, "see", f"mark {owner}")
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        """A recursion's states are its arguments."""
        is_recursive = node.name in names_in(ast.walk(node))
        self.generic_visit(node)
        if is_recursive:
            arguments = [ast.Name(name, ast.Load()) for name in parameters(node) if name != "self"]
            state = ast.copy_location(ast.Tuple(list(arguments), ast.Load()), node)
            node.body.insert(0, ast.copy_location(ast.Expr(wrap(state, "enter", f"call {node.name}")), node))
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if name := name_of(node.iter):
            node.iter = wrap(node.iter, "each", f"loop {name}")
        return node

    visit_comprehension = visit_For

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        match node.value:
            # As in `state = queue[head]`.
            case ast.Subscript(value=queue, slice=ast.Name()) if name_of(queue):
                node.value = wrap(node.value, "see", f"loop {name_of(queue)}")
            case ast.Subscript(value=queue, slice=ast.Constant(value=0)) if name_of(queue):
                node.value = wrap(node.value, "see", f"peek {name_of(queue)}")

        # As in `seen[row][col][keys] = True`.
        indices, owner = [], node.targets[0]
        while isinstance(owner, ast.Subscript):
            indices.insert(0, owner.slice)
            owner = owner.value
        if indices and name_of(owner) and not any(map(has_effects, indices)):
            node.value = wrap(node.value, "store", f"mark {name_of(owner)}", ast.Tuple(indices, ast.Load()))
        return node


def add_hooks(module: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(Hooks().visit(module))
