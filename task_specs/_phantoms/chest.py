"""Frontal chest projections, and their findings.

A finding is one of these dicts, with a side of "right" or "left" and a zone of "upper", "middle" or "lower":
{finding: "nodules", side, zone, count}, {finding: "consolidation", side, zone}, {finding: "effusion", side, size},
{finding: "pneumothorax", side, size} and {finding: "cardiomegaly", size}.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias

import numpy as np

from .chest_image import SIGNS, heart_edge, outline
from .chest_image import make as make
from .phantom import Recipe

Lesion: TypeAlias = dict[str, Any]

MODALITY = "CR"
FILES = 1
NOISE = 25
NAMES = ("nodules", "consolidation", "effusion", "pneumothorax", "cardiomegaly")
SIDES = ("right", "left")
ZONES = ("upper", "middle", "lower")
SIZES = {
    "effusion": ("small", "moderate", "large"),
    "pneumothorax": ("small", "large"),
    "cardiomegaly": ("mild", "severe"),
}
DEFINITIONS = (
    "Each image has 256 by 256 pixels of 1.5 mm, with row 0 at the top. Sides are the patient's: their right is on the "
    "left of the image. The upper zone of a lung is above row 90, the middle zone is from there to row 140, and the "
    "lower zone is below that. A nodule is a sharp, round, bright spot, 6 to 18 pixels across. Consolidation is an "
    "ill-defined bright patch, over 24 pixels across. A pleural effusion fills the base of a lung and its outer angle: "
    "it is small if its surface is below row 165, large if that is above row 122, and otherwise moderate. A "
    "pneumothorax is a dark band without vessels between a lung and the chest wall: it is small if under 14 pixels "
    "wide, and otherwise large. Cardiomegaly is a heart over 0.5 times as wide as the inside of the chest, each at its "
    "widest: it is mild up to 0.6, and severe beyond."
)
_CENTRES = {"upper": (52, 78), "middle": (102, 128), "lower": (152, 182)}
_LEVELS = {"small": 190, "moderate": 150, "large": 104}
_GAPS = {"small": 7, "large": 21}
_HEARTS = {None: 41, "mild": 54, "severe": 65}
_DRY = {"small": ZONES[:2], "moderate": ZONES[:1], "large": ()}
_MARGIN = 5


def draw(random: Random, findings: Sequence[Lesion] | None = None, noise: int = NOISE) -> Recipe:
    """Raises ValueError unless the findings `fit`."""
    findings = draw_findings(random) if findings is None else findings
    return _recipe(random, _body(random), findings, noise)


def draw_prior(random: Random, recipe: Recipe, findings: Sequence[Lesion]) -> Recipe:
    """Returns a recipe for the same body on another day. What both have keeps its place and its measure."""
    return _recipe(random, recipe["body"], findings, recipe["noise"])


def draw_nodules(random: Random, count: int | None = None, noise: int = NOISE) -> Recipe:
    """Nodules alone, 1 to 4, in any zones and of varied size."""
    places = Counter((random.choice(SIDES), random.choice(ZONES)) for _ in range(count or random.randint(1, 4)))
    findings = [{"finding": "nodules", "side": side, "zone": zone, "count": n} for (side, zone), n in places.items()]
    return _recipe(random, _body(random), findings, noise, radii=(3, 8))


def draw_findings(random: Random, count: int | None = None) -> list[Lesion]:
    """Draws up to 5 findings that fit, by default 1 to 3. No lung has two of a name."""
    count = random.randint(1, 3) if count is None else count
    if not 0 <= count <= 5:
        raise ValueError(f"a chest is drawn with 0 to 5 findings, not {count}")
    while True:
        found = [draw_finding(random, name) for name in random.sample(NAMES + NAMES[:3], count)]
        if len({(finding["finding"], finding.get("side")) for finding in found}) == count and fit(found):
            return in_order(found)


def draw_finding(random: Random, name: str) -> Lesion:
    found: Lesion = {"finding": name} | ({} if name == "cardiomegaly" else {"side": random.choice(SIDES)})
    found |= {"size": random.choice(SIZES[name])} if name in SIZES else {"zone": random.choice(ZONES)}
    return found | ({"count": random.randint(1, 4)} if name == "nodules" else {})


def fit(findings: Sequence[Lesion]) -> bool:
    """Tells whether one image can show them all, with none hiding another."""
    hearts = [finding for finding in findings if finding["finding"] == "cardiomegaly"]
    for side in SIDES:
        here = [finding for finding in findings if finding.get("side") == side]
        zones = [finding["zone"] for finding in here if "zone" in finding]
        fluid = [finding["size"] for finding in here if finding["finding"] == "effusion"]
        free = set(_DRY[fluid[0]] if fluid else ZONES) - ({"lower"} if hearts and side == "left" else set())
        collapsed = any(finding["finding"] == "pneumothorax" for finding in here)
        if len(fluid) > 1 or len(free & set(zones)) < len(zones) or (collapsed and len(here) > 1):
            return False
    return (
        len(hearts) < 2
        and sum((finding["finding"], finding.get("size")) == ("effusion", "large") for finding in findings) < 2
    )


def in_order(findings: Sequence[Lesion]) -> list[Lesion]:
    """Sorts findings by name, the right before the left, and from the top down."""
    ranks = (None, *NAMES, *SIDES, *ZONES)
    return sorted(findings, key=lambda finding: [ranks.index(finding.get(key)) for key in ("finding", "side", "zone")])


def boxes(recipe: Recipe) -> list[list[int]]:
    """Returns each nodule's [x_min, y_min, x_max, y_max] in pixels, with the maxima exclusive."""
    spots = [(recipe["midline"] + SIGNS[s] * out, y, r) for s in SIDES for out, y, r in recipe["spots"].get(s, ())]
    return [[x - r, y - r, x + r + 1, y + r + 1] for x, y, r in spots]


