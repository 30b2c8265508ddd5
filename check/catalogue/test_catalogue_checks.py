"""Each declared check on calls accepts a good call and names itself for a bad one."""

import pytest
from catalogue_calls import Call

VEC2 = {"components": 2}
FLOAT32 = {"SRC_TYPE": "float32"}

# The check, an intrinsic, a call that passes every check, and what to change to fail this one.
CASES = [
    ("valid_in_stage", "emit_vertex", {}, {"stage": "fragment"}),
    ("valid_in_stage", "load_frag_coord", {"stage": "fragment"}, {"stage": "compute"}),
    ("write_mask_fits", "store_deref", {"value": VEC2, "WRITE_MASK": 3}, {"WRITE_MASK": 4}),
    ("destination_is_writable", "store_deref", {}, {"deref": {"modes": "shader_in"}}),
    (
        "destination_is_writable",
        "copy_deref",
        {"src_deref": {"modes": "ubo"}},
        {"dst_deref": {"modes": "ubo"}},
    ),
    ("alignment", "load_ssbo", {"ALIGN_MUL": 16, "ALIGN_OFFSET": 12}, {"ALIGN_OFFSET": 16}),
    ("alignment", "store_shared", {}, {"ALIGN_MUL": 12}),
    ("alignment", "load_global", {}, {"ALIGN_MUL": 0}),
    ("alignment", "load_push_constant", {"ALIGN_MUL": 0}, {"ALIGN_MUL": 3}),
    (
        "aligned_to_offset_unit",
        "load_ssbo",
        {"OFFSET_SHIFT": 2, "ALIGN_MUL": 8},
        {"ALIGN_OFFSET": 2},
    ),
    ("aligned_to_offset_unit", "load_ssbo", {"ALIGN_MUL": 8}, {"OFFSET_SHIFT": 64}),
    ("loads_whole_bytes", "load_uniform", {"dest": {"bit_size": 8}}, {"dest": {"bit_size": 1}}),
    ("stores_whole_bytes", "store_ssbo", {"value": {"bit_size": 8}}, {"value": {"bit_size": 1}}),
    ("ubo_range_is_set", "load_ubo", {}, {"RANGE": 0}),
    ("ubo_row_fits", "load_ubo_vec4", {"dest": VEC2, "COMPONENT": 2}, {"COMPONENT": 3}),
    (
        "conversion_matches_types",
        "convert_alu_types",
        FLOAT32 | {"DEST_TYPE": "int32"},
        {"DEST_TYPE": "int16"},
    ),
    (
        "conversion_matches_types",
        "convert_alu_types",
        FLOAT32 | {"DEST_TYPE": "int32"},
        {"SRC_TYPE": "float"},
    ),
    (
        "mode_test_has_one_mode",
        "deref_mode_is",
        {"MEMORY_MODES": "shared"},
        {"MEMORY_MODES": ["shared", "global"]},
    ),
    (
        "weights_interpolate",
        "load_barycentric_pixel",
        {"INTERP_MODE": "smooth"},
        {"INTERP_MODE": "flat"},
    ),
    ("write_mask_fits", "export_dual_src_blend_amd", {"WRITE_MASK": 1}, {"WRITE_MASK": 15}),
    (
        "interpolates_no_output",
        "interp_deref_at_centroid",
        {"deref": {"modes": "shader_in"}},
        {"deref": {"modes": "shader_out"}},
    ),
    ("reduction_combines", "reduce", {"REDUCTION_OP": "fmin"}, {"REDUCTION_OP": "isub"}),
    ("reduction_combines", "exclusive_scan", {"REDUCTION_OP": "ixor"}, {"REDUCTION_OP": "fneg"}),
    (
        "cluster_is_power_of_two",
        "reduce",
        {"REDUCTION_OP": "iadd", "CLUSTER_SIZE": 4},
        {"CLUSTER_SIZE": 6},
    ),
    ("atomic_matches_data", "ssbo_atomic", {}, {"value": {"bit_size": 64}}),
    ("atomic_matches_data", "shared_atomic_swap", {}, {"compare": {"bit_size": 16}}),
    ("atomic_suits_format", "image_atomic", {"FORMAT": "r32_uint"}, {"ATOMIC_OP": "fadd"}),
    ("atomic_suits_format", "image_atomic", {"FORMAT": "r32_sint"}, {"FORMAT": "r8g8b8a8_uint"}),
    ("atomic_matches_texel_size", "image_atomic", {"FORMAT": "r32_uint"}, {"FORMAT": "r64_uint"}),
    (
        "formatted_store_is_whole",
        "store_buffer_amd",
        {"value": VEC2, "WRITE_MASK": 1},
        {"ACCESS": "uses_format_amd"},
    ),
    ("io_fits_slot", "load_input", {"dest": VEC2, "COMPONENT": 2}, {"COMPONENT": 3}),
    (
        "io_fits_slot",
        "load_input",
        {"COMPONENT": 4, "IO_SEMANTICS": {"no_validate": 1}},
        {"IO_SEMANTICS": {}},
    ),
    ("input_semantics", "load_input", {}, {"IO_SEMANTICS": {"no_varying": 1}}),
    ("input_semantics", "load_input", {"IO_SEMANTICS": {"high_dvec2": 1}}, {"stage": "fragment"}),
    (
        "output_semantics",
        "store_output",
        FLOAT32 | {"IO_SEMANTICS": {"gs_streams": 1}},
        {"stage": "vertex"},
    ),
    ("output_matches_type", "store_output", FLOAT32, {"SRC_TYPE": "float16"}),
    (
        "output_matches_type",
        "store_output",
        {"SRC_TYPE": "uint8", "value": {"bit_size": 8}, "stage": "vertex"},
        {"SRC_TYPE": "bool1", "value": {"bit_size": 1}},
    ),
    (
        "captures_are_disjoint",
        "store_output",
        FLOAT32 | {"IO_XFB": {"out0_num_components": 3}},
        {"IO_XFB2": {"out0_num_components": 1}},
    ),
]


@pytest.mark.parametrize(("check", "name", "good", "change"), CASES)
def test_check(ops, check, name, good, change):
    assert Call(ops[name], **good).failed_checks() == []
    assert Call(ops[name], **good | change).failed_checks() == [check]


def test_every_check_on_calls_has_a_case(catalogue):
    in_use = {check.name for op in catalogue.intrinsics for check, _ in op.checks}
    assert in_use == {case[0] for case in CASES}
