"""A CT of the lower chest and upper abdomen, after contrast. Any of its findings can stand together."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Final

import numpy as np
from numpy.random import RandomState

from .phantom import Array, Phantom, Recipe
from .solids import between, lump, place, softened, stream, volume_recipe
from .torso import AIR, BLOOD, FAT, FLUID, SHAPE, SPACING, Torso

MODALITY: Final = "CT"
FILES, WINDOW = SHAPE[0], (-160, 240)  # of soft tissue
# No phantom comes near these limits, from either side.
FINDINGS = {
    "lung nodule": "a round, solid spot (over 0 HU) with lung all round it, 8 to 30 mm across",
    "consolidation": "an irregular, solid patch (over 0 HU) with lung all round it, more than 30 mm across",
    "emphysema": "many round holes (under -950 HU) within the lungs, each 10 to 25 mm across",
    "pneumothorax": "a crescent of air (under -950 HU) between a lung and the front of the chest, over 10 mm deep",
    "pleural effusion": "a crescent of fluid (-10 to 25 HU) between a lung and the back of the chest, over 10 mm deep",
    "pericardial effusion": "a layer of fluid (-10 to 25 HU) around the heart, over 8 mm deep",
    "aortic aneurysm": "a stretch of the aorta that is more than 35 mm across",
    "fatty liver": "a liver whose own tissue averages under 70 HU",
    "liver lesion": "an irregular patch within the liver, over 15 mm across and 25 HU or more darker than the rest",
    "gallstone": "a spot of over 300 HU within the gallbladder",
    "kidney stone": "a spot of over 300 HU within a kidney or its hilum",
    "kidney cyst": "a round pocket of fluid (-10 to 25 HU) within a kidney, over 12 mm across",
}


def draw(random: Random, findings: Iterable[str], noise: int = 12) -> Recipe:
    """Draws a recipe. `noise` is the noise's standard deviation, in HU."""
    return volume_recipe("ct", random, findings, FINDINGS, noise)


def make(recipe: Recipe) -> Phantom:
    """The mask "liver" is always there, and includes the lesions."""
    torso = Torso(stream(recipe, "anatomy"))
    masks = {"liver": torso.liver}
    for name, add in _IN_ORDER.items():
        if name in recipe["findings"]:
            masks[name] = add(torso, stream(recipe, name))
            if not masks[name].any():
                raise ValueError(f"the phantom of seed {recipe['seed']} has no room for its {name}")
    clean = softened(torso.hu)
    noisy = clean + recipe["noise"] * stream(recipe, "noise").standard_normal(SHAPE)
    return Phantom(MODALITY, _stored(noisy), _stored(clean), masks, SPACING)


def _stored(hu: Array) -> Array:
    rounded: Array = np.rint(np.clip(hu, -1024, 3071))
    return rounded.astype(np.int16)


def _in_place_of_lung(torso: Torso, mask: Array, value: float) -> Array:
    torso.paint(mask, value)
    torso.lungs &= ~mask
    return mask


def _pericardial_effusion(torso: Torso, random: RandomState) -> Array:
    depth = between(random, 12, 16)
    space = torso.space
    outside = torso.cavity() & ~torso.heart.within(space) & (torso.lungs | (torso.hu == FAT))
    _in_place_of_lung(torso, outside & torso.heart.within(space, depth + 4), FAT)
    return _in_place_of_lung(torso, outside & torso.heart.within(space, depth), FLUID)


def _crescent(torso: Torso, random: RandomState, back: float) -> Array:
    """Returns what one lung leaves bare when it is pushed this far back."""
    one_side = (torso.space.x > 3) == bool(random.randint(2))
    bare: Array = torso.lungs & one_side & ~torso.cavity(back=back)
    return bare


def _pleural_effusion(torso: Torso, random: RandomState) -> Array:
    return _in_place_of_lung(torso, _crescent(torso, random, -between(random, 20, 34)), FLUID)


