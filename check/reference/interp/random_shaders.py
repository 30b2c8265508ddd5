"""Makes a random valid shader from a seed. Run it with a seed to print that shader.

The shaders always end, and index within bounds, so that most runs of them are conclusive. They lean
towards what passes act on: repeated and adjacent accesses, short branches, kills, dynamic indices.
"""

import random
import sys
from typing import NamedTuple

from shorthand import shader

MAX_DEPTH = 3
FLOAT, INT, BOOL = "float", "int", "bool"

# The result's kind, then an opcode and the kinds of its sources.
ALU = {
    FLOAT: [
        *((op, FLOAT, FLOAT) for op in ("fadd", "fmul", "fmin", "fsub")),
        *((op, FLOAT) for op in ("fneg", "fabs", "fsat", "ffract", "mov")),
        ("ffma", FLOAT, FLOAT, FLOAT),
        ("bcsel", BOOL, FLOAT, FLOAT),
        ("i2f32", INT),
    ],
    INT: [
        *((op, INT, INT) for op in ("iadd", "imul", "iand", "ixor", "ishl", "ushr", "umod")),
        *((op, INT) for op in ("bit_count", "find_lsb", "ufind_msb", "ifind_msb", "inot")),
        ("bitfield_reverse", INT),
        ("bcsel", BOOL, INT, INT),
        ("f2i32", FLOAT),
        ("b2i32", BOOL),
    ],
    BOOL: [("flt", FLOAT, FLOAT), ("ult", INT, INT), ("ieq", INT, INT), ("ior", BOOL, BOOL)],
}
TYPES = {1: "float", 2: "vec2", 3: "vec3", 4: "vec4"}


class Value(NamedTuple):
    name: str
    kind: str
    width: int


class Variable(NamedTuple):
    name: str
    mode: str
    width: int
    length: int = 0  # of an array
    where: str = ""

    @property
    def type(self):
        return TYPES[self.width] + (f"[{self.length}]" if self.length else "")


class Loop(NamedTuple):
    carried: Value
    back_edges: list


def variables_of(stage):
    found = [Variable("table", "shader_temp", 2, 4), Variable("spare", "shader_temp", 2, 4)]
    if stage == "COMPUTE":
        return found
    vertex = stage == "VERTEX"
    given = "VERT_ATTRIB_GENERIC" if vertex else "VARYING_SLOT_VAR"
    made = "VARYING_SLOT_VAR" if vertex else "FRAG_RESULT_DATA"
    return [
        *found,
        Variable("uvs", "shader_in", 2, 4, f"{given}0.xy"),
        Variable("low", "shader_in", 1, 0, f"{given}4.x"),
        Variable("high", "shader_in", 3, 0, f"{given}4.yzw"),
        Variable("pairs", "shader_out", 2, 4, f"{made}0.xy"),
        Variable("left", "shader_out", 2, 0, f"{made}4.xy"),
        Variable("right", "shader_out", 2, 0, f"{made}4.zw"),
    ]


