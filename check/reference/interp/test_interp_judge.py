"""The judge tells wrong rewrites from right ones: pairs of shaders, compared with --against."""

import re

import pytest
from shorthand import shader

LANE = "32 %lane = @load_local_invocation_index\n32 %at = imul %lane, #4\n32 %next = iadd %at, #4\n"
BARRIER = (
    "@barrier (execution_scope=WORKGROUP, memory_scope=WORKGROUP, mem_semantics=ACQ|REL, "
    "mem_modes=ssbo)"
)
SIGN = "32 %a = input 0\n1 %c = flt %a, #0.5\n"
IMAGE = "image_dim=2D, image_array=false, format=none, access=none"
VARIABLES = """
    decl_var centroid shader_in INTERP_MODE_NONE none float v (VARYING_SLOT_VAR1.y, 0, 0)
    decl_var uniform INTERP_MODE_NONE none sampler2D tex (~0, 0, 0)
    decl_var image INTERP_MODE_NONE none none image2D first (~0, 0, 1)
    decl_var image INTERP_MODE_NONE none none image2D[2] pair (~0, 1, 2)
    decl_var ssbo INTERP_MODE_NONE restrict Block apart (~0, 0, 5)
    decl_var  INTERP_MODE_NONE none float[2] one
    decl_var  INTERP_MODE_NONE none float[2] two"""
V = "32 %v = deref_var &v (shader_in float)\n"
SAMPLE = """
    32 %t = deref_var &tex (uniform sampler2D)
    32x2 %uv = vec2 #0.5, #0.25
    32x4 %texel = (float32)tex %t (texture_deref), %t (sampler_deref), %uv (coord), 2D
    32 %x = mov %texel.x
    """
SECOND_IMAGE = """
    32 %all = deref_var &pair (image image2D[2])
    32 %image = deref_array &(*%all)[1] (image image2D)
    64 %handle = @load_deref (%image) (access=none)
    32 %one = mov #1
    32x4 %xy = vec4 #1, #2, #0, #0
    """
ARRAYS = """
    32 %from = deref_var &one (shader_temp float[2])
    32 %to = deref_var &two (shader_temp float[2])
    32 %from1 = deref_array &(*%from)[#1] (shader_temp float)
    32 %to0 = deref_array &(*%to)[#0] (shader_temp float)
    32 %to1 = deref_array &(*%to)[#1] (shader_temp float)
    32 %froms = deref_array &(*%from)[*] (shader_temp float)
    32 %tos = deref_array &(*%to)[*] (shader_temp float)
    @store_deref (%from1, #2.0) (wrmask=x, access=none)
    """
SLOT = "dest_type=float32, io location=VARYING_SLOT_VAR1 slots=1"


def interpolated(barycentric, component=1, mode="SMOOTH"):
    return (
        f"32x2 %w = @load_barycentric_{barycentric} (interp_mode=INTERP_MODE_{mode})\n"
        f"32 %x = @load_interpolated_input (%w, #0) (base=0, component={component}, {SLOT})\n"
        "output %x"
    )


def at_vertex(vertex):
    return f"32 %x = @load_input_vertex (#{vertex}, #0) (base=0, component=1, {SLOT})\noutput %x"


def image_store(form, image, indices=""):
    call = f"@{form}_store ({image}, %xy, #0, %xy, #0) ({IMAGE}, {indices}src_type=float32)"
    return SECOND_IMAGE + call


def copy(to, source):
    return (
        f"{ARRAYS}@copy_deref ({to}, {source}) (dst_access=0, src_access=0)\n"
        "32 %x = @load_deref (%to1) (access=none)\noutput %x"
    )


def in_order(*lines):
    return LANE + "\n".join(lines)


LOAD, KEEP = "32 %x = load #0, %at", "store %x, #5, %at"

