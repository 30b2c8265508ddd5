"""The stated limits of a dump, and linear cost below them, under a cap on memory and time."""

import re
import resource

import pytest


def shader(body, declarations=""):
    return (
        f"shader: MESA_SHADER_COMPUTE\n{declarations}decl_function main () (entrypoint)\n"
        f"impl main {{\nblock b0:\n1 %0 = @elect\n32 %1 = @load_subgroup_id\n{body}"
        "block b99999999:\n}\n"
    )


def one_block(n):
    sums = "".join(f"32 %{i + 2} = iadd %{i + 1}, %1\n" for i in range(n))
    return shader(f"{sums}@store_shared (%{n + 1}, %1) (align_mul=4)\n")


def many_variables(n):
    return shader(
        "".join(
            f"32 %{2 * i + 2} = deref_var &v{i} (shared uint[{n + i}])\n"
            f"32 %{2 * i + 3} = deref_array &(*%{2 * i + 2})[{i}] (shared uint)\n"
            f"@store_deref (%{2 * i + 3}, %1)\n"
            for i in range(n)
        ),
        "".join(f"decl_var shared INTERP_MODE_NONE none uint[{n + i}] v{i}\n" for i in range(n)),
    )


def nested(n):
    opening = "".join(f"if %0 {{\nblock b{3 * i + 1}:\n" for i in range(n))
    closing = "".join(
        f"}} else {{\nblock b{3 * i + 2}:\n}}\nblock b{3 * i + 3}:\n" for i in reversed(range(n))
    )
    return shader(f"{opening}@store_shared (%1, %1) (align_mul=4)\n{closing}")


def many_breaks(n):
    breaks = "".join(
        f"if %0 {{\nblock b{3 * i + 2}:\nbreak\n}} else {{\nblock b{3 * i + 3}:\n}}\n"
        f"block b{3 * i + 4}:\n"
        for i in range(n)
    )
    sources = ", ".join(f"b{3 * i + 2}: %1" for i in range(n))
    return shader(f"loop {{\nblock b1:\n{breaks}}}\nblock b{3 * n + 2}:\n32 %2 = phi {sources}\n")


def many_functions(n):
    function = "decl_function f{0} ()\nimpl f{0} {{\nblock b0:\n32 %0 = undefined\nblock b1:\n}}\n"
    return shader("".join(f"call f{i}\n" for i in range(n))) + "".join(
        map(function.format, range(n))
    )


def many_shaders(n):
    """Each has a warning of its own, and every other one a mistake."""
    return "".join(
        shader(f"@newer_{i}\n32 %2 = mov %{1 + i % 2 * 8}\n") + "nop\n" * 50 for i in range(n)
    )


@pytest.fixture
def capped(intrinsic_opt, unsanitized):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (600 << 20, 600 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    return lambda *arguments, **options: intrinsic_opt(*arguments, preexec_fn=cap, **options)


def test_depth_limit(capped):
    assert capped("-", "-p", "optimize", "--verify", input=nested(1000)).stdout.count("@store") == 1
    for depth in (1001, 100_000):
        assert "limit of 1000" in capped("-", input=nested(depth), status=1).stderr


def test_size_limit(capped, tmp_path):
    path = tmp_path / "huge.nir"
    with path.open("wb") as file:
        file.truncate((256 << 20) + 1)
    assert "256 MiB" in capped(path, status=1).stderr


def test_a_flood_of_mistakes_is_cut_short(capped):
    stderr = capped("-", input=shader("@no_such_thing\n" * 200_000), status=1).stderr
    assert stderr.count("unknown intrinsic") == 100
    assert "more than these 100" in stderr


def test_path_length_limit(capped):
    cast = "32 %2 = deref_cast (uint *)%1 (global uint)\n"
    step = "32 %{} = deref_ptr_as_array &(*%{})[%1] (global uint)\n"
    steps = "".join(step.format(i + 1, i) for i in range(2, 100_000))
    stderr = capped("-", input=shader(cast + steps), status=1).stderr
    assert stderr.count("limit of 1000") == 1


def test_type_depth_limit(capped):
    structs = "".join(f"struct S{i + 1} {{\nS{i} inner;\n}}\n" for i in range(50_000))
    assert "limit of 1000" in capped("-", input=shader("", structs), status=1).stderr


@pytest.mark.parametrize(
    ("make", "size"),
    [
        (one_block, 2000),
        (many_variables, 500),
        (nested, 100),
        (many_breaks, 500),
        (many_functions, 500),
    ],
)
def test_ten_times_the_input_costs_at_most_twelve(intrinsic_opt, require, unsanitized, make, size):
    def instructions(n):
        valgrind = ["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
        # Indentation makes the text of a deep nest quadratic, so that one is only counted.
        output = ["--report", "stats"] if make is nested else []
        result = require("valgrind")(*valgrind, intrinsic_opt.path, "-", *output, input=make(n))
        return int(re.search(r"I +refs: +([\d,]+)", result.stderr)[1].replace(",", ""))

    assert instructions(10 * size) <= 12 * instructions(size)


@pytest.mark.slow
def test_a_long_log_costs_no_more_for_each_shader(intrinsic_opt, require, unsanitized):
    def instructions(n):
        valgrind = ["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
        command = [intrinsic_opt.path, "-", "--allow-unknown", "-p", "dce"]
        result = require("valgrind")(*valgrind, *command, input=many_shaders(n), status=1)
        assert (result.stderr.count("warning: unknown"), result.stdout.count("shader:")) == (
            n,
            n // 2,
        )
        return int(re.search(r"I +refs: +([\d,]+)", result.stderr)[1].replace(",", ""))

    assert instructions(1000) <= 11 * instructions(100)
