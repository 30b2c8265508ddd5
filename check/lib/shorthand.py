"""Expands terse shaders into the text that intrinsic-opt reads, and reads back what --run prints.

Blocks are put in around ifs and loops, numbered in text order. Values may have names (`%sum`), and
`#7` or `#1.5` stands for a 32-bit constant. The accesses that most tests need have short forms:
`store VALUE, BUFFER, OFFSET [ACCESS]`, `load BUFFER, OFFSET [ACCESS]`, `output VALUE`, `input N`.
"""

import re
import struct

MEMORY = "align_mul=4, align_offset=0"
LITERAL = r"#(-?[\d.]+)"


def constant_bits(text):
    return (
        struct.unpack("I", struct.pack("f", float(text)))[0] if "." in text else int(text) % 2**32
    )


def expand_accesses(body, stage):
    result = "FRAG_RESULT_DATA0" if stage == "FRAGMENT" else "VARYING_SLOT_VAR0"
    slot = "VERT_ATTRIB_GENERIC" if stage == "VERTEX" else "VARYING_SLOT_VAR"
    io = "base=0, range=1"
    operand = r"([%#][\w.-]+)"
    forms = {
        rf"\bstore {operand}, {operand}, {operand}(?: (\S+))?": lambda m: (
            f"@store_ssbo ({m[1]}, {m[2]}, {m[3]}) "
            f"(wrmask=x, access={m[4] or 'none'}, {MEMORY}, offset_shift=0)"
        ),
        rf"\bload {operand}, {operand}(?: (\S+))?": lambda m: (
            f"@load_ssbo ({m[1]}, {m[2]}) (access={m[3] or 'none'}, {MEMORY}, offset_shift=0)"
        ),
        rf"\boutput {operand}": lambda m: (
            f"@store_output ({m[1]}, #0) ({io}, wrmask=x, component=0, src_type=float32, "
            f"io location={result} slots=1, xfb(), xfb2())"
        ),
        r"\binput (\d)": lambda m: (
            f"@load_input (#0) ({io}, component=0, dest_type=float32, "
            f"io location={slot}{m[1]} slots=1)"
        ),
    }
    for pattern, expansion in forms.items():
        body = re.sub(pattern, expansion, body)
    return body


def shader(stage, body, declarations=""):
    """`declarations` holds header lines, then variables."""
    body = expand_accesses(body, stage)
    literals = {text: constant_bits(text) for text in re.findall(LITERAL, body)}
    lines = [f"32 %k{bits} = load_const (0x{bits:08x})" for bits in sorted(set(literals.values()))]
    lines += re.sub(LITERAL, lambda m: f"%k{literals[m[1]]}", body).splitlines()

    text, blocks = ["block b0:"], 1
    for line in filter(None, map(str.strip, lines)):
        text.append(line)
        if line.endswith(("{", "}")):
            text.append(f"block b{blocks}:")
            blocks += 1
    code = "\n".join([*text, f"block b{blocks}:"])
    numbers = {name: n for n, name in enumerate(re.findall(r"%(\w+) =", code))}
    code = re.sub(r"%(\w+)", lambda m: f"%{numbers[m[1]]}", code)
    head = "".join(f"{line.strip()}\n" for line in declarations.splitlines() if line.strip())
    return (
        f"shader: MESA_SHADER_{stage}\n{head}decl_function main () (entrypoint)\n\n"
        f"impl main {{\n{code}\n}}\n"
    )


def observations(printed):
    """Maps the subject of each line to its bits: None if undefined, True if it has none."""
    found = {}
    for line in printed.splitlines():
        subject, _, value = line.partition(" = ")
        found[subject] = None if value == "undefined" else int(value[:10], 16) if value else True
    return found
