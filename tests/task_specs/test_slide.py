"""The slide phantom, and its reader."""

import hashlib
from random import Random

import numpy as np
from sklearn.metrics import f1_score

from task_specs._phantoms import make, slide
from task_specs._readers.slide import find_tumor

RECIPE = {"kind": "slide", "seed": 7, "tumor": 15}


def shares(mask):
    return mask.reshape(16, 64, 16, 64).mean(axis=(1, 3)).ravel()


def test_a_recipe_makes_the_same_mask_in_every_release():
    mask = make(RECIPE).masks["tumor"]
    assert hashlib.sha256(np.packbits(mask).tobytes()).hexdigest()[:16] == "28698376187c76df"


def test_a_tenth_to_a_third_of_the_tiles_are_positive():
    for seed in range(6):
        tissue, tumor = slide.outlines(slide.draw(Random(seed)))
        assert 0.1 < (shares(tumor) >= 0.2).mean() < 0.34 and tissue[tumor].all()


def test_the_reader_finds_the_tumor_where_no_threshold_of_darkness_does():
    made = make(RECIPE)
    truth, darkness = shares(made.masks["tumor"]) >= 0.2, shares(255 - made.pixels[..., 0])
    assert f1_score(truth, shares(find_tumor(made.pixels)) >= 0.2) > 0.95
    assert max(2 * truth[darkness >= each].sum() / (truth.sum() + (darkness >= each).sum()) for each in darkness) < 0.85


def test_the_reader_takes_no_gland_or_lymphocyte_for_tumor():
    assert not find_tumor(make(RECIPE | {"tumor": 0}).pixels).any()
