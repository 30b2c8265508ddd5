"""WebAssembly as wabt knows it. Nothing here reads our definitions."""

import io
import re
from typing import NamedTuple

TYPES = ("i32", "i64", "f32", "f64", "v128")
MODULE_FIELDS = '(memory 1 2) (data "abcdefgh") (data "12345678")\n'
# For each prefix, the opcodes of WebAssembly 2.0's numeric, memory and vector instructions.
GROUPS = {0: range(0x28, 0xC5), 0xFC: range(0x0C), 0xFD: range(0x100)}
CODE_SECTION, END = 10, b"\x0b"


class Instruction(NamedTuple):
    name: str
    params: tuple[str, ...]
    results: tuple[str, ...]
    accesses_memory: bool

    @property
    def plain_immediates(self):
        if self.name == "v128.const":
            return "i32x4 1 2 3 4"
        if self.name.endswith("shuffle"):
            return " ".join(map(str, range(31, 0, -2)))
        return "1" if re.search(r"const|_lane|\.init|\.drop", self.name) else ""


class Function(NamedTuple):
    params: tuple[str, ...]
    results: tuple[str, ...]
    lines: tuple[str, ...]
    locals: tuple[str, ...] = ()

    def __str__(self):
        lists = {"param": self.params, "result": self.results, "local": self.locals}
        header = "".join(f" ({name} {' '.join(types)})" for name, types in lists.items())
        return "\n".join([f"(func{header}", *self.lines, ")\n"])


def instructions(opcode_def):
    """Reads wabt's table of opcodes."""
    for row in re.findall(r"^WABT_OPCODE\((.*)", opcode_def, re.M):
        *types, size, prefix, code, _, name = (cell.strip(' "') for cell in row.split(",")[:9])
        if int(code, 0) in GROUPS.get(int(prefix, 0), ()):
            result, *params = (each.lower() for each in types)
            sides = (tuple(each for each in side if each in TYPES) for side in (params, [result]))
            yield Instruction(name, *sides, size != "0")


def functions_at(lines, functions):
    """Gives those of the functions that have any of these lines, once they are joined.

    Headers do not count: they are all right, but wat2wasm blames one as it recovers from an error.
    """
    owners = [owner for each in functions for owner in [None] + [each] * (len(each.lines) + 1)]
    return {owners[int(line) - 1] for line in lines} - {None}


class Wabt:
    def __init__(self, require, folder):
        self._require, self._folder = require, folder

    def assemble(self, text, status=0):
        (self._folder / "in.wat").write_text(text + MODULE_FIELDS)
        return self._require("wat2wasm")("in.wat", cwd=self._folder, status=status)

    def accepted(self, functions):
        # It validates only once everything parses, and may give up parsing early.
        while (done := self.assemble("".join(map(str, functions)), status=None)).returncode:
            lines = re.findall(r"^in\.wat:(\d+):\d+: error", done.stderr, re.M)
            refused = functions_at(lines, functions)
            assert refused, done.stderr
            functions = [each for each in functions if each not in refused]
        return functions

    def bodies(self, text):
        """Gives the bytes of each function's instructions."""
        self.assemble(text)
        module = io.BytesIO((self._folder / "in.wasm").read_bytes()[8:])
        while _number(module) != CODE_SECTION:
            module.read(_number(module))
        _number(module)
        for _ in range(_number(module)):
            body = io.BytesIO(module.read(_number(module)))
            for _ in range(2 * _number(body)):  # The locals, as counts and types.
                _number(body)
            yield body.read().removesuffix(END)

    def outcomes(self, text):
        """Runs the functions in turn on one memory. Gives each one's results or its trap."""
        exports = (f'(export "{n}" (func {n}))' for n in range(text.count("(func")))
        self.assemble(text + "".join(exports))
        done = self._require("wasm-interp")("--run-all-exports", "in.wasm", cwd=self._folder)
        return done.stdout.splitlines()


def _number(stream):
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte & 0x7F | _number(stream) << 7
