"""Timing subjects in short, alternating rounds, so that a noisy machine disturbs them all alike."""

import gc
import math
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from typing import TypeAlias, TypeVar

from benchmarks.options import Sizes

T = TypeVar("T")
# Does the work once, checks the answer, and gives the seconds of the work alone.
Subject: TypeAlias = Callable[[], float]
_BURST_SECONDS = 0.25  # a slow subject gets fewer calls, to keep the rounds short
_SLOW_SECONDS = 1  # past this, as in a peer's full scan, a call needs no warming up, and its subject sits out rounds


@dataclass
class Samples:
    seconds: list[float] = field(default_factory=list)

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def p99(self) -> float:
        """By nearest rank, so it is the slowest of fewer than a hundred."""
        return sorted(self.seconds)[math.ceil(len(self.seconds) * 0.99) - 1]


def interleave(subjects: Mapping[str, Subject], sizes: Sizes) -> dict[str, Samples]:
    samples = {name: Samples() for name in subjects}
    order, random = list(subjects), Random(0)
    for name in order:
        if (warming := burst(subjects[name], sizes.burst))[0] > _SLOW_SECONDS:
            samples[name].seconds += warming
    for number in range(1, sizes.rounds + 1):
        random.shuffle(order)  # what one subject leaves to a background thread must not always fall on the same other
        for name in order:
            if sum(samples[name].seconds) < number * _SLOW_SECONDS:
                samples[name].seconds += burst(subjects[name], sizes.burst)
    return samples


def burst(subject: Subject, calls: int) -> list[float]:
    """One call comes first and is not counted: it pays for waking a process that the rounds left idle."""
    with no_collection():
        seconds = [first] if (first := subject()) > _SLOW_SECONDS else []
        while len(seconds) < calls and sum(seconds) < _BURST_SECONDS:
            seconds.append(subject())
    return seconds


@contextmanager
def no_collection() -> Iterator[None]:
    """The client's own pauses are not the server's."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def varied(cases: Sequence[T], work: Callable[[T], float]) -> Subject:
    """Goes through the cases in a shuffled order, which is the same for each server."""
    turns = cycle(Random(0).sample(cases, len(cases)))
    return lambda: work(next(turns))
