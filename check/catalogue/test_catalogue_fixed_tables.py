"""`divergent`, `can_reorder` and `writes_external_memory` against Mesa, call by call.

Ours may never be the bolder answer. Where it is the more careful one, the docs must say so.
"""

import itertools
import re

from catalogue_calls import Call, index_names

from intrinsic_gen.model import residual

ATOM = re.compile(r"[a-z_]+\.[\w.]+(?:\([\w,]*\))?|any_src|true|false")
READ_ONLY_MODES = {"system_value", "uniform", "shader_in", "ubo", "constant"}
DIVERGENCE_ACCESS = [
    "non_uniform",
    "non_writeable",
    "atomic",
    "volatile",
    "skip_helpers",
    "smem_amd",
]
DIVERGENCE_INDICES = {
    "CLUSTER_SIZE": [0, 4],
    "DIVERGENT": [False, True],
    "FETCH_INACTIVE": [False, True],
    "REDUCTION_OP": [
        "iadd",
        "ixor",
        "fmul",
        "umin",
        "imin",
        "fmin",
        "umax",
        "imax",
        "fmax",
        "iand",
        "ior",
    ],
    "RESOURCE_ACCESS_INTEL": [[], ["non_uniform"]],
}


def subsets(items):
    return [c for size in range(len(items) + 1) for c in itertools.combinations(items, size)]


def calls(op, choices):
    """One call for each way of picking a value from every list in `choices`."""
    for values in itertools.product(*choices.values()):
        yield Call(op, **dict(zip(choices, values, strict=True)))


def nodes(node):
    yield node
    for part in vars(node).values():
        for child in part if isinstance(part, tuple) else [part]:
            if isinstance(child, residual.Expr):
                yield from nodes(child)


def single_bits(type_):
    return [member.name for member in type_.members if member.value.bit_count() == 1]


def mesa_atom(call, atom):
    given, sources = call.given, call.intrinsic.srcs
    match re.split(r"[.(),]", atom.removesuffix(")")):
        case ["true" | "false"]:
            return atom == "true"
        case ["any_src"]:
            return any(given[source.name]["divergent"] for source in sources)
        case ["src", position]:
            return given[sources[int(position)].name]["divergent"]
        case ["stage", stage]:
            return given["stage"] == stage
        case ["option", option]:
            return option in given["divergence_options"]
        case ["access", bit]:
            # Mesa reads the ACCESS of two intrinsics that have none; assume the worst.
            return bit.lower() in given.get("ACCESS", ["non_uniform"])
        case ["info", name] | ["index", name]:
            return bool(given[name])
        case ["index", name, "in", *members]:
            return given[name] in members
        case ["index", name, "has", member]:
            return member in given[name]
        case ["hook", "param_is_uniform"]:
            return bool(given["uniform_params"] & 1)
    raise NotImplementedError(atom)


def mesa_divergence(text):
    """Compiles one of Mesa's divergence expressions into a function of a call."""
    code = ATOM.sub(lambda found: f"atom(call, {found[0]!r})", text)
    code = code.replace("!", " not ").replace("&", "and").replace("|", "or")
    expression = eval(f"lambda call: {code}", {"__builtins__": {}, "atom": mesa_atom})

    def divergent(call):
        access = call.given.get("ACCESS", [])
        return "smem_amd" not in access and ("skip_helpers" in access or expression(call))

    return divergent


def divergence_choices(op, entry, types):
    """Every value of everything that Mesa's answer or ours reads."""
    text, ours = entry["expr"], list(nodes(op.answers["divergent"].value))
    context = {node.context.name for node in ours if isinstance(node, residual.ContextValue)}
    masks = {
        n.value
        for n in ours
        if isinstance(n, residual.Const) and n.type is types["divergence_option"]
    }
    options = [
        member.name
        for member in types["divergence_option"].members
        if f"option.{member.name}" in text or any(member.value & mask for mask in masks)
    ]
    choices = {source.name: [{"divergent": False}, {"divergent": True}] for source in op.srcs}
    choices["divergence_options"] = subsets(options)
    if "stage." in text or "stage" in context:
        choices["stage"] = entry.get("valid_stages") or single_bits(types["stage"])
    if "info." in text or "assume_no_data_races" in context:
        choices["assume_no_data_races"] = [False, True]
    if "hook." in text:
        choices["uniform_params"] = [0, 1]
    # A call that differs in every lane cannot be a scalar access, so smem_amd is not tried there.
    access = DIVERGENCE_ACCESS[:-1] if text == "true" else DIVERGENCE_ACCESS
    indices = DIVERGENCE_INDICES | {"ACCESS": subsets(access)}
    return choices | {name: indices[name] for name in index_names(op) if name in indices}


