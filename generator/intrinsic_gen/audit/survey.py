"""A compiler's lists beside a database: all that the modes work from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from .claims import Claim
from .scanning.lists import Function, HandList, Source
from .universe import Universe


class Site(NamedTuple):
    """A list, and where it is."""

    source: Source
    function: Function
    hand_list: HandList


class Survey:
    def __init__(
        self, universe: Universe, sources: list[Source], claims: Iterable[Claim], among: int
    ) -> None:
        self.universe, self.sources, self.claims = universe, sources, list(claims)
        self.among = among
        """The intrinsics that the user says these sources can meet."""
        self._claims: dict[HandList, list[Claim]] = {}
        for claim in self.claims:
            if claim.function and claim.hand_list:
                is_of_all = claim.hand_list.kind == "function"
                for each in claim.function.lists if is_of_all else [claim.hand_list]:
                    self._claims.setdefault(each, []).append(claim)

    def sites(self) -> Iterator[Site]:
        for source in self.sources:
            yield from (Site(source, function, each) for function, each in source.lists())

    @cached_property
    def seen(self) -> int:
        """The intrinsics that the sources name anywhere. The rest may not exist in them."""
        functions = (function for source in self.sources for function in source.functions)
        return self.universe.mask(name for function in functions for name in function.names)

    def members(self, hand_list: HandList) -> int:
        return self.universe.mask(hand_list.names)

    def reach(self, hand_list: HandList) -> int:
        """Give the intrinsics that can come to a list."""
        mask = self.universe.mask
        within = self.among if hand_list.within is None else mask(hand_list.within)
        return self.among & within & ~mask(hand_list.outside)

    def claims_on(self, hand_list: HandList) -> list[Claim]:
        return self._claims.get(hand_list, [])

    def lacks(self, claim: Claim) -> int:
        """Give what a comment asks for and its list does not name."""
        asked = claim.members & ~self.universe.mask(claim.exceptions)
        if claim.hand_list is None:
            return asked & self.among
        return asked & self.reach(claim.hand_list) & ~self.members(claim.hand_list)

    def open_to_guesses(self, whole: HandList) -> int:
        """Give what a list could gain that no comment has spoken of."""
        mask = self.reach(whole) & ~self.members(whole)
        if any(claim.extent for claim in self.claims_on(whole)):
            return 0
        for each in whole.with_arms():
            for claim in self.claims_on(each):
                mask &= ~(claim.members | self.universe.mask(claim.exceptions))
        return mask
