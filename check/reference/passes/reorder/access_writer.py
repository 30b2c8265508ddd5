"""Writes shaders that are dense with memory accesses, and with what orders them."""

import random

HEADERS = {
    "fragment": ["shader: MESA_SHADER_FRAGMENT"],
    "compute": ["shader: MESA_SHADER_COMPUTE", "workgroup_size: 8, 1, 1", "shared_size: 4096"],
}
RESULTS = 9  # the buffer that takes every loaded value, so that a wrong one is seen


class AccessWriter:
    def __init__(self, stage="fragment"):
        self.stage = stage
        self.lines = []
        self.num_values = self.num_blocks = 0
        self.loaded = []

    def text(self):
        restricted = "decl_var ssbo INTERP_MODE_NONE restrict Own own (~0, 0, 2)"
        start = [restricted, "decl_function main () (entrypoint)", "impl main {", "block b0:"]
        end = [f"block b{self.num_blocks + 1}:", "}", ""]
        return "\n".join([*HEADERS[self.stage], *start, *self.lines, *end])

    def empty_if(self, condition):
        for line in (f"if {condition} {{", "} else {", "}"):
            self.num_blocks += 1
            self.lines += [line, f"block b{self.num_blocks}:"]

    def value(self, text, shape="32"):
        self.num_values += 1
        self.lines.append(f"{shape} %{self.num_values} = {text}")
        return f"%{self.num_values}"

    def const(self, number):
        return self.value(f"load_const (0x{number:08x})")

    def add(self, x, number):
        return self.value(f"iadd {x}, {self.const(number)}")

    def load(self, buffer, offset, shape="32", indices="align_mul=4"):
        """`buffer` is a number, or None for shared memory."""
        call = f"@load_shared ({offset})"
        if buffer is not None:
            call = f"@load_ssbo ({self.const(buffer)}, {offset})"
        self.loaded.append(self.value(f"{call} ({indices})", shape))
        return self.loaded[-1]

    def store(self, data, buffer, offset, indices="align_mul=4"):
        call = f"@store_shared ({data}, {offset})"
        if buffer is not None:
            call = f"@store_ssbo ({data}, {self.const(buffer)}, {offset})"
        self.lines.append(f"{call} ({indices})")

    def barrier(self, semantics="ACQ|REL", modes="ssbo"):
        scopes = "execution_scope=NONE, memory_scope=DEVICE"
        self.lines.append(f"@barrier ({scopes}, mem_semantics={semantics}, mem_modes={modes})")


class RandomAccesses(AccessWriter):
    """Accesses of every size crowd into a few bytes that each invocation has to itself."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        super().__init__(self.random.choice(list(HEADERS)))
        lane = self.value("@load_subgroup_invocation")
        if self.stage == "compute":
            lane = self.value("@load_local_invocation_index")
        self.start = self.value(f"imul {lane}, {self.const(64)}")
        buffers = [0, 1, 2, None] if self.stage == "compute" else [0, 1, 2]
        self.buffers = self.random.sample(buffers, self.random.randint(1, 2))
        self.bit_sizes = self.random.choice([[32], [32, 64], [8, 16], [8, 16, 32, 64]])
        steps = [self.random_load, self.random_store, self.random_atomic, self.random_fence]
        for step in self.random.choices(steps, [10, 10, 1, 1], k=24):
            step()
        for i, value in enumerate(self.loaded):
            offset = self.add(self.start, 4096 * i)
            self.store(value, RESULTS, offset, "access=volatile, align_mul=8")

    def place(self, bit_size):
        offset = self.random.randrange(0, 24, bit_size // 8)
        alignment = self.random.choice([bit_size // 8, 16])
        access = self.random.choices(["none", "volatile"], [15, 1])[0]
        indices = f"access={access}, align_mul={alignment}, align_offset={offset % alignment}"
        return self.random.choice(self.buffers), self.add(self.start, offset), indices

    def shape(self):
        bit_size, width = self.random.choice(self.bit_sizes), self.random.choice([1, 1, 1, 2, 3, 4])
        return bit_size, width, f"{bit_size}x{width}" if width > 1 else str(bit_size)

    def random_load(self):
        bit_size, _, shape = self.shape()
        buffer, offset, indices = self.place(bit_size)
        self.load(buffer, offset, shape, indices)

    def random_store(self):
        bit_size, width, shape = self.shape()
        numbers = (f"0x{self.random.getrandbits(bit_size):0{bit_size // 4}x}" for _ in range(width))
        data = self.value(f"load_const ({', '.join(numbers)})", shape)
        mask = self.random.randrange(1, 1 << width)
        channels = "".join(name for i, name in enumerate("xyzw") if mask >> i & 1)
        buffer, offset, indices = self.place(bit_size)
        self.store(data, buffer, offset, f"wrmask={channels}, {indices}")

    def random_atomic(self):
        buffer, offset, _ = self.place(32)
        call = f"@shared_atomic ({offset}, {self.const(3)})"
        if buffer is not None:
            call = f"@ssbo_atomic ({self.const(buffer)}, {offset}, {self.const(3)})"
        self.loaded.append(self.value(f"{call} (atomic_op=iadd)"))

    def random_fence(self):
        if self.stage == "fragment":
            condition = self.value(f"ult {self.start}, {self.const(128)}", "1")
            self.lines.append(f"@{self.random.choice(['terminate_if', 'demote_if'])} ({condition})")
        else:
            semantics = self.random.choice(["ACQ", "REL", "ACQ|REL"])
            self.barrier(semantics, self.random.choice(["ssbo", "shared"]))
