"""Which earlier cells a cell needs, going by the names that each one reads and sets."""

import ast
import re
import symtable
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_ANY_NAME = "*"  # What `from math import *` sets.
_HARMLESS = {"sol", "print", "display"}  # Calling these changes no name.


class _Names(NamedTuple):
    read: frozenset[str] = frozenset()  # Before the cell itself has set them.
    replaced: frozenset[str] = frozenset()
    changed: frozenset[str] = frozenset()  # Perhaps only in part, as by `deals.append(1)`.


def needed_by(source: str, earlier: Sequence[str]) -> list[int]:
    """The indexes of the earlier cells that it needs, and of those that they need, in order."""
    wanted, needed = _names_in(source).read, []
    for at in reversed(range(len(earlier))):
        read, replaced, changed = _names_in(earlier[at])
        if wanted and (wanted | {_ANY_NAME}) & changed:
            needed.append(at)
            wanted = (wanted - replaced) | read
    return needed[::-1]


@lru_cache
def _names_in(source: str) -> _Names:
    read: set[str] = set()
    replaced: set[str] = set()
    changed: set[str] = set()
    later: set[str] = set()  # A function looks its names up only when it is called.
    try:
        for step in ast.parse(source).body:
            scope = symtable.symtable(ast.unparse(_OwnScopes().visit(step)), "<cell>", "exec")
            symbols = scope.get_symbols()
            sets = {each.get_name() for each in symbols if each.is_local()}
            reads = {each.get_name() for each in symbols if each.is_referenced()}
            reads |= _changed_in_place(step) | (sets if _adds_to(step) else set())
            read |= (
                reads - replaced - (_stored(step.target) if isinstance(step, ast.For) else set())
            )
            later |= _globals_inside(scope)
            changed |= sets | _changed_in_place(step)
            # A name that is set in a branch or a loop may keep its old value.
            replaced |= set() if isinstance(step, ast.If | ast.For | ast.While | ast.Try) else sets
    except (SyntaxError, ValueError, RecursionError):
        # It cannot run. If it seems to set a name, trying it tells the reader what is wrong.
        return _Names(changed=frozenset(re.findall(r"^(?:def |class )?(\w+) *[=(:]", source, re.M)))
    return _Names(frozenset(read | later - replaced), frozenset(replaced), frozenset(changed))


class _OwnScopes(ast.NodeTransformer):
    """Since Python 3.12, symtable counts a comprehension's own names as those of the cell."""

    def visit(self, node: ast.AST) -> ast.AST:
        match self.generic_visit(node):
            case ast.ListComp(item, loops) | ast.SetComp(item, loops):
                return ast.GeneratorExp(item, loops)
            case ast.DictComp(key, value, loops):
                return ast.GeneratorExp(ast.Tuple([key, value]), loops)
        return node


def _stored(target: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(target) if isinstance(node, ast.Name)}


def _adds_to(step: ast.stmt) -> bool:
    return any(isinstance(node, ast.AugAssign) for node in ast.walk(step))


def _globals_inside(scope: symtable.SymbolTable) -> set[str]:
    names: set[str] = set()
    for inner in scope.get_children():
        names |= {each.get_name() for each in inner.get_symbols() if each.is_global()}
        names |= _globals_inside(inner)
    return names


def _changed_in_place(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return set()
        case ast.ImportFrom(names=[ast.alias(name="*")]):
            return {_ANY_NAME}
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            return _root(node)
        case ast.Expr(ast.Call(function, arguments)) if not _root(function) & _HARMLESS:
            return set().union(*map(_root, [function, *arguments]))
    return set().union(*map(_changed_in_place, ast.iter_child_nodes(node)))


def _root(node: ast.AST) -> set[str]:
    """The name that an expression such as `race["mine"].won` starts from."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
