"""LLVM's intrinsics as a database of ours, converted from what llvm-tblgen says of them."""

from __future__ import annotations

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from bench_tools import Bench

VOCABULARY = """
format: 1
name: llvm
prefix: intr
flags:
  NO_MEMORY: Touches no memory.
  READS_ONLY: Writes no memory.
  WRITES_ONLY: Reads no memory.
  SIDE_EFFECTS: Does more than its memory accesses show.
  CONVERGENT: Depends on which lanes run it.
  SPECULATABLE: May run where it was not asked to.
tables:
  reads: {type: bool, rules: [then: not flags.NO_MEMORY and not flags.WRITES_ONLY]}
  writes: {type: bool, rules: [then: not flags.NO_MEMORY and not flags.READS_ONLY]}
  can_eliminate: {type: bool, rules: [then: not tables.writes and not flags.SIDE_EFFECTS]}
  can_hoist: {type: bool, rules: [then: flags.SPECULATABLE and not flags.CONVERGENT]}
  is_wide:
    type: bool
    for: has(dest)
    rules: [then: dest.components * dest.bit_size > 128]
  schedule:
    type: [free, read, write, barrier]
    rules:
      - {when: flags.SIDE_EFFECTS or flags.CONVERGENT, then: barrier}
      - {when: tables.writes, then: write}
      - {when: tables.reads, then: read}
      - {then: free}
"""
FLAGS = {
    "IntrNoMem": "NO_MEMORY",
    "IntrReadMem": "READS_ONLY",
    "IntrWriteMem": "WRITES_ONLY",
    "IntrHasSideEffects": "SIDE_EFFECTS",
    "IntrConvergent": "CONVERGENT",
    "IntrSpeculatable": "SPECULATABLE",
}


class Intrinsic(NamedTuple):
    record: str
    name: str
    """As LLVM's IR spells it."""
    is_overloaded: bool
    entry: str


def tblgen(bench: Bench, *options: object) -> list[object]:
    include = bench.run("llvm-config-14", "--includedir").strip()
    return ["llvm-tblgen-14", "-I", include, f"{include}/llvm/IR/Intrinsics.td", *options]


@cache
def intrinsics(bench: Bench) -> list[Intrinsic]:
    records = json.loads(bench.run(*tblgen(bench, "--dump-json")))
    return [_convert(records, records[name]) for name in records["!instanceof"]["Intrinsic"]]


def _convert(records: dict[str, Any], record: dict[str, Any]) -> Intrinsic:
    srcs, dests = (
        [records[records[each["def"]]["VT"]["def"]] for each in record[side]]
        for side in ("ParamTypes", "RetTypes")
    )
    name = record["LLVMName"] or "llvm." + record["!name"].removeprefix("int_").replace("_", ".")
    properties = [each["def"] for each in record["IntrProperties"]]
    parts = {
        "doc": f"Stands for {name}.",
        "srcs": [{f"arg{n}": _shape(type_)} for n, type_ in enumerate(srcs)],
        "dests": [{f"result{n}": _shape(type_)} for n, type_ in enumerate(dests)],
        "flags": sorted({FLAGS[each] for each in properties if each in FLAGS}),
    }
    dump = {"default_flow_style": True, "width": 10**6, "Dumper": yaml.CSafeDumper}
    entry = yaml.dump({key: part for key, part in parts.items() if part}, **dump)
    is_overloaded = any("any" in type_["!name"].lower() for type_ in srcs + dests)
    return Intrinsic(record["!name"], name, is_overloaded, entry)


def _shape(value_type: dict[str, Any]) -> object:
    fixed = re.fullmatch(r"(?:v(\d+))?b?[if](\d+)", value_type["!name"])
    return {"components": int(fixed[1] or 1), "bit_sizes": [int(fixed[2])]} if fixed else "any"


def distinct(names: list[str]) -> list[str]:
    """A few of LLVM's names differ from another only by case, which C constants could not."""
    seen: set[str] = set()
    result = []
    for name in names:
        result.append(f"{name}_" if name.upper() in seen else name)
        seen.add(name.upper())
    return result


def write_database(path: Path, names: list[str], entries: list[Intrinsic]) -> Path:
    lines = (f"  {name}: {each.entry}" for name, each in zip(distinct(names), entries, strict=True))
    path.write_text(f"{VOCABULARY}intrinsics:\n{''.join(lines)}")
    return path
