"""The CT, MR and chest phantoms, and their readers."""

import hashlib
from random import Random

import numpy as np
import pytest
from scipy.ndimage import binary_erosion
from skimage.measure import label, regionprops

from task_specs._phantoms import chest, ct, make, mr
from task_specs._readers import chest as chest_reader
from task_specs._readers import ct as ct_reader
from task_specs._readers import mr as mr_reader

RECIPES = {
    "ct": ct.draw(Random(1), ct.FINDINGS),
    "mr": mr.draw(Random(1), ["tumor"]),
    "chest": chest.draw(Random(1), chest.draw_findings(Random(2), 5)),
}
SEEDS = [range(4), pytest.param(range(4, 100), marks=pytest.mark.whole)]


@pytest.mark.parametrize(
    ("kind", "digest"), [("ct", "81499891545f364f"), ("mr", "050088011fd42006"), ("chest", "00f8606297fbed91")]
)
def test_a_recipe_makes_the_same_masks_in_every_release(kind, digest):
    masks = make(RECIPES[kind]).masks
    assert hashlib.sha256(b"".join(np.packbits(masks[each]) for each in sorted(masks))).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("lung nodule", 0, 100),
        ("consolidation", 0, 100),
        ("emphysema", -1024, -950),
        ("pneumothorax", -1024, -950),
        ("pleural effusion", -10, 25),
        ("pericardial effusion", -10, 25),
        ("fatty liver", 0, 70),
        ("gallstone", 300, 3000),
        ("kidney stone", 300, 3000),
        ("kidney cyst", -10, 25),
    ],
)
def test_a_ct_finding_is_as_dense_as_its_definition_says(name, low, high):
    made = make(RECIPES["ct"])
    assert low < np.median(made.clean[binary_erosion(made.masks[name], np.ones((1, 2, 2)))]) < high


@pytest.mark.parametrize("seeds", SEEDS)
def test_the_reader_of_a_ct_sees_its_findings_and_no_others(seeds):
    for random in map(Random, seeds):
        present = random.sample(list(ct.FINDINGS), random.randint(0, 9))
        assert ct_reader.findings_in(make(ct.draw(random, present)).pixels) == set(present)


@pytest.mark.parametrize("seed", [83, 301, 610, 744, 2194, 2396])
def test_a_rib_a_ragged_edge_or_a_dark_lung_does_not_mislead_the_reader_of_a_chest(seed):
    findings = chest.draw_findings(random := Random(seed), 1 + seed % 5)
    assert chest_reader.findings_in(make(chest.draw(random, findings)).pixels) == findings


def test_the_fat_of_a_hilum_is_no_cyst():
    present = ["aortic aneurysm", "fatty liver", "lung nodule", "pleural effusion"]
    recipe = {"kind": "ct", "seed": 34590424443873, "findings": present, "noise": 12}
    assert ct_reader.findings_in(make(recipe).pixels) == set(present)


@pytest.mark.parametrize("seeds", SEEDS)
def test_the_reader_of_a_chest_sees_its_findings_and_no_others(seeds):
    for random in map(Random, seeds):
        present = chest.draw_findings(random, random.randint(0, 5))
        assert chest_reader.findings_in(make(chest.draw(random, present)).pixels) == present


def test_a_box_is_the_extent_of_its_nodule():
    recipe = chest.draw_nodules(Random(3), 4)
    extents = [each.bbox for each in regionprops(label(make(recipe).masks["nodules"]))]
    assert sorted(chest.boxes(recipe)) == sorted([left, top, right, bottom] for top, left, bottom, right in extents)


def test_the_reader_of_an_mr_finds_a_tumor_only_where_there_is_one():
    made = make(RECIPES["mr"])
    assert (mr_reader.tumor(made.pixels) ^ made.masks["tumor"]).sum() < 0.2 * made.masks["tumor"].sum()
    assert not mr_reader.tumor(make(RECIPES["mr"] | {"findings": []}).pixels).any()
