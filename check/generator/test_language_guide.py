"""The documents on the language stay true."""

import re

from generator_support import write

from intrinsic_gen import cli
from intrinsic_gen.model import limits
from intrinsic_gen.reading import expect


def test_the_guide_s_commands_print_what_it_shows(source_dir, tmp_path, monkeypatch, capsys):
    guide = (source_dir / "docs/using/language.md").read_text()
    for text, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", guide, re.DOTALL):
        write(tmp_path, name, text)
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^\$ intrinsic-gen (.*)\n((?:[^$`].*\n)*)", guide, re.MULTILINE)
    assert len(commands) == 5
    for command, shown in commands:
        assert cli.run(command.split()) == bool(shown)
        assert "".join(capsys.readouterr()) == shown


def test_the_manual_page_has_every_key(source_dir):
    words = set(re.findall(r"\w+", (source_dir / "man" / "intrinsic-defs.5").read_text()))
    keys = {key for kind, record in expect.RECORDS.items() if kind != "lock" for key in record.keys}
    assert keys - words == set()


def test_every_limit_is_stated(source_dir):
    page = (source_dir / "docs/using/limits.md").read_text()
    for name, value in vars(limits).items():
        if name.startswith("MAX_"):
            forms = (f" {value:,} ", f" {value / 1024:g} KiB", f" {value / 1024**2:g} MiB")
            assert any(form in page for form in forms), name
