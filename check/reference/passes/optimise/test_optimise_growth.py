"""Ten times the shader costs at most twelve times the work, whatever its shape."""

import pytest
from flow_writer import FlowWriter

PASSES = "divergence,gather-info,optimize"


def start(variables="x"):
    writer = FlowWriter(variables)
    writer.vars["x"] = writer.varying()
    return writer


def step(w, op="iadd"):
    w.vars["x"] = w.value(f"{op} {w.vars['x']}, {w.const(w.num_values)}")


def one_block(size):
    w = start()
    for _ in range(5 * size):
        step(w)
        w.vars["x"] = w.value(f"mov {w.vars['x']}")
    return w


def nested_ifs(size, hint="", effect=False):
    w = start()
    for _ in range(size):
        w.begin_if(w.compare(w.vars["x"], 9), hint)
        step(w)
    if effect:
        w.output(w.vars["x"], 1)
    for _ in range(size):
        w.begin_else()
        w.end_if()
    return w


def nested_ifs_to_flatten(size):
    return nested_ifs(size, "flatten")


def nested_ifs_to_join(size):
    return nested_ifs(size, "flatten", effect=True)


def nested_loops(size):
    """The innermost makes `y` divergent, and `z` goes through every header unchanged."""
    w = start("xyz")
    for _ in range(size - 1):
        w.begin_loop()
        w.jump_if(w.compare(w.vars["y"], 9), "break")
    w.vars["y"] = w.varying()
    for _ in range(size - 1):
        w.end_loop()
    w.vars["x"] = w.value(f"iadd {w.vars['y']}, {w.vars['z']}")
    return w


def chain_of_ifs(size, effect=False):
    """Each if is decided by the one before it."""
    w = start()
    for _ in range(size):
        w.begin_if(w.compare(w.vars["x"], 1 << 30))
        step(w)
        w.begin_else()
        if effect:
            w.vars["x"] = w.load(0)
        w.end_if()
    return w


def chain_of_constant_ifs(size):
    w = FlowWriter("x")
    for _ in range(size):
        w.begin_if(w.compare(w.vars["x"], 1 << 30))
        step(w)
        w.begin_else()
        w.vars["x"] = w.load(0, "volatile")
        w.end_if()
    return w


def chain_of_unused_ifs(size):
    w = chain_of_ifs(size, effect=True)
    w.vars["x"] = w.const(1)
    return w


def chain_of_equal_arms(size):
    """The arms of each if prove equal only once the phi before it has gone."""
    w = start()
    twin = w.vars["x"]
    for _ in range(size):
        first, second = (w.value("inot " + w.value(f"ineg {v}")) for v in (w.vars["x"], twin))
        w.begin_if(w.compare(first, 9))
        w.output(first, 1)
        w.vars["x"] = twin = first
        w.begin_else()
        w.vars["x"] = second
        w.end_if()
    return w


def shift_register(size, last=FlowWriter.varying):
    """News of the last variable reaches the first only after one turn for each."""
    names = ["x", *range(size)]
    w = FlowWriter(names)
    w.begin_loop()
    w.jump_if(w.compare(w.load(0), 9), "break")
    w.vars = dict(zip(names, [*list(w.vars.values())[1:], last(w)], strict=True))
    w.end_loop()
    return w


def shift_register_of_zeros(size):
    return shift_register(size, lambda w: w.const(0))


def many_breaks(size):
    w = start()
    w.begin_loop()
    for _ in range(size):
        step(w)
        w.jump_if(w.compare(w.vars["x"], 9), "break")
    w.end_loop()
    return w


SHAPES = [
    *[one_block, nested_ifs, nested_ifs_to_flatten, nested_ifs_to_join, nested_loops],
    *[chain_of_ifs, chain_of_constant_ifs, chain_of_unused_ifs, chain_of_equal_arms],
    *[shift_register, shift_register_of_zeros, many_breaks],
]


@pytest.mark.parametrize("shape", SHAPES)
def test_cost_is_linear(work_of_passes, shape):
    def text(size):
        writer = shape(size)
        writer.output(writer.vars["x"])
        return writer.text()

    counts, _ = work_of_passes([text(100), text(1000)], PASSES)
    small, large = map(sum, counts)
    print(f"{shape.__name__}: {large / small:.1f}")
    assert small < large <= 12 * small
