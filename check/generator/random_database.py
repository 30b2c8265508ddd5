"""Random databases and calls, with a plain evaluation of their rules to judge the generator by.

Each expression is made as a pair: its text, and a Python function that evaluates it directly for
one call. The functions know nothing of folding, sharing or residuals, and use no generator code.
"""

import json
import operator
from types import SimpleNamespace

EDGES = [0, 1, 2, 3, 7, 32, 63, 64, -1, -8, 2**31, 2**32 - 1, 2**63 - 1, -(2**63)]
SPACES = {"heap": -1, "stack": 0, "tile": 5}
ACCESS = {"coherent": 1, "volatile": 2, "both": 3}
ROLES = ["value", "from"]
VOCABULARY = {
    "name": "t",
    "flags": {"A": "", "B": ""},
    "types": {
        "space": {"enum": SPACES},
        "access": {"bits": ACCESS},
        "packed": {
            "fields": {
                "low": {"offset": 0, "width": 5},
                "signed": {"offset": 28, "width": 9, "type": "int32"},
            }
        },
    },
    "indices": {
        "BASE": {"type": "int32"},
        "WIDE": {"type": "packed"},
        "ACCESS": {"type": "access"},
    },
    "roles": dict.fromkeys(ROLES, ""),
    "facts": {
        "cost": {"type": "int64"},
        "reads": {"type": "space", "default": "stack"},
        "like": {"type": "intrinsic"},
        "safe": {"type": "condition", "default": "context.n > 2"},
        "weight": {"type": "uint8", "of": "source", "default": 1},
    },
    "context": {
        "m": {"type": "int64"},
        "n": {"type": "int64"},
        "known": {"type": "bool", "of": "source"},
    },
}


