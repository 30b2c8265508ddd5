"""The Jinja2 that users' templates run in: sandboxed, strict, and with keys before methods.

Plain Jinja2 reads `op.facts.items` as a method of the mapping, though a database may have a fact
of that name. Here it is always the fact, and only the call `op.facts.items()` is the method.
"""

from __future__ import annotations

from typing import Any, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing

from ...reading.hints import Speller
from ..c import syntax as c
from ..common.prose import camel, one_line
from ..markdown import syntax as markdown
from .loader import Loader

_CALLED = "()"  # Ends the name of an attribute that is about to be called.

_FILTERS = {
    "c_comment": lambda text: c.comment(str(text)),
    "c_string": lambda text: c.string(str(text).encode()),
    "camel": lambda name: camel(str(name)),
    "markdown": lambda text: markdown.text(str(text)),
    "one_line": lambda text: one_line(str(text)),
}


class _Undefined(jinja2.StrictUndefined):
    """Also fails inside a list or mapping that is printed, and says what is there instead."""

    __slots__ = ()

    def __repr__(self) -> str:
        self._fail_with_undefined_error()

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is missing or not isinstance(name, str):
            return super()._undefined_message
        if owner is None:
            return f"cannot read '{name}' of a value that is none; test for that first"
        if not isinstance(owner, dict):
            return f"'{name}' is not part of a value of type {type(owner).__name__}"
        keys = [key for key in owner if isinstance(key, str)]
        return f"'{name}' is undefined here{Speller().advice(name, 'key', keys)}"


class _Compiler(CodeGenerator):
    def visit_Call(  # noqa: N802
        self, node: nodes.Call, frame: Frame, forward_caller: bool = False
    ) -> None:
        if isinstance(node.node, nodes.Getattr) and not node.node.attr.endswith(_CALLED):
            node.node.attr += _CALLED
        super().visit_Call(node, frame, forward_caller=forward_caller)


class Sandbox(SandboxedEnvironment):
    code_generator_class = _Compiler

    def __init__(self, loader: Loader) -> None:
        super().__init__(
            loader=loader,
            undefined=_Undefined,
            keep_trailing_newline=True,
            extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
            optimized=False,
        )
        self._locate = loader.locate
        self.filters |= _FILTERS
        self.filters["items"] = _items
        self.globals["fail"] = _fail
        self.policies["json.dumps_kwargs"] = {"default": _not_json}
        # The same input must give the same output.
        del self.filters["random"], self.globals["lipsum"]

    def join_path(self, template: str, parent: str) -> str:
        return self._locate(template, parent)

    def getattr(self, obj: Any, attribute: str) -> Any:
        name = attribute.removesuffix(_CALLED)
        if isinstance(obj, dict) and name == attribute:
            return self.getitem(obj, name)
        return super().getattr(obj, name)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict) and argument not in obj:
            return self.undefined(obj=obj, name=argument)
        return super().getitem(obj, argument)


def _items(mapping: Any) -> Any:
    """Jinja2's own takes an undefined mapping as an empty one."""
    return mapping.items()


def _not_json(value: object) -> NoReturn:
    raise TypeError(f"{value!r} cannot be written as JSON")


def _fail(message: object) -> NoReturn:
    raise jinja2.TemplateRuntimeError(str(message))