class Writer:
    """Writes instructions, and knows which values are in scope."""

    def __init__(self, rng):
        self.rng = rng
        self.lines, self.scope, self.block = [], [], 0

    def chance(self, probability):
        return self.rng.random() < probability

    def line(self, text):
        self.lines.append(text)
        self.block += text.endswith(("{", "}"))

    def define(self, kind, width, text):
        """A `kind` of None keeps the value out of later operands."""
        value = Value(f"%v{len(self.lines)}", kind, width)
        self.line(f"{1 if kind == BOOL else 32}{f'x{width}' * (width > 1)} {value.name} = {text}")
        self.scope.append(value)
        return value.name

    def operand(self, kind, width):
        """An ALU source. Recent values are likelier, so that results get used."""
        found = [value for value in self.scope if value.kind == kind]
        if kind != BOOL and (not found or self.chance(0.15)):
            number = self.rng.choice([0, 1, 2, 7, -1])
            found = [Value(f"#{number / 2 if kind == FLOAT else number}", kind, 1)]
            found = [Value(self.define(kind, 1, f"mov {found[0].name}"), kind, 1)]
        value = self.rng.choice(found[-6:] if self.chance(0.7) else found)
        return f"{value.name}.{''.join(self.rng.choices('xyzw'[: value.width], k=width))}"

    def whole(self, kind, width=1):
        """A value of just that shape."""
        found = [value for value in self.scope[-12:] if (value.kind, value.width) == (kind, width)]
        if found and self.chance(0.7):
            return self.rng.choice(found).name
        if kind != BOOL and self.chance(0.03):
            return self.define(None, width, "undefined")
        if width > 1 and self.chance(0.5):
            parts = ", ".join(self.operand(kind, 1) for _ in range(width))
            return self.define(kind, width, f"vec{width} {parts}")
        return self.arithmetic(kind, width)

    def arithmetic(self, kind, width):
        op, *kinds = self.rng.choice(ALU[kind])
        operands = ", ".join(self.operand(of, width) for of in kinds)
        return self.define(kind, width, f"{op} {operands}")

    def below(self, limit):
        if self.chance(0.5):
            return f"#{self.rng.randrange(limit)}"
        return self.define(INT, 1, f"umod {self.operand(INT, 1)}, #{limit}")

    def mask(self, width):
        chosen = self.rng.sample("xyzw"[:width], self.rng.choice([width, 1, max(1, width - 1)]))
        return "".join(sorted(chosen, key="xyzw".index))


