"""Each kind of fault that needs rare inputs, the ledger of claims, a stand-in or steering.

A case is a shader with choices in it, `<<ORIGINAL ~ WRONG>>` or `<<ORIGINAL ~ WRONG ~ RIGHT>>`.
"""

import re

import pytest
from shorthand import shader

LANE = "32 %lane = @load_local_invocation_index\n32 %at = imul %lane, #4\n"
TWO = f"{LANE}32 %a = load #0, %at\n32 %b = load #1, %at\n"
KEEP = "\nstore %x, #2, %at"
SMOOTH = """
    32x2 %w = @load_barycentric_pixel (interp_mode=INTERP_MODE_SMOOTH)
    32 %a = @load_interpolated_input (%w, #0) (dest_type=float32, io location=VARYING_SLOT_VAR0 slots=1)
    """  # noqa: E501
RARE = "32 %square = imul %a, %a\n1 %rare = ieq %square, #987654321\n"
CLOCK = "@shader_clock (memory_scope=SUBGROUP)"
TEXEL = "32x4 %xy = vec4 #1, #2, #0, #0\n"
VAR0 = "io location=VARYING_SLOT_VAR0 slots=1"


def number(text):
    return "COMPUTE", f"{TWO}{text}{KEEP}"


def truth(text):
    return number(f"1 %holds = {text}\n32 %x = b2i32 %holds")


def load(access):
    return "COMPUTE", f"{LANE}32 %x = load #0, %at {access}{KEEP}"


def barrier(scope="DEVICE", semantics="ACQ|REL", modes="ssbo"):
    return (
        f"@barrier (execution_scope=NONE, memory_scope={scope}, mem_semantics={semantics}, "
        f"mem_modes={modes})"
    )


def image_load(indices):
    call = f"@image_load (%which, %xy, #0, #0) (image_dim=2D, {indices})"
    return number(f"32 %which = iand %a, #1\n{TEXEL}32 %x = {call}")


def output(indices, stage="VERTEX"):
    return stage, f"@store_output (#1.5, #0) ({indices})\n" + "@emit_vertex" * (stage == "GEOMETRY")


def swapped(first, second, rest="", stage="COMPUTE"):
    return stage, f"{LANE}<<{first}\n{second} ~ {second}\n{first}>>\n{rest}"


INPUTS = {
    "NaN": truth("<<flt %a, %b ~ fltu %a, %b ~ flt! %a, %b>>"),
    "NaN in a uniform": number(
        "32 %u = @load_ubo (#0, #0) (align_mul=4)\n32 %x = <<fmin %u, %u ~ fmin %u, #1000000.0>>"
    ),
    "infinity": number("32 %x = <<fsub %a, %a ~ mov #0>>"),
    "minus zero": number("32 %x = <<fadd %a, #0.0 ~ fadd %a, #-0.0>>"),
    "-0, interpolated": ("FRAGMENT", SMOOTH + "32 %x = fadd %a, <<#0.0 ~ #-0.0>>\noutput %x"),
    "a negative float": number("32 %x = <<ffloor ~ ftrunc>> %a"),
    "a large float": number("32 %y = fabs %a\n32 %x = fmin %y, <<#60000.0 ~ #50000.0>>"),
    "a negative integer": number("32 %x = <<i2f32 ~ u2f32>> %a"),
    "a large product": number("32 %y = <<imul ~ umul24>> %a, #3\n32 %x = load #3, %y"),
    "a large system value": (
        "VERTEX",
        "32 %v = @load_vertex_id\n32 %x = <<mov %v ~ iand %v, #65535>>\noutput %x",
    ),
    "a late invocation": number("32 %x = <<mov %lane ~ iand %lane, #31>>"),
    "a negative bound of a loop": number(
        "loop {\n32 %x = phi b0: #0, b4: %next\n1 %done = <<ige ~ uge>> %x, %a\n"
        "if %done {\nbreak\n} else {\n}\n32 %next = iadd %x, #1\n}"
    ),
    "the operand of an atomic that is then overwritten": (
        "COMPUTE",
        f"{LANE}32 %x = @ssbo_atomic (#0, %at, <<#1 ~ #2>>) (atomic_op=iadd)\nstore #0, #0, %at",
    ),
    "two images that are one": swapped(
        f"{TEXEL}@image_store (#0, %xy, #0, %xy, #0) (image_dim=2D)",
        "32x4 %at2 = vec4 #1, #2, #0, #0\n32 %x = @image_load (#1, %at2, #0, #0) (image_dim=2D)",
        KEEP,
    ),
    "the edge of a comparison": truth("ilt %a, <<#1000 ~ #1001>>"),
    "a kill that splits a quad": (
        "FRAGMENT",
        f"{SMOOTH}1 %c = flt %a, #0.01\n@<<demote ~ terminate>>_if (%c)\n"
        "32 %x = @ddx (%a)\noutput %x",
    ),
}  # fmt: skip

