"""Every other table against the list that Mesa keeps by hand for the same question.

docs/catalogue/mesa-differences.md must name each intrinsic for which Mesa gives an answer that is
not ours, and count those that only our rule covers.
"""

from collections import Counter

import pytest
from catalogue_calls import Call, fact, index_names

ALL_MODES = 24
SCHEDULE = {
    "reg_read": "read",
    "reg_write": "write",
    "shared_read": "read",
    "shared_write": "write",
    "output_write": "write",
    "input_read": "free",
}
FLATTEN = {"deref": "load", "alu_like": "free"}
OPERAND_RULES = {
    "dest_matches_deref": "result_matches_deref",
    "value_matches_deref": "value_matches_deref",
    "same_deref_types": "same_deref_types",
    "in_first_block": "declares_register",
    "reg_matches_dest": "result_matches_register",
    "reg_matches_value": "value_matches_register",
    "matches_parameter": "result_matches_parameter",
}
CHECKS = {
    "alignment": "alignment",
    "atomic_format": "atomic_suits_format",
    "deref_writable": "destination_is_writable",
    "dest_min_8_bits": "loads_whole_bytes",
    "formatted_full_mask": "formatted_store_is_whole",
    "interp_mode_interpolates": "weights_interpolate",
    "io_input": "input_semantics",
    "io_output": "output_semantics",
    "output_value_size": "output_matches_type",
    "range_nonzero": "ubo_range_is_set",
    "single_mode": "mode_test_has_one_mode",
    "sizes_from_type_indices": "conversion_matches_types",
    "value_min_8_bits": "stores_whole_bytes",
    "within_16_bytes": "ubo_row_fits",
}


def ask(op, table, **given):
    """The answer for a plain call on a fragment input, with the ways of saying "no" as None."""
    defaults = {"stage": "fragment", "FETCH_INACTIVE": True}
    sources = {source.name: {"modes": "shader_in", "constant": True} for source in op.srcs}
    answer = Call(op, **defaults | sources | given).ask(table)
    return None if answer is False or answer in ("none", "never", set()) else answer


def table(name, **given):
    return lambda op: ask(op, name, **given)


def listed(name):
    return lambda entry: entry.get(name)


def labelled(name, answers):
    """The answer for the first of Mesa's labels that the intrinsic has."""
    return lambda entry: next((answers[k] for k in answers if k in entry.get(name, [])), None)


def gathered(*labels):
    return labelled("gather_info", dict.fromkeys(labels, True))


def mode_of(op):
    if ask(op, "memory_space") in ("deref", "by_modes"):
        return {"deref": "from_deref", "by_modes": "from_index"}[ask(op, "memory_space")]
    modes = ask(op, "memory_modes")
    return modes.pop() if len(modes) == 1 else "pixel_local"


def our_vectorize(op):
    kind = ask(op, "vectorize")
    if kind in (None, "tracked"):
        return kind and ("tracked", mode_of(op))
    sources = [ask(op, f"{role}_src") for role in ("index", "offset", "deref", "value")]
    return mode_of(op), *(-1 if position is None else position for position in sources)


def mesa_vectorize(entry):
    if not (info := entry.get("vectorize")):
        return None
    if not info["mergeable"]:
        return "tracked", info["mode"]
    return info["mode"], *(info[f"{r}_src"] for r in ("resource", "offset", "deref", "value"))


def our_fence(op):
    barrier = {
        "MEMORY_SCOPE": "device",
        "MEMORY_SEMANTICS": ["acquire", "release"],
        "MEMORY_MODES": "ssbo",
    }
    sizes = tuple(len(ask(op, f"{way}_modes", **barrier) or ()) for way in ("acquire", "release"))
    names = {(0, ALL_MODES): "release_all", (ALL_MODES, ALL_MODES): "acquire_release_all"}
    return None if sizes == (0, 0) else names.get(sizes, "from_indices")


def our_schedule(op):
    kind = ask(op, "schedule")
    return "write" if kind == "ordered" else kind


def our_flatten(op):
    kind = ask(op, "flatten", ACCESS=["can_reorder", "can_speculate"])
    return "free" if kind == "masked" else kind


def mesa_flatten(entry):
    kind = entry.get("peephole_select", {}).get("kind")
    return FLATTEN.get(kind, kind)


def our_system_value(op):
    # Mesa's map leaves out the barycentrics that depend on INTERP_MODE.
    value = None if "linear_system_value" in op.facts else ask(op, "reads_system_value")
    return value and f"SYSTEM_VALUE_{value.upper()}"


IO_ACCESS = {
    "inputs_read": "load_input",
    "outputs_read": "load_output",
    "outputs_written": "store_output",
}
QUAD_HELPERS = {"full_quad_helpers": "full", "coarse_quad_helpers": "coarse"}
STREAMS = {"uses_end_primitive": "end_primitive", "active_stream": "emit_vertex"}
VARIABLE_ACCESSES = ("load", "store", "interpolate", "copy")

