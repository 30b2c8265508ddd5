"""Says LLVM's generic intrinsics in our language, from the records that llvm-tblgen dumps.

Each of TableGen's type constraints becomes a value type, a variable or a `like`. Pointers are
opaque, as they are from LLVM 15 on, and each address space is a class.
"""

import re

SPACES = (0, 1, 3)
POINTERS = [f"pointer{space}" for space in SPACES]
FLOATS = ["float", "bfloat", "ppc_float"]
CLASSES = ["int", *FLOATS, *POINTERS, "token", "metadata"]

# TableGen's names for the types that are not a letter and a size.
VALUE_TYPES = {
    "iAny": {"class": "int"},
    "fAny": {"class": FLOATS},
    "vAny": {"class": ["int", *FLOATS, *POINTERS]},
    "Any": {"class": CLASSES},
    "iPTR": {"class": POINTERS[0], "components": 1},
    "iPTRAny": {"class": POINTERS, "components": 1},
    "token": {"class": "token", "components": 1},
    "MetadataVT": {"class": "metadata", "components": 1},
}
ANY_NUMBER = {"type": "Any", "count": "any"}


def generic_intrinsics(records):
    intrinsics = (records[name] for name in records["!instanceof"]["Intrinsic"])
    return {spelling(each): each for each in intrinsics if not each["TargetPrefix"]}


def spelling(record):
    return record["LLVMName"] or "llvm." + record["!name"].removeprefix("int_").replace("_", ".")


def database(records):
    value_types = dict(VALUE_TYPES)
    intrinsics = {
        record["!name"].removeprefix("int_"): _Signature(records, record, value_types).entry()
        for record in generic_intrinsics(records).values()
    }
    return {
        "format": 1,
        "name": "llvm",
        "classes": dict.fromkeys(CLASSES, ""),
        "value_types": value_types,
        "facts": {"overloaded": {"type": "bool"}},
        "intrinsics": intrinsics,
    }


def _scalar(name):
    kind, size = re.fullmatch(r"([if])(\d+)", name).groups()
    return {"class": {"i": "int", "f": "float"}[kind], "bit_sizes": [int(size)]}


class _Signature:
    def __init__(self, records, record, value_types):
        self._records, self._record, self._value_types = records, record, value_types
        self._where, self._require = {}, []

    def entry(self):
        # LLVM numbers the overloaded types from the results on.
        dests, srcs = self._operands("dest", "RetTypes"), self._operands("src", "ParamTypes")
        is_overloaded = bool(self._where)
        if self._where == {"T0": "Any"} and dests == [{"dest0": "T0"}] and "T0" not in str(srcs):
            # A result of any type may also be void, or a struct, which is several results to us.
            self._where, dests = {}, [{"results": ANY_NUMBER}]
        return {
            "spelling": spelling(self._record),
            "where": self._where,
            "srcs": srcs,
            "dests": dests,
            "require": self._require,
            "facts": {"overloaded": is_overloaded},
        }

    def _operands(self, side, key):
        return [
            {f"{side}{n}": self._shape(self._records[each["def"]], f"{side}.{side}{n}")}
            for n, each in enumerate(self._record[key])
        ]

    def _shape(self, constraint, operand):
        name, model = constraint["VT"]["def"], f"T{constraint.get('Number')}"
        match constraint["!superclasses"][-1]:
            case "LLVMMatchType":
                return model
            case "LLVMScalarOrSameVectorWidth":
                return {"like": model, **_scalar(constraint["ElTy"]["def"])}
            case "LLVMVectorElementType":
                return {"like": model, "components": 1}
            case "LLVMVectorOfAnyPointersToElt":
                return {"like": model, "class": POINTERS, "bit_sizes": "any"}
            case "LLVMPointerToElt":
                return "iPTRAny"
        if name == "isVoid":
            return ANY_NUMBER
        if name not in self._value_types:
            self._value_types[name] = {**_scalar(name), "components": 1}
        if not constraint["isAny"]:
            return name
        if name == "vAny":
            self._require.append(f"{operand}.components > 1")
        variable = f"T{len(self._where)}"
        self._where[variable] = name
        return variable
