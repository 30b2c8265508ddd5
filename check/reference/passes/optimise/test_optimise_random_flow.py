"""Random control flow of kinds that the corpus lacks, through each pass under --verify."""

import os
import random

import pytest
from flow_writer import FlowWriter
from verification import verify

NUM_SHADERS = int(os.environ.get("RANDOM_FLOW_SHADERS", "60"))
VARIABLES = "abc"
PASSES = [
    *["copy-prop", "dce", "cse", "constant-fold", "undef", "dead-cf", "remove-phis"],
    *["peephole-select", "conditional-discard"],
]


class RandomShader(FlowWriter):
    """Every loop counts in the variable `turns`, and so ends."""

    def __init__(self, seed):
        super().__init__([*VARIABLES, "turns"])
        self.random = random.Random(seed)
        self.vars.update(a=self.varying(), b=self.uniform(0))
        self.position = self.value(f"u2f32 {self.vars['a']}")
        self.statements(8)
        if not self.jumped:
            for slot, name in enumerate(self.random.sample(VARIABLES, 2)):
                self.output(self.vars[name], slot)

    def operand(self):
        if self.random.random() < 0.25:
            return self.const(self.random.randrange(4))
        return self.vars[self.random.choice(VARIABLES)]

    def condition(self):
        if self.random.random() < 0.15:
            return self.value(f"load_const ({self.random.choice(['true', 'false'])})", "1")
        bit = self.value(f"iand {self.operand()}, {self.const(self.random.choice([1, 2]))}")
        return self.compare(bit, 1)

    def expression(self):
        x, y = self.operand(), self.operand()
        makers = {
            lambda: x: 3,
            lambda: self.value(f"{self.random.choice(['iadd', 'ixor', 'isub'])} {x}, {y}"): 8,
            lambda: self.value(f"mov {self.value(f'vec2 {x}, {y}', '32x2')}.y"): 2,
            lambda: self.value(f"@reduce ({x}) (reduction_op=iadd, cluster_size=0)"): 1,
            lambda: self.value(f"@ballot ({self.condition()})"): 1,
            lambda: self.load(0, self.random.choice(["none", "volatile", "reorderable"])): 2,
            lambda: self.uniform(4): 1,
            lambda: self.value(f"@ddx ({self.position})"): 0.2,
            lambda: self.value("undefined"): 0.1,
            lambda: self.never_undefined(x): 1,
        }
        return self.pick(makers)

    def never_undefined(self, x):
        always = self.value(f"ieq {x}, {x}", "1")
        return self.value(f"bcsel {always}, {x}, {self.value('undefined')}")

    def pick(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]()

    def assign(self):
        self.vars[self.random.choice(VARIABLES)] = self.expression()

    def kill(self):
        kind = self.random.choice(["demote", "terminate"])
        guard, own = self.condition(), self.condition()
        self.begin_if(guard)
        if self.random.random() < 0.5:
            self.lines.append(f"@{kind}_if ({own})")
        self.begin_else()
        if self.random.random() < 0.5:
            self.lines.append(f"@{kind}")
        self.end_if()

    def leave(self):
        loop = self.innermost_loop()
        kinds = ["break", "continue"] * 3 if loop else []
        if not (loop and loop.has_latch):
            self.jump(self.random.choice([*kinds, "halt", "return"]))

    def branch(self):
        self.begin_if(self.condition(), self.random.choice(["", "", "", "flatten"]))
        self.statements(self.random.choice([0, 1, 1, 2, 3]))
        self.begin_else()
        self.statements(self.random.choice([0, 0, 1, 2]))
        self.end_if()

    def loop(self):
        self.begin_loop()
        self.vars["turns"] = self.value(f"iadd {self.vars['turns']}, {self.const(1)}")
        more = self.compare(self.vars["turns"], 4 * len(self.open) + self.random.randrange(4))
        self.jump_if(self.value(f"inot {more}", "1"), "break")
        self.statements(self.random.randrange(4))
        if self.random.random() < 0.25:
            self.begin_latch()
            self.statements(1)
        self.end_loop()

    def statements(self, count):
        room = max(0, 4 - len(self.open))
        weights = {
            self.assign: 6,
            lambda: self.output(self.operand(), 2): 1,
            self.kill: 0.6,
            self.leave: 1.5 if self.open else 0,
            self.branch: 1.5 * room,
            self.loop: 0.4 * room,
        }
        for _ in range(count):
            if not self.jumped:
                self.pick(weights)


@pytest.fixture(scope="module")
def shaders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flow")
    for seed in range(NUM_SHADERS):
        (folder / f"{seed}.nir").write_text(RandomShader(seed).text())
    return sorted(folder.iterdir())


def test_passes_in_random_orders(intrinsic_opt, shaders):
    def order_for(file):
        return "-p", ",".join(random.Random(file.stem).sample(PASSES * 2, 2 * len(PASSES)))

    tallies = verify(intrinsic_opt, None, shaders, arguments_for=order_for)
    assert [name for name in PASSES if not tallies[name].conclusive] == []


def test_optimize_reaches_a_fixed_point(intrinsic_opt, shaders):
    tally = verify(intrinsic_opt, "optimize,optimize", shaders)["optimize"]
    assert len(tally.unchanged) == len(shaders)
    assert len(tally.compared) >= 0.8 * len(shaders)


@pytest.mark.parametrize("before", ["", "remove-phis,", "optimize,"])
def test_values_called_uniform_are(intrinsic_opt, shaders, before):
    tally = verify(intrinsic_opt, before + "divergence", shaders)["uniformity"]
    assert len(tally.conclusive) >= 0.8 * len(shaders)
