"""Finds the files of a user's template, and remembers them for diagnostics and the depfile."""

from __future__ import annotations

import os
from collections.abc import Callable

import jinja2

from ...reading.decoding import forbidden_character, read_text
from ...reading.nodes import File


class Loader(jinja2.BaseLoader):
    """Loads one template, and those in or below its folder. A template's name is its path."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.files: dict[str, File] = {}
        self.dependencies: list[str] = []
        self._folder = os.path.dirname(root)

    def locate(self, name: str, parent: str) -> str:
        """Look for an included template beside the one that names it, then beside the root."""
        folders = (os.path.dirname(parent), self._folder)
        paths = [os.path.join(folder, name) for folder in folders]
        allowed = [path for path in paths if self._is_inside(path)]
        if not allowed:
            message = f"'{name}' is outside the folder of the template, and cannot be included"
            raise jinja2.TemplateRuntimeError(message)
        for path in allowed:
            if os.path.isfile(path):
                return path
            self._watch_for(path)
        return allowed[0]

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        if template != self.root and not os.path.isfile(template):
            name = os.path.relpath(template, self._folder or ".")
            raise jinja2.TemplateNotFound(template, f"cannot find the template '{name}'")
        file = self.files[template] = File(template)
        self.dependencies.append(template)
        read_text(file, keep_blanks=True)
        if "\0" in file.text:
            raise forbidden_character(file)
        return file.text, template, None

    def _is_inside(self, path: str) -> bool:
        return os.path.relpath(path, self._folder or ".").split(os.sep)[0] != os.pardir

    def _watch_for(self, absent: str) -> None:
        """A file that appears there would change the output, and the time of its folder."""
        folder = os.path.dirname(os.path.abspath(absent))
        while not os.path.isdir(folder):
            folder = os.path.dirname(folder)
        self.dependencies.append(folder)
