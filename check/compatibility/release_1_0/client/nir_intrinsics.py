"""An imaginary IR's intrinsics, in the tables that Mesa's script has built since late 2020."""

from types import SimpleNamespace

CAN_ELIMINATE = "NIR_INTRINSIC_CAN_ELIMINATE"
CAN_REORDER = "NIR_INTRINSIC_CAN_REORDER"
QUADGROUP = "NIR_INTRINSIC_QUADGROUP | NIR_INTRINSIC_SUBGROUP"

INTR_INDICES = []
INTR_OPCODES = {}


def index(c_data_type, name):
    INTR_INDICES.append(SimpleNamespace(c_data_type=c_data_type, name=name))
    return INTR_INDICES[-1]


def intrinsic(name, srcs=(), dest=-1, indices=(), flags=(), sizes=(), size_of=-1, sysval=False):
    assert name not in INTR_OPCODES
    INTR_OPCODES[name] = SimpleNamespace(
        name=name,
        src_components=srcs,
        dest_components=dest,
        indices=indices,
        flags=flags,
        bit_sizes=sizes,
        bit_size_src=size_of,
        sysval=sysval,
    )


BASE = index("int", "base")
TINT = index("enum paint_tint", "tint")
DRY = index("bool", "dry")

intrinsic("no")
intrinsic("load_canvas_size", dest=2, flags=[CAN_ELIMINATE, CAN_REORDER], sizes=[32], sysval=True)
intrinsic("smudge", [0, 1], dest=0, flags=[CAN_ELIMINATE, QUADGROUP], size_of=0)
intrinsic("rinse", sizes=[32])
for tool in ("brush", "roller"):
    intrinsic(f"dip_{tool}", [-1], dest=0, indices=[BASE, TINT], sizes=[32, 16, 16])
