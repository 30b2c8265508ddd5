"""One function as it is being read: what the readers of each kind of list share."""

from __future__ import annotations

from bisect import bisect_left, insort

from .lists import Branch, HandList, Kind, Mention, Span, names_of
from .macros import Macros
from .tokens import HIDDEN, Tokens

_STATEMENT_ENDS = frozenset((";", "{", "}", "=>"))


class Body:
    def __init__(self, tokens: Tokens, mentions: dict[int, Mention], macros: Macros) -> None:
        self.tokens, self.macros = tokens, macros
        self.mentions = mentions
        """Those that no list has taken yet, by position."""
        self.lists: list[tuple[int, HandList]] = []
        self.branches: list[Branch] = []
        self._ends = tokens.positions(_STATEMENT_ENDS)

    def take(self, start: int, end: int) -> list[Mention]:
        return [self.mentions.pop(at) for at in range(start, end) if at in self.mentions]

    def end_statement(self, at: int) -> None:
        """Say that a token, such as a label's colon, comes before the start of a statement."""
        insort(self._ends, at)

    def statement(self, at: int) -> Span:
        """Give the tokens around one that lie between two semicolons or braces."""
        count = bisect_left(self._ends, at)
        end = self._ends[count] if count < len(self._ends) else len(self.tokens)
        return self._ends[count - 1] + 1 if count else 0, end

    def new_list(self, kind: Kind, first: int, last: int, mentions: list[Mention]) -> HandList:
        offset = self.tokens.offset
        return HandList(kind, offset(first), (offset(first), offset(last)), mentions)

    def add(self, at: int, whole: HandList, arms: list[HandList]) -> None:
        """Record a list that starts at a token. A doubt of any arm is one of the whole."""
        whole.mentions += [mention for arm in arms for mention in arm.mentions]
        whole.arms = [arm for arm in arms if arm.mentions]
        whole.doubt = whole.doubt or next((arm.doubt for arm in arms if arm.doubt), "")
        self.lists.append((at, whole))

    def add_branch(
        self, whole: HandList, code: Span, labels: list[Mention], is_default: bool = False
    ) -> None:
        """Record the code of an arm, and the labels that lead to it."""
        if not whole.doubt and whole.is_about_intrinsics:
            names = names_of(labels)
            reach = (None, whole.names - names) if is_default else (names, frozenset[str]())
            self.branches.append(Branch(code, whole.subject, *reach))

    def hidden_by(self, at: int) -> str:
        """Say why the members of a list cannot be told from a token that it holds."""
        if self.tokens[at] == HIDDEN:
            return "it holds an #include, or a macro that cannot be expanded"
        return f"it holds '{self.tokens[at]}', which is no intrinsic and no macro of this file"
