"""Writes the straight-line shaders that are too regular to write by hand."""

import re
from collections import Counter

SSBO_STORE = "access=none, align_mul=1, align_offset=0, offset_shift=0"


class Shader:
    """Collects lines, and numbers the values. `str()` gives the text."""

    def __init__(self, *declarations, stage="COMPUTE"):
        self.header = [f"shader: MESA_SHADER_{stage}", "workgroup_size: 1, 1, 1", *declarations]
        self.lines = []
        self.stored = 0

    def value(self, shape, text):
        name = f"%{len(self.lines)}"
        self.lines.append(f"{shape} {name} = {text}")
        return name

    def do(self, text):
        self.lines.append(text)

    def constant(self, *values, bits=32):
        spelt = [f"{value % (1 << bits):#x}" for value in values]
        if bits == 1:
            spelt = ["true" if value & 1 else "false" for value in values]
        return self.value(shape_of(bits, len(values)), f"load_const ({', '.join(spelt)})")

    def load(self, offset=0):
        """A number that only the run knows."""
        place = f"{self.constant(1)}, {self.constant(offset)}"
        return self.value("32", f"@load_ssbo ({place}) (access=readonly, align_mul=4)")

    def observe(self, value, components=1):
        """Stores a value where no other store goes."""
        place = f"{self.constant(0)}, {self.constant(self.stored * 64)}"
        self.do(f"@store_ssbo ({value}, {place}) (wrmask={'xyzw'[:components]}, {SSBO_STORE})")
        self.stored += 1

    def __str__(self):
        start = ["decl_function main () (entrypoint)", "impl main {", "block b0:"]
        return "\n".join([*self.header, *start, *self.lines, "block b999999:", "}", ""])


def shape_of(bits, components):
    return f"{bits}x{components}" if components > 1 else str(bits)


def intrinsics_in(text):
    return Counter(re.findall(r"(?:^|\s)@(\w+)", text))


def operations_in(text):
    return Counter(re.findall(r"%\d+ = (\w+)", text))


def stored_constants(text):
    """The components of what each store_ssbo writes, which must be a constant."""
    constants = dict(re.findall(r"(%\d+) = load_const \((.*?)\)", text))
    return [
        [int(part.split()[0], 16) for part in constants[name].split(", ")]
        for name in re.findall(r"@store_ssbo \((%\d+)", text)
    ]
