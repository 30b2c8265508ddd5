"""Wrong results that an earlier judge let through: each NAME.bad.nir is held to NAME.good.nir."""

from pathlib import Path

import pytest

FAULTS = Path(__file__).parent / "faults"

# What the verdict says of each.
MISMATCHES = {
    "ald": "in the next stage; assumed the facts of ald_nv",
    "alu_fdot3": "was 0x3f800000 (1), is 0x00000000 (0)",
    "atomic_vec": "an access has another width",
    "coherent_dropped": "an access is no longer coherent at line 11",
    "ddx_below_terminate": "is undefined",
    "flatten_bvh": "only the result makes a read that may fault",
    "fmod16": "is 0x0000fc00 (only bits 0x0000ffff)",
    "nan_ssbo_feq_self": "was 0x00000000 (0), is 0x00000001 (1)",
    "nuw_invented": "iadd.nuw wraps at line 12",
    "one_clock_hides_all": "is 0x00000004 (4); assumed the facts of shader_clock",
    "sched_bary": "is undefined",
    "sched_local_pixel": "assumed the facts of load_local_pixel_agx",
    "sched_swap_args": "write of driver store_vector_arg_amd",
    "ssbo_array_alias": "invocation 0: ssbo v#",
    "ubo_range_wrong": "an access is outside the range that it claims at line 8",
    "ult_to_ilt": "was 0x00000000 (0), is 0x00000001 (1)",
    "visible": "a barrier, or some of its reach, is missing before the read",
}


def hold(intrinsic_opt, name, side, *arguments, status):
    consumer = FAULTS / f"{name}.next.nir"
    return intrinsic_opt(
        *(FAULTS / f"{name}.{side}.nir", "--against", FAULTS / f"{name}.good.nir"),
        *(["--next", consumer] if consumer.exists() else []),
        *arguments,
        status=status,
    ).stderr


def test_every_fault_is_tried():
    names = {file.name.removesuffix(".bad.nir") for file in FAULTS.glob("*.bad.nir")}
    assert names == {*MISMATCHES, "unreached_change"}


@pytest.mark.parametrize("name", MISMATCHES)
def test_fault_is_found(intrinsic_opt, name):
    verdict = hold(intrinsic_opt, name, "bad", status=1)
    assert verdict.startswith("verify: against: mismatch with seed ")
    assert MISMATCHES[name] in verdict
    assert ": conclusive" in hold(intrinsic_opt, name, "good", "--strict", status=0)


@pytest.mark.parametrize(("arguments", "status"), [([], 0), (["--strict"], 1)])
def test_a_change_that_never_ran_is_inconclusive(intrinsic_opt, arguments, status):
    assert hold(intrinsic_opt, "unreached_change", "bad", *arguments, status=status) == (
        "verify: against: inconclusive: the change at line 17 was never run in 256 seeds, "
        "and the results differ when branches are forced\n"
    )


def test_an_intrinsic_without_a_meaning_is_conclusive(intrinsic_opt):
    done = intrinsic_opt(FAULTS / "no_meaning.nir", "-p", "optimize", "--verify", "--strict")
    assert done.stderr.startswith("verify: optimize: conclusive")
    assert done.stderr.count("; assumed the facts of load_preamble\n") == 2


def test_a_false_promise_of_a_register_is_named_as_in_the_input(intrinsic_opt):
    done = intrinsic_opt(FAULTS / "stale_reg.nir", "-p", "optimize", "--verify")
    assert "%0 = @decl_reg" in done.stdout
    assert "inconclusive: the decl_reg %10 at line 6 promises divergent=0" in done.stderr
