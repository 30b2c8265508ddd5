"""The same IR in the tables of 2018: an index is a macro's name, and there are no bit sizes."""

from types import SimpleNamespace


def intrinsic(srcs, dest, indices, variables):
    return SimpleNamespace(
        src_components=srcs,
        dest_components=dest,
        num_variables=variables,
        indices=[f"NIR_INTRINSIC_{index}" for index in indices],
        flags=[],
        sysval=False,
    )


INTR_OPCODES = {
    "dip_brush": intrinsic([1], 0, ["BASE", "TINT"], 0),
    "mix_var": intrinsic([], -1, [], 2),
}
