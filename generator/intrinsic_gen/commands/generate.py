"""`intrinsic-gen generate`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..model.database import Database
from ..model.limits import MAX_NAME_LENGTH
from ..reading.diagnostics import Mistake, Report, listed, printable
from ..reading.nodes import File
from ..resolve import resolve
from ..targets import TARGETS, render_all
from ..writing import depfile
from ..writing.files import changed, refuse_to_overwrite, write_files
from . import add_definition_arguments, add_output_folder


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser)
    parser.add_argument(
        "--target",
        dest="targets",
        action="extend",
        type=_targets,
        default=[],
        metavar="T",
        help=f"what to write: {listed(TARGETS, last='or')}; repeat it, or join several with commas",
    )
    parser.add_argument(
        "--template",
        dest="templates",
        action="append",
        default=[],
        metavar="FILE",
        help="render the Jinja2 template FILE, to its name less .j2 or .jinja; may be repeated",
    )
    parser.add_argument(
        "--host",
        dest="hosts",
        action="append",
        default=[],
        metavar="FILE",
        help="write tables as C over the instruction type that FILE describes; may be repeated",
    )
    add_output_folder(parser)
    parser.add_argument(
        "--prefix", type=_prefix, metavar="P", help="start names with P, not the database's prefix"
    )
    parser.add_argument(
        "--depfile", metavar="F", help="write Make rules that list every input to F"
    )
    parser.add_argument(
        "--keep-unchanged",
        action="store_true",
        help="leave a file alone if it already holds its text, so that Ninja rebuilds less",
    )


def _targets(text: str) -> list[str]:
    for target in text.split(","):
        if target not in TARGETS:
            choices = listed(TARGETS, last="or")
            raise ArgumentTypeError(f"unknown target '{printable(target)}'; expected {choices}")
    return text.split(",")


def _prefix(text: str) -> str:
    if not (text.isascii() and text.isidentifier() and len(text) <= MAX_NAME_LENGTH):
        raise ArgumentTypeError(f"'{printable(text)}' is not an ASCII identifier")
    return text


def run(arguments: Namespace, report: Report) -> int:
    if not (arguments.targets or arguments.templates or arguments.hosts):
        arguments.parser.error("say what to write, with --target, --host or --template")
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is None:
        return 1
    database, inputs = resolved.database, resolved.dependencies
    database.prefix = arguments.prefix or database.prefix
    texts = render_all(arguments.targets, database)
    if arguments.hosts:
        inputs += _add_hosts(arguments.hosts, database, texts, report)
    if arguments.templates:
        inputs += _add_templates(arguments.templates, database, texts, report)
    if report.failures or report.refuses_warnings:
        return 1
    files = {os.path.join(arguments.output, name): text for name, text in texts.items()}
    if arguments.depfile:
        refuse_to_overwrite(files, [arguments.depfile], "generated files")
        files[arguments.depfile] = depfile.render(files, inputs)
    refuse_to_overwrite(inputs, files)
    write_files(changed(files) if arguments.keep_unchanged else files)
    return 0


def _add_hosts(
    paths: list[str], database: Database, texts: dict[str, str], report: Report
) -> list[str]:
    """Add each host's files to `texts`, and return the paths that those depend on."""
    from ..targets.host import render_host

    for path in dict.fromkeys(paths):
        with report:
            for name, text in render_host(path, database, report).items():
                if name in texts:
                    raise Mistake(File(path), f"another target or host file also writes '{name}'")
                texts[name] = text
    return paths


def _add_templates(
    paths: list[str], database: Database, texts: dict[str, str], report: Report
) -> list[str]:
    """Add each template's output to `texts`, and return the paths that those depend on."""
    # Imported here, so that a run without templates does not wait for the sandbox.
    from ..targets.json import export
    from ..targets.user_templates import output_name, render_template

    data, inputs = export(database), []
    for path in dict.fromkeys(paths):
        with report:
            name = output_name(path)
            if name in texts:
                raise Mistake(File(path), f"another target or template also writes '{name}'")
            texts[name], read = render_template(path, data)
            inputs += read
    return inputs
