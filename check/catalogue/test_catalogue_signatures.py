"""The catalogue holds each release's signatures, and keeps the snapshot's numbers and slots."""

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
RELEASES = ["signatures-25.0.7", "signatures", "signatures-26.1.6"]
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


def fits(ours, theirs):
    """Whether our operands take every call that the release's signature allows."""
    wanted = mesa_signature(theirs)
    given = len(wanted["srcs"])
    if given > len(ours.srcs) or not all(src.optional for src in ours.srcs[given:]):
        return False
    have = our_signature(ours)
    for (components, _), (asked, _) in zip(have["srcs"], wanted["srcs"], strict=False):
        if components not in (asked, COMPONENTS["any"]):
            return False
    if not (have["dest"] and wanted["dest"]):
        return have["dest"] == wanted["dest"]
    (components, sizes, _), (asked, asked_sizes, _) = have["dest"], wanted["dest"]
    return components == asked and (not sizes or ({*asked_sizes} <= {*sizes} and bool(asked_sizes)))


@pytest.mark.parametrize("release", RELEASES)
def test_every_call_of_a_release_has_an_intrinsic(catalogue, ops, mesa, release):
    def is_held(name, entry):
        other = fact(ops[name], catalogue, "other_signature")
        return any(
            fits(op, entry) and {*entry["indices"]} <= {*index_names(op)}
            for op in [ops[name], *([ops[other]] if other else [])]
        )

    theirs = mesa(release)["intrinsics"]
    assert [name for name in theirs if name not in ops or not is_held(name, theirs[name])] == []
    assert set(mesa(release)["indices"]) <= {index.name for index in catalogue.indices}


def test_intrinsics_have_the_flags_and_slots_of_the_release_that_brought_them(ops, mesa):
    """The snapshot came first. Only an index that another release has may follow the slots."""
    for name, entry in first_signatures(mesa).items():
        ours = our_signature(ops[name])
        count = ops[name].facts.get("snapshot_indices", len(entry["indices"]))
        assert ours["flags"] == sorted(set(entry["flags"])), name
        assert ours["indices"][:count] == entry["indices"], name
        later = [index for index in ours["indices"][count:] if index != "IO_SEMANTICS2"]
        assert bool(later) == ("snapshot_indices" in ops[name].facts), name


def test_operands_are_no_looser_than_some_release_needs(ops, mesa):
    for name, first in first_signatures(mesa).items():
        entries = [mesa(release)["intrinsics"].get(name, first) for release in RELEASES]
        theirs, ours = [mesa_signature(entry) for entry in entries], our_signature(ops[name])
        assert ours["srcs"] in [each["srcs"] for each in theirs], name
        assert ours["dest"] in [each["dest"] for each in theirs], name


def first_signatures(mesa):
    first = {}
    for release in ["signatures-25.0.7", "signatures-26.1.6", "signatures"]:
        first |= mesa(release)["intrinsics"]
    return first


def test_io_semantics_has_its_second_word(ops):
    for name, op in ops.items():
        assert ("IO_SEMANTICS" in index_names(op)) == ("IO_SEMANTICS2" in index_names(op)), name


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
    ours = {index.name: index for index in catalogue.indices}
    for name, entry in theirs.items():
        index = ours[name]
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

    spellings = {m.value: m.spelling for m in ours.members if m.name != "in_bounds_agx"}
    members = [m for m in theirs["members"] if is_value(m["value"]) and m["name"] not in COUNTS]
    last = max(m["value"] for m in members)  # Other releases' members come after it.
    assert {n for n in spellings if is_value(n) and n <= last} == {m["value"] for m in members}
    assert [m for m in members if m["printed"] not in (None, spellings[m["value"]])] == []


def test_alu_opcodes_are_mesas(types, mesa):
    theirs = mesa("index-types")["types"]["nir_op"]["members"]
    assert {m.name for m in types["alu_op"].members} >= {m["printed"] for m in theirs}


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
