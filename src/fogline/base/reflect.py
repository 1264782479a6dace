"""Reads annotations and docstrings from the shipped source, because compiling erases them.

Every workaround of that kind belongs here.
"""

import ast
import dataclasses
import sys
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple


class Declared(NamedTuple):
    name: str
    hint: Any
    default: Any = None


class Signature(NamedTuple):
    keywords: list[Declared]
    returns: Any
    doc: str


def is_compiled() -> bool:
    return not str(sys.modules["fogline.engine.state"].__file__).endswith(".py")


@cache
def _source(module: str) -> str:
    if (file := str(sys.modules[module].__file__)).endswith(".py"):
        return Path(file).read_text(encoding="utf-8")
    # A compiled module's own __file__ is wrong where its shared library lies in another folder.
    package, _, name = module.rpartition(".")
    return Path(sys.modules[package].__path__[0], f"{name}.py").read_text(encoding="utf-8")


@cache
def _definitions(module: str) -> dict[str, ast.FunctionDef | ast.ClassDef]:
    tree = ast.parse(_source(module))
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _definition(module: str, name: str) -> ast.FunctionDef | ast.ClassDef:
    if not getattr(sys.modules[module], "__file__", None) or name not in _definitions(module):
        raise TypeError(f"fogline reads {name} from its source, so define it at the top level of a file.")
    return _definitions(module)[name]


def _evaluate(node: ast.expr | None, module: str) -> Any:
    """The value of an expression in the module's own source; a quoted annotation is evaluated twice."""
    return node and eval(compile(ast.Expression(node), module, "eval"), vars(sys.modules[module]))


def _hint(node: ast.expr | None, module: str) -> Any:
    hint = _evaluate(node, module)
    return eval(hint, vars(sys.modules[module])) if isinstance(hint, str) else hint


def signature(module: str, function: str) -> Signature:
    node = _definition(module, function)
    assert isinstance(node, ast.FunctionDef)
    keywords = [
        Declared(argument.arg, _hint(argument.annotation, module), _evaluate(default, module))
        for argument, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
    ]
    return Signature(keywords, _hint(node.returns, module), ast.get_docstring(node) or "")


def _annotated(kind: type) -> Iterator[tuple[str, str, ast.AnnAssign]]:
    """Each field's name, module and declaration, inherited ones first."""
    for base in reversed(kind.__mro__):
        if base.__module__.partition(".")[0] not in ("builtins", "typing", "msgspec"):
            for node in _definition(base.__module__, base.__name__).body:
                if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                    yield node.target.id, base.__module__, node


@cache
def fields(kind: type) -> list[Declared]:
    """The annotated fields of a dataclass or named tuple, inherited ones first."""
    found = {name: Declared(name, _hint(node.annotation, module)) for name, module, node in _annotated(kind)}
    return list(found.values())


def stored_fields(kind: type) -> list[Declared]:
    """All but those that `==` ignores, such as a state's `setup` or a cache."""
    declared = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    ignored = [field.name for field in declared if not field.compare]
    return [field for field in fields(kind) if field.name not in ignored]


@cache
def comments(kind: type) -> dict[str, str]:
    """What is said of each field: the comment lines right above it, and the comment at its end."""
    found = {}
    for name, module, node in _annotated(kind):
        lines = [line.strip() for line in _source(module).split("\n")]
        above = list(takewhile(lambda line: line.startswith("#"), reversed(lines[: node.lineno - 1])))
        beside = lines[(node.end_lineno or node.lineno) - 1].partition("  # ")[2]
        found[name] = " ".join([*(line.lstrip("# ") for line in reversed(above)), beside]).strip()
    return found
