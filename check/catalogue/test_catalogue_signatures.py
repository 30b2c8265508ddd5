"""Signatures, indices and index types are exactly Mesa's."""

import pytest
from catalogue_calls import fact, index_names

COMPONENTS = {"vec": 0, "any": -1}

# Our name for each of Mesa's types. ALU opcodes are numbered by their own database.
TYPES = {
    "enum glsl_sampler_dim": "image_dim",
    "enum gl_access_qualifier": "access",
    "nir_alu_type": "alu_type",
    "enum glsl_base_type": "base_type",
    "nir_memory_semantics": "memory_semantics",
    "nir_variable_mode": "mode",
    "mesa_scope": "scope",
    "nir_ray_query_value": "ray_query_value",
    "nir_rounding_mode": "rounding_mode",
    "nir_atomic_op": "atomic_op",
    "nir_resource_data_intel": "resource_access_intel",
    "enum glsl_matrix_layout": "matrix_layout",
    "nir_cmat_signed": "cmat_signed",
    "nir_preamble_class": "preamble_class",
    "enum glsl_interp_mode": "interp_mode",
    "enum glsl_cmat_use": "cmat_use",
    "VkDescriptorType": "descriptor_type",
    "enum pipe_format": "format",
    "struct nir_io_semantics": "io_semantics",
    "struct nir_io_xfb": "io_xfb",
    "struct glsl_cmat_description": "cmat_description",
    "nir_op": "alu_op",
}
SCALARS = {
    "int": "int32",
    "unsigned": "uint32",
    "bool": "bool",
    "uint8_t": "uint8",
    "uint16_t": "uint16",
}
COUNTS = {"INTERP_MODE_COUNT", "nir_preamble_num_classes", "nir_num_variable_modes"}


def our_signature(op):
    dest = op.dests[0] if op.dests else None
    return {
        "srcs": [(COMPONENTS.get(s.components, s.components), s.bit_sizes) for s in op.srcs],
        "dest": dest
        and (COMPONENTS.get(dest.components, dest.components), dest.bit_sizes, dest.bit_size_of),
        "flags": sorted(flag.name for flag in op.flags),
        "indices": index_names(op),
    }


def mesa_signature(entry):
    size_of = entry["bit_size_src"] if entry["bit_size_src"] >= 0 else None
    dest = (entry["dest_components"], tuple(sorted(entry["bit_sizes"])), size_of)
    return {
        "srcs": [(components, ()) for components in entry["src_components"]],
        "dest": dest if entry["has_dest"] else None,
        "flags": sorted(entry["flags"]),
        "indices": entry["indices"],
    }


def test_current_intrinsics_have_mesas_signatures(ops, mesa):
    ours = {name: our_signature(op) for name, op in ops.items() if "replaced_by" not in op.facts}
    assert ours == {k: mesa_signature(v) for k, v in mesa("signatures")["intrinsics"].items()}


def test_retired_intrinsics_have_the_signatures_of_their_day(catalogue, ops, mesa):
    gone = {
        name: entry
        for seed in mesa("seed-era")["seeds"].values()
        for name, entry in seed["intrinsics"].items()
        if entry["in_26_0"] == "gone"
    }
    assert len(gone) >= 10
    for name, entry in gone.items():
        replacement = entry["replacement"]
        assert our_signature(ops[name]) == mesa_signature(entry)
        assert fact(ops[name], catalogue, "replaced_by") == replacement["by"]
        operation = replacement.get("index", {}).get("ATOMIC_OP")
        assert fact(ops[name], catalogue, "implied_atomic_op") == operation


def test_indices_have_mesas_types_and_keys(catalogue, mesa):
    theirs = mesa("index-types")["indices"]
    assert {index.name for index in catalogue.indices} == set(theirs)
    for index in catalogue.indices:
        entry = theirs[index.name]
        assert index.type.name == (TYPES.get(entry["value_type"]) or SCALARS[entry["c_type"]])
        assert index.type.words == mesa("signatures")["indices"][index.name]["slots"]
        assert entry["printed_key"] in (None, index.spelling.lower())


@pytest.mark.parametrize("name", [name for name in TYPES if name != "nir_op"])
def test_type_has_mesas_numbers_and_spellings(types, mesa, name):
    ours, theirs = types[TYPES[name]], mesa("index-types")["types"][name]
    if theirs["kind"] == "struct":
        assert len(ours.fields) == len(theirs["fields"])
        for field, entry in zip(ours.fields, theirs["fields"], strict=True):
            assert (field.offset, field.width) == (entry["offset"], entry["width"])
            assert entry["printed"] in (None, field.spelling)
        return

    def is_value(number):
        return ours.kind == "enum" or number.bit_count() == 1

    spellings = {m.value: m.spelling for m in ours.members if is_value(m.value)}
    members = [m for m in theirs["members"] if is_value(m["value"]) and m["name"] not in COUNTS]
    assert set(spellings) == {m["value"] for m in members}
    assert [m for m in members if m["printed"] not in (None, spellings[m["value"]])] == []


def test_alu_opcodes_are_mesas(types, mesa):
    theirs = mesa("index-types")["types"]["nir_op"]["members"]
    assert {m.name for m in types["alu_op"].members} - {"INVALID"} == {m["printed"] for m in theirs}


@pytest.mark.parametrize(
    ("name", "section", "mesa_name", "prefix"),
    [
        ("system_value", "locations", "gl_system_value", "system_value_"),
        ("divergence_option", "other", "nir_divergence_options", "nir_divergence_"),
    ],
)
def test_numbering_is_mesas(types, mesa, name, section, mesa_name, prefix):
    members = mesa("index-types")[section][mesa_name]["members"]
    theirs = {m["name"].lower().removeprefix(prefix): m["value"] for m in members}
    theirs.pop("max", None)
    assert {m.name: m.value for m in types[name].members} == theirs


def test_stage_bits_follow_mesas_numbers(types, mesa):
    members = mesa("index-types")["other"]["mesa_shader_stage"]["members"]
    theirs = {m["name"].lower().removeprefix("mesa_shader_"): m["value"] for m in members}
    bits = {name: 1 << number for name, number in theirs.items() if number >= 0}
    assert {m.name: m.value for m in types["stage"].members} == bits | {"unknown": 0x7FFF}
