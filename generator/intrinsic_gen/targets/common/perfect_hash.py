"""A perfect hash of names, by hash and displace: one hash, two loads and one comparison.

The targets' look-up functions repeat `hash_name` and `_slot` to the bit.
"""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from ...model.database import Database

MULTIPLIER = 0x9E3779B97F4A7C15
ROTATION = 29
_MASK = (1 << 64) - 1
_DISPLACEMENTS = range(1 << 16)


class PerfectHash(NamedTuple):
    """The tables. Both have a power of two of entries, indexed by the top bits of a hash."""

    seed: int
    bucket_shift: int
    slot_shift: int
    displacements: list[int]
    slots: list[int]
    """The number of the only name that can be there, or 0."""


def hash_name(name: bytes, seed: int) -> int:
    """Mix a name in little-endian words of eight bytes; the last overlaps the one before."""
    state = seed + len(name)
    for start in range(0, len(name) - 8, 8):
        state = (state ^ int.from_bytes(name[start : start + 8], "little")) * MULTIPLIER & _MASK
        state = (state << ROTATION | state >> (64 - ROTATION)) & _MASK
    return (state ^ int.from_bytes(name[-8:], "little")) * MULTIPLIER & _MASK


def _slot(hashed: int, displacement: int, shift: int) -> int:
    return ((hashed ^ displacement) * MULTIPLIER & _MASK) >> shift


def for_database(database: Database) -> PerfectHash:
    """Find tables that give each intrinsic's name its opcode."""
    numbers = {op.name: op.number for op in database.intrinsics}
    attempts = (_place_all(numbers, attempt) for attempt in count())
    return next(tables for tables in attempts if tables is not None)


def _place_all(numbers: dict[str, int], attempt: int) -> PerfectHash | None:
    seed = (attempt + 1) * MULTIPLIER & _MASK >> 1
    slot_bits = max(1, (len(numbers) * 9 // 8).bit_length())
    bucket_bits = max(1, slot_bits - 1)
    tables = PerfectHash(
        seed, 64 - bucket_bits, 64 - slot_bits, [0] * (1 << bucket_bits), [0] * (1 << slot_bits)
    )
    hashes = {hash_name(name.encode(), seed): number for name, number in numbers.items()}
    if len(hashes) < len(numbers):
        return None
    buckets: dict[int, dict[int, int]] = {}
    for hashed, number in hashes.items():
        buckets.setdefault(hashed >> tables.bucket_shift, {})[hashed] = number
    # The fullest buckets go first, while there is most room.
    fullest_first = sorted(buckets.items(), key=lambda item: -len(item[1]))
    return tables if all(_place(tables, *bucket) for bucket in fullest_first) else None


def _place(tables: PerfectHash, bucket: int, numbers: dict[int, int]) -> bool:
    for displacement in _DISPLACEMENTS:
        slots = [_slot(hashed, displacement, tables.slot_shift) for hashed in numbers]
        if not any(map(tables.slots.__getitem__, slots)) and len(set(slots)) == len(slots):
            tables.displacements[bucket] = displacement
            for slot, number in zip(slots, numbers.values(), strict=True):
                tables.slots[slot] = number
            return True
    return False
