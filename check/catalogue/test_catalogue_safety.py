"""Forgetting is safe: a missing fact or a new word gives a careful answer, a warning, or both."""

import re
from collections import defaultdict

import pytest
from catalogue_calls import Call

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve

# No answer of these is harmless to believe: they name a source, an intrinsic or a kind of thing,
# or hold qualifiers of which some restrict and some allow.
WITHOUT_A_SAFE_ANSWER = {
    "num_printed_indices",
    "image_addressing",
    "io_access",
    "memory_space",
    "operand_rule",
    "read_access",
    "reads_system_value",
    "swizzle_spelling",
    "write_access",
}

ADDITIONS = """
extend:
  types:
    effect: {enum: [drop_coverage]}
    space: {enum: [tile_cache]}
    lanes: {enum: [ring]}
    layout: {enum: [strided]}
    query: {enum: [residency]}
    image_form: {enum: [by_tile]}
    variation: {enum: [cluster]}
intrinsics:
  drop_coverage: {facts: {effect: drop_coverage}}
  load_tile_cache: {srcs: [offset: 1], dest: 1, flags: [CAN_ELIMINATE], facts: {reads: tile_cache}}
  store_tile_cache: {srcs: [value: 1, offset: 1], facts: {writes: tile_cache}}
  pass_round:
    {srcs: [value: 1], dest: 1, flags: [CAN_ELIMINATE], facts: {lanes: ring, varies: sources}}
  store_strided:
    srcs: [value: vec, offset: 1]
    indices: [WRITE_MASK]
    facts: {writes: shared, layout: strided}
  get_residency:
    {srcs: [handle: 1], dest: 1, flags: [CAN_ELIMINATE], facts: {queries: residency, varies: never}}
  clear_tile:
    {srcs: [resource: 1], indices: [IMAGE_DIM], facts: {writes: image, image_form: by_tile}}
  load_cluster: {dest: 1, flags: [CAN_ELIMINATE, CAN_REORDER], facts: {varies: cluster}}

  load_my_sample_id: {dest: 1, flags: [CAN_ELIMINATE, CAN_REORDER], facts: {varies: invocation}}
  counter_bump: {srcs: [offset: 1], dest: 1, facts: {reads: counter, writes: counter}}
  store_data: {srcs: [data: vec, offset: 1], indices: [WRITE_MASK], facts: {writes: ssbo}}
  load_own_attribute:
    {srcs: [offset: 1], dest: 1, flags: [CAN_ELIMINATE], facts: {reads: output, varies: sources}}
  store_kernel_input: {srcs: [value: 1, offset: 1], facts: {writes: uniform}}
  clear_channels: {indices: [WRITE_MASK], facts: {effect: opaque}}
  maybe_hinted:
    {srcs: [hint: {components: vec, optional: true}], dest: 1, facts: {writes: ssbo, varies: never}}
"""

# For an intrinsic with a new word, the tables that must warn of it and give their safe answer.
UNCLASSIFIED = {
    "drop_coverage": "acquire_modes may_access_any_output may_read_any_input read_modes "
    "release_modes schedule uses_control_barrier uses_discard uses_memory_barrier write_modes "
    "writes_external_memory writes_initial_state",
    "load_tile_cache": "can_speculate divergent flatten may_access_any_output may_read_any_input "
    "memory_modes uses_fbfetch",
    "store_tile_cache": "may_access_any_output memory_modes writes_external_memory "
    "writes_initial_state",
    "pass_round": "can_cse flatten quad_helpers schedule uses_wide_subgroup",
    "store_strided": "has_byte_offset mask_can_shrink offset_can_fold split",
    "get_residency": "uses_resource_query",
    "clear_tile": "uses_bindless",
    "load_cluster": "divergent",
}


@pytest.fixture(scope="module")
def files(source_dir, tmp_path_factory):
    path = tmp_path_factory.mktemp("safety") / "additions.yaml"
    path.write_text(ADDITIONS)
    return [str(source_dir / "defs/nir.yaml"), str(path)]


