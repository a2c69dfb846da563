"""A Jinja environment that does at compile time what would be the same at every drawing."""

import re
from collections.abc import MutableMapping
from typing import Any, Final

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer
from markupsafe import Markup, escape

# Globals whose result depends only on their arguments and the environment's language.
_PURE: Final = ("_", "icon")
_NEEDS_ESCAPING: Final = re.compile("[&<>'\"]").search


class _FoldPureCalls(NodeTransformer):
    """Turns `icon("yes", _("Approve"))` into its result, which Jinja joins to the text around."""

    def __init__(self, environment: Environment) -> None:
        self._environment = environment

    def visit_Call(self, call: nodes.Call) -> nodes.Node:
        self.generic_visit(call)
        if not (isinstance(call.node, nodes.Name) and call.node.name in _PURE):
            return call
        constants = [each.value for each in call.args if isinstance(each, nodes.Const)]
        if len(constants) < len(call.args) or call.kwargs or call.dyn_args or call.dyn_kwargs:
            return call
        function: Any = self._environment.globals[call.node.name]
        return nodes.Const(function(*constants), lineno=call.lineno, environment=self._environment)


def escaped(value: object) -> str:
    """What templates put out for a value. Jinja's own wraps each in Markup, only to join them."""
    if type(value) is Markup:
        return value
    if type(value) is int or (type(value) is str and not _NEEDS_ESCAPING(value)):
        return str(value)
    return escape(value)


class _Generator(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja's own first asks if the callee wants the context, and none does."""
        if forward_caller:
            return super().visit_Call(node, frame, forward_caller=True)
        self.visit(node.node, frame)
        self.write("(*()")  # `signature` puts a comma before every argument.
        self.signature(node, frame)
        return self.write(")")

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_FoldPureCalls(self.environment).visit(node), frame)
        self.writeline(f"from {__name__} import escaped as escape")


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars:
            return self.vars[key]
        if key in self.parent:
            return self.parent[key]
        return self.environment.globals.get(key, missing)


class PrecompilingEnvironment(Environment):
    """Its globals are looked up where they are, not copied for each drawing and each include."""

    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return dict(d or {})