def compare(pairs):
    """From (name, ours, Mesa's), where True is careful: the bolder names and the more careful."""
    differing = {(name, ours) for name, ours, theirs in pairs if ours != theirs}
    return [{name for name, ours in differing if ours == careful} for careful in (False, True)]


def test_divergent(classes, ops, types, differences):
    def pairs():
        for name, entry in classes.items():
            if "expr" in entry.get("divergence", {}):
                theirs = mesa_divergence(entry["divergence"]["expr"])
                for call in calls(
                    ops[name], divergence_choices(ops[name], entry["divergence"], types)
                ):
                    yield name, call.ask("divergent"), theirs(call)

    assert compare(pairs()) == [set(), differences("divergent")]


def test_stages_include_those_that_mesa_allows(classes, ops, types):
    restricted = {
        name: entry["divergence"]["valid_stages"]
        for name, entry in classes.items()
        if "valid_stages" in entry.get("divergence", {})
    }
    assert restricted
    for name, stages in restricted.items():
        for stage in stages:
            assert "valid_in_stage" not in Call(ops[name], stage=stage).failed_checks(), name


def memory_calls(op, types):
    choices = {}
    if "ACCESS" in index_names(op):
        choices["ACCESS"] = subsets(["volatile", "can_reorder", "can_speculate"])
    for source in op.srcs:
        if source.name in ("deref", "dst_deref"):
            choices[source.name] = [
                {"modes": mode} for mode in [*single_bits(types["mode"]), "any"]
            ]
    return calls(op, choices)


def mesa_can_reorder(kind, call):
    access = call.given.get("ACCESS", [])
    if kind in ("always", "never"):
        return kind == "always"
    if "volatile" in access:
        return False
    if kind == "unless_volatile" or "can_reorder" in access:
        return True
    return kind == "deref" and call.given["deref"]["modes"] in READ_ONLY_MODES


def mesa_can_speculate(entry, call):
    allowed = entry["can_speculate"] != "if_access" or "can_speculate" in call.given["ACCESS"]
    return allowed and mesa_can_reorder(entry["can_reorder"], call)


def mesa_writes_external_memory(kind, call):
    if kind == "if_deref_ssbo_or_global":
        return call.given["deref"]["modes"] in ("ssbo", "global", "any")
    return kind == "always"


def compare_memory_calls(classes, ops, types, careful_pair):
    return compare(
        (name, *careful_pair(entry, call))
        for name, entry in classes.items()
        for call in memory_calls(ops[name], types)
    )


def writers_with_access(classes, ops):
    """Mesa lets ACCESS make even these reorderable."""
    granted = [name for name, entry in classes.items() if entry["can_reorder"] == "if_access"]
    return {name for name in granted if "writes" in ops[name].facts}


def test_can_reorder(classes, ops, types, differences):
    def pinned(entry, call):
        return not call.ask("can_reorder"), not mesa_can_reorder(entry["can_reorder"], call)

    expected = differences("can_reorder") | writers_with_access(classes, ops)
    assert compare_memory_calls(classes, ops, types, pinned) == [set(), expected]


def test_can_speculate(classes, ops, types, differences):
    def pinned(entry, call):
        return not call.ask("can_speculate"), not mesa_can_speculate(entry, call)

    expected = differences("can_reorder") | differences("can_speculate")
    expected |= writers_with_access(classes, ops)
    assert compare_memory_calls(classes, ops, types, pinned) == [set(), expected]


def test_writes_external_memory(classes, ops, types, differences):
    def writes(entry, call):
        theirs = mesa_writes_external_memory(entry.get("writes_external_memory"), call)
        return call.ask("writes_external_memory"), theirs

    expected = differences("writes_external_memory")
    assert compare_memory_calls(classes, ops, types, writes) == [set(), expected]
