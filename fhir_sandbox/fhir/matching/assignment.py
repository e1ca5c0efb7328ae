"""Giving each item to one taker, as many as can be (bipartite matching, by augmenting paths)."""

from collections.abc import Callable, Sequence
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def assign(fits: Sequence[Sequence[int]], *rounds: Sequence[int]) -> list[list[int]]:
    """Returns the items that each taker gets. `fits[item]` lists the takers that it can go to.

    Each round gives every taker's capacity. What a taker has after one round, it never has fewer of after the next.
    """
    held: list[list[int]] = [[] for _ in rounds[0]]
    placed: set[int] = set()
    for capacities in rounds:
        for item in range(len(fits)):
            if item not in placed and _place(item, fits, capacities, held):
                placed.add(item)
    return [sorted(items) for items in held]


def _place(item: int, fits: Sequence[Sequence[int]], capacities: Sequence[int], held: list[list[int]]) -> bool:
    arrivals: dict[int, tuple[int, int | None]] = dict.fromkeys(fits[item], (item, None))  # which item, and from where
    queue = list(arrivals)
    for taker in queue:
        if len(held[taker]) < capacities[taker]:
            at: int | None = taker
            while at is not None:
                moved, origin = arrivals[at]
                held[at].append(moved)
                if origin is not None:
                    held[origin].remove(moved)
                at = origin
            return True
        for other in held[taker]:
            for alternative in fits[other]:
                if alternative not in arrivals:
                    arrivals[alternative] = (other, taker)
                    queue.append(alternative)
    return False


def pair_off(items: Sequence[A], takers: Sequence[B], fit: Callable[[A, B], bool]) -> bool:
    """Whether each item can have a taker of its own, with none left over."""
    if len(items) != len(takers):
        return False
    fits = [[position for position, taker in enumerate(takers) if fit(item, taker)] for item in items]
    return all(assign(fits, [1] * len(takers)))