@pytest.fixture(scope="module")
def added(files):
    return {op.name: op for op in resolve(files, [], Report()).database.intrinsics}


@pytest.fixture(scope="module")
def warnings(intrinsic_gen, files):
    return re.findall(r"^\S+: warning: (.*)", intrinsic_gen("check", *files).stderr, re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("database", ["nir.yaml", "alu.yaml"])
def test_no_omission_is_silently_bolder(intrinsic_gen, source_dir, database):
    result = intrinsic_gen("omissions", "--strict", source_dir / "defs" / database)
    assert re.search(r"in turn: [1-9].* silently bolder: 0\.", result.stdout)
    assert result.stderr == ""


def test_every_table_that_can_has_a_safe_answer(catalogue):
    choices = [
        table for table in catalogue.tables if table.type.kind not in ("source", "intrinsic")
    ]
    assert {table.name for table in choices if not table.safe} == WITHOUT_A_SAFE_ANSWER


def test_used_by_is_what_the_passes_list(catalogue, intrinsic_opt):
    listing = intrinsic_opt("--list-passes").stdout
    users = defaultdict(set)
    for name, tables in re.findall(r"(?m)^([\w-]+)  .*\n(?:    :.*\n)*    tables: (.*)", listing):
        for table in set(tables.split()) - {"none"}:
            users[table].add(name)
    assert {table.name: set(table.used_by) for table in catalogue.tables if table.used_by} == users


@pytest.mark.parametrize("name", UNCLASSIFIED)
def test_new_word_gets_safe_answers_and_warnings(catalogue, added, warnings, name):
    found = (re.match(rf"table '(\w+)' .*'{name}'.* not classified", text) for text in warnings)
    assert sorted(match[1] for match in found if match) == UNCLASSIFIED[name].split()
    for table in catalogue.tables:
        if table.name in UNCLASSIFIED[name].split():
            answer = Call(added[name], divergence_options=[]).ask(table.name)
            if table.type.kind == "bits":
                assert answer >= {"shader_in", "shader_out", "ssbo", "shared", "function_temp"}
            else:
                assert added[name].answers[table.name].value.value == table.safe.safest, table.name


def test_classifying_a_word_ends_its_warnings(intrinsic_gen, source_dir, tmp_path):
    text = (source_dir / "docs/catalogue/catalogue.md").read_text()
    example = re.search(r"# New words\n.*?```yaml\n(.*?)```", text, re.DOTALL)[1]
    files = [source_dir / "defs/nir.yaml", tmp_path / "word.yaml"]
    files[1].write_text(example)
    intrinsic_gen("check", "--strict", *files)
    ops = {op.name: op for op in resolve(list(map(str, files)), [], Report()).database.intrinsics}
    call = Call(ops["drop_coverage"])
    assert (call.ask("uses_discard"), call.ask("writes_external_memory")) == (True, False)


@pytest.mark.parametrize(
    "pattern",
    [
        r"'system_value' is not stated for .*'load_my_sample_id'",
        r"'atomic' is not stated for 'counter_bump'",
        r"'stored_source_is_value' fails for 'store_data'",
        r"'reordered_read_is_constant' fails for 'load_kernel_input'.*'store_kernel_input'",
    ],
)
def test_warning(warnings, pattern):
    assert any(re.search(pattern, text) for text in warnings), warnings


@pytest.mark.parametrize(
    ("name", "table", "expected"),
    [
        ("counter_bump", "schedule", "ordered"),
        ("counter_bump", "access_is_indivisible", True),
        ("counter_bump", "divergent", True),
        ("load_own_attribute", "may_read_any_input", True),
        ("load_kernel_input", "can_reorder", False),
        ("load_kernel_input", "schedule", "read"),
    ],
)
def test_answer_is_the_careful_one(added, name, table, expected):
    call = Call(added[name], divergence_options=[], offset={"divergent": False})
    assert call.ask(table) == expected