# For each question: our answer for an intrinsic, and Mesa's for its entry. None is "not listed".
QUESTIONS = {
    "offset_src": (table("offset_src"), listed("io_offset_src")),
    "index_src": (table("index_src"), listed("io_index_src")),
    "arrayed_src": (table("arrayed_src"), listed("io_arrayed_index_src")),
    "condition_src": (table("condition_src"), listed("peephole_and_condition_src")),
    "when_true": (table("when_true"), listed("conditional_of")),
    "with_condition": (table("with_condition"), listed("conditional_form")),
    "can_cse": (
        lambda op: None if ask(op, "can_reorder") else ask(op, "can_cse"),
        listed("cse_without_reorder"),
    ),
    "flatten": (our_flatten, mesa_flatten),
    "schedule": (our_schedule, lambda e: SCHEDULE.get(e.get("schedule"), e.get("schedule"))),
    "vectorize": (our_vectorize, mesa_vectorize),
    "acquire_modes": (our_fence, listed("vectorize_barrier")),
    "split": (
        lambda op: ask(op, "split") and {"kind": ask(op, "split"), "mode": mode_of(op)},
        listed("io_to_scalar"),
    ),
    "cheap_to_split": (table("cheap_to_split"), lambda e: "phi_scalarizable" in e or None),
    "memory_space": (
        lambda op: (
            mode_of(op) if "IO_SEMANTICS" in index_names(op) and ask(op, "memory_space") else None
        ),
        listed("print_io_mode"),
    ),
    "image_addressing": (table("image_addressing"), lambda e: e.get("image", {}).get("form")),
    "operand_rule": (table("operand_rule"), labelled("validate", OPERAND_RULES)),
    "reads_system_value": (our_system_value, listed("system_value")),
    "io_access": (table("io_access"), labelled("gather_info", IO_ACCESS)),
    "variable_access": (
        lambda op: ask(op, "variable_access") in VARIABLE_ACCESSES or None,
        gathered("io_by_deref"),
    ),
    "side_effect": (
        lambda op: effect if (effect := ask(op, "side_effect")) in STREAMS.values() else None,
        labelled("gather_info", STREAMS),
    ),
    "quad_helpers": (table("quad_helpers"), labelled("gather_info", QUAD_HELPERS)),
    "uses_discard": (table("uses_discard"), gathered("uses_discard", "uses_discard_any_stage")),
    "uses_control_barrier": (
        table("uses_control_barrier", EXECUTION_SCOPE="workgroup"),
        gathered("barriers"),
    ),
    "uses_memory_barrier": (
        table("uses_memory_barrier", MEMORY_SCOPE="workgroup"),
        gathered("barriers"),
    ),
    "uses_wide_subgroup": (table("uses_wide_subgroup"), gathered("wide_subgroup")),
    "uses_resource_query": (table("uses_resource_query"), gathered("uses_resource_info_query")),
    "uses_bindless": (table("uses_bindless"), listed("listed_bindless")),
    "uses_sample_qualifier": (table("uses_sample_qualifier"), gathered("uses_sample_qualifier")),
    "uses_fbfetch": (table("uses_fbfetch", IMAGE_DIM="subpass"), gathered("fbfetch_if_subpass")),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_table_against_mesas_list(classes, ops, differences, coverage, question):
    ours, theirs = QUESTIONS[question]
    answers = {name: (ours(ops[name]), theirs(entry)) for name, entry in classes.items()}
    in_list = {name: pair for name, pair in answers.items() if pair[1] is not None}
    differing = {name: pair for name, pair in in_list.items() if pair[0] != pair[1]}
    ours_only = [
        name for name, pair in answers.items() if name not in in_list and pair[0] is not None
    ]
    assert set(differing) == differences(question), differing
    assert (len(in_list), len(differing), len(ours_only)) == coverage[question], ours_only


def test_image_siblings_are_mesas(classes, ops):
    for name, entry in classes.items():
        for variant, sibling in entry.get("image", {}).get("variants", {}).items():
            ours, theirs = ops[name].membership, ops[sibling].membership
            assert (ours.family, ours.member, variant) == theirs


def test_barycentrics_that_mesa_records_have_a_system_value(classes, ops, catalogue):
    recorded = {k for k, v in classes.items() if "barycentric" in v.get("gather_info", [])}
    assert recorded == {k for k in classes if fact(ops[k], catalogue, "linear_system_value")}


def test_mesas_validation_rules_are_checked(classes, ops, differences):
    unchecked = {
        name
        for name, entry in classes.items()
        for rule in entry.get("validate", [])
        if rule not in OPERAND_RULES and CHECKS[rule] not in [c.name for c, _ in ops[name].checks]
    }
    assert unchecked == differences("checks")


def reason_to_flatten(op, catalogue):
    """The start of the reason that the docs give, or None if there is no good one."""
    fetches = "reads" in op.facts or "queries" in op.facts or op.facts["looks_up_state"]
    if "lanes" in op.facts:
        return None if fetches else "It reads other lanes"
    if not op.srcs:
        return "It has no source"
    if "ACCESS" in index_names(op):
        return None if ask(op, "flatten", ACCESS=["can_reorder"]) else "It has an `ACCESS`"
    if not fetches:
        return "It only computes"
    is_bounded = fact(op, catalogue, "reads") in (
        "input",
        "push_const",
        "uniform",
        "driver_register",
    )
    return "It reads inputs" if is_bounded else None


def test_what_only_we_flatten_has_a_documented_reason(classes, ops, catalogue, source_dir):
    only_ours = [
        k for k, v in classes.items() if "peephole_select" not in v and our_flatten(ops[k])
    ]
    reasons = {name: reason_to_flatten(ops[name], catalogue) for name in only_ours}
    assert [name for name, reason in reasons.items() if not reason] == []
    text = (source_dir / "docs/catalogue/mesa-differences.md").read_text()
    for reason, count in Counter(reasons.values()).items():
        assert f"| {count} | {reason}" in text
