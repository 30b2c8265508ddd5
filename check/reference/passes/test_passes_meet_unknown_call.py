"""An unknown intrinsic may do anything, and the tables' safe answers must stop every pass there."""

import json

import pytest

SHADER = """\
shader: MESA_SHADER_GEOMETRY
inputs_read: 15
decl_var shader_out INTERP_MODE_NONE none vec2 o (VARYING_SLOT_VAR0.xy, 0, 0)
decl_var shader_out INTERP_MODE_NONE none vec2 p (VARYING_SLOT_VAR0.zw, 0, 0)
decl_var image INTERP_MODE_NONE none image2D x (~0, 0, 0)
decl_var image INTERP_MODE_NONE none image2D y (~0, 0, 0)
decl_function main () (entrypoint)
impl main {{
    block b0:
    32 %0 = load_const (0x00000000)
    32 %1 = load_const (0x00000004)
    32 %2 = @load_draw_id
    32 %3 = @load_ssbo (%0, %0) (align_mul=8)
    32 %4 = @{call} (%0, %1)
    32 %5 = @load_ssbo (%0, %1) (align_mul=4)
    32 %6 = @load_draw_id
    32 %7 = deref_var &y (image image2D)
    32x2 %8 = @image_deref_size (%7, %0) (image_dim=2D)
    32 %9 = deref_var &o (shader_out vec2)
    @store_deref (%9, %8) (wrmask=xy)
    32 %10 = deref_var &p (shader_out vec2)
    @store_deref (%10, %8) (wrmask=xy)
    32x4 %11 = vec4 %2, %3, %5, %6
    @use (%11)
    @emit_vertex (stream_id=0)
    block b1:
}}
"""
HARMLESS = "sparse_residency_code_and"


def shader(call):
    return SHADER.format(call=call)


@pytest.mark.parametrize(
    "name",
    [
        "cse",
        "dce",
        "load-store-vectorize",
        "lower-images",
        "lower-io",
        "lower-io-to-temporaries",
        "lower-io-to-vector",
    ],
)
def test_pass_stops_for_it_and_not_for_a_harmless_call(intrinsic_opt, name):
    def changes(call):
        before = intrinsic_opt("-", "--allow-unknown", input=shader(call)).stdout
        return intrinsic_opt("-", "--allow-unknown", "-p", name, input=before).stdout != before

    assert (changes(HARMLESS), changes("mystery")) == (True, False)


def test_nothing_is_scheduled_past_it(intrinsic_opt):
    text = intrinsic_opt("-", "--allow-unknown", "-p", "schedule", input=shader("mystery")).stdout
    sides = text.split("@mystery")
    assert [(side.count("@load_ssbo"), side.count("@load_draw_id")) for side in sides] == [
        (1, 1)
    ] * 2


def test_analyses_assume_the_worst(intrinsic_opt):
    def report(kind):
        arguments = ("-", "--allow-unknown", "--report", kind)
        return json.loads(intrinsic_opt(*arguments, input=shader("mystery")).stdout)

    info = report("info")
    assert 4 in report("divergence")["divergent"]
    assert info["writes_memory"]
    assert (len(info["inputs_read"]), info["outputs_read"]) == (1, [])


@pytest.mark.parametrize(("call", "is_kept"), [(HARMLESS, False), ("mystery", True)])
def test_consumer_may_read_any_varying(intrinsic_opt, source_dir, tmp_path, call, is_kept):
    (tmp_path / "next.nir").write_text(shader(call))
    producer = source_dir / "check/reference/passes/lower_io/cases/link_own_addressing.nir"
    link = ["-p", "link-varyings", "--next", "next.nir", "--next-output", "linked.nir"]
    result = intrinsic_opt(producer, "--allow-unknown", *link, cwd=tmp_path)
    assert ("@store_output" in result.stdout) == is_kept
