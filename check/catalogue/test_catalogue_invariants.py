"""What must hold of the whole catalogue, whatever is added to it."""

import itertools

import pytest
from catalogue_calls import Call, fact

# Each with the answer that would miscompile if it were wrong.
FIXED_TABLES = {"can_reorder": True, "divergent": False, "writes_external_memory": False}


def names(catalogue, is_wrong):
    return [op.name for op in catalogue.intrinsics if is_wrong(op)]


def test_docs_are_one_sentence_lines(catalogue):
    def is_wrong(item):
        return not (item.doc[:1].isupper() and item.doc.endswith(".")) or "\n" in item.doc

    assert names(catalogue, is_wrong) == []
    described = (*catalogue.indices, *catalogue.facts, *catalogue.context, *catalogue.tables)
    assert [item.name for item in described if not item.doc] == []


def test_vendor_fact_matches_name_and_folder(catalogue):
    def is_wrong(op):
        vendor = fact(op, catalogue, "vendor")
        return vendor not in op.name.split("_") if "vendors/" in op.place.portable_path else vendor

    assert names(catalogue, is_wrong) == []


def test_overrides_stay_rare(catalogue):
    def is_overridden(op):
        return any(rule.because for answer in op.answers.values() for rule in answer.rules)

    assert len(names(catalogue, is_overridden)) <= len(catalogue.intrinsics) // 100


@pytest.mark.parametrize("table", list(FIXED_TABLES))
def test_fixed_table_answers_for_everything(catalogue, table):
    assert names(catalogue, lambda op: not isinstance(Call(op).ask(table), bool)) == []


def test_no_table_reads_behaves_like(catalogue):
    texts = [t for table in catalogue.tables for r in table.rules for t in (r.when, r.then)]
    texts += [table.domain for table in catalogue.tables]
    assert [text for text in texts if "behaves_like" in (text or "")] == []


def contexts(op, types):
    """Each stage and each mode, with no divergence option, with each alone and with all."""
    options = [member.name for member in types["divergence_option"].members]
    for stage, chosen in itertools.product(types["stage"].members, [[], options, *options]):
        yield {"stage": stage.name, "divergence_options": chosen}
    for mode in types["mode"].members:
        yield {source.name: {"modes": mode.name, "divergent": False} for source in op.srcs}


@pytest.mark.parametrize(("table", "bold"), list(FIXED_TABLES.items()))
def test_answer_without_context_holds_in_every_context(catalogue, types, table, bold):
    def is_wrong(op):
        answers = (Call(op, **context).ask(table) for context in contexts(op, types))
        return Call(op).ask(table) == bold and any(answer != bold for answer in answers)

    assert names(catalogue, is_wrong) == []


def test_unknown_stage_passes_stage_checks(catalogue):
    assert names(catalogue, lambda op: "valid_in_stage" in Call(op).failed_checks()) == []


def test_nothing_with_a_side_effect_moves(catalogue):
    def is_wrong(op):
        call = Call(op, ACCESS=["can_reorder", "can_speculate"])
        acts = call.ask("write_modes") or call.ask("side_effect") != "none"
        moves = (
            call.ask("can_reorder") or call.ask("can_eliminate") or call.ask("schedule") == "free"
        )
        return acts and (moves or call.ask("flatten") not in ("never", "kill"))

    assert names(catalogue, is_wrong) == []


def test_what_some_intrinsic_writes_is_read_in_order(catalogue):
    written = {op.facts["writes"] for op in catalogue.intrinsics if "writes" in op.facts}

    def is_wrong(op):
        call = Call(op)
        moves = call.ask("can_reorder") or call.ask("can_cse") or call.ask("schedule") == "free"
        return op.facts.get("reads") in written and moves

    assert names(catalogue, is_wrong) == []


def test_load_with_a_matching_store_reads_what_that_writes(catalogue, ops):
    def is_wrong(op):
        store = op.name.startswith("load_") and ops.get(op.name.replace("load_", "store_", 1))
        return store and op.facts.get("reads") != store.facts["writes"]

    assert names(catalogue, is_wrong) == []


