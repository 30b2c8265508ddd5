"""Seeded calls of LLVM's intrinsics, right and wrong. They are drawn from TableGen's records, not
from our database, so that what it would refuse is tried too."""

import operator
from typing import NamedTuple

from llvm_definitions import SPACES


class Type(NamedTuple):
    element: str
    value_class: str
    bit_size: int = 0
    components: int = 1

    def __str__(self):
        return self.element if self.components == 1 else f"<{self.components} x {self.element}>"

    def times(self, components):
        return self._replace(components=components)


class Call(NamedTuple):
    name: str
    dests: tuple[Type, ...]
    srcs: tuple[Type, ...]

    def __str__(self):
        dests, srcs = (", ".join(map(str, side)) for side in (self.dests, self.srcs))
        result = f"{{{dests}}}" if len(self.dests) > 1 else dests or "void"
        return f"{self.name} {result} ({srcs})"

    def with_each(self, change):
        """Yields the call with each operand in turn replaced by the list that `change` gives."""
        for side in ("dests", "srcs"):
            types = getattr(self, side)
            for n, each in enumerate(types):
                yield self._replace(**{side: (*types[:n], *change(each), *types[n + 1 :])})

    def can_be_written(self):
        barred = (METADATA, TOKEN) if len(self.dests) > 1 else (METADATA,)
        return not any(each in barred for each in self.dests)


INTS = [Type(f"i{size}", "int", size) for size in (1, 7, 8, 16, 32, 64, 128)]
IEEE = {"half": 16, "float": 32, "double": 64, "x86_fp80": 80, "fp128": 128}
FLOATS = [Type(name, "float", size) for name, size in IEEE.items()]
FLOATS += [Type("bfloat", "bfloat", 16), Type("ppc_fp128", "ppc_float", 128)]
POINTERS = [Type(f"ptr addrspace({space})", f"pointer{space}", 64) for space in SPACES]
TOKEN, METADATA = Type("token", "token"), Type("metadata", "metadata")
ELEMENTS = INTS + FLOATS + POINTERS
WIDTHS = (1, 2, 3, 4)


def _shapes(elements, widths=WIDTHS):
    return [element.times(width) for element in elements for width in widths]


EVERY_TYPE = [*_shapes(ELEMENTS), TOKEN, METADATA]
CHOICES = {
    "iAny": _shapes(INTS),
    "fAny": _shapes(FLOATS),
    "vAny": _shapes(ELEMENTS, WIDTHS[1:]),
    "Any": _shapes(ELEMENTS),
    "iPTRAny": POINTERS,
    "iPTR": POINTERS[:1],
    "token": [TOKEN],
    "MetadataVT": [METADATA],
    "f64": [Type("double", "float", 64)],
} | {each.element: [each] for each in INTS}


def right_call(random, name, record, records):
    sides = [[records[each["def"]] for each in record[key]] for key in ("RetTypes", "ParamTypes")]
    slots = [each for side in sides for each in side if each["isAny"]]
    overloads = [random.choice(CHOICES[each["VT"]["def"]]) for each in slots]
    unused = iter(overloads)

    def draw(constraint):
        model = overloads[constraint["Number"]] if "Number" in constraint else None
        match constraint["!superclasses"][-1], constraint["VT"]["def"]:
            case "LLVMMatchType", _:
                return [model]
            case "LLVMScalarOrSameVectorWidth", _:
                return [CHOICES[constraint["ElTy"]["def"]][0].times(model.components)]
            case "LLVMVectorElementType", _:
                return [model.times(1)]
            case "LLVMVectorOfAnyPointersToElt", _:
                return [random.choice(POINTERS).times(model.components)]
            case "LLVMPointerToElt", _:
                return [random.choice(POINTERS)]
            case _, "isVoid":
                return random.sample(EVERY_TYPE, random.randrange(3))
            case _, type_name:
                return [next(unused) if constraint["isAny"] else random.choice(CHOICES[type_name])]

    return Call(name, *(tuple(type_ for each in side for type_ in draw(each)) for side in sides))


def near_misses(random, call):
    """Yields calls that differ from a right one in one place. Many are wrong, but not all."""

    def in_one_part(old):
        near = (new for new in EVERY_TYPE if sum(map(operator.ne, old[1:], new[1:])) == 1)
        return [random.choice(list(near))]

    def throughout(old, new):
        sides = (tuple(new if each == old else each for each in side) for side in call[1:])
        return Call(call.name, *sides)

    yield from call.with_each(in_one_part)
    yield from call.with_each(lambda _: [random.choice(EVERY_TYPE)])
    yield from call.with_each(lambda _: [])
    for old in dict.fromkeys(call.dests + call.srcs):
        yield throughout(old, *in_one_part(old))
        yield throughout(old, random.choice(EVERY_TYPE))
    yield call._replace(srcs=(*call.srcs, random.choice(EVERY_TYPE)))
    yield call._replace(dests=(*call.dests, random.choice(EVERY_TYPE)))