# The stage, a shader, a right rewrite of it, and wrong ones.
CASES = {
    "a value": ("VERTEX", "output #1", "32 %x = iadd #1, #0\noutput %x", "output #2", ""),
    "poison may be refined but not made": (
        "VERTEX",
        "32 %u = undefined\noutput #1\nstore %u, #0, #0",
        "output #1",
        "32 %u = undefined\noutput %u",
        "output #1\nstore #0, #0, #4",
        "1 %u = undefined\noutput #1\nif %u {\n} else {\n}",
        "output #1\nloop {\n}",
    ),
    "a rare branch": (
        "VERTEX",
        "32 %a = load #0, #0\n1 %c = ieq %a, #1234\nif %c {\noutput #1\n} else {\n}",
        "output #1",
        "32 %a = load #0, #0\n1 %c = ieq %a, #1234\nif %c {\noutput #2\n} else {\n}",
    ),
    "a kill": (
        "FRAGMENT",
        SIGN + "if %c {\n@terminate\n} else {\n}\nstore #1, #0, #0",
        SIGN + "@terminate_if (%c)\nstore #1, #0, #0",
        SIGN + "@terminate\nstore #1, #0, #0",
        SIGN + "store #1, #0, #0\n@terminate_if (%c)",
        SIGN + "store #1, #0, #0",
    ),
    "a texture needs its quad": (
        "FRAGMENT",
        SAMPLE + "1 %c = @elect\nif %c {\n} else {\noutput %x\n}",
        SAMPLE + "output %x",
        "1 %c = @elect\nif %c {\n} else {\n" + SAMPLE + "output %x\n}",
        SAMPLE.replace("0.25", "0.75") + "output %x",
    ),
    "a ballot needs its lanes": (
        "COMPUTE",
        in_order("1 %c = ult %lane, #3", "if %c {",
                 "32 %n = @reduce (#1) (reduction_op=iadd, cluster_size=0)",
                 "store %n, #0, %at", "} else {", "}"),
        in_order("1 %c = ult %lane, #3", "if %c {", "store #3, #0, %at", "} else {", "}"),
        in_order("1 %c = ult %lane, #3", "32 %n = @reduce (#1) (reduction_op=iadd, cluster_size=0)",
                 "if %c {", "store %n, #0, %at", "} else {", "}"),
    ),
    "a barrier": (
        "COMPUTE",
        in_order("store #77, #0, %next", BARRIER, LOAD, KEEP),
        in_order("store #9, #0, %next", "store #77, #0, %next", BARRIER, LOAD, KEEP),
        in_order("store #77, #0, %next", LOAD, BARRIER, KEEP),
        in_order(BARRIER, "store #77, #0, %next", LOAD, KEEP),
        in_order("store #77, #0, %next", BARRIER.replace("=WORKGROUP", "=NONE", 1), LOAD, KEEP),
    ),
    "a race does not pin the order": (
        "COMPUTE",
        in_order("store #77, #0, %next", LOAD, KEEP),
        in_order(LOAD, "store #77, #0, %next", KEEP),
        in_order(LOAD, KEEP),
    ),
    "buffers alias unless restrict": (
        "COMPUTE",
        in_order("store #77, #1, %at", "store #78, #5, %next", LOAD, KEEP),
        in_order("store #77, #1, %at", LOAD, "store #78, #5, %next", KEEP),
        in_order(LOAD, "store #77, #1, %at", "store #78, #5, %next", KEEP),
    ),
    "volatile accesses": (
        "COMPUTE",
        "32 %a = load #0, #0 volatile\n32 %b = load #0, #4 volatile\n32 %c = load #0, #8",
        "32 %a = load #0, #0 volatile\n32 %b = load #0, #4 volatile",
        "32 %b = load #0, #4 volatile\n32 %a = load #0, #0 volatile",
        "32 %a = load #0, #0 volatile",
        "32 %a = load #0, #0 volatile\n32 %b = load #0, #4",
    ),
    "offsets wrap": (
        "COMPUTE",
        "32x2 %v = vec2 #1, #2\n@store_ssbo (%v, #0, #-4) (wrmask=xy, align_mul=4)",
        "store #1, #0, #-4\nstore #2, #0, #0",
        "store #1, #0, #-4",
    ),
    "alignment": (
        "COMPUTE",
        in_order(LOAD, KEEP),
        in_order("32 %x = @load_ssbo (#0, %at) (align_mul=2)", KEEP),
        in_order("32 %x = @load_ssbo (#0, %at) (align_mul=8)", KEEP),
    ),
    "a variable and its slot": (
        "FRAGMENT",
        V + "32 %x = @load_deref (%v) (access=none)\noutput %x",
        interpolated("centroid"),
        interpolated("pixel"),
        interpolated("centroid", component=0),
        interpolated("centroid", mode="NOPERSPECTIVE"),
        at_vertex(0),
    ),
    "interpolation at a sample": (
        "FRAGMENT",
        V + "32 %x = @interp_deref_at_sample (%v, #2)\noutput %x",
        interpolated("at_sample (#2)"),
        interpolated("at_sample (#1)"),
    ),
    "interpolation at a vertex": (
        "FRAGMENT",
        V + "32 %x = @interp_deref_at_vertex (%v, #2)\noutput %x",
        at_vertex(2),
        at_vertex(1),
    ),
    "an indexed image": (
        "COMPUTE",
        image_store("image_deref", "%image"),
        image_store("image", "%one", "range_base=1, "),
        image_store("image", "%one", "range_base=0, "),
    ),
    "a bindless image": (
        "COMPUTE",
        image_store("image_deref", "%image"),
        image_store("bindless_image", "%handle"),
        image_store("bindless_image", "%one"),
    ),
    "wildcards": ("VERTEX", copy("%tos", "%froms"), copy("%to1", "%from1"), copy("%to0", "%from1")),
    "emitted vertices": (
        "GEOMETRY",
        "output #1\n@emit_vertex (stream_id=0)\n@emit_vertex (stream_id=0)",
        "output #1\n@emit_vertex (stream_id=0)\noutput #5\n@emit_vertex (stream_id=0)",
        "@emit_vertex (stream_id=0)\noutput #1\n@emit_vertex (stream_id=0)",
        "output #1\n@emit_vertex (stream_id=0)\n@emit_vertex (stream_id=1)",
    ),
}  # fmt: skip