def _pneumothorax(torso: Torso, random: RandomState) -> Array:
    return _in_place_of_lung(torso, _crescent(torso, random, between(random, 18, 28)), AIR)


def _consolidation(torso: Torso, random: RandomState) -> Array:
    patch = lump(random, between(random, 18, 20), SPACING, lobes=8)
    return _in_place_of_lung(torso, place(random, patch, torso.lungs, 1), between(random, 45, 65))


def _lung_nodule(torso: Torso, random: RandomState) -> Array:
    nodule = lump(random, between(random, 7, 10), SPACING)
    return _in_place_of_lung(torso, place(random, nodule, torso.lungs, 3), between(random, 45, 80))


def _emphysema(torso: Torso, random: RandomState) -> Array:
    holes = np.zeros(SHAPE, bool)
    for _ in range(random.randint(14, 21)):
        hole = place(random, lump(random, between(random, 7.5, 10.5), SPACING), torso.lungs, 2)
        holes |= _in_place_of_lung(torso, hole, -990)
    return holes


def _aortic_aneurysm(torso: Torso, random: RandomState) -> Array:
    radius = between(random, 22, 27) / torso.scale
    # It bulges forwards, since the spine is behind it.
    sac = torso.space.ellipsoid((10, 41 - radius, between(random, 40, 58)), (radius, radius, 38))
    sac &= ~torso.liver & ~torso.kidneys & ~torso.sinuses
    torso.paint(sac, BLOOD)
    return sac


def _fatty_liver(torso: Torso, random: RandomState) -> Array:
    torso.paint(torso.liver, torso.hu - between(random, 68, 76))
    return np.asarray(torso.liver)


def _liver_lesion(torso: Torso, random: RandomState) -> Array:
    lesions = np.zeros(SHAPE, bool)
    darker = between(random, 38, 50)
    level = int(np.median(torso.hu[torso.liver]))
    for largest in (17, 14, 12)[: random.randint(1, 4)]:
        lesion = lump(random, between(random, 11, largest), SPACING, lobes=5)
        lesions |= place(random, lesion, torso.liver & ~lesions, 3)
    torso.paint(lesions, level - darker)
    return lesions


def _stone(torso: Torso, random: RandomState, room: Array, radius: float) -> Array:
    stone = place(random, lump(random, radius, SPACING), room, 0)
    torso.paint(stone, between(random, 550, 900))
    return stone


def _gallstone(torso: Torso, random: RandomState) -> Array:
    return _stone(torso, random, torso.gallbladder, between(random, 4.5, 7.5))


def _kidney_stone(torso: Torso, random: RandomState) -> Array:
    return _stone(torso, random, torso.sinuses & (np.abs(torso.space.x) > 52), between(random, 4.3, 5.9))


def _kidney_cyst(torso: Torso, random: RandomState) -> Array:
    (x, y, z) = torso.kidney_centres[random.randint(2)]
    radius = between(random, 11, 13)
    pole = z + (-1, 1)[random.randint(2)] * between(random, 19, 23)
    cyst = torso.space.ellipsoid(
        (x * between(random, 1, 1.05), y + between(random, 0, 3), pole), (radius, radius, radius)
    )
    cyst &= torso.kidneys
    torso.paint(cyst, FLUID)
    return cyst


# What takes the most room comes first.
_IN_ORDER: dict[str, Callable[[Torso, RandomState], Array]] = {
    "pericardial effusion": _pericardial_effusion,
    "pleural effusion": _pleural_effusion,
    "pneumothorax": _pneumothorax,
    "consolidation": _consolidation,
    "lung nodule": _lung_nodule,
    "emphysema": _emphysema,
    "aortic aneurysm": _aortic_aneurysm,
    "fatty liver": _fatty_liver,
    "liver lesion": _liver_lesion,
    "gallstone": _gallstone,
    "kidney stone": _kidney_stone,
    "kidney cyst": _kidney_cyst,
}