CLAIMS = {
    "nuw": number("32 %x = <<iadd ~ iadd.nuw>> %a, %b"),
    "nsw": number("32 %x = <<imul ~ imul.nsw>> %a, %b"),
    "nuw on a shift": number("32 %x = <<ishl ~ ishl.nuw>> %a, #3"),
    "nuw where it is false": number("32 %x = <<isub ~ isub.nuw>> %lane, #1"),
    "nuw where it is true": number("32 %x = <<iadd ~ isub.nuw ~ iadd.nuw>> %lane, #1"),
    "exact": number("32 %x = <<fmul! %a, %b ~ fmul %a, %b ~ fmul! %b, %a>>"),
    "exact, merged with its twin": number(
        "32 %y = <<fmul ~ fmul ~ fmul!>> %a, %b\nstore %y, #3, %at\n"
        "32 %x = <<fmul! %a, %b ~ mov %y ~ mov %y>>"
    ),
    "coherent": load("<<coherent ~ none ~ coherent|non-temporal>>"),
    "coherent on a store": ("COMPUTE", "store #1, #0, #0 <<coherent ~ none>>"),
    "coherent, merged with its twin": number(
        "32 %x = <<load #0, %at coherent ~ mov %a>>\nstore %a, #3, %at"
    ),
    "reorderable": load("<<none ~ reorderable ~ coherent>>"),
    "restrict": load("<<none ~ restrict>>"),
    "readonly": load("<<none ~ readonly>>"),
    "reorderable where nothing is written": (
        "VERTEX",
        "32 %x = load #0, #0 <<none ~ in-bounds ~ readonly|reorderable>>\noutput %x",
    ),
    "speculatable": load("<<none ~ speculatable>>"),
    "non-uniform": number("32 %x = load %lane, #0 <<non-uniform ~ none>>"),
    "non-uniform where it is not": number("32 %x = load #7, #0 <<non-uniform ~ restrict ~ none>>"),
    "non-uniform on an image": image_load("access=<<non-uniform ~ none>>"),
    "non-uniform on a texture": number(
        "32x2 %uv = vec2 #0, #0\n32x4 %texel = (float32)txf %lane (texture_handle), %uv (coord), "
        "#0 (lod), 2D<<, texture non-uniform ~ >>\n32 %x = mov %texel.x"
    ),
    "a range that an index can leave": number(
        "32 %i = iand %a, #60\n"
        "32 %x = @load_ubo (#0, %i) (align_mul=4, range_base=0, range=<<64 ~ 32 ~ 128>>)"
    ),
    "the start of a range": number(
        "32 %x = @load_ubo (#0, #16) (align_mul=4, range_base=<<16 ~ 20 ~ 12>>, range=8)"
    ),
    "the range of push constants": number(
        "32 %x = @load_push_constant (#8) (base=16, range=<<16 ~ 8 ~ 12>>, align_mul=4)"
    ),
    "the type of an output": output(f"src_type=<<float32 ~ uint32>>, {VAR0}"),
    "the type of an image": image_load("dest_type=<<int32 ~ uint32>>"),
    "the format of an image": image_load("format=<<r32_float ~ r32_uint>>"),
    "the base of an output": output(f"base=<<1 ~ 2>>, src_type=float32, {VAR0}"),
    "precision": output(f"src_type=float32, {VAR0}<< ~  mediump>>"),
    "a stream": output(f"src_type=float32, {VAR0} gs_streams(x=<<0 ~ 1>> y=0 z=0 w=0)", "GEOMETRY"),
    "transform feedback": output(
        f"src_type=float32, {VAR0}, xfb(components=0..0 buffer=<<0 ~ 1>> offset=0)"
    ),
    "the size of a wide cluster": number(
        "32 %x = @reduce (%a) (reduction_op=iadd, cluster_size=<<16 ~ 32>>)"
    ),
    "non-uniform between primitives": (
        "FRAGMENT",
        "32 %i = @load_primitive_id\n32 %x = load %i, #0 <<non-uniform ~ none>>\noutput %x",
    ),
    "the scope of an acquire": number(
        f"{barrier('<<WORKGROUP ~ SUBGROUP ~ DEVICE>>', 'ACQ')}\n32 %x = load #3, %at"
    ),
    "the scope of a release": (
        "COMPUTE",
        f"store #1, #0, #0\n{barrier('<<DEVICE ~ WORKGROUP>>', 'REL')}",
    ),
    "a read that is merged across an acquire": number(
        f"store %a, #3, %at\n{barrier(semantics='ACQ')}\n32 %x = <<load #0, %at ~ mov %a>>"
    ),
    "a read that leaves its guard": (
        "COMPUTE",
        f"{LANE}1 %c = ult %lane, #2\n<< ~ 32 %x = load #0, %at ~ 32 %x = @load_uniform (#0)>>\n"
        "if %c {\n32 %y = load #0, #0\nstore %y, #1, %at\n} else {\n}",
    ),
}  # fmt: skip

