"""Every member of the image family, as the database lists them, through both image passes."""

import json
import re

import pytest
from lower_shaders import Shader, intrinsics_in, shape_of

FORMAT = "r32_uint"
DECLARATIONS = (
    "struct Layer {",
    "    uimage2D[3] planes;",
    "};",
    f"decl_var image INTERP_MODE_NONE restrict {FORMAT} uimage2D other (~0, 0, 0)",
    f"decl_var image INTERP_MODE_NONE coherent {FORMAT} uimage2D[2][3] grid (~0, 4, 1)",
    "decl_var image INTERP_MODE_NONE coherent Layer[2] layers (~0, 0, 7)",
)
# Values for the indices whose default is not valid here.
INDICES = {"IMAGE_DIM": "2D", "DEST_TYPE": "uint32", "SRC_TYPE": "uint32"}


@pytest.fixture(scope="module")
def members(intrinsic_info):
    listed = intrinsic_info("--json", "--list", "--fact", "image_form=deref").stdout
    found = [entry for entry in json.loads(listed) if entry["family"]]
    names = {entry["family"]["member"] for entry in found}
    assert names > {"load", "descriptor_amd", "samples_identical", "inc_wrap"}
    return found


def width_of(operand):
    return operand["components"] if isinstance(operand["components"], int) else 4


def shader_calling(member, in_struct):
    """Calls it on an image with a dynamic index and a constant one, and then reads that image."""
    shader = Shader(*DECLARATIONS)
    row = shader.value("32", f"iand {shader.load()}, {shader.constant(1)}")
    shader.constant(2)
    name, element = ("layers", "Layer") if in_struct else ("grid", "uimage2D[3]")
    whole = "Layer[2]" if in_struct else "uimage2D[2][3]"
    image = shader.value("32", f"deref_var &{name} (image {whole})")
    image = shader.value("32", f"deref_array &(*{image})[{row}] (image {element})")
    if in_struct:
        image = shader.value("32", f"deref_struct &{image}->planes (image uimage2D[3])")
    image = shader.value("32", f"deref_array &(*{image})[2] (image uimage2D)")

    sources = [shader.constant(*[1] * width_of(source)) for source in member["srcs"][1:]]
    indices = [f"{key}={value}" for key, value in INDICES.items() if key in member["indices"]]
    if "ATOMIC_OP" in member["indices"]:
        swaps = member["family"]["member"] == "atomic_swap"
        indices.append("atomic_op=cmpxchg" if swaps else "atomic_op=iadd")
    call = f"@{member['name']} ({', '.join([image, *sources])}) ({', '.join(indices)})"
    if member["dest"]:
        width = width_of(member["dest"])
        shader.observe(shader.value(shape_of(32, width), call), width)
    else:
        shader.do(call)
    return shader


@pytest.mark.parametrize(
    ("options", "variant"), [("", "index"), (":range_base", "index"), (":bindless", "bindless")]
)
def test_each_member_becomes_its_sibling(members, lowered, options, variant):
    for member in members:
        text = lowered(shader_calling(member, in_struct=False), "lower-images" + options)
        sibling = member["family"]["siblings"][variant]
        calls = intrinsics_in(text)
        assert (calls[member["name"]], calls[sibling]) == (0, 1), text
        assert re.search(rf"@{sibling} .*format={FORMAT}, access=coherent", text), text
        has_base = options == ":range_base" and "range_base=" in text
        assert ("range_base=4" in text) == has_base


def test_each_member_follows_its_image_out_of_a_struct(members, lowered):
    for member in members:
        text = lowered(shader_calling(member, in_struct=True), "lower-samplers-as-deref")
        assert re.search(rf"@{member['name']} ", text)
        assert "deref_struct" not in text
        assert "uimage2D[2][3] lower@layers.planes (~0, 10, 10)" in text
        assert "images_used: 0x00000000'0000fc00" in text
        assert "@image_deref" not in lowered(text, "lower-images")
