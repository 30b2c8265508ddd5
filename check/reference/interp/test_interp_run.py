"""What --run observes of small shaders whose results can be worked out by hand."""

import pytest
from shorthand import constant_bits, observations, shader

LANE = "32 %lane = @load_local_invocation_index\n32 %at = imul %lane, #4\n"
BARRIER = (
    "@barrier (execution_scope=WORKGROUP, memory_scope=WORKGROUP, mem_semantics=ACQ|REL, "
    "mem_modes=shared)"
)
SHARED = "base=0, access=none, align_mul=4, align_offset=0"


@pytest.fixture
def observe(intrinsic_opt):
    def run(stage, body, declarations="", seed=0):
        text = shader(stage, body, declarations)
        return observations(intrinsic_opt("-", "--run", "--seed", seed, input=text).stdout)

    return run


@pytest.fixture
def each_lane(observe):
    """The value of %x in each invocation of a workgroup of 8, which is one subgroup if it asks."""

    def run(body):
        seen = observe("COMPUTE", f"{LANE}{body}\nstore %x, #9, %at", "workgroup_size: 8, 1, 1")
        assert "finished" in seen
        return [seen[f"invocation {lane}: ssbo 9+{4 * lane}"] for lane in range(8)]

    return run


def test_outputs_follow_the_inputs_that_are_printed(observe):
    seen = observe("VERTEX", "32 %a = input 3\n32 %x = fneg %a\noutput %x")
    given = [seen[f"given to invocation {n}: input VERT_ATTRIB_GENERIC3.x"] for n in range(8)]
    assert len(set(given)) > 1
    for lane, bits in enumerate(given):
        assert seen[f"invocation {lane}: output VARYING_SLOT_VAR0.x"] == bits ^ 2**31


def test_the_seed_alone_decides_the_inputs(observe):
    runs = [observe("VERTEX", "32 %a = input 0\noutput %a", seed=seed) for seed in (5, 5, 6)]
    assert runs[0] == runs[1] != runs[2]


def test_lanes_leave_a_loop_apart_and_phis_swap(each_lane):
    fibonacci = """
        loop {
            32 %i = phi b0: #0, b4: %next
            32 %x = phi b0: #0, b4: %b
            32 %b = phi b0: #1, b4: %sum
            1 %done = uge %i, %lane
            if %done {
                break
            } else {
            }
            32 %next = iadd %i, #1
            32 %sum = iadd %x, %b
        }"""
    assert each_lane(fibonacci) == [0, 1, 1, 2, 3, 5, 8, 13]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("@reduce (%lane) (reduction_op=iadd, cluster_size=0)", [28] * 8),
        ("@reduce (%lane) (reduction_op=umax, cluster_size=4)", [3, 3, 3, 3, 7, 7, 7, 7]),
        ("@inclusive_scan (%lane) (reduction_op=iadd)", [0, 1, 3, 6, 10, 15, 21, 28]),
        ("@exclusive_scan (%lane) (reduction_op=umin)", [2**32 - 1, 0, 0, 0, 0, 0, 0, 0]),
        ("@shuffle_xor (%lane, #5)", [5, 4, 7, 6, 1, 0, 3, 2]),
        ("@shuffle_up (%lane, #2)", [None, None, 0, 1, 2, 3, 4, 5]),
        ("@shuffle_down (%lane, #1)", [1, 2, 3, 4, 5, 6, 7, None]),
        ("@rotate (%lane, #1) (cluster_size=4)", [1, 2, 3, 0, 5, 6, 7, 4]),
        ("@read_invocation (%lane, #6)", [6] * 8),
        ("@read_first_invocation (%at)", [0] * 8),
        ("@quad_broadcast (%lane, #2)", [2, 2, 2, 2, 6, 6, 6, 6]),
        ("@quad_swap_vertical (%lane)", [2, 3, 0, 1, 6, 7, 4, 5]),
        ("@ballot (%low)", [7] * 8),
        ("@load_subgroup_gt_mask", [254, 252, 248, 240, 224, 192, 128, 0]),
        ("@ballot_bit_count_exclusive (%votes)", [0, 1, 2, 3, 3, 3, 3, 3]),
        ("@ballot_find_msb (%votes)", [2] * 8),
        ("@mbcnt_amd (#5, %lane)", [0, 2, 3, 5, 6, 7, 8, 9]),
        ("@lane_permute_16_amd (%lane, #19088743, #0)", [7, 6, 5, 4, 3, 2, 1, 0]),
        ("@sparse_residency_code_and (#0, %lane)", list(range(8))),
    ],
)
def test_lane_operations(each_lane, call, expected):
    setup = "1 %low = ult %lane, #3\n32x4 %votes = @ballot (%low)"
    assert each_lane(f"{setup}\n32 %x = {call}") == expected


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("@vote_any (%low)", "11111111"),
        ("@vote_all (%low)", "00000000"),
        ("@quad_vote_any (%low)", "11110000"),
        ("@vote_ieq (%lane)", "00000000"),
        ("@vote_ieq (#4)", "11111111"),
        ("@elect", "10000000"),
        ("@is_sparse_texels_resident (%lane)", "10000000"),
    ],
)
def test_votes(each_lane, call, expected):
    body = f"1 %low = ult %lane, #3\n1 %holds = {call}\n32 %x = b2i32 %holds"
    assert each_lane(body) == list(map(int, expected))


