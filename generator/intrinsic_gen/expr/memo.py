"""Shares specialisation among intrinsics that an expression cannot tell apart.

Each result is filed in a decision tree under the questions that its evaluation asked, and the
replies. The next intrinsic is asked the same questions, and is evaluated only if its replies lead
off the tree. So the cost follows the number of distinct cases, not the number of intrinsics.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from ..model.database import Answer
from .evaluation import Evaluation, Failure, Question, Subject

Reads = tuple[tuple[str, str], ...]


class Failed(NamedTuple):
    failure: Failure
    reads: Reads


class Memo:
    def __init__(self, evaluate: Callable[[Evaluation], Answer]) -> None:
        self._evaluate = evaluate
        # A branch is a plain tuple of a question, its topic, and the subtrees by reply.
        self._root: dict[Hashable, Any] = {}

    def outcome(self, subject: Subject) -> Answer | Failed:
        node = self._root.get(None)
        while type(node) is tuple:
            question, topic, subtrees = node
            node = subtrees.get(question(subject, topic))
        return node or self._learn(subject)

    def _learn(self, subject: Subject) -> Answer | Failed:
        evaluation = Evaluation(subject)
        try:
            outcome: Answer | Failed = self._evaluate(evaluation)
        except Failure as failure:
            outcome = Failed(failure.with_traceback(None), tuple(evaluation.reads.items()))
        subtrees, last_reply = self._root, None
        for (question, topic), reply in evaluation.replies.items():
            branch: tuple[Question, Hashable, dict[Hashable, Any]] = (question, topic, {})
            subtrees, last_reply = subtrees.setdefault(last_reply, branch)[2], reply
        subtrees[last_reply] = outcome
        return outcome