STORE_SHARED = "@store_shared (%lane, %at) (align_mul=4)"
STORE_PAIR = "@store_shared_ir3 (%lane, %at) (align_mul=4)"

STAND_INS = {
    "a source": number("32 %x = @load_const_ir3 (<<#0 ~ #1>>) (base=0)"),
    "an index": number("32 %x = @load_preamble (base=<<0 ~ 1>>)"),
    "an ALU opcode": number("32 %x = f2unorm_16_v3d <<%a ~ %b>>"),
    "an operand of an effect": number("@sendmsg_amd (<<%a ~ %b>>) (base=9)\n32 %x = mov %a"),
    "a lost write": ("COMPUTE", "<<@store_preamble (#1) (base=0) ~ >>"),
    "two effects": swapped("@sendmsg_amd (#0) (base=1)", "@sendmsg_amd (#0) (base=2)"),
    "an effect and a store": swapped("store #1, #0, #0", "@sendmsg_amd (#0) (base=2)"),
    "a read and a known write": swapped(STORE_SHARED, "32 %x = @load_shared_ir3 (%at)", KEEP),
    "a write and a known read": swapped(STORE_PAIR, "32 %x = @load_shared (%at)", KEEP),
    "a barrier": swapped(barrier(modes="shared"), "32 %x = @load_shared_ir3 (%at)", KEEP),
    "writes to different storage": (
        "COMPUTE",
        f"{LANE}<<{STORE_PAIR}\n@store_preamble (#1) ~ @store_preamble (#1) ~ "
        f"@store_preamble (#1)\n{STORE_PAIR}>>",
    ),
    "a qualifier": number("32 %x = @load_ssbo_ir3 (#0, %at, %lane) (access=<<coherent ~ none>>)"),
    "a clock": number(
        f"<<32x2 %unused = {CLOCK} ~  ~ >>\n32x2 %t0 = {CLOCK}\n"
        f"32x2 %t1 = <<{CLOCK} ~ mov %t0 ~ {CLOCK}>>\n32 %x = isub %t1.x, %t0.x"
    ),
    "a clock and a store": swapped(
        "store #1, #0, #0", f"32x2 %t = {CLOCK}", f"32 %x = mov %t.x{KEEP}"
    ),
    "the active lanes": (
        "COMPUTE",
        f"{LANE}1 %c = ult %lane, #2\n<< ~ 32 %x = @dpp16_shift_amd (%lane)>>\nif %c {{\n"
        f"<<32 %x = @dpp16_shift_amd (%lane) ~ >>{KEEP}\n}} else {{\n}}",
    ),
    "accesses with a layout may merge": (
        "COMPUTE",
        "32x2 %v = vec2 #1, #2\n<<@store_ssbo_intel (#1, #0, #0)\n@store_ssbo_intel (#2, #0, #4) ~ "
        "@store_ssbo_intel (%v, #0, #4) ~ @store_ssbo_intel (%v, #0, #0)>>",
    ),
}  # fmt: skip

CASES = INPUTS | CLAIMS | STAND_INS
CHOICE = re.compile(r"<<(.*?)>>", re.DOTALL)


