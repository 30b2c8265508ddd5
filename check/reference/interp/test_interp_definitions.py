"""A second intrinsic-opt, from altered definitions: wrong facts, and borrowed meanings.

Passes read the tables through the query library, so only that is compiled again.
"""

import os
import shlex
import shutil

import pytest
import yaml
from shorthand import observations, shader

pytestmark = pytest.mark.slow

PURE = ["CAN_ELIMINATE", "CAN_REORDER"]

# A file of defs/nir/intrinsics, the path to an intrinsic in it, and what is said of that instead.
WRONG_FACTS = [
    ("memory", "families.store.members.ssbo", {"facts": {}, "flags": ["CAN_ELIMINATE"]}),
    ("fragment", "intrinsics.demote_if", {"facts": {}, "flags": PURE}),
    (
        "compute",
        "families.system_value.members.local_invocation_index",
        {"facts": {"varies": "workgroup"}},
    ),
]

BORROWERS = """
indices:
  LOUDNESS: {type: uint32, doc: Means nothing to the interpreter.}
  MANNER: {type: access, doc: Stands in for ACCESS.}
families:
  image:
    members:
      depth_of:
        doc: Has no bindless form.
        dest: 1
        only: [deref, index]
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {varies: sources, behaves_like: image_deref_samples}
intrinsics:
  put_by_name:
    doc: A buffer store with its sources in another order, and one more.
    srcs: [offset: 1, hint: 1, resource: 1, value: vec]
    indices: [LOUDNESS, ACCESS, WRITE_MASK]
    facts: {writes: ssbo, behaves_like: store_ssbo}
  put_by_position:
    doc: The same by way of another borrower, with names of its own for some sources.
    indices: [MANNER]
    srcs: [value: vec, buffer: 1, at: 1, hint: 1]
    facts: {writes: ssbo, behaves_like: put_by_name}
  put_somehow:
    doc: Says nothing of its meaning.
    srcs: [value: vec]
    facts: {writes: ssbo}
"""


@pytest.fixture(scope="module")
def altered_opt(tool_at, tmp_path_factory, source_dir, build_dir, intrinsic_gen, require):
    folder = tmp_path_factory.mktemp("altered")
    defs = shutil.copytree(source_dir / "defs", folder / "defs", copy_function=shutil.copyfile)
    for name, path, changes in WRONG_FACTS:
        file = defs / f"nir/intrinsics/{name}.yaml"
        entry = document = yaml.load(file.read_text(), yaml.BaseLoader)
        for key in path.split("."):
            entry = entry[key]
        entry.update(changes)
        file.write_text(yaml.safe_dump(document, sort_keys=False))
    (folder / "more.yaml").write_text(BORROWERS)
    intrinsic_gen(
        "generate", defs / "nir.yaml", folder / "more.yaml", "--target", "c", "-o", folder
    )
    require("cc")(
        *shlex.split(os.environ.get("INTRINSICS_SANITIZE", "")),
        *("-o", folder / "intrinsic-opt", folder / "intr_intrinsics.c"),
        *(build_dir / "libintrinsics/tools/opt").glob("*.o"),
        *(build_dir / "libreference.a", build_dir / "libbase.a", "-lm"),
    )
    return tool_at(folder / "intrinsic-opt")


GUARDED_KILL = """
    32 %a = input 0
    1 %low = flt %a, #0.5
    1 %always = ieq #0, #0
    if %low {
        @demote_if (%always)
    } else {
    }
    output %a"""


@pytest.mark.parametrize(
    ("stage", "body", "passes", "complaint"),
    [
        (
            "COMPUTE",
            "store #7, #0, #0",
            "dce",
            "invocation 0: ssbo 0+0: was 0x00000007 (7), is absent",
        ),
        ("FRAGMENT", GUARDED_KILL, "peephole-select", "output FRAG_RESULT_DATA0.x: was 0x"),
        ("COMPUTE", "32 %i = @load_local_invocation_index", None, "%0 is called uniform"),
    ],
    ids=["a store may be eliminated", "a kill may be speculated", "a divergent value is uniform"],
)
def test_a_wrong_fact_fails_verification(
    intrinsic_opt, altered_opt, stage, body, passes, complaint
):
    arguments = ["-", "--verify", *(["-p", passes] if passes else [])]
    assert "mismatch" not in intrinsic_opt(*arguments, input=shader(stage, body)).stderr
    result = altered_opt(*arguments, input=shader(stage, body), status=1)
    assert f"verify: {passes or 'uniformity'}: mismatch with seed " in result.stderr
    assert complaint in result.stderr


def test_a_new_intrinsic_borrows_its_meaning(altered_opt):
    body = """
        @put_by_name (#8, #99, #3, #41) (loudness=11, access=volatile, wrmask=x)
        @put_by_position (#42, #4, #12, #99) (manner=volatile)
        @put_somehow (#43)"""
    seen = observations(altered_opt("-", "--run", input=shader("COMPUTE", body)).stdout)
    assert seen["invocation 0: event 0: volatile store of ssbo 3+8"] == 41
    assert seen["invocation 0: event 1: volatile store of ssbo 4+12"] == 42
    assert seen["invocation 0: event 0: write of ssbo put_somehow 0+0, word 0"] == 43


def test_a_borrower_names_its_image_in_its_own_form(altered_opt):
    body = """
        32 %image = deref_var &picture (image image2D)
        32 %by_deref = @image_deref_samples (%image) (image_dim=2D)
        32 %by_index = @image_depth_of (#3) (image_dim=2D)
        32 %difference = isub %by_deref, %by_index
        output %difference"""
    picture = "decl_var image INTERP_MODE_NONE none none image2D picture (~0, 3, 0)"
    for seed in range(4):
        printed = altered_opt("-", "--run", "--seed", seed, input=shader("VERTEX", body, picture))
        assert observations(printed.stdout)["invocation 0: output VARYING_SLOT_VAR0.x"] == 0