def signed(number, bits=64):
    return (number + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
}
SHIFTS = {
    "<<": lambda a, b: a << b if 0 <= b < 64 else 0,
    ">>": lambda a, b: a >> b if 0 <= b < 64 else 0,
}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class Expressions:
    """Makes (text, function of a call) pairs of each type. Every read is guarded by `has`."""

    def __init__(self, random):
        self.random = random
        self.tables = {"bool": [], "int64": [], "space": []}
        self.variables = []
        self.reads_conditions = False

    def make(self, type_, depth):
        leaves, branches = {
            "bool": (self.boolean_leaves, [self.logic, self.compare, self.member, self.quantify]),
            "int64": (self.integer_leaves, [self.arithmetic, self.arithmetic, self.shift]),
            "space": (self.space_leaves, []),
        }[type_]
        if depth == 0 or self.random.random() < 0.15:
            return self.random.choice(leaves() + self.tables[type_][-2:])
        return self.random.choice([*branches, lambda d: self.choose(type_, d)])(depth - 1)

    def boolean_leaves(self):
        flag, role = self.random.choice("AB"), self.random.choice(ROLES)
        member, mask = self.random.choice(list(ACCESS.items()))
        leaves = [
            (f"flags.{flag}", lambda c: flag in c.op["flags"]),
            ("has(dest)", lambda c: bool(c.op["dests"])),
            (
                f"(has(facts.like) and facts.like.flags.{flag})",
                lambda c: "like" in c.facts and flag in c.ops[c.facts["like"]]["flags"],
            ),
            (
                f"(has(index.ACCESS) and '{member}' in index.ACCESS)",
                lambda c: "ACCESS" in c.index and c.index["ACCESS"] & mask == mask,
            ),
            (
                f"(has(src.{role}) and src.{role}.present and src.{role}.known)",
                lambda c: any(s.name == role and s.components and s.known for s in c.srcs),
            ),
        ]
        if self.reads_conditions:
            leaves.append(("facts.safe", lambda c: c.safe(c)))
        for name in self.variables:
            other = self.random.choice(self.variables)
            leaves.append((f"{name}.known", lambda c, v=name: c.bound[v].known))
            if other[0] == name[0]:
                same = lambda c, v=name, w=other: c.bound[v] is c.bound[w]  # noqa: E731
                leaves.append((f"({name} == {other})", same))
        return leaves

    def integer_leaves(self):
        number = self.random.choice(EDGES)
        leaves = [
            (f"({number})", lambda c: number),
            ("context.m", lambda c: c.m),
            ("context.n", lambda c: c.n),
            ("(facts.cost if has(facts.cost) else 3)", lambda c: c.facts.get("cost", 3)),
            (
                "(index.BASE if has(index.BASE) else 0)",
                lambda c: signed(c.index.get("BASE", 0), 32),
            ),
            (
                "(index.WIDE.signed - index.WIDE.low if has(index.WIDE) else 0)",
                lambda c: signed(c.index.get("WIDE", 0) >> 28, 9) - c.index.get("WIDE", 0) % 32,
            ),
        ]
        for name in self.variables:
            what = self.random.choice(["components", "bit_size", "weight"])
            leaves += [(f"{name}.{what}", lambda c, v=name, w=what: getattr(c.bound[v], w))] * 2
        return leaves

    def space_leaves(self):
        name, number = self.random.choice(list(SPACES.items()))
        reads = ("facts.reads", lambda c: SPACES[c.facts.get("reads", "stack")])
        return [(f"'{name}'", lambda c: number), reads]

    def choose(self, type_, depth):
        (test, holds), (a, f), (b, g) = (self.make(t, depth) for t in ("bool", type_, type_))
        return f"({a} if {test} else {b})", lambda c: f(c) if holds(c) else g(c)

    def logic(self, depth):
        (a, f), (b, g), (d, h) = (self.make("bool", depth) for _ in range(3))
        return self.random.choice(
            [
                (f"(not {a})", lambda c: not f(c)),
                (f"({a} and {b} or {d})", lambda c: (f(c) and g(c)) or h(c)),
                (f"({a} or not {b})", lambda c: f(c) or not g(c)),
                (f"({a} == {b})", lambda c: f(c) == g(c)),
                (f"({a} ^ {b} & {d})", lambda c: f(c) != (g(c) and h(c))),
            ]
        )

    def compare(self, depth):
        (a, f), (b, g), (d, h) = (self.make("int64", depth) for _ in range(3))
        (x, p), (y, q) = self.random.choices(list(COMPARISONS.items()), k=2)
        if self.random.random() < 0.7:
            return f"({a} {x} {b})", lambda c: p(f(c), g(c))
        return f"({a} {x} {b} {y} {d})", lambda c: p(f(c), g(c)) and q(g(c), h(c))

    def member(self, depth):
        (a, f), (b, g) = self.make("int64", depth), self.make("int64", 0)
        (s, space), (fact, reads) = self.make("space", depth), self.space_leaves()[1]
        return self.random.choice(
            [
                (f"({a} in [0, 1, -1])", lambda c: f(c) in (0, 1, -1)),
                (f"({a} not in ({b}, 2))", lambda c: f(c) not in (g(c), 2)),
                (f"({s} < {fact})", lambda c: space(c) < reads(c)),
            ]
        )

    def quantify(self, depth):
        side, combine = (
            self.random.choice(["srcs", "srcs", "dests"]),
            self.random.choice([any, all]),
        )
        name = f"{side[0]}{len(self.variables)}"
        self.variables.append(name)
        (body, f), (test, g) = self.make("bool", depth), self.make("bool", 0)
        self.variables.pop()

        def cases(call):
            for operand in getattr(call, side):
                inner = SimpleNamespace(**vars(call) | {"bound": call.bound | {name: operand}})
                if operand.components and g(inner):
                    yield f(inner)

        text = f"{combine.__name__}({body} for {name} in {side} if {test})"
        return text, lambda c: combine(cases(c))

    def arithmetic(self, depth):
        (a, f), (b, g) = self.make("int64", depth), self.make("int64", depth)
        symbol, operate = self.random.choice(list(ARITHMETIC.items()))
        sign, apply = self.random.choice([("", int), ("-", operator.neg), ("~", operator.inv)])
        return f"({sign}{a} {symbol} {b})", lambda c: signed(operate(signed(apply(f(c))), g(c)))

    def shift(self, depth):
        (a, f), (b, g) = self.make("int64", depth), self.make("int64", 0)
        # A constant count out of range is an error, so only the call may give one.
        count, h = self.random.choice(
            [("context.n", lambda c: c.n), (f"({b} & 63)", lambda c: g(c) & 63)]
        )
        symbol, operate = self.random.choice(list(SHIFTS.items()))
        return f"({a} {symbol} {count})", lambda c: signed(operate(f(c), h(c)))