@pytest.fixture
def judge(intrinsic_opt, tmp_path):
    """Holds one choice of a case to the original. Gives the verdict."""

    def run(stage, body, choice, *arguments, status):
        for n in 0, choice:
            text = CHOICE.sub(lambda found, n=n: found[1].split(" ~ ")[n], body)
            header = "workgroup_size: 64, 1, 1" * (stage == "COMPUTE")
            (tmp_path / f"{n}.nir").write_text(shader(stage, text, header))
        done = intrinsic_opt(
            tmp_path / f"{choice}.nir", "--against", tmp_path / "0.nir", *arguments, status=status
        )
        return done.stderr.removeprefix("verify: against: ")

    return run


@pytest.mark.parametrize("name", CASES)
def test_fault_is_found_and_a_right_rewrite_passes(judge, name):
    stage, body = CASES[name]
    assert judge(stage, body, 1, status=1).startswith("mismatch")
    right = 2 if CHOICE.search(body)[1].count(" ~ ") == 2 else 0
    assert judge(stage, body, right, status=0).startswith("conclusive")


def in_branch(condition, arm):
    return f"{TWO}{RARE}if {condition} {{\n{arm}\n}} else {{\n}}"


def test_a_right_change_behind_a_rare_branch_is_forced_to_run(judge):
    body = in_branch("%rare", f"32 %x = <<iadd %b, %b ~ ishl %b, #1>>{KEEP}")
    assert re.fullmatch(
        r"conclusive .* through (\d+) of \1 instructions; forced some branches\n",
        judge("COMPUTE", body, 1, status=0),
    )


def test_a_changed_phi_needs_each_of_its_edges(judge):
    body = in_branch("%rare", "") + f"\n32 %x = phi b1: <<%a ~ %b>>, b2: #0{KEEP}"
    assert re.match("inconclusive: the change .* never run", judge("COMPUTE", body, 1, status=0))


def test_code_that_cannot_run_need_not(judge):
    body = "1 %never = ilt #2, #1\n" + in_branch("%never", "store <<#1 ~ #2>>, #0, #0")
    body += "\n32 %both = iadd #1, #2"
    assert re.fullmatch(
        r"conclusive .*; 1 more can never run\n", judge("COMPUTE", body, 1, status=0)
    )


def test_a_fault_that_needs_a_rare_kill_is_not_conclusive(judge):
    kill = "@<<demote ~ terminate>>_if (%rare)\n"
    body = f"{SMOOTH}{RARE}{kill}32 %x = @ddx (%a)\noutput %x"
    verdict = judge("FRAGMENT", body, 1, status=0)
    assert re.match(r"inconclusive: the kill at line \d+ never split a quad", verdict)


def test_a_kill_on_a_uniform_is_forced_to_split(judge):
    body = (
        "32 %u = @load_ubo (#0, #0)\n1 %c = flt %u, #0.5\n@terminate_if (%c)\n"
        "32 %x = <<mov %u ~ ior %u, %u>>\noutput %x"
    )
    assert re.fullmatch(
        "conclusive .*; forced some branches\n", judge("FRAGMENT", body, 1, status=0)
    )


def test_an_output_stays_invariant(intrinsic_opt, tmp_path):
    body = "32 %v = deref_var &v (shader_out float)\n@store_deref (%v, #1.5)"
    variable = (
        "decl_var invariant shader_out INTERP_MODE_NONE none float v (VARYING_SLOT_POS.x, 0, 0)"
    )
    original = tmp_path / "original.nir"
    original.write_text(shader("VERTEX", body, variable))
    wrong = original.read_text().replace("invariant ", "")
    assert "invariance" in intrinsic_opt("-", "--against", original, input=wrong, status=1).stderr


UNKNOWN = {
    "an intrinsic": number("32 %x = @load_future (<<%a ~ %b>>) (base=0)"),
    "an index": number("32 %x = @load_ssbo (#0, %at) (align_mul=4, future=<<1 ~ 2>>)"),
    "an ALU opcode": number("32 %x = ffuture <<%a ~ %b>>"),
    "its order": swapped("store #1, #0, #0", "@future"),
}


@pytest.mark.parametrize("name", UNKNOWN)
def test_what_is_unknown_hides_nothing(judge, name):
    assert judge(*UNKNOWN[name], 1, "--allow-unknown", status=1).count("mismatch") == 1
    verdict = judge(*UNKNOWN[name], 0, "--allow-unknown", "--strict", status=0)
    assert "; assumed the facts of " in verdict
