"""Ten times the shader costs each pass at most twelve times the machine instructions."""

import pytest
from access_writer import AccessWriter

PASSES = ["load-store-vectorize", "vectorize", "schedule"]


def neighbours(w, size):
    """Every load comes before every store, from the highest offset down."""
    values = [w.load(0, w.const(4 * i)) for i in reversed(range(size))]
    for i, value in enumerate(values):
        w.store(value, 1, w.const(4 * i))


def walking_pointer(w, size):
    """Each offset comes from the last, and no store overlaps an access before it."""
    offset = w.value("@load_subgroup_invocation")
    for _ in range(size):
        offset = w.add(offset, 8)
        w.store(w.load(0, offset), 0, w.add(offset, 4))


def one_word(w, size):
    for _ in range(size):
        w.store(w.add(w.load(0, w.const(0)), 1), 0, w.const(0))


def barriers(w, size):
    for i in range(size):
        w.load(0, w.const(4 * i))
        w.barrier()


def all_live_at_once(w, size):
    vector = w.load(0, w.const(0), "32x4")
    values = [w.add(f"{vector}.{'xyzw'[i % 4]}", i) for i in range(size)]
    total = values[0]
    for value in reversed(values):
        total = w.value(f"imul {total}, {value}")
    w.store(total, 1, w.const(0))


def all_live_through_many_blocks(w, size):
    values = [w.load(0, w.const(8 * i)) for i in range(size)]
    condition = w.value("@elect", "1")
    for _ in range(size):
        w.empty_if(condition)
    for i, value in enumerate(values):
        w.store(value, 1, w.const(8 * i))


SHAPES = [
    *[neighbours, walking_pointer, one_word, barriers],
    *[all_live_at_once, all_live_through_many_blocks],
]


@pytest.mark.parametrize("shape", SHAPES)
def test_cost_is_linear(work_of_passes, shape):
    def text(size):
        writer = AccessWriter()
        shape(writer, size)
        return writer.text()

    counts, _ = work_of_passes([text(200), text(2000)], ",".join(PASSES))
    for name, small, large in zip(PASSES, *counts, strict=True):
        print(f"{name} on {shape.__name__}: {large / small:.1f} times")
        assert small < large <= 12 * small, name
