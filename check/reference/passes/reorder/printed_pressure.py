"""Register pressure, worked out from printed IR by the textbook method: a second opinion."""

import re
from dataclasses import dataclass, field

DEFINITION = re.compile(r"\s*\d+(?:x(\d+))? +(%\d+) = (.*)")
VALUE = re.compile(r"%\d+")


@dataclass
class Block:
    steps: list = field(default_factory=list)  # (result or None, sources)
    phis: set = field(default_factory=set)
    read_at_end: set = field(default_factory=set)
    successors: list = field(default_factory=list)
    live_in: set = field(default_factory=set)


def read_blocks(text):
    """Of a shader with one function. Returns the blocks by name, and each value's components."""
    blocks = {name: Block() for name in re.findall(r"block (b\d+):", text)}
    widths, block = {}, None
    for line in text[text.index("\nimpl ") :].splitlines():
        code = line.partition("//")[0]
        if label := re.search(r"block (b\d+):", code):
            block = blocks[label[1]]
        if successors := re.search(r"succs:(.*)", line):
            block.successors = successors[1].split()
        if defined := DEFINITION.match(code):
            widths[defined[2]] = int(defined[1] or 1)
        if defined and defined[3].startswith("phi"):
            block.phis.add(defined[2])
            for predecessor, value in re.findall(r"(b\d+): (%\d+)", code):
                blocks[predecessor].read_at_end.add(value)
        elif defined:
            block.steps.append((defined[2], VALUE.findall(defined[3])))
        elif code.lstrip().startswith("if "):
            block.read_at_end.update(VALUE.findall(code))
        elif VALUE.search(code):
            block.steps.append((None, VALUE.findall(code)))
    return blocks, widths


def live_sets(block, blocks):
    """From the block's end to its start."""
    live = block.read_at_end.union(*(blocks[name].live_in for name in block.successors))
    yield live
    for result, sources in reversed(block.steps):
        yield live | {result} - {None}
        live = live - {result} | set(sources)
        yield live


def pressure_by_block(text):
    blocks, widths = read_blocks(text)
    changed = True
    while changed:
        changed = False
        for block in reversed(blocks.values()):
            *_, at_start = live_sets(block, blocks)
            changed |= at_start - block.phis != block.live_in
            block.live_in = at_start - block.phis
    return [
        max(sum(widths[value] for value in live) for live in live_sets(block, blocks))
        for block in blocks.values()
    ]
