"""The search that divides writes among items, against trying every division."""

from itertools import product
from random import Random

from fhir_sandbox.fhir.matching.assignment import assign
from fhir_sandbox.grading.items.search import Option, Slot, can_be_filled, divide

WRITES = 4


def drawn_alternative(random):
    slots = []
    for _ in range(random.randint(1, 2)):
        least = random.choice([0, 1, 1, 1, 2])
        fits = tuple(sorted(random.sample(range(WRITES), random.randint(1, 3))))
        slots.append(Slot(least, max(least, random.randint(1, 2)), fits))
    return tuple(slots)


def options_of(alternatives):
    passing = [Option(slots, True, 1) for slots in alternatives if can_be_filled(slots, WRITES)]
    return passing + [Option(slots, False, 0.1) for slots in alternatives]


def best_use(alternatives, share):
    """Returns how many writes of its share an item can take, and whether it then passes."""
    uses = []
    for slots in alternatives:
        takers = [[place for place, slot in enumerate(slots) if write in slot.fits] for write in share]
        taken = assign(takers, [slot.least for slot in slots], [slot.most for slot in slots])
        uses.append(
            (sum(map(len, taken)), all(len(held) >= slot.least for held, slot in zip(taken, slots, strict=True)))
        )
    return max(uses)


def value_of(items, owners):
    shares = [[write for write in range(WRITES) if owners[write] == item] for item in range(len(items))]
    uses = list(map(best_use, items, shares))
    return sum(taken for taken, _ in uses), sum(passes for _, passes in uses)


def test_no_other_division_leaves_fewer_strays_or_passes_more_items():
    random = Random(1)
    for _ in range(100):
        items = [[drawn_alternative(random) for _ in range(random.randint(1, 3))] for _ in range(3)]
        division = divide(list(map(options_of, items)), WRITES, WRITES)
        reached = value_of(items, [division.owners.get(write) for write in range(WRITES)])
        assert reached == max(value_of(items, owners) for owners in product(range(3), repeat=WRITES)), items
        assert not division.gave_up
