"""Makes pairs of shaders that use a random interface in every way that the IO passes must handle.

Each shader hashes what it reads and derives what it writes from the hash, so one misplaced
component changes the outputs. Nothing undefined is read, so every run is conclusive.
"""

import random
from dataclasses import dataclass, replace

# The name of a scalar, the prefix of its vectors, its bit size, and the conversion from a uint.
SCALARS = [
    *[("float", "", 32, "u2f32")] * 4,
    ("int", "i", 32, "mov"),
    ("uint", "u", 32, "mov"),
    ("double", "d", 64, "u2f64"),
    ("float16_t", "f16", 16, "u2f16"),
]
PAIRS = [
    ("VERTEX", "FRAGMENT"),
    ("VERTEX", "TESS_CTRL"),
    ("TESS_CTRL", "TESS_EVAL"),
    ("TESS_EVAL", "GEOMETRY"),
    ("GEOMETRY", "FRAGMENT"),
    ("MESH", "FRAGMENT"),
]
HEADERS = {
    "TESS_CTRL": "tcs_vertices_out: 3\n",
    "GEOMETRY": "vertices_in: 3\nvertices_out: 3\ninvocations: 1\n",
    "MESH": "workgroup_size: 3, 1, 1\n",
}
OWN_VERTEX = {"TESS_CTRL": "@load_invocation_id", "MESH": "@load_local_invocation_index"}
VERTICES = 3


@dataclass(frozen=True)
class Variable:
    name: str
    location: str
    scalar: tuple = SCALARS[0]
    width: int = 1
    columns: int = 0
    lengths: tuple = ()
    component: int = 0
    qualifiers: str = ""
    interpolation: str = "NONE"
    compact: bool = False
    arrayed: bool = False

    @property
    def steps(self):
        """How many elements each index, down to a vector, chooses among."""
        return (VERTICES,) * self.arrayed + self.lengths + (self.columns,) * bool(self.columns)

    def type(self, depth=0):
        scalar, prefix, *_ = self.scalar
        arrays = self.steps[depth : len(self.steps) - bool(self.columns)]
        if self.columns and depth < len(self.steps):
            rows = "" if self.width == self.columns else f"x{self.width}"
            leaf = f"{prefix}mat{self.columns}{rows}"
        elif self.width == 1 or depth > len(self.steps):
            leaf = scalar
        else:
            leaf = f"{prefix}vec{self.width}"
        return leaf + "".join(f"[{length}]" for length in arrays)

    def declaration(self, mode):
        channels = "xyzw"[self.component :][: 0 if self.columns else self.width]
        place = f"({self.location}{'.' + channels if channels else ''}, 0, 0)"
        return (
            f"decl_var {self.qualifiers} {mode} INTERP_MODE_{self.interpolation} none "
            f"{self.type()} {self.name} {place}{' compact' * self.compact}"
        )


def random_variable(rng, name, attribute):
    """Returns it, without a place yet, and how many slots and components it fills."""
    scalar = rng.choice(SCALARS)
    columns = rng.choice([0] * 6 + [2, 3]) if "f" in scalar[3] else 0
    width = rng.randint(2, 4) if columns else rng.choice([1, 1, 2, 2, 3, 4])
    lengths = rng.choice([(), (), (), (1,), (2,), (3,), (2, 2)])
    words = width * (2 if scalar[2] == 64 else 1)
    slots = (columns or 1) * (2 if words > 4 and not attribute else 1)
    for length in lengths:
        slots *= length
    variable = Variable(name, "", scalar, width, columns, lengths)
    return variable, slots, 4 if columns else min(words, 4)


def random_variables(rng, prefix, locations, num_slots, qualifiers=("",), interpolates=False):
    taken = set()
    for number in range(12):
        variable, slots, words = random_variable(rng, f"{prefix}{number}", "ATTRIB" in locations)
        location = rng.randrange(num_slots)
        component = rng.randrange(0, 5 - words, 2 if variable.scalar[2] == 64 else 1)
        cells = {(location + s, component + w) for s in range(slots) for w in range(words)}
        if cells & taken or location + slots > num_slots:
            continue
        taken |= cells
        varies = variable.scalar[0].startswith("float")
        modes = ["NONE", "NONE", "NOPERSPECTIVE", "FLAT", "EXPLICIT"] if varies else ["FLAT"]
        yield replace(
            variable,
            location=f"{locations}{location}",
            component=component,
            qualifiers=rng.choice(qualifiers),
            interpolation=rng.choice(modes) if interpolates else "NONE",
        )


