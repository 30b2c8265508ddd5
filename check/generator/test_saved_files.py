"""However a file is saved, named or ordered, it means the same."""

import random
import re

import pytest
import yaml
from generator_support import HERE

from intrinsic_gen import cli
from intrinsic_gen.reading import yaml_loader

BLOCK_DOC = "    doc: |\n      Waits 5 µs.\n      Then ends.\n"
TOY = (HERE / "toy.yaml").read_text().replace("    doc: Ends the program.\n", BLOCK_DOC)
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def generated(folder, data, target):
    folder.mkdir()
    (folder / "toy.yaml").write_bytes(data)
    assert (
        cli.run(["generate", str(folder / "toy.yaml"), "--target", target, "-o", str(folder)]) == 0
    )
    return {path.name: path.read_bytes() for path in folder.glob("toy_*")}


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TOY.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(TOY.replace("\n", "\r").encode(), id="cr"),
        pytest.param(TOY.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(("\ufeff" + TOY.replace("\n", "\r\n")).encode("utf-16-le"), id="utf-16-le"),
        pytest.param(("\ufeff" + TOY).encode("utf-16-be"), id="utf-16-be"),
        pytest.param(TOY.replace("\n", " \t \n").encode(), id="trailing blanks"),
        pytest.param(TOY.rstrip().encode(), id="no last line end"),
        pytest.param(re.sub(r"(?m)\]$", "]  # why", TOY).encode(), id="comments"),
        pytest.param(TOY.replace("exits: true", "exits: True").encode(), id="True"),
        pytest.param(("---" + TOY[TOY.index("\n") :] + "...\n").encode(), id="document marks"),
    ],
)
def test_saved_another_way(tmp_path, data):
    assert data != TOY.encode()
    clean = generated(tmp_path / "clean", TOY.encode(), "c,json")
    assert generated(tmp_path / "other", data, "c,json") == clean


def shuffled(tree, generator):
    if isinstance(tree, dict):
        return {key: shuffled(tree[key], generator) for key in generator.sample([*tree], len(tree))}
    return [shuffled(item, generator) for item in tree] if isinstance(tree, list) else tree


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_keys_never_matters(tmp_path, seed):
    text = yaml.dump(
        shuffled(yaml.load(TOY, yaml.BaseLoader), random.Random(seed)), sort_keys=False
    )
    clean = generated(tmp_path / "clean", TOY.encode(), "c")
    assert generated(tmp_path / "other", text.encode(), "c") == clean


def test_other_scripts_in_paths_and_text_under_an_ascii_locale(tmp_path, intrinsic_gen):
    folder = tmp_path / "мои файлы"
    folder.mkdir()
    (folder / "定義 1.yaml").write_bytes(TOY.encode())
    root = folder / "räum.yaml"
    root.write_bytes("name: toy\ninclude: [定義 1.yaml]\n".encode())
    outputs = []
    for env in ({"LC_ALL": "C.UTF-8"}, ASCII_LOCALE):
        depfile = folder / "toy.d"
        intrinsic_gen(
            "generate", root, "--target", "json", "-o", folder, "--depfile", depfile, env=env
        )
        outputs.append([(folder / "toy_intrinsics.json").read_bytes(), depfile.read_bytes()])
    assert outputs[0] == outputs[1]

    root.write_bytes("name: µ\n".encode())
    shown = intrinsic_gen("check", root, env=ASCII_LOCALE, status=1).stderr
    assert shown.startswith(f"{root}:1:7: error: ")


def test_a_pyyaml_without_its_c_parser_gives_the_same(tmp_path, monkeypatch):
    clean = generated(tmp_path / "clean", TOY.encode(), "json")
    monkeypatch.setattr(yaml_loader, "_Parser", yaml.BaseLoader)
    assert generated(tmp_path / "other", TOY.encode(), "json") == clean
