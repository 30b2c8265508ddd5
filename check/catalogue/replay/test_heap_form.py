"""The fourth image form came with no change to a pass, so each must treat it as it does handles."""

import pytest
from ir_files import code_lines
from shorthand import shader

IMAGE = "image_dim=2D, image_array=false, format=r32_uint, access=non-uniform"
BODY = f"""
32 %lane = @load_subgroup_invocation
32x4 %at = load_const (0x00000000, 0x00000000, 0x00000000, 0x00000000)
32x4 %unused = @FORM_load (#64, %at, #0, #0) ({IMAGE}, dest_type=uint32)
32 %levels = @FORM_levels (%lane) ({IMAGE})
32x4 %old = @FORM_load (#64, %at, #0, #0) ({IMAGE}, dest_type=uint32)
32 %levels_again = @FORM_levels (%lane) ({IMAGE})
@FORM_store (#64, %at, #0, %at, #0) ({IMAGE}, src_type=uint32)
32x4 %new = @FORM_load (#64, %at, #0, #0) ({IMAGE}, dest_type=uint32)
@use (%old)
@use (%new)
@use (%levels)
@use (%levels_again)
"""


@pytest.fixture
def run_as(intrinsic_opt):
    def run(form, passes):
        text = shader("COMPUTE", BODY.replace("FORM", form), "workgroup_size: 64, 1, 1")
        return intrinsic_opt("-", "-p", passes, input=text).stdout.replace(form, "FORM")

    return run


@pytest.mark.parametrize(
    "name", ["divergence", "gather-info", "dce", "cse", "schedule", "optimize"]
)
def test_pass_treats_a_heap_offset_as_a_handle(run_as, name):
    assert code_lines(run_as("image_heap", name)) == code_lines(run_as("bindless_image", name))


def test_dead_and_repeated_calls_go_but_no_load_crosses_the_store(run_as):
    words = run_as("image_heap", "optimize,schedule").split()
    calls = [word for word in words if word.startswith("@FORM")]
    assert calls.count("@FORM_levels") == 1
    accesses = [call for call in calls if call != "@FORM_levels"]
    assert accesses == ["@FORM_load", "@FORM_store", "@FORM_load"]


def test_summary_and_divergence(run_as):
    output = run_as("image_heap", "gather-info,divergence")
    assert "writes_memory: true" in output
    marks = [line.split()[0] for line in output.splitlines() if "@FORM_levels" in line]
    assert marks == ["div", "div"]