def _body(random: Random) -> Recipe:
    ranges = {"top": (31, 39), "width": (94, 104), "dome": (195, 201), "fat": (15, 20), "ribs": (18, 21)}
    ranges |= {"phase": (0, 17), "slope": (18, 28), "exposure": (-25, 25), "extra": (0, 2), "seed": (0, 2**31 - 1)}
    return {name: random.randint(*limits) for name, limits in ranges.items()}


def _recipe(
    random: Random, body: Recipe, findings: Sequence[Lesion], noise: int, radii: tuple[int, int] = (4, 6)
) -> Recipe:
    if not fit(findings):
        raise ValueError(f"one image cannot show all of {findings}")
    recipe: Recipe = {"kind": "chest", "findings": in_order(findings), "body": body, "noise": noise}
    recipe |= {"seed": random.randrange(2**31), "midline": random.randint(125, 131)}
    recipe |= {"heart": _HEARTS[None] + body["extra"], "levels": {}, "gaps": {}, "spots": {}, "patches": {}}
    for finding in recipe["findings"]:
        name = finding["finding"]
        side = finding.get("side")
        if name == "cardiomegaly":
            recipe["heart"] = _HEARTS[finding["size"]] + body["extra"]
        elif name == "effusion":
            recipe["levels"][side] = _LEVELS[finding["size"]] + body["extra"]
        elif name == "pneumothorax":
            recipe["gaps"][side] = _GAPS[finding["size"]] + body["extra"]
        elif name == "nodules":
            recipe["spots"].setdefault(side, []).extend(_spots(body, side, finding["zone"], radii)[: finding["count"]])
        else:
            recipe["patches"].setdefault(side, []).append(_patch(body, side, finding["zone"]))
    return recipe


def _spots(body: Recipe, side: str, zone: str, radii: tuple[int, int]) -> list[list[int]]:
    """Returns the four places that this body has for nodules in a zone."""
    random = Random(f"{body['seed']} {side} {zone}")
    room = _Room(body, side, zone)
    while True:
        spots: list[list[int]] = []
        for _ in range(40):
            radius = random.randint(*radii)
            y = random.randint(*_CENTRES[zone])
            columns = room.columns(y, radius, radius)
            if columns:
                x = random.choice(columns)
                if all((x - a) ** 2 + (y - b) ** 2 >= (radius + r + _MARGIN + 1) ** 2 for a, b, r in spots):
                    spots.append([x, y, radius])
            if len(spots) == 4:
                return spots


def _patch(body: Recipe, side: str, zone: str) -> list[int]:
    random = Random(f"{body['seed']} {side} {zone}")
    room = _Room(body, side, zone)
    while True:
        wide = random.randint(14, 20)
        tall = random.randint(16, 19)
        y = {"upper": 68, "middle": 115, "lower": 165}[zone] + random.randint(-2, 2)
        columns = room.columns(y, wide, tall)
        if columns:
            return [random.choice(columns), y, wide, tall]


class _Room:
    """The part of a lung that stays in view, however large the heart may be beside a finding in this zone."""

    def __init__(self, body: Recipe, side: str, zone: str) -> None:
        percent = _HEARTS[None if (side, zone) == ("left", "lower") else "severe"] + body["extra"]
        inner, outer = outline(body)
        self._inner = np.maximum(np.maximum(inner, 24), heart_edge(body, percent, side))[:, 0].tolist()
        self._outer = outer[:, 0].tolist()
        self._top = body["top"]

    def columns(self, y: int, wide: int, tall: int) -> range:
        """Returns the distances from the midline at which an ellipse may lie."""
        if y - tall - _MARGIN < self._top:
            return range(0)
        halves = {y - tall: 0, y - tall * 3 // 4: wide * 3 // 4, y: wide, y + tall * 3 // 4: wide * 3 // 4, y + tall: 0}
        least = max(self._inner[row] + half for row, half in halves.items())
        most = min(self._outer[row] - half for row, half in halves.items())
        return range(int(least) + _MARGIN + 1, int(most) - _MARGIN + 1)
