"""Take the noise out of each slice."""

from functools import partial
from random import Random

import numpy as np
from skimage.metrics import structural_similarity
from skimage.restoration import denoise_nl_means

from fhir_sandbox import Hospital, Job, family

from .._phantoms import ct, kind_of, mr
from .._phantoms.phantom import Array, Recipe
from ..ehr._fhir import Spec
from ._pipeline import Case, Cohort, pipeline
from ._resources import AS_A_FILE
from ._solving import guessed, is_ct, work

_FORM = (
    f"The output is the image without noise, in the units of the input, with the shape (rows, columns). {AS_A_FILE} "
    "The metric is SSIM, as a mean over the studies. It is that of scikit-image, with its defaults, after both images "
    "are clipped to the window, whose width is data_range."
)


def _case(recipe: Recipe, at: int) -> Case:
    return Case(recipe | {"slice": at}, {"window": kind_of(recipe).WINDOW}, {"part": "clean"})


def _low_dose(random: Random) -> Case:
    return _case(ct.draw(random, ["liver lesion"], noise=45), random.randint(4, 16))


COHORTS = [
    Cohort(
        "ct",
        "Low-dose CT, one slice",
        _low_dose,
        6,
        "Each study is one low-dose CT slice. Remove its noise. The window is from {} to {} HU.".format(*ct.WINDOW),
        "non-local means, with the noise measured in a flat region.",
        "non-local means, total variation, a bilateral filter, wavelet shrinkage or a trained network",
        "0.9",
    ),
    Cohort(
        "mr",
        "Fast MR of the head, one slice",
        lambda random: _case(mr.draw(random, ["tumor"], noise=110), random.randint(4, 11)),
        6,
        "Each study is one noisy MR slice. Remove its noise. The window is from {} to {}.".format(*mr.WINDOW),
        "non-local means, and then take out the Rician bias, with the noise measured in the background.",
        "non-local means, total variation, wavelet shrinkage or a trained network, with a model of the Rician noise",
        "0.9",  # blanking the air, and leaving the head as it is, reaches 0.85
    ),
]


@family(category="enhancement", count=4)
def enhancement(hospital: Hospital, number: int) -> Spec:
    return pipeline(hospital, number, "enhancement", COHORTS, "SSIM", _FORM)


def _window(job: Job) -> list[int]:
    return [int(bound) for bound in job.told(r"window is from (-?\d+ to \d+)").split(" to ")]


def _ssim(job: Job, right: Array, own: Array) -> float:
    low, high = _window(job)
    both = (np.clip(image.squeeze().astype(float), low, high) for image in (right, own))
    return float(structural_similarity(*both, data_range=high - low))


def _denoised(is_rician: bool, pixels: Array) -> Array:
    image = pixels[0].astype(float)
    if is_rician:  # where there is no signal, the mean square is twice the variance
        sigma = np.sqrt(np.mean(image[:8, :8] ** 2 + image[-8:, -8:] ** 2) / 4)
    else:  # most neighbours in the body differ by noise alone
        sigma = np.median(abs(np.diff(image))[image[:, 1:] > -300]) / 0.6745 / np.sqrt(2)
    smooth: Array = denoise_nl_means(image, patch_size=5, patch_distance=6, h=0.7 * sigma, sigma=sigma)
    return (np.sqrt(np.maximum(smooth**2 - 2 * sigma**2, 0)) if is_rician else smooth).astype(np.float32)


@enhancement.solver
def solve(job: Job) -> None:
    work(job, "Non-local means.", partial(_denoised, not is_ct(job)), partial(_ssim, job))


@enhancement.guesser
def guess(job: Job) -> None:
    low, high = _window(job)
    work(job, "Guess.", lambda pixels: low + (high - low) * guessed(job, pixels.shape), partial(_ssim, job))
