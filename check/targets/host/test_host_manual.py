"""docs/using/host.md shows what the generator does, and names every key."""

import re

from in_process import gen, save

from intrinsic_gen.reading.expect import Record
from intrinsic_gen.targets.host import builder_keys, host_file


def test_the_page_shows_the_example_as_it_is(source_dir, tmp_path):
    page, example = (source_dir / "docs/using/host.md").read_text(), source_dir / "examples/jit"
    host, code, error = re.findall(r"```\w*\n(.*?)```", page, re.DOTALL)[:3]
    text = (example / "host.yaml").read_text()
    assert text.endswith(host)

    arguments = ("generate", example / "defs/jit.yaml", "-o", tmp_path, "--host")
    assert gen(*arguments, example / "host.yaml").status == 0
    assert code in (tmp_path / "jit_tables.c").read_text()
    comment, builder = page.split("## Builders")[1].split("```")[1].split("\n", 2)[1:]
    assert comment in (tmp_path / "jit_tables.h").read_text()
    assert builder in (tmp_path / "jit_tables.c").read_text()
    assert error in gen(*arguments, save(tmp_path / "host.yaml", text.split("types:")[0])).err


def test_the_page_names_every_key(source_dir):
    page = (source_dir / "docs/using/host.md").read_text()
    records = [
        value
        for module in (host_file, builder_keys)
        for value in vars(module).values()
        if isinstance(value, Record)
    ]
    keys = {key for record in records for key in record.keys}
    assert keys - set(re.findall(r"`(?:opcode\.)?(\w+)[`:]", page)) == set()
    assert "index_words" in keys


def test_the_example_notices_any_forgotten_fact(source_dir):
    assert gen("omissions", source_dir / "examples/jit/defs/jit.yaml").status == 0
