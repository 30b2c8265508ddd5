"""A new intrinsic needs only its facts: with them it has every answer, and without them none."""

import json
import re

import pytest

IMAGE_FORMS = ("image_deref", "image", "bindless_image", "image_heap")


@pytest.fixture
def generate(intrinsic_gen, source_dir, tmp_path):
    """Adds definitions to the catalogue. Gives the entries by name, or else the diagnostics."""

    def run(text, status=0):
        (tmp_path / "extra.yaml").write_text(text)
        files = (source_dir / "defs/nir.yaml", tmp_path / "extra.yaml")
        result = intrinsic_gen(
            "generate", *files, "--target", "json", "-o", tmp_path, status=status
        )
        if status:
            return result.stderr
        exported = json.loads((tmp_path / "intr_intrinsics.json").read_text())
        return {entry["name"]: entry for entry in exported["intrinsics"]}

    return run


def shape(operand):
    return {key: value for key, value in operand.items() if key != "name" and value != []}


def twin_of(entry):
    """A definition with the signature and facts of an exported entry, and nothing else of it."""
    facts = {name: value for name, value in entry["facts"].items() if name != "conditional_form"}
    if "conditional_of" in facts:
        facts["conditional_of"] = "twin_" + facts["conditional_of"]
    twin = {key: entry[key] for key in ("doc", "indices", "flags")}
    twin |= {"facts": facts, "srcs": [{source["name"]: shape(source)} for source in entry["srcs"]]}
    twin["waive"] = entry["waived"]
    return twin | ({"dest": shape(entry["dest"])} if entry["dest"] else {})


def test_twin_under_a_new_name_gets_the_same_answers(generate):
    shipped = generate("{}")
    twins = {f"twin_{name}": twin_of(entry) for name, entry in shipped.items()}
    extended = generate(json.dumps({"intrinsics": twins}, indent=1))
    for name, entry in shipped.items():
        for key in ("tables", "checks"):
            answers = json.dumps(extended[f"twin_{name}"][key]).replace("twin_", "")
            assert json.loads(answers) == entry[key], name


@pytest.fixture
def manual(source_dir):
    """Gives the first fenced block of a language under a heading of the walk-through."""
    text = (source_dir / "docs/catalogue/adding-an-intrinsic.md").read_text()

    def block(heading, language="yaml"):
        section = text.split(f"# {heading}\n")[1]
        return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]

    return block


def test_manual_walk_through(generate, manual):
    first_try = manual("1. Declare it")
    errors = generate(first_try, status=1)
    shown = [
        line for line in manual("2. Ask what is missing", "console").split("\n") if ":" in line
    ]
    assert re.findall(r"extra\.yaml:\d+:\d+: error: .*", errors) == shown

    entries = generate(first_try + manual("2. Ask what is missing"))
    assert (
        entries["interp_deref_at_corner"]["tables"] == entries["interp_deref_at_vertex"]["tables"]
    )


@pytest.mark.parametrize(
    ("heading", "models"),
    [
        ("A pure operation", {"residency_code_or": "sparse_residency_code_and"}),
        ("A kill", {"abandon": "terminate", "abandon_if": "terminate_if"}),
        (
            "An image operation",
            {f"{x}_layers": f"{x}_levels" for x in IMAGE_FORMS},
        ),
        ("An index", {"fetch_deref": "copy_deref"}),
    ],
)
def test_manual_example_answers_like_its_model(generate, manual, heading, models):
    entries = generate(manual(heading))
    for name, model in models.items():
        answers = json.dumps(entries[name]["tables"]).replace("_layers", "_levels")
        answers = answers.replace("abandon", "terminate").replace("FROM_ACCESS", "SRC_ACCESS")
        assert json.loads(answers) == entries[model]["tables"]


PURE = "dest: 1, flags: [CAN_ELIMINATE, CAN_REORDER]"


@pytest.mark.parametrize(
    ("definition", "named"),
    [
        (PURE, "divergent"),
        (f"srcs: [a: 1], {PURE}", "divergent"),
        (f"srcs: [offset: 1], {PURE}, facts: {{reads: input}}", "divergent"),
        ("srcs: [a: 1]", "side_effect"),
        ("srcs: [a: 1]", "writes_external_memory"),
        (
            f"srcs: [deref: 1], {PURE}, facts: {{interpolates: true, varies: invocation}}",
            "lowered_load",
        ),
        ("flags: [CAN_ELIMINATE], facts: {writes: ssbo}", "side_effect_is_kept"),
        ("facts: {writes: ssbo, atomic: true}", "atomic_reads_and_writes"),
        ("indices: [ATOMIC_OP], facts: {writes: ssbo}", "atomic_op_is_atomic"),
        ("facts: {reads: deref, effect: none}", "deref_read_has_source"),
        ("facts: {writes: deref}", "deref_write_has_source"),
        ("srcs: [value: 1], facts: {writes: ssbo, layout: bytes}", "layout_is_a_vector_access"),
        ("srcs: [value: vec], facts: {writes: output, layout: slots}", "slots_have_a_component"),
        ("facts: {writes: image, image_form: index}", "image_has_resource"),
        (f"{PURE}, facts: {{varies: never, offset_form: load_input}}", "offset_form_interpolates"),
        ("facts: {effect: exit, conditional_of: terminate_ray}", "conditional_has_condition"),
        (
            "srcs: [condition: 1], facts: {effect: demote, conditional_of: terminate_ray}",
            "conditional_has_same_effect",
        ),
        (f"{PURE}, facts: {{varies: never, divergent_if: 'true'}}", "variation_is_stated_once"),
        ("flags: [QUADGROUP], facts: {effect: none}", "quad_is_subgroup"),
        ("facts: {effect: terminate, replaced_by: discard}", "replacement_is_current"),
    ],
)
def test_missing_or_contradictory_fact_is_refused(generate, definition, named):
    errors = generate(f"intrinsics: {{novel: {{doc: New., {definition}}}}}", status=1)
    assert re.search(rf"extra\.yaml:1:\d+: error: (?=.*\bnovel\b).*\b{named}\b", errors), errors
