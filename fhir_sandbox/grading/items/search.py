"""Dividing writes among items that compete for them: branch and bound over the items' options.

With an option chosen for every item, the best division is a bipartite matching. The same matching, with each open item
allowed whatever any of its options allows, bounds what a partial choice can reach. So most choices are never tried.
Nor is one that leaves the open items in the same position as an earlier choice did, which was no worse.
Writes are numbers here, and those that would be stray if no item took them come first.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fhir_sandbox.fhir.matching.assignment import assign

MAX_STEPS = 3_000  # to learn whether every item can pass, and whether a write must be stray
_STEPS_FOR_A_FAILURE = 1_000  # to find the best division where not every item can pass
_STEPS_FOR_PARTIAL_CREDIT = 200  # until then, a choice that can only raise the score is tried too
Bound = tuple[int, int]  # the writes that are saved from being stray, and the items that pass


class Slot(NamedTuple):
    """The room that one entry has."""

    least: int
    most: int
    fits: tuple[int, ...]


class Option(NamedTuple):
    """One way for an item to take writes."""

    slots: tuple[Slot, ...]
    passes: bool  # then each slot must get its least. Otherwise the item takes what it can.
    worth: float  # what it earns by passing, or else by each required write


class Division(NamedTuple):
    owners: dict[int, int]  # the item that gets each write
    gave_up: bool  # it is not known whether every item can pass, or whether a write must be stray


class _OpenItem(NamedTuple):
    """The most that an item could do under any of its options."""

    room: list[Slot]
    need: Slot | None  # a write without which it cannot pass; None if it needs no contested one
    fewest: int  # the writes with which it could pass


def divide(options: Sequence[Sequence[Option]], writes: int, needing_owner: int) -> Division:
    """Leaves the fewest writes stray, then passes the most items, and then earns the most.

    Each item must have an option that does not pass, and lists its likeliest options first.
    """
    return _Search(options, writes, needing_owner).run()


def can_be_filled(slots: Sequence[Slot], writes: int) -> bool:
    taken = _fill(slots, writes, [slot.least for slot in slots])
    return all(len(held) == slot.least for held, slot in zip(taken, slots, strict=True))


def _fill(slots: Sequence[Slot], writes: int, *rounds: list[int]) -> list[list[int]]:
    takers: list[list[int]] = [[] for _ in range(writes)]
    for position, slot in enumerate(slots):
        for write in slot.fits:
            takers[write].append(position)
    return assign(takers, *rounds)


def _fitting(options: Sequence[Option]) -> set[int]:
    return {write for option in options for slot in option.slots for write in slot.fits}


def _open_item(options: Sequence[Option], contested: set[int]) -> _OpenItem:
    fitting = _fitting(options)
    room = []
    for writes in (fitting - contested, fitting & contested):
        most = max(_room_for(option, writes) for option in options)
        room.append(Slot(0, most, tuple(sorted(writes))))

    passing = [option for option in options if option.passes]
    fewest = min((sum(slot.least for slot in option.slots) for option in passing), default=0)
    needed: set[int] = set()
    for option in passing:
        short = [slot for slot in option.slots if len(set(slot.fits) - contested) < slot.least]
        if not short:
            return _OpenItem(room, None, fewest)
        scarcest = min(short, key=lambda slot: len(slot.fits))
        needed |= contested.intersection(scarcest.fits)
    return _OpenItem(room, Slot(1, 1, tuple(sorted(needed))), fewest)


def _room_for(option: Option, writes: set[int]) -> int:
    return sum(min(slot.most, len(writes.intersection(slot.fits))) for slot in option.slots)


class _Search:
    def __init__(self, options: Sequence[Sequence[Option]], writes: int, needing_owner: int) -> None:
        self._options = options
        self._writes = writes
        self._needing_owner = needing_owner
        rivals = Counter(write for item in options for write in _fitting(item))
        contested = {write for write, count in rivals.items() if count > 1}
        self._open = [_open_item(item, contested) for item in options]
        self._wanted_from = [set().union(*map(_fitting, options[depth:])) for depth in range(len(options))]
        self._positions: dict[object, Bound] = {}  # the best bound with which each was reached
        self._steps = 0
        self._best: Bound = (-1, -1)
        self._best_score = 0.0
        self._owners: dict[int, int] = {}

    def run(self) -> Division:
        ceiling = self._bound([])
        assert ceiling
        # Whether the episode passes, and whether a write is stray, must be known for sure. The rest is partial credit.
        perfect = (self._needing_owner, len(self._options))
        might_pass = ceiling == perfect and sum(item.fewest for item in self._open) <= self._writes
        if might_pass and self._find_without_strays([], all_pass=True):
            return Division(self._owners, gave_up=False)
        self._positions.clear()
        if ceiling[0] == self._needing_owner:
            self._find_without_strays([], all_pass=False)
        if self._steps >= MAX_STEPS:
            return Division({}, gave_up=True)
        self._steps = 0
        self._positions.clear()
        self._explore([], ceiling)
        return Division(self._owners, gave_up=False)

    def _find_without_strays(self, chosen: list[Option], all_pass: bool) -> bool:
        """Looks for a division in which every item passes, or for one in which none needs to."""
        target = (self._needing_owner, len(self._options) if all_pass else 0)
        if len(chosen) == len(self._options):
            self._keep_if_best(chosen, target)
            return True
        if self._is_known(chosen, target):
            return False
        for option in self._options[len(chosen)]:
            if option.passes != all_pass or self._steps >= MAX_STEPS:
                continue
            bound = self._bound([*chosen, option])
            if bound and bound >= target and self._find_without_strays([*chosen, option], all_pass):
                return True
        return False

    def _is_known(self, chosen: list[Option], bound: Bound) -> bool:
        """Notes the position: the chosen slots that still bear on the open items, directly or through each other."""
        in_play = set(self._wanted_from[len(chosen)])
        settled = [(slot, option.passes) for option in chosen for slot in option.slots]
        bearing: Counter[tuple[Slot, bool]] = Counter()
        while True:
            joining = [(slot, passes) for slot, passes in settled if not in_play.isdisjoint(slot.fits)]
            if not joining:
                break
            settled = [(slot, passes) for slot, passes in settled if in_play.isdisjoint(slot.fits)]
            bearing.update(joining)
            in_play.update(*(slot.fits for slot, _ in joining))
        position = (len(chosen), frozenset(bearing.items()))
        if self._positions.get(position, (-1, -1)) >= bound:
            return True
        self._positions[position] = bound
        return False

    def _explore(self, chosen: list[Option], bound: Bound) -> None:
        if len(chosen) == len(self._options):
            self._keep_if_best(chosen, bound)
            return
        if self._is_known(chosen, bound) and self._steps >= _STEPS_FOR_PARTIAL_CREDIT:
            return
        postponed: list[tuple[Bound, Option]] = []
        for option in self._options[len(chosen)]:
            if not self._is_worth_trying(bound):
                return
            narrower = self._bound([*chosen, option])
            if narrower == bound:
                self._explore([*chosen, option], bound)
            elif narrower:
                postponed.append((narrower, option))
        for narrower, option in sorted(postponed, key=lambda pair: pair[0], reverse=True):
            if self._is_worth_trying(narrower):
                self._explore([*chosen, option], narrower)

    def _is_worth_trying(self, bound: Bound) -> bool:
        if self._steps >= _STEPS_FOR_A_FAILURE and self._best >= (0, 0):
            return False
        if bound == self._best:
            return self._steps < _STEPS_FOR_PARTIAL_CREDIT
        return bound > self._best

    def _bound(self, chosen: list[Option]) -> Bound | None:
        """Returns the most that any completion could reach, or None if the items that are to pass cannot all do so."""
        self._steps += 1
        still_open = self._open[len(chosen) :]
        promised = [slot for option in chosen if option.passes for slot in option.slots if slot.least]
        needs = [item.need for item in still_open if item.need]
        first_round = [slot.least for slot in promised] + [0] * len(needs)
        taken = _fill(promised + needs, self._writes, first_round, [slot.least for slot in promised + needs])
        if any(len(held) < slot.least for held, slot in zip(taken, promised, strict=False)):
            return None
        left_without = sum(not held for held in taken[len(promised) :])
        passing = sum(option.passes for option in chosen) + len(still_open) - left_without

        slots = [slot for option in chosen for slot in option.slots]
        slots += [slot for item in still_open for slot in item.room]
        taken = _fill(slots, self._writes, [slot.most for slot in slots])
        return sum(write < self._needing_owner for held in taken for write in held), passing

    def _keep_if_best(self, chosen: list[Option], reached: Bound) -> None:
        places = [(item, option, slot) for item, option in enumerate(chosen) for slot in option.slots]
        # The items that pass are served first, then the others by what a write earns them, and then what is optional.
        rounds = [[slot.least if option.passes else 0 for _, option, slot in places]]
        for worth in sorted({option.worth for option in chosen if not option.passes}, reverse=True):
            rounds.append([slot.least if option.passes or option.worth >= worth else 0 for _, option, slot in places])
        rounds.append([slot.most for _, _, slot in places])
        taken = _fill([slot for _, _, slot in places], self._writes, *rounds)

        score = sum(option.worth for option in chosen if option.passes)
        owners = {}
        for (item, option, slot), held in zip(places, taken, strict=True):
            owners.update(dict.fromkeys(held, item))
            if not option.passes:
                score += option.worth * min(len(held), slot.least)
        if (reached, score) > (self._best, self._best_score):
            self._best = reached
            self._best_score = score
            self._owners = owners
