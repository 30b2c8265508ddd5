"""The fingerprint moves with all that compiled code can depend on, and with nothing else."""

import pytest
import yaml
from edits import BASE, BREAKING, COMPATIBLE, COSMETIC
from in_process import SAMPLES, SHIPPED, export_of, gen, save

from intrinsic_gen.targets import TARGETS

# A prefix changes identifiers, not what a stored call means.
MEANINGFUL = {name: edit for name, edit in (BREAKING | COMPATIBLE).items() if name != "prefix"}

# Users keep these in their caches' keys. If one moves, the generator is wrong, not this list.
RELEASED = {
    "bare": "f6b8e0c3e2e27c3bf9ca5c4c2106c449",
    "declarations": "c02286efbd39870a36585ab2feff054d",
    "expressions": "15d9d884877650847ca7e9d8a5c79206",
}


@pytest.fixture
def fingerprint(tmp_path):
    return lambda text: export_of(save(tmp_path / "jit.yaml", text), tmp_path)["fingerprint"]


@pytest.mark.parametrize("name", RELEASED)
def test_the_digests_of_the_first_release_stand(name, tmp_path):
    assert export_of(SAMPLES / "pinned" / f"{name}.yaml", tmp_path)["fingerprint"] == RELEASED[name]


def test_each_meaningful_edit_gives_a_fingerprint_of_its_own(fingerprint):
    seen = {fingerprint(BASE): "no edit"}
    for name, edit in MEANINGFUL.items():
        assert seen.setdefault(fingerprint(edit.apply()), name) == name


@pytest.mark.parametrize("name", COSMETIC)
def test_a_cosmetic_edit_keeps_it(name, fingerprint):
    assert fingerprint(COSMETIC[name].apply()) == fingerprint(BASE)


def test_it_follows_the_numbers_in_the_lock(fingerprint, tmp_path):
    before = fingerprint(BASE)
    assert gen("lock", tmp_path / "jit.yaml").status == 0
    assert fingerprint(BASE) == before
    lock = tmp_path / "jit.lock"
    save(lock, lock.read_text().replace("yield: 7", "yield: 8"))
    assert fingerprint(BASE) != before


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return list(map(reversed_keys, value)) if isinstance(value, list) else value


def test_the_order_of_keys_does_not_matter(fingerprint):
    backwards = yaml.dump(reversed_keys(yaml.safe_load(BASE)), sort_keys=False)
    assert fingerprint(backwards) == fingerprint(BASE)


def test_the_layout_of_files_does_not_matter(fingerprint, tmp_path):
    sections = yaml.safe_load(BASE)
    root = {"name": sections.pop("name"), "prefix": "jit", "include": ["parts/*.yaml"]}
    del sections["format"]
    entries = [(section, *entry) for section, body in sections.items() for entry in body.items()]
    for number, (section, name, body) in enumerate(reversed(entries)):
        save(tmp_path / "parts" / f"{number:02}.yaml", yaml.dump({section: {name: body}}))
    assert fingerprint(yaml.dump(root)) == fingerprint(BASE)


@pytest.mark.parametrize("target", TARGETS)
def test_every_target_carries_it_whatever_the_prefix(target, fingerprint, tmp_path):
    expected, out = fingerprint(BASE), tmp_path / "out"
    call = ("generate", tmp_path / "jit.yaml", "--target", target, "--prefix", "other", "-o", out)
    assert gen(*call).status == 0
    assert any(expected in path.read_text() for path in out.iterdir())


def test_it_is_the_same_in_every_process(intrinsic_gen, tmp_path):
    for seed in ("1", "2"):
        call = ("generate", SHIPPED, "--target", "json", "-o", tmp_path / seed)
        intrinsic_gen(*call, env={"PYTHONHASHSEED": seed})
    first, second = (path.read_text()[:120] for path in tmp_path.glob("*/intr_intrinsics.json"))
    assert '"fingerprint"' in first
    assert first == second
