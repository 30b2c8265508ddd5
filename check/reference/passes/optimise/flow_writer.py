"""Writes shaders with control flow, from assignments to a few 32-bit variables.

Every variable gets a phi wherever paths meet, needed or not, which leaves the passes plenty to do.
Nothing here recurses, so a shader may nest as deep as the IR allows.
"""

from dataclasses import dataclass, field

ALIGNED = "align_mul=4, align_offset=0"
VAR0 = "io location=VARYING_SLOT_VAR0 slots=1"


@dataclass
class Construct:
    """An open if or loop. An edge is a block with the variables' values at its end."""

    entry: tuple
    to_after: list = field(default_factory=list)
    to_header: list = field(default_factory=list)
    header_phis: dict = field(default_factory=dict)  # by variable: the phi's line
    is_loop: bool = False
    has_latch: bool = False


class FlowWriter:
    def __init__(self, variables):
        self.lines = []
        self.open = []
        self.num_values = self.num_blocks = 0
        self.start_block()
        self.vars = {name: self.const(0) for name in variables}

    def text(self):
        header = ["shader: MESA_SHADER_FRAGMENT", "io_lowered: true"]
        function = ["decl_function main () (entrypoint)", "impl main {"]
        return "\n".join([*header, *function, *self.lines, f"block b{self.num_blocks}:", "}", ""])

    # ---- Instructions

    def value(self, text, shape="32"):
        name = f"%{self.num_values}"
        self.num_values += 1
        self.lines.append(f"{shape} {name} = {text}")
        return name

    def const(self, number):
        return self.value(f"load_const (0x{number:08x})")

    def compare(self, x, number):
        return self.value(f"ult {x}, {self.const(number)}", "1")

    def varying(self):
        indices = f"base=0, range=1, component=0, dest_type=uint32, {VAR0}"
        return self.value(f"@load_input ({self.const(0)}) ({indices})")

    def uniform(self, offset):
        indices = f"base=0, range=256, {ALIGNED}"
        return self.value(f"@load_push_constant ({self.const(offset)}) ({indices})")

    def load(self, offset, access="none"):
        sources = f"{self.const(1)}, {self.const(offset)}"
        return self.value(f"@load_ssbo ({sources}) (access={access}, {ALIGNED}, offset_shift=0)")

    def output(self, x, slot=0):
        place = f"io location=FRAG_RESULT_DATA{slot} slots=1, xfb(), xfb2()"
        indices = f"base={slot}, range=1, wrmask=x, component=0, src_type=uint32, {place}"
        self.lines.append(f"@store_output ({x}, {self.const(0)}) ({indices})")

    # ---- Control flow

    def start_block(self):
        self.block = f"b{self.num_blocks}"
        self.num_blocks += 1
        self.jumped = False
        self.lines.append(f"block {self.block}:")

    def edge(self):
        return self.block, dict(self.vars)

    def fall_into(self, edges):
        if not self.jumped:
            edges.append(self.edge())

    def merge(self, edges):
        self.start_block()
        for name in self.vars:
            self.vars[name] = self.value(f"phi {sources(edges, name)}" if edges else "undefined")

    def begin_if(self, condition, hint=""):
        self.open.append(Construct(self.edge()))
        self.lines.append(f"if {condition} {hint and '// ' + hint} {{")
        self.start_block()

    def begin_else(self):
        self.fall_into(self.open[-1].to_after)
        self.vars = dict(self.open[-1].entry[1])
        self.lines.append("} else {")
        self.start_block()

    def end_if(self):
        branch = self.open.pop()
        self.fall_into(branch.to_after)
        self.lines.append("}")
        self.merge(branch.to_after)

    def begin_loop(self):
        loop = Construct(self.edge(), is_loop=True)
        self.open.append(loop)
        self.lines.append("loop {")
        self.start_block()
        for name in self.vars:
            loop.header_phis[name] = len(self.lines)
            self.vars[name] = self.value("phi ")

    def begin_latch(self):
        """Starts the loop's `continue` list."""
        loop = self.open[-1]
        self.fall_into(loop.to_header)
        self.lines.append("} continue {")
        self.merge(loop.to_header)
        loop.to_header, loop.has_latch = [], True

    def end_loop(self):
        loop = self.open.pop()
        self.fall_into(loop.to_header)
        for name, line in loop.header_phis.items():
            self.lines[line] += sources([loop.entry, *loop.to_header], name)
        self.lines.append("}")
        self.merge(loop.to_after)

    def innermost_loop(self):
        return next((construct for construct in reversed(self.open) if construct.is_loop), None)

    def jump(self, kind):
        if kind in ("break", "continue"):
            loop = self.innermost_loop()
            self.fall_into(loop.to_after if kind == "break" else loop.to_header)
        self.lines.append(kind)
        self.jumped = True

    def jump_if(self, condition, kind):
        self.begin_if(condition)
        self.jump(kind)
        self.begin_else()
        self.end_if()


def sources(edges, name):
    return ", ".join(f"{block}: {values[name]}" for block, values in edges)
