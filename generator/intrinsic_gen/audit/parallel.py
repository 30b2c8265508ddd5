"""Spreads a long loop over the machine's cores."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_all_start_methods, get_context
from typing import Any, TypeVar

from .progress import with_progress

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_FEWEST_ITEMS = 100
_MOST_WORKERS = 4
_ITEMS_AT_ONCE = 8

_task: tuple[Callable[[Any], Any], Sequence[Any]]  # In a worker, which inherits it unpickled.


def in_parallel(
    doing: str, work: Callable[[_Item], _Result], items: Sequence[_Item]
) -> list[_Result]:
    """Give the results in order. They are copies, and whatever else `work` changes is lost."""
    can_fork = "fork" in get_all_start_methods()  # Windows cannot.
    workers = min(os.cpu_count() or 1, _MOST_WORKERS) if can_fork else 1
    if workers == 1 or len(items) < _FEWEST_ITEMS:
        return list(map(work, with_progress(doing, items)))
    pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (work, items))
    try:
        results = pool.map(_do_item, range(len(items)), chunksize=_ITEMS_AT_ONCE)
        return [next(results) for _ in with_progress(doing, items)]
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any], items: Sequence[Any]) -> None:
    global _task
    _task = work, items
    # A terminal signals the whole group. The parent alone answers, and then ends its workers.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _do_item(number: int) -> Any:
    work, items = _task
    return work(items[number])