class RandomDatabase:
    """`text` is the definitions; `plain[table](call)` is what the rules say for a call."""

    def __init__(self, random, intrinsics, tables):
        self.random, self.expressions = random, Expressions(random)
        self.conditions, self.plain = {}, {}
        self.names = [f"op{number:02}" for number in range(intrinsics)]
        self.ops = {name: self.intrinsic(name) for name in self.names}
        self.expressions.reads_conditions = True
        self.tables = {f"t{number}": self.table(f"t{number}") for number in range(tables)}
        self.text = json.dumps(VOCABULARY | {"intrinsics": self.ops, "tables": self.tables})

    def some(self, things):
        return self.random.sample(things, self.random.randint(0, len(things)))

    def shapes(self, names, may_be_optional):
        shapes = [
            {
                "components": self.random.choice([1, 2, "vec", "any"]),
                "bit_sizes": self.some([16, 32]),
                "facts": dict(self.some([("weight", self.random.randint(0, 3))])),
            }
            for _ in names
        ]
        for shape in self.some(shapes) if may_be_optional else []:
            shape["optional"] = True
        if names and names[-1] not in ROLES and self.random.random() < 0.6:
            shapes[-1]["count"] = "any"
        return [{name: shape} for name, shape in zip(names, shapes, strict=True)]

    def intrinsic(self, name):
        safe, self.conditions[name] = self.expressions.make("bool", 1)
        facts = [
            ("cost", self.random.choice(EDGES)),
            ("reads", self.random.choice(list(SPACES))),
            ("like", self.random.choice(self.names)),
            ("safe", safe),
        ]
        return {
            "srcs": self.shapes(self.some([*ROLES, "rest"]), may_be_optional=True),
            "dests": self.shapes(self.some(["low", "high"]), may_be_optional=False),
            "indices": self.some(["BASE", "WIDE", "ACCESS"]),
            "flags": self.some(["A", "B"]),
            "facts": dict(self.some(facts)),
        }

    def table(self, name):
        make, type_ = self.expressions.make, self.random.choice(["bool", "bool", "int64", "space"])
        rules = [(make("bool", 2), make(type_, 2)) for _ in range(self.random.randint(0, 2))]
        rules.append((("true", lambda c: True), make(type_, 2)))
        odd_one, (override, overridden) = self.random.choice(self.names), make(type_, 1)
        self.ops[odd_one].setdefault("overrides", {})[name] = {"then": override, "because": "x"}

        def plain(call):
            if call.name == odd_one:
                return overridden(call)
            return next(then(call) for (_, when), (_, then) in rules if when(call))

        if len(self.plain) < 4:  # More, reading each other, would outgrow the limit on size.
            self.expressions.tables[type_].append((f"tables.{name}", plain))
        self.plain[name] = plain
        return {"type": type_, "rules": [{"when": w, "then": t} for (w, _), (t, _) in rules]}

    def call(self, name):
        """Makes a call that has the intrinsic's shape."""
        op, width = self.ops[name], self.random.randint(1, 4)
        bits = {"BASE": 32, "WIDE": 37, "ACCESS": 2}
        return SimpleNamespace(
            name=name,
            op=op,
            ops=self.ops,
            facts=op["facts"],
            safe=self.conditions[name] if "safe" in op["facts"] else lambda c: c.n > 2,
            width=width,
            srcs=list(self.operands(op["srcs"], width)),
            dests=list(self.operands(op["dests"], width)),
            index={index: self.random.getrandbits(bits[index]) for index in op["indices"]},
            m=self.random.choice(EDGES),
            n=self.random.choice(EDGES),
            bound={},
        )

    def operands(self, declared, width):
        for ((name, shape),) in (entry.items() for entry in declared):
            for _ in range(self.random.randint(0, 3) if "count" in shape else 1):
                components = {"vec": width, "any": 3}.get(shape["components"], shape["components"])
                is_left_out = "optional" in shape and self.random.random() < 0.4
                yield SimpleNamespace(
                    name=name,
                    components=0 if is_left_out else components,
                    bit_size=self.random.choice(shape["bit_sizes"] or [8, 64]),
                    weight=shape["facts"].get("weight", 1),
                    known=self.random.random() < 0.5,
                )


def index_words(call):
    for name, value in call.index.items():
        yield from (value % 2**32, value >> 32) if name == "WIDE" else (value,)
