"""Functions to put to both wabt and the example: single calls, and programs to optimise."""

import itertools
import re

from wasm_judge import TYPES, Function

INTEGERS = """0 -0 +1 -1 63 64 -64 -65 127 128 0x7fffffff -2147483648 -2147483649 4294967295
    4294967296 0xFFFFffff -0x80000000 9223372036854775807 -9223372036854775808 -9223372036854775809
    18446744073709551615 18446744073709551616 007 0x x 1.0"""
FLOATS = """0 -0 1 +1.5 0.1 1. 1e10 1E-7 16777217 1e21 3.4028235e38 3.4028236e38 1e-45 1e-50 5e-324
    1.7976931348623157e308 1e309 1.00000005960464477539062500001 inf -inf +inf nan -nan nan:0x1
    nan:0x0 nan:0x7fffff nan:0x800000 nan:0xfffffffffffff nan:0x10000000000000 1e 1f x"""
ACCESSES = [f"align={n}" for n in (0, 1, 2, 3, 4, 8, 16, 32)]
ACCESSES += [f"offset={n}" for n in (0, 127, 128, "0xffffffff", 1 << 32, -1)]
ACCESSES += ["offset=300 align=1", "offset=1 offset=2"]
LANES = ["0", "1", "2", "3", "4", "7", "8", "15", "16", "256"]


def call(instruction, immediates=None, **changes):
    """A function that passes its parameters to one instruction."""
    text = instruction.plain_immediates if immediates is None else immediates
    name, params, results, _ = instruction._replace(**changes)
    gets = (f"local.get {n}" for n in range(len(params)))
    return Function(params, results, (*gets, f"{name} {text}"))


def with_other_operands(instruction):
    params = instruction.params
    for type_ in TYPES:
        yield call(instruction, results=(type_,))
        for n in range(len(params)):
            yield call(instruction, params=(*params[:n], type_, *params[n + 1 :]))
    yield call(instruction, results=())
    yield call(instruction, params=params[1:])
    yield call(instruction, params=("i32", *params))


def with_other_immediates(instruction):
    name, plain = instruction.name, instruction.plain_immediates
    texts = ["", f"{plain} 1", f"offset=4 {plain}"]
    if instruction.accesses_memory:
        texts += [f"{each} {plain}" for each in ACCESSES]
    if "_lane" in name:
        texts += LANES
    elif name == "v128.const":
        texts += ["i32x4 1 2 3", *(f"i32x4 1 {each} 3 4" for each in INTEGERS.split())]
    elif name.endswith("const"):
        texts += (INTEGERS if name.startswith("i") else FLOATS).split()
    elif name.endswith("shuffle"):
        texts += [f"{'0 ' * 15}{last}" for last in ("", 31, 32, 256)]
    return (call(instruction, text) for text in texts)


def _extremes(type_):
    """Zero, and all ones: an address out of bounds, or a NaN."""
    if type_ == "v128":
        return [f"v128.const i32x4{lane * 4}" for lane in (" 0", " -1")]
    return [f"{type_}.const 0", f"{type_}.const {'nan' if type_[0] == 'f' else -1}"]


class Programs:
    """Programs without parameters, whose operands are small enough to be addresses that collide."""

    def __init__(self, random, instructions):
        self._random, self._instructions = random, instructions
        self._stateful = [
            each for each in instructions if re.search(r"load|store|memory|data", each.name)
        ]

    def _constant(self, type_):
        draw = self._random.randrange
        if type_ == "v128":
            return f"v128.const i32x4 {' '.join(str(draw(1 << 30)) for _ in range(4))}"
        return f"{type_}.const {draw(1, 8)}{'.5' * (type_[0] == 'f')}"

    def _use(self, instruction, operands):
        return (*operands, f"{instruction.name} {instruction.plain_immediates}")

    def _use_on_constants(self, instruction):
        return self._use(instruction, map(self._constant, instruction.params))

    def both_ways_round(self):
        for each in self._instructions:
            if len(each.params) == 2 and len(set(each.params)) == 1:
                a, type_ = self._constant(each.params[0]), each.params[0]
                for b in (self._constant(type_), *_extremes(type_)):
                    lines = self._use(each, [a, b]) + self._use(each, [b, a])
                    yield Function((), each.results * 2, lines)

    def unused(self):
        for each in self._instructions:
            for operands in itertools.product(*map(_extremes, each.params)):
                yield Function((), (), self._use(each, operands) + ("drop",) * len(each.results))

    def twice_around_another(self):
        for outer in self._stateful:
            for inner in self._stateful:
                twice, between = self._use_on_constants(outer), self._use_on_constants(inner)
                between += ("drop",) * len(inner.results)
                lines = (*twice, *between, *twice, "i32.const 0", "v128.load")
                yield Function((), (*outer.results * 2, "v128"), lines)

    def at_random(self):
        return (self._random_function() for _ in range(150))

    def _random_function(self):
        """Statements whose expressions often recur, with stores and locals in between."""
        choice, known = self._random.choice, {type_: [] for type_ in TYPES}

        def expression(type_, depth):
            local, kind = TYPES.index(type_), self._random.random()
            if kind < 0.35 and known[type_]:
                return choice(known[type_])
            if depth == 0 or kind < 0.45:
                return (choice((self._constant(type_), f"local.get {local}")),)
            if kind < 0.5:
                return (*expression(type_, depth - 1), f"local.tee {local}")
            if kind < 0.55:
                return (*operands((type_, type_, "i32"), depth - 1), "select")
            pool = choice((self._instructions, self._stateful))
            known[type_].append(use([each for each in pool if each.results == (type_,)], depth))
            return known[type_][-1]

        def operands(types, depth):
            return [line for type_ in types for line in expression(type_, depth)]

        def use(candidates, depth):
            instruction = choice(candidates)
            is_stateful = instruction in self._stateful
            address = [self._constant("i32")] if is_stateful and instruction.params else []
            rest = operands(instruction.params[len(address) :], depth - 1)
            return self._use(instruction, address + rest)

        lines, results = [], []
        for type_ in self._random.choices(TYPES, k=12):
            ending = choice((None, None, "drop", f"local.set {TYPES.index(type_)}"))
            lines += [*expression(type_, 3), *[ending] * bool(ending)]
            results += [type_] * (not ending)
            if self._random.random() < 0.3:
                lines += use([each for each in self._stateful if "store" in each.name], 2)
        return Function((), tuple(results), tuple(lines), TYPES)