class Generator(Writer):
    def __init__(self, seed):
        super().__init__(random.Random(seed))
        self.stage = self.rng.choice(["VERTEX", "FRAGMENT", "COMPUTE"])
        self.variables = variables_of(self.stage)
        self.loops, self.depth = [], 0

    # ---- Values and variables ----

    def compute(self):
        self.arithmetic(self.rng.choice([FLOAT, FLOAT, INT, BOOL]), self.rng.choice([1, 1, 2, 4]))

    def bit_field(self):
        offset = self.below(33)
        room = self.define(None, 1, f"isub #32, {offset}")
        bits = self.define(None, 1, f"umin {room}, {self.operand(INT, 1)}")
        op = self.rng.choice(["ubitfield_extract", "ibitfield_extract", "bitfield_insert"])
        data = ", ".join(self.operand(INT, 1) for _ in range(1 + op.endswith("insert")))
        self.define(INT, 1, f"{op} {data}, {offset}, {bits}")

    def deref(self, variable, index=None):
        path = self.define(None, 1, f"deref_var &{variable.name} ({variable.mode} {variable.type})")
        if not variable.length:
            return path
        index = index or self.below(variable.length)
        return self.step(path, index, variable.mode, variable.width)

    def step(self, path, index, mode, width):
        return self.define(None, 1, f"deref_array &(*{path})[{index}] ({mode} {TYPES[width]})")

    def place(self, *modes):
        variable = self.rng.choice([v for v in self.variables if v.mode in modes])
        path = self.deref(variable)
        if variable.width > 1 and self.chance(0.2):
            return self.step(path, self.below(variable.width), variable.mode, 1), 1
        return path, variable.width

    def load_variable(self):
        path, width = self.place("shader_in", "shader_temp")
        self.define(FLOAT, width, f"@load_deref ({path}) (access=none)")

    def store_variable(self):
        path, width = self.place("shader_out", "shader_temp")
        value = self.whole(FLOAT, width)
        self.line(f"@store_deref ({path}, {value}) (wrmask={self.mask(width)}, access=none)")

    def copy_array(self):
        arrays = [v for v in self.variables if v.length]
        source = self.rng.choice([v for v in arrays if v.mode != "shader_out"])
        to = self.rng.choice([v for v in arrays if v.mode != "shader_in" and v != source])
        index = self.rng.choice(["*", None])
        paths = f"{self.deref(to, index)}, {self.deref(source, index)}"
        self.line(f"@copy_deref ({paths}) (dst_access=0, src_access=0)")

    # ---- Memory ----

    def memory(self):
        """A burst of accesses near one another."""
        base = self.rng.choice([self.own_offset, self.own_offset, "#0"])
        for _ in range(self.rng.randint(1, 4)):
            offset = self.define(None, 1, f"iadd {base}, #{4 * self.rng.randrange(6)}")
            self.access(
                self.rng.choice(["ssbo", "shared"][: 1 + (self.stage == "COMPUTE")]), offset
            )

    def access(self, space, offset):
        width = self.rng.choice([1, 1, 2])
        indices = f"access={self.rng.choice(['none'] * 8 + ['volatile', 'coherent'])}, align_mul=4"
        where = f"#{self.rng.randrange(2)}, {offset}" if space == "ssbo" else offset
        if self.chance(0.1):
            self.define(INT, 1, f"@{space}_atomic ({where}, {self.whole(INT)}) (atomic_op=iadd)")
        elif self.chance(0.5):
            self.define(INT, width, f"@load_{space} ({where}) ({indices})")
        else:
            value = self.whole(INT, width)
            self.line(f"@store_{space} ({value}, {where}) (wrmask={self.mask(width)}, {indices})")

    def image(self):
        array = self.define(None, 1, "deref_var &images (image uimage2D[2])")
        path = self.define(None, 1, f"deref_array &(*{array})[{self.below(2)}] (image uimage2D)")
        texel = f"{path}, {self.define(None, 4, f'vec4 {self.below(2)}, #0, #0, #0')}, #0"
        indices = "image_dim=2D, access=non-uniform"
        if self.chance(0.5):
            self.define(INT, 4, f"@image_deref_load ({texel}, #0) ({indices}, dest_type=uint32)")
        else:
            value = self.whole(INT, 4)
            self.line(f"@image_deref_store ({texel}, {value}, #0) ({indices}, src_type=uint32)")

    # ---- What only some stages have ----

    def barrier(self):
        scope = "NONE" if self.depth else "WORKGROUP"
        modes = self.rng.choice(["ssbo", "shared", "image|ssbo|shared"])
        self.line(
            f"@barrier (execution_scope={scope}, memory_scope=WORKGROUP, "
            f"mem_semantics=ACQ|REL, mem_modes={modes})"
        )

    def across_lanes(self):
        kind, call = self.rng.choice(
            [
                (INT, f"@reduce ({self.whole(INT)}) (reduction_op=iadd, cluster_size=0)"),
                (INT, f"@read_first_invocation ({self.whole(INT)})"),
                (INT, f"@ballot ({self.whole(BOOL)})"),
                (BOOL, f"@vote_any ({self.whole(BOOL)})"),
                (BOOL, "@elect"),
            ]
        )
        self.define(kind, 1, call)

    def kill(self):
        name = self.rng.choice(["terminate", "demote", "demote"])
        if self.chance(0.5):
            self.line(f"@{name}_if ({self.whole(BOOL)})")
            self.define(BOOL, 1, "@is_helper_invocation")
        else:
            self.guarded(f"@{name}")

    def derive(self):
        """Straight to an output: the result may be poison, which a branch must not see."""
        slope = self.define(None, 2, f"@ddx ({self.whole(FLOAT, 2)})")
        self.line(
            f"@store_deref ({self.deref(self.variables[-1])}, {slope}) (wrmask=xy, access=none)"
        )

    def interpolate(self):
        path, width = self.place("shader_in")
        at = self.rng.choice(["centroid ({})", "sample ({}, #1)"])
        self.define(FLOAT, width, f"@interp_deref_at_{at.format(path)}")

    # ---- Control flow ----

    def guarded(self, statement):
        """Returns the block that holds the statement."""
        self.line(f"if {self.whole(BOOL)} {{")
        block = self.block
        for text in (statement, "} else {", "}"):
            self.line(text)
        return block

    def arm(self, kind, width):
        outer = len(self.scope)
        self.statements(self.rng.choice([0, 1, 1, 2, 4]))
        result = self.whole(kind, width)
        del self.scope[outer:]
        return f"b{self.block}: {result}"

    def branch(self):
        kind, width = self.rng.choice([(FLOAT, 1), (FLOAT, 3), (INT, 1), (BOOL, 1)])
        constant = self.define(None, 1, f"mov #{self.rng.randrange(2)}")
        known = self.chance(0.15) and self.define(BOOL, 1, f"ieq {constant}, #0")
        self.line(f"if {known or self.whole(BOOL)} {{")
        first = self.arm(kind, width)
        self.line("} else {")
        second = self.arm(kind, width)
        self.line("}")
        self.define(kind, width, f"phi {first}, {second}")

    def jump(self):
        loop = self.loops[-1]
        if self.chance(0.5):
            self.guarded("break")
        else:
            carried = self.whole(loop.carried.kind, loop.carried.width)
            loop.back_edges.append((self.guarded("continue"), carried))

    def loop(self):
        kind, width = self.rng.choice([(FLOAT, 2), (INT, 1)])
        bound, start, entry = self.below(4), self.whole(kind, width), self.block
        self.line("loop {")
        header = len(self.lines)
        count = self.define(INT, 1, f"phi b{entry}: #0")
        self.define(kind, width, f"phi b{entry}: {start}")
        self.loops.append(Loop(self.scope[-1], []))
        following = self.define(INT, 1, f"iadd {count}, #1")
        done = self.define(BOOL, 1, f"uge {count}, {bound}")
        for text in (f"if {done} {{", "break", "} else {", "}"):
            self.line(text)
        last = self.arm(kind, width)
        edges = [*(f"b{block}: {value}" for block, value in self.loops.pop().back_edges), last]
        self.lines[header] += "".join(f", {edge.split()[0]} {following}" for edge in edges)
        self.lines[header + 1] += "".join(f", {edge}" for edge in edges)
        self.line("}")

    def statements(self, count):
        self.depth += 1
        choices = [self.compute] * 5 + [self.load_variable, self.store_variable, self.memory] * 2
        choices += [self.copy_array, self.image, self.bit_field, self.across_lanes]
        choices += [self.branch, self.branch, self.loop] * (self.depth < MAX_DEPTH)
        choices += [self.jump] * 2 * bool(self.loops)
        choices += [self.kill, self.derive, self.interpolate] * (self.stage == "FRAGMENT")
        choices += [self.barrier] * 2 * (self.stage == "COMPUTE")
        for _ in range(count):
            self.rng.choice(choices)()
        self.depth -= 1

    def prologue(self):
        identity = {"VERTEX": "vertex_id", "FRAGMENT": "sample_id"}
        own = self.define(INT, 1, f"@load_{identity.get(self.stage, 'local_invocation_index')}")
        self.own_offset = self.define(None, 1, f"imul {own}, #16")
        self.define(BOOL, 1, f"ult {own}, #1")
        self.define(FLOAT, 1, f"u2f32 {own}")
        self.define(
            INT, 2, "@load_push_constant (#0) (base=0, range=8, align_mul=8, align_offset=0)"
        )
        for variable in self.variables[:2]:
            for index in range(variable.length):
                path = self.deref(variable, f"#{index}")
                value = self.arithmetic(FLOAT, 2)
                self.line(f"@store_deref ({path}, {value}) (wrmask=xy, access=none)")

    def text(self):
        self.depth = -1
        self.prologue()
        self.statements(self.rng.randint(5, 30))
        # Whatever was computed last should be seen.
        for n in range(6):
            self.line(
                f"store {self.whole(self.rng.choice([INT, FLOAT]))}, #{8 + n}, {self.own_offset}"
            )
        declarations = ["workgroup_size: 16, 1, 1"] * (self.stage == "COMPUTE")
        declarations += [
            "decl_var image INTERP_MODE_NONE none r32_uint uimage2D[2] images (~0, 0, 2)"
        ]
        for v in self.variables:
            mode, where = (v.mode, f" ({v.where}, 0, 0)") if v.where else ("", "")
            declarations.append(f"decl_var {mode} INTERP_MODE_NONE none {v.type} {v.name}{where}")
        return shader(self.stage, "\n".join(self.lines), "\n".join(declarations))


def random_shader(seed):
    return Generator(seed).text()


if __name__ == "__main__":
    print(random_shader(int(sys.argv[1])), end="")
