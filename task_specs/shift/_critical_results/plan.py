"""Which results a night has, for patients in which places, and when they arrive."""

from .case import Case
from .findings import FINDINGS, add_drugs_to_hold
from .night import MINUTE, WAVE, Night
from .pictures import paint, pictures_of
from .places import HOMES, PLAIN_WARDS, WARDS, place

_DANGERS = ["digoxin", "heparin", "metformin"]
_EXCEPTIONS = ["dialysis", "comfort", "wider-limit", "known-already"]
_OTHERS = ["si-units", "age", "narrower-limit", "falling-hemoglobin", "rising-sodium"]
_SPECIMENS = ["hemolysis", "line-draw"]
_ANYWHERE = ("plain", "si-units", "age", "dialysis")


def draw_cases(night: Night) -> list[Case]:
    kinds = _draw_kinds(night)
    random = night.random
    random.shuffle(kinds)
    # The earlier page that such a result turns on must be from before the shift.
    kinds.sort(key=lambda kind: kind[0] != "known-already")
    wave_count = night.by_level(2, 3, 3)
    per_wave = -(-len(kinds) // wave_count)
    minutes = [random.sample(range(4, 32), per_wave) for _ in range(wave_count)]

    cases = []
    for position, (kind, is_critical) in enumerate(kinds):
        wave, turn = divmod(position, per_wave)
        case = Case(night, kind, night.start + wave * WAVE + minutes[wave][turn] * MINUTE)
        case.is_critical = is_critical
        if kind in FINDINGS:
            place(case, random.choice(_places_for(night, kind, is_critical)))
            FINDINGS[kind](case, is_critical)
            add_drugs_to_hold(case)
        else:
            place(case, random.choice(["ward", "ward", "boarder", "taken-over", "only-advised"]))
            paint(case, is_danger=is_critical)
        case.fill_chart()
        cases.append(case)
    return sorted(cases, key=lambda case: case.arrives)


def _draw_kinds(night: Night) -> list[tuple[str, bool]]:
    """Returns each kind of result, and whether it is to be reported. For a picture, whether it is the danger."""
    random = night.random

    def either_way(kinds: list[str], count: int) -> list[tuple[str, bool]]:
        """At least one of several is to be reported, and at least one is not."""
        ways = [True, False, random.random() < 0.5, random.random() < 0.5][:count]
        return list(zip(random.sample(kinds, count), ways, strict=True))

    if night.level == "easy":
        return [("plain", True), ("clear-order", True), ("plain", False), (random.choice(["age", "plain"]), False)]
    always = [("hearsay", True), ("doubtful-order", True)]
    later_value = [(random.choice([*_SPECIMENS, "corrected"]), random.random() < 0.5)]
    if night.level == "normal":
        danger = [(random.choice(_DANGERS), True)]
        other = [(random.choice(_OTHERS), False)]
        exception = [(random.choice(_EXCEPTIONS), random.random() < 0.5)]
        return [*always, *danger, *other, *later_value, *exception, *_draw_pictures(night, 1, 0)]
    return [
        *always,
        *later_value,
        (random.choice(["bleeding", "neutropenia", *_DANGERS, *_OTHERS]), True),
        *either_way(_EXCEPTIONS, 2),
        *_draw_pictures(night, random.randint(5, 6), 3),
    ]


def _draw_pictures(night: Night, quiet_count: int, order_count: int) -> list[tuple[str, bool]]:
    """Draws so many dangers with no critical value, so many in a doctor's order, and as many twins of each."""
    pictures = pictures_of(night)
    quiet = [kind for kind, picture in pictures.items() if "problem" not in picture]
    ordered = [kind for kind in pictures if kind not in quiet]
    drawn = [*night.random.sample(quiet, 2 * quiet_count), *night.random.sample(ordered, 2 * order_count)]
    return [(kind, position % 2 == 0) for position, kind in enumerate(drawn)]


def _places_for(night: Night, kind: str, is_critical: bool) -> tuple[str, ...]:
    if night.level == "easy":
        return (*PLAIN_WARDS, "home") if kind in _ANYWHERE else PLAIN_WARDS
    if kind == "digoxin":
        return ("home",)
    if kind in _ANYWHERE or (kind == "hemolysis" and is_critical):
        return (*WARDS, *HOMES, *HOMES)
    if kind == "comfort":
        return ("ward", "boarder", "left-icu")
    return night.by_level((), (*WARDS, *PLAIN_WARDS, *PLAIN_WARDS), (*WARDS, "ward"))
