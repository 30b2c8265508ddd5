"""The JSON Schema accepts what the loader accepts, and knows the same keys in the same places."""

import copy
import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from edits import BASE
from in_process import EVERYTHING, SAMPLES, SHIPPED, TOY, TYPED, gen, save

from intrinsic_gen.reading.expect import RECORDS

SCHEMA = json.loads(gen("schema").out)
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
ROOT = SHIPPED.parent.parent
ACCEPTED = [
    *sorted((ROOT / "defs").rglob("*.yaml")),
    *sorted((ROOT / "examples").glob("*/defs/**/*.yaml")),
    *sorted((SAMPLES / "definitions").glob("ok_*.yaml")),
    TOY,
    EVERYTHING,
    TYPED,
]


def complaints(document):
    return [f"{error.json_path}: {error.message}" for error in VALIDATOR.iter_errors(document)]


def test_it_is_a_schema_and_path_finds_it():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    assert json.loads(Path(gen("schema", "--path").out.rstrip("\n")).read_text()) == SCHEMA


def test_its_records_are_the_loader_s():
    in_schema = {
        kind: (set(record["properties"]), set(record.get("required", ())))
        for kind, record in SCHEMA["definitions"].items()
        if record.get("additionalProperties") is False
    }
    in_loader = {kind: (record.keys, record.required) for kind, record in RECORDS.items()}
    del in_loader["lock"]
    assert in_schema == in_loader


@pytest.mark.parametrize("path", ACCEPTED, ids=lambda path: str(path.relative_to(ROOT)))
def test_it_accepts_a_good_file_as_an_editor_reads_it(path):
    assert complaints(yaml.load(path.read_bytes(), yaml.CSafeLoader)) == []


@pytest.mark.parametrize("path", [TOY, EVERYTHING], ids=lambda path: path.stem)
def test_it_accepts_scalars_left_as_text(path):
    assert complaints(yaml.load(path.read_bytes(), yaml.CBaseLoader)) == []


def mappings(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from mappings(part)


def test_it_refuses_a_stray_key_wherever_the_loader_does(tmp_path):
    save(tmp_path / "toy.yaml", TOY.read_text())
    refusals = 0
    for text in (EVERYTHING.read_text(), BASE):
        good = yaml.safe_load(text)
        for position in range(len(list(mappings(good)))):
            document = copy.deepcopy(good)
            list(mappings(document))[position]["zzz"] = None
            outcome = gen("check", save(tmp_path / "t.yaml", json.dumps(document)))
            if outcome.status == 0:
                assert complaints(document) == []
            elif "unknown key 'zzz'" in outcome.err:
                assert complaints(document), outcome.err
                refusals += 1
    assert refusals > len(RECORDS)


@pytest.mark.parametrize(
    "section",
    [
        "format: 2",
        "include: other.yaml",
        "indices: {BASE: {doc: No type.}}",
        "types: {t: {enum: [a], bits: {b: 1}}}",
        "types: {t: {bits: {b: one}}}",
        "facts: {f: {type: bool, of: result}}",
        "intrinsics: {my-op: {}}",
        "intrinsics: {op: {dest: 4x}}",
        "intrinsics: {op: {where: {T: []}}}",
        "intrinsics: {op: {indices: [BASE: {defualt: 1}]}}",
        "families: {f: {axes: {T: []}, template: {}}}",
        "families: {f: {template: {srcs: [address]}, members: {op: {}}}}",
        "intrinsics: {op: {srcs: [address]}}",
        "intrinsics: {op: {srcs: [{a: 1, b: 1}]}}",
        "intrinsics: {op: {srcs: [a: {optional: maybe}]}}",
        "tables: {t: {type: bool, rules: [when: true]}}",
    ],
)
def test_both_refuse_a_value_of_the_wrong_shape(section, tmp_path):
    text = f"name: t\n{section}\n"
    assert gen("check", save(tmp_path / "t.yaml", text)).status == 1
    assert complaints(yaml.safe_load(text))


def test_no_keyword_stands_beside_a_reference():
    assert [part for part in mappings(SCHEMA) if "$ref" in part and len(part) > 1] == []


def validator_for(path):
    schema = json.loads(gen("schema", path).out)
    jsonschema.Draft7Validator.check_schema(schema)
    assert all(len(part) == 1 for part in mappings(schema) if "$ref" in part)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize(
    ("root", "files"),
    [
        (TOY, [TOY]),
        (EVERYTHING, [EVERYTHING]),
        (TYPED, [TYPED]),
        (SHIPPED, [ROOT / "defs/nir/intrinsics/images.yaml", ROOT / "defs/nir/families.yaml"]),
    ],
    ids=["toy", "everything", "typed", "nir"],
)
def test_a_database_s_own_schema_accepts_its_files(root, files):
    validator = validator_for(root)
    for path in files:
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


def test_a_database_s_own_schema_knows_its_names_and_their_docs(tmp_path):
    text = """
        name: t
        flags: {PURE: FLAG DOC}
        types: {size: {enum: [8: {doc: MEMBER DOC}, wide]}, modes: {bits: {near: 1}}}
        indices: {BASE: {type: int32, doc: INDEX DOC}}
        roles: {address: ROLE DOC}
        facts:
          size: {type: size, doc: FACT DOC}
          modes: {type: modes}
          signed: {type: bool, of: source}
    """
    validator = validator_for(save(tmp_path / "t.yaml", text))
    docs = {part.get("description") for part in mappings(validator.schema["definitions"])}
    assert docs >= {f"{word} DOC" for word in ("FLAG", "MEMBER", "INDEX", "ROLE", "FACT")}

    def accepts(entry):
        return validator.is_valid(yaml.safe_load(f"intrinsics: {{op: {{{entry}}}}}"))

    assert accepts("flags: [PURE], indices: [..., BASE], facts: {size: 8, modes: [near]}")
    assert accepts("srcs: [address: 1, other: {facts: {signed: true}}], facts: {size: ~}")
    slips = ["flags: [PUER]", "indices: [BSAE]", "facts: {sise: 8}", "facts: {size: wode}"]
    slips += ["facts: {modes: [far]}", "facts: {signed: true}", "dest: {facts: {size: 8}}"]
    assert list(filter(accepts, slips)) == []