@pytest.mark.parametrize("index", ["ACCESS", "SRC_ACCESS", "DST_ACCESS"])
def test_volatile_access_is_left_alone(catalogue, index):
    expected = {"can_eliminate": False, "can_cse": False, "flatten": "never", "split": "none"}

    def is_wrong(op):
        call = Call(op, **{index: ["volatile", "can_reorder", "can_speculate"]})
        answers = {table: call.ask(table) for table in expected}
        has_index = any(use.definition.name == index for use in op.indices)
        return has_index and (answers != expected or call.ask("vectorize") in ("load", "store"))

    assert names(catalogue, is_wrong) == []


@pytest.mark.parametrize(
    ("name", "given", "table", "expected"),
    [
        ("load_ssbo", {}, "can_reorder", False),
        ("load_ssbo", {"ACCESS": "can_reorder"}, "can_reorder", True),
        ("load_ubo", {"ACCESS": "volatile"}, "can_reorder", False),
        ("load_deref", {"deref": {"modes": "shader_in"}}, "can_reorder", True),
        ("copy_deref", {"dst_deref": {"modes": "ssbo"}}, "writes_external_memory", True),
        ("copy_deref", {"dst_deref": {"modes": "shared"}}, "writes_external_memory", False),
        ("copy_deref", {"src_deref": {"modes": "ubo"}}, "read_modes", {"ubo"}),
        ("copy_deref", {"SRC_ACCESS": "coherent"}, "read_access", {"coherent"}),
        ("copy_deref", {"SRC_ACCESS": "coherent"}, "write_access", set()),
        ("copy_deref", {}, "read_deref_src", 1),
        ("copy_deref", {}, "write_deref_src", 0),
        ("ballot", {"divergence_options": []}, "divergent", False),
        ("ballot", {}, "flatten", "masked"),
        ("reduce", {}, "flatten", "never"),
        ("load_push_constant", {"offset": {"constant": True}}, "flatten", "load"),
        ("load_push_constant", {}, "flatten", "never"),
        ("demote_samples", {}, "kill", "none"),
        ("discard_if", {}, "when_true", "discard"),
        ("ddx", {}, "schedule", "lanes"),
        ("load_barycentric_at_offset", {}, "schedule", "lanes"),
        ("load_barycentric_at_offset", {}, "can_cse", True),
        ("bvh64_intersect_ray_amd", {}, "flatten", "never"),
        ("read_invocation", {"lane": {"constant": True}}, "flatten", "free"),
        ("load_ubo", {"offset": {"constant": True}}, "reads_indirectly", True),
        ("load_interpolated_input", {"offset": {"constant": True}}, "reads_indirectly", False),
        ("ald_nv", {}, "read_modes", {"shader_in", "shader_out"}),
        ("load_ssbo", {}, "has_byte_offset", True),
        ("load_ssbo", {"OFFSET_SHIFT": 2}, "has_byte_offset", False),
        ("load_ssbo", {"OFFSET_SHIFT": 2}, "has_shifted_offset", True),
        ("load_ssbo", {"OFFSET_SHIFT": 2}, "vectorize", "load"),
        ("store_ssbo", {}, "split", "memory_store"),
        ("store_ssbo", {"OFFSET_SHIFT": 2}, "split", "none"),
        ("store_ssbo", {"ACCESS": "atomic"}, "split", "none"),
        ("shader_clock", {}, "schedule", "barrier"),
        (
            "barrier",
            {"MEMORY_SEMANTICS": "acquire", "MEMORY_MODES": "ssbo"},
            "acquire_modes",
            set(),
        ),
        ("interp_deref_at_sample", {}, "lowered_barycentric", "load_barycentric_at_sample"),
        ("interp_deref_at_vertex", {}, "lowered_barycentric", None),
        ("interp_deref_at_vertex", {}, "lowered_load", "load_input_vertex"),
        (
            "load_barycentric_pixel",
            {"INTERP_MODE": "noperspective"},
            "reads_system_value",
            "barycentric_linear_pixel",
        ),
    ],
)
def test_answer(ops, name, given, table, expected):
    assert Call(ops[name], **given).ask(table) == expected


def test_lock_is_current(intrinsic_gen, source_dir):
    intrinsic_gen("lock", "--check", source_dir / "defs/nir.yaml")