@pytest.fixture
def judge(intrinsic_opt, tmp_path):
    def run(stage, before, after, *arguments, status):
        kept = [line for line in VARIABLES.splitlines() if stage == "FRAGMENT" or "_in" not in line]
        for name, body in ("before", before), ("after", after):
            (tmp_path / name).write_text(shader(stage, body, "\n".join(kept)))
        return intrinsic_opt(
            tmp_path / "after", "--against", tmp_path / "before", *arguments, status=status
        )

    return run


@pytest.mark.parametrize("name", CASES)
def test_right_rewrite_passes(judge, name):
    stage, before, right, *_ = CASES[name]
    assert "verify: against: conclusive" in judge(stage, before, right, status=0).stderr


@pytest.mark.parametrize(
    ("name", "n"), [(name, n) for name, case in CASES.items() for n in range(3, len(case))]
)
def test_wrong_rewrite_fails_and_its_seed_repeats_it(judge, name, n):
    stage, before, wrong = CASES[name][0], CASES[name][1], CASES[name][n]
    first = judge(stage, before, wrong, status=1)
    seed = re.match(r"verify: against: mismatch with seed (\d+): ", first.stderr)
    assert seed, first.stderr
    assert first.stdout == ""
    assert judge(stage, before, wrong, "--seed", seed[1], status=1).stderr == first.stderr


def test_a_mismatch_shows_the_first_difference(judge):
    assert judge("VERTEX", "output #1.5", "output #7", status=1).stderr == (
        "verify: against: mismatch with seed 0: invocation 0: output VARYING_SLOT_VAR0.x: "
        "was 0x3fc00000 (1.5), is 0x00000007 (7)\n"
    )


def test_a_copy_may_stop_the_run_between_its_read_and_its_write(intrinsic_opt, tmp_path):
    """Its write then finds no lane active, which the sanitizers watch."""
    body = """
        32 %lane = @load_local_invocation_index
        1 %first = ieq %lane, #0
        32 %unknown = undefined
        32 %index = bcsel %first, #0, %unknown
        32 %all = deref_var &one (shader_temp float[2])
        32 %from = deref_array &(*%all)[%index] (shader_temp float)
        32 %to = deref_var &common (shared float)
        @copy_deref (%to, %from)"""
    variables = (
        "decl_var  INTERP_MODE_NONE none float[2] one\n"
        "decl_var shared INTERP_MODE_NONE none float common"
    )
    path = tmp_path / "copy.nir"
    path.write_text(shader("COMPUTE", body, variables))
    assert intrinsic_opt(path, "--against", path).stderr.startswith(
        "verify: against: inconclusive: indexes with an undefined value"
    )


def test_an_undefined_original_proves_nothing(judge):
    result = judge("VERTEX", "1 %u = undefined\nif %u {\n} else {\n}", "output #1", status=0)
    assert result.stderr.startswith("verify: against: inconclusive: branches on an undefined value")
