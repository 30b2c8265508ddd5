"""Says SPIR-V's instructions in our language, from Khronos's machine-readable grammar.

An id is a source, and an immediate of one word is an index. Any other immediate has to be a source
too, of class `literal` or `string`: the database then knows its place, but the client keeps its
value. `unsaid` names each such loss.
"""

from collections import Counter, defaultdict

WORDS = ("LiteralInteger", "LiteralExtInstInteger", "LiteralSpecConstantOpInteger")
VOCABULARY = {
    "format": 1,
    "name": "spirv",
    "classes": {"id": "A value or a type.", "literal": "A number.", "string": "A text."},
    "facts": {
        "opcode": {"type": "uint16", "key": True},
        "needs_one_of": {"type": "Capabilities"},
    },
    "context": {"declared": {"type": "Capabilities"}},
    "tables": {
        "available": {
            "type": "bool",
            "safe": False,
            "rules": [
                {"when": "not has(facts.needs_one_of)", "then": True},
                {"then": "any(each in context.declared for each in facts.needs_one_of)"},
            ],
        }
    },
}


class Conversion:
    def __init__(self, grammar):
        self._kinds = {kind["kind"]: kind for kind in grammar["operand_kinds"]}
        self._indices = {}
        self.unsaid = defaultdict(set)
        """For each thing that the language cannot say, the instructions that have it."""
        by_opcode = defaultdict(list)
        for instruction in grammar["instructions"]:
            by_opcode[instruction["opcode"]].append(instruction)
        intrinsics = {
            first["opname"].removeprefix("Op"): self._entry(first, others)
            for first, *others in by_opcode.values()
        }
        types = {name: _type(kind) for name, kind in self._kinds.items() if "enumerants" in kind}
        types["Capabilities"] = {"set_of": "Capability"}
        self.database = VOCABULARY | {
            "types": types,
            "indices": self._indices,
            "intrinsics": intrinsics,
        }

    def _entry(self, instruction, aliases):
        name = instruction["opname"]
        entry = defaultdict(list, spelling=name, facts={"opcode": instruction["opcode"]})
        for alias in (each["opname"] for each in aliases):
            entry["aliases"] += [alias, alias.removeprefix("Op")]
        if "capabilities" in instruction:
            entry["facts"]["needs_one_of"] = instruction["capabilities"]
        uses, parameters = Counter(), {}
        for operand in instruction.get("operands", []):
            kind, quantifier = self._kinds[operand["kind"]], operand.get("quantifier", "")
            uses[kind["kind"]] += 1
            label = f"{kind['kind']}_{uses[kind['kind']]}"
            if kind["kind"] == "IdResult":
                entry["dest"] = {"class": "id"}
                continue
            entry["order"].append(label)
            # A mask that is left out means the same as 0.
            is_word = kind["kind"] in WORDS or "enumerants" in kind
            if is_word and (not quantifier or kind["category"] == "BitEnum"):
                type_ = kind["kind"] if "enumerants" in kind else "uint32"
                self._indices[label] = {"type": type_, "default": None, "positional": True}
                entry["indices"].append(label)
                if any("parameters" in each for each in kind.get("enumerants", [])):
                    parameters[label] = kind
            else:
                self._add_source(entry, label, kind, quantifier)
        if parameters:
            self._add_parameters(entry, parameters)
        return entry

    def _add_source(self, entry, label, kind, quantifier):
        parts = kind.get("bases", [kind["kind"]])
        shape = {"class": sorted({self._class_of(part) for part in parts})}
        if quantifier == "*" or kind["kind"] == "LiteralContextDependentNumber":
            shape["count"] = "any"
        elif quantifier == "?":
            shape["optional"] = True
        if len(parts) > 1:
            entry["require"].append(
                f"len(srcs) % {len(parts)} == {len(entry['srcs']) % len(parts)}"
            )
        if "string" in shape["class"]:
            self.unsaid["a string"].add(entry["spelling"])
        elif "literal" in shape["class"]:
            what = "a list of numbers" if "count" in shape else "an optional enum"
            self.unsaid[what].add(entry["spelling"])
        entry["srcs"].append({label: shape})

    def _add_parameters(self, entry, kinds):
        """Some members of an enum or a mask bring operands of their own, which come last."""
        classes, terms, is_open = set(), [str(len(entry["srcs"]))], []
        for label, kind in kinds.items():
            test = "in" if kind["category"] == "BitEnum" else "=="
            by_value = {each["value"]: each for each in kind["enumerants"] if "parameters" in each}
            for member in by_value.values():
                chosen = f"'{member['enumerant']}' {test} index.{label}"
                classes |= {self._class_of(each["kind"]) for each in member["parameters"]}
                terms.append(f"({len(member['parameters'])} if {chosen} else 0)")
                is_open += [chosen for each in member["parameters"] if "quantifier" in each]
        entry["require"].append(" or ".join([*is_open, f"len(srcs) == {' + '.join(terms)}"]))
        entry["srcs"].append({"parameters": {"class": sorted(classes), "count": "any"}})
        if classes != {"id"}:
            self.unsaid["numbers that a member brings"].add(entry["spelling"])

    def _class_of(self, kind):
        if self._kinds[kind]["category"] == "Id":
            return "id"
        return "string" if kind == "LiteralString" else "literal"


def _type(kind):
    members = {each["enumerant"]: each["value"] for each in kind["enumerants"]}
    return {"bits" if kind["category"] == "BitEnum" else "enum": members}