def test_atomics_see_each_other(each_lane):
    add = "32 %x = @ssbo_atomic (#0, #0, #2) (access=none, atomic_op=iadd, offset_shift=0)"
    counts = each_lane(add)
    assert [(count - counts[0]) % 2**32 for count in counts] == list(range(0, 16, 2))


@pytest.mark.parametrize("synchronized", [True, False])
def test_only_a_barrier_shows_a_store_to_others(each_lane, synchronized):
    body = f"""
        32 %mine = iadd %lane, #100
        @store_shared (%mine, %at) (base=0, access=none, wrmask=x, align_mul=4, align_offset=0)
        {BARRIER if synchronized else ""}
        32 %beside = ixor %at, #4
        32 %x = @load_shared (%beside) ({SHARED})"""
    matches = [value == 100 + (lane ^ 1) for lane, value in enumerate(each_lane(body))]
    assert matches == [synchronized] * 8


def test_bytes_are_little_endian_across_words(each_lane):
    body = """
        store #1144201745, #0, #0
        store #-2005440939, #0, #4
        32 %x = @load_ssbo (#0, #3) (access=none, align_mul=1, align_offset=0, offset_shift=0)"""
    assert each_lane(body) == [0x77665544] * 8


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("iadd %u, #1", None),
        ("iand %u, #0", 0),
        ("ior %u, #-1", 2**32 - 1),
        ("bcsel %yes, #5, %u", 5),
        ("bcsel %yes, %u, #5", None),
        ("unpack_64_2x32_split_x %pair", 7),
        ("unpack_64_2x32_split_y %pair", None),
    ],
)
def test_poison_is_followed_bit_by_bit(each_lane, call, expected):
    setup = "32 %u = undefined\n1 %yes = ieq #0, #0\n64 %pair = pack_64_2x32_split #7, %u"
    assert each_lane(f"{setup}\n32 %x = {call}") == [expected] * 8


@pytest.mark.parametrize(("kill", "slope"), [("demote", constant_bits("1.0")), ("terminate", None)])
def test_a_demoted_lane_still_helps(observe, kill, slope):
    body = f"""
        32 %lane = @load_subgroup_invocation
        1 %first = ieq %lane, #0
        @{kill}_if (%first)
        store #1, #0, #0
        32 %position = u2f32 %lane
        32 %x = @ddx_fine (%position)
        output %x"""
    seen = observe("FRAGMENT", body)
    assert [subject for subject in seen if subject.startswith("invocation 0:")] == [
        "invocation 0: killed"
    ]
    assert seen["invocation 1: output FRAG_RESULT_DATA0.x"] == slope
    assert seen["invocation 4: output FRAG_RESULT_DATA0.x"] == constant_bits("1.0")


def test_each_emitted_vertex_has_its_own_outputs(observe):
    emit = "@emit_vertex (stream_id=0)"
    seen = observe("GEOMETRY", f"output #1\n{emit}\n{emit}\noutput #2\n{emit}\noutput #3")
    assert {k: v for k, v in seen.items() if k.startswith("invocation 0: vertex")} == {
        "invocation 0: vertex 0: output VARYING_SLOT_VAR0.x": 1,
        "invocation 0: vertex 2: output VARYING_SLOT_VAR0.x": 2,
    }


def test_a_register_has_modifiers(each_lane):
    body = """
        32 %r = @decl_reg (num_components=1, num_array_elems=0, bit_size=32, divergent=1)
        @store_reg (#2.5, %r) (wrmask=x, legacy_fsat=1)
        32 %x = @load_reg (%r) (legacy_fabs=1, legacy_fneg=1)"""
    assert each_lane(body) == [constant_bits("-1.0")] * 8


def test_a_deref_passes_through_a_call(intrinsic_opt, source_dir):
    seen = observations(
        intrinsic_opt(source_dir / "check/reference/interp/call.nir", "--run").stdout
    )
    assert seen["invocation 0: output VARYING_SLOT_VAR0.x"] == 42


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("1 %u = undefined\nif %u {\n} else {\n}", "branches on an undefined value at line 7"),
        ("loop {\n}", "runs out of steps"),
    ],
)
def test_a_run_says_why_it_stopped(observe, body, reason):
    assert list(observe("VERTEX", body))[-1].startswith(f"stopped: {reason}")


def test_a_run_is_held_to_a_memory_limit(observe):
    body = """
        32 %from = deref_var &one (shader_temp vec4[100000000])
        32 %to = deref_var &two (shader_temp vec4[100000000])
        @copy_deref (%to, %from)"""
    arrays = [f"decl_var  INTERP_MODE_NONE none vec4[100000000] {name}" for name in ("one", "two")]
    assert "touches too much storage" in list(observe("VERTEX", body, "\n".join(arrays)))[-1]


def test_a_producer_feeds_its_consumer(intrinsic_opt, tmp_path):
    consumer = tmp_path / "consumer.nir"
    consumer.write_text(
        shader("FRAGMENT", "32 %a = input 0\noutput %a\n32 %b = input 1\nstore %b, #0, #0")
    )
    printed = intrinsic_opt("-", "--run", "--next", consumer, input=shader("VERTEX", "output #5"))
    produced, consumed = map(observations, printed.stdout.split("next stage:\n"))
    assert not any(subject.startswith("invocation") for subject in produced)
    assert consumed["invocation 0: output FRAG_RESULT_DATA0.x"] == 5
    assert consumed["invocation 0: ssbo 0+0"] is None