def compact(name, location, length, **more):
    return Variable(name, f"VARYING_SLOT_{location}", lengths=(length,), compact=True, **more)


def random_interface(rng, prefix, producer, consumer):
    rasterised = consumer == "FRAGMENT"
    qualifiers = ("", "", "", "centroid", "sample") if rasterised else ("",)
    if producer == "MESH":
        qualifiers += ("per_primitive",)
    variables = [*random_variables(rng, prefix, "VARYING_SLOT_VAR", 10, qualifiers, rasterised)]
    variables.append(Variable(f"{prefix}position", "VARYING_SLOT_POS", width=4))
    if rng.random() < 0.5:
        variables.append(compact(f"{prefix}clip", "CLIP_DIST0", 3))
        variables.append(compact(f"{prefix}cull", "CLIP_DIST0", 4, component=3))
    if producer == "TESS_CTRL":
        variables += random_variables(rng, f"{prefix}p", "VARYING_SLOT_PATCH", 4, ("patch",))
        variables.append(compact(f"{prefix}outer", "TESS_LEVEL_OUTER", 4, qualifiers="patch"))
    return variables


class Shader:
    def __init__(self, rng, stage, inputs, outputs):
        self.rng, self.stage, self.lines, self.temporaries = rng, stage, [], []
        self.inputs = self.array(inputs, stage in ("TESS_CTRL", "TESS_EVAL", "GEOMETRY"))
        self.outputs = self.array(outputs, stage in OWN_VERTEX)
        self.modes = dict.fromkeys(self.inputs, "shader_in")
        self.modes |= dict.fromkeys(self.outputs, "shader_out")
        self.hash = self.uniform()

    @staticmethod
    def array(variables, arrayed):
        return [replace(v, arrayed=arrayed and v.qualifiers != "patch") for v in variables]

    def value(self, text, bits=32, width=1):
        name = f"%{len(self.lines)}"
        self.lines.append(f"{bits}{f'x{width}' * (width > 1)} {name} = {text}")
        return name

    def constant(self, number):
        return self.value(f"load_const (0x{number:08x})")

    def uniform(self):
        offset = self.constant(4 * self.rng.randrange(16))
        indices = "base=0, range=64, align_mul=4, align_offset=0"
        return self.value(f"@load_push_constant ({offset}) ({indices})")

    def index(self, length):
        if self.rng.random() < 0.85:
            return self.constant(self.rng.randrange(length))
        return self.value(f"umod {self.uniform()}, {self.constant(length)}")

    def deref(self, variable, indices):
        mode = self.modes[variable]
        deref = self.value(f"deref_var &{variable.name} ({mode} {variable.type()})")
        for depth, index in enumerate(indices, 1):
            deref = self.value(f"deref_array &(*{deref})[{index}] ({mode} {variable.type(depth)})")
        return deref

    def own_vertex(self, variable):
        owned = variable.arrayed and self.modes[variable] == "shader_out"
        return [self.value(OWN_VERTEX[self.stage])] if owned else []

    def random_place(self, variable):
        """A deref of a vector or of one of its channels, and its width."""
        indices = self.own_vertex(variable)
        indices += [self.index(length) for length in variable.steps[len(indices) :]]
        if variable.width > 1 and self.rng.random() < 0.25:
            return self.deref(variable, [*indices, self.index(variable.width)]), 1
        return self.deref(variable, indices), variable.width

    def load_text(self, variable, deref):
        if self.stage != "FRAGMENT" or self.modes[variable] != "shader_in":
            return f"@load_deref ({deref}) (access=none)"
        if variable.interpolation == "EXPLICIT":
            return f"@interp_deref_at_vertex ({deref}, {self.index(VERTICES)})"
        shift = self.value("load_const (0x3e000000, 0x3e800000)", width=2)
        return self.rng.choice(
            [
                *[f"@load_deref ({deref}) (access=none)"] * 3,
                f"@interp_deref_at_centroid ({deref})",
                f"@interp_deref_at_sample ({deref}, {self.index(4)})",
                f"@interp_deref_at_offset ({deref}, {shift})",
            ]
        )

    def read(self, variable):
        if variable.interpolation != "EXPLICIT" and self.rng.random() < 0.15:
            variable = self.copy_to_temporary(variable)
        deref, width = self.random_place(variable)
        bits = variable.scalar[2]
        loaded = self.value(self.load_text(variable, deref), bits, width)
        for channel in "xyzw"[:width]:
            source = f"{loaded}.{channel}" if width > 1 else loaded
            convert = {16: "u2u32", 32: "mov", 64: "unpack_64_2x32_split_y"}[bits]
            word = self.value(f"{convert} {source}")
            scaled = self.value(f"imul {self.hash}, {self.constant(31)}")
            self.hash = self.value(f"iadd {scaled}, {word}")

    def copy_to_temporary(self, variable):
        own = self.own_vertex(variable)
        temporary = replace(
            variable, name=f"t{len(self.temporaries)}", arrayed=variable.arrayed and not own
        )
        self.temporaries.append(temporary)
        self.modes[temporary] = "function_temp"
        stars = ["*"] * self.rng.randint(0, len(temporary.lengths))
        source, target = self.deref(variable, own + stars), self.deref(temporary, stars)
        self.lines.append(f"@copy_deref ({target}, {source}) (dst_access=0, src_access=0)")
        return temporary

    def store(self, variable, deref, width, mask):
        *_, bits, convert = variable.scalar
        # Every invocation writes a patch's outputs, so they must all write the same.
        seed = self.uniform() if variable.qualifiers == "patch" else self.hash
        channels = []
        for _ in range(width):
            word = self.value(f"umod {seed}, {self.constant(self.rng.randrange(50, 2000))}")
            channels.append(self.value(f"{convert} {word}", bits))
        gather = f"vec{width}" if width > 1 else "mov"
        data = self.value(f"{gather} {', '.join(channels)}", bits, width)
        self.lines.append(f"@store_deref ({deref}, {data}) (wrmask={mask}, access=none)")

    def fill(self, variable, indices):
        if len(indices) == len(variable.steps):
            deref = self.deref(variable, indices)
            self.store(variable, deref, variable.width, "xyzw"[: variable.width])
            return
        for element in range(variable.steps[len(indices)]):
            self.fill(variable, [*indices, self.constant(element)])

    def overwrite(self, variable):
        deref, width = self.random_place(variable)
        mask = "".join(c for c in "xyzw"[:width] if self.rng.random() < 0.6) or "x"
        self.store(variable, deref, width, mask)

    def sample(self, variables):
        return self.rng.sample(variables, (len(variables) + 1) // 2)

    def text(self):
        private = [v for v in self.outputs if v.qualifiers != "patch"]
        for _ in range(2 if self.stage == "GEOMETRY" else 1):
            for variable in self.sample(self.inputs) * 2:
                self.read(variable)
            for variable in self.outputs:
                self.fill(variable, self.own_vertex(variable))
            for variable in self.sample(private):
                self.overwrite(variable)
                if self.rng.random() < 0.4:
                    self.read(variable)
            if self.stage == "GEOMETRY":
                self.lines.append("@emit_vertex (stream_id=0)")
        return "\n".join(
            [
                f"shader: MESA_SHADER_{self.stage}\n{HEADERS.get(self.stage, '')}",
                *(v.declaration(self.modes[v]) for v in self.inputs + self.outputs),
                "decl_function main () (entrypoint)\n\nimpl main {",
                *(f"decl_var INTERP_MODE_NONE none {v.type()} {v.name}" for v in self.temporaries),
                "block b0:",
                *self.lines,
                "block b1:\n}\n",
            ]
        )


def random_pair(seed):
    """The texts of a producer and of its consumer."""
    rng = random.Random(seed)
    producer, consumer = PAIRS[seed % len(PAIRS)]
    if producer == "VERTEX":
        first = [*random_variables(rng, "a", "VERT_ATTRIB_GENERIC", 8)]
    else:
        first = [] if producer == "MESH" else random_interface(rng, "a", "VERTEX", producer)
    between = random_interface(rng, "b", producer, consumer)
    if consumer == "FRAGMENT":
        last = [*random_variables(rng, "c", "FRAG_RESULT_DATA", 6)]
        last.append(Variable("depth", "FRAG_RESULT_DEPTH"))
    else:
        last = random_interface(rng, "c", consumer, None)
    return Shader(rng, producer, first, between).text(), Shader(rng, consumer, between, last).text()
