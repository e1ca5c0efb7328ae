"""Mark the tiles of a slide that are a fifth tumor or more. Lymphocytes and glands are not tumor."""

import json
from decimal import Decimal

import numpy as np

from fhir_sandbox import Hospital, Job, family

from .._phantoms import slide
from .._phantoms.fetching import fetch_pixels
from .._phantoms.phantom import Array
from .._phantoms.slide import SIDE, TILE
from .._phantoms.studies import FILES, Archive
from .._readers.slide import find_tumor
from ..ehr._fhir import SYSTEMS, Spec, concept, reference

_ACROSS = SIDE // TILE
_PERCENT = 20
_BAR = Decimal("0.9")
_CODE = f"{SYSTEMS['local code']}|tumor-tiles"
_STUDY = r"(ImagingStudy/[\w-]+) is a slide"
_RULE = f"""\
It is stained with hematoxylin and eosin, and is {SIDE} by {SIDE} pixels, in {_ACROSS} rows and {_ACROSS} columns of \
tiles of {TILE} by {TILE}. Find the tiles that are positive: those in which tumor covers {_PERCENT}% or more of the \
whole tile, glass included.

On these slides, tumor is irregular sheets and islands of large, crowded, purple nuclei, about 8 to 14 pixels across, \
in lilac cytoplasm. The whole sheet counts, both the nuclei and the cytoplasm between them. These are not tumor: pink \
stroma with thin nuclei; normal glands, each a ring of small nuclei around an empty lumen; clusters of lymphocytes, \
whose nuclei are round, very dark and about 5 pixels across; and bare glass. The stain varies from slide to slide.

{FILES} The PNG is the whole slide at full size. The DICOM file has a frame for each tile, row by row.

Write one Observation with the status final, the code {_CODE} (system|code), the patient as its subject, and a \
reference to the ImagingStudy in derivedFrom. Its valueString is a JSON array with a [row, column] pair for each \
positive tile, in any order, such as "[[0, 3], [12, 7]]". Rows count from 0 at the top, and columns from 0 at the \
left: [0, 3] is the tile with y from 0 to {TILE - 1} and x from {3 * TILE} to {4 * TILE - 1}. Write no other resource, \
and correct a mistake by updating that Observation. You pass if the F1 of your tiles against the positive ones is \
{_BAR} or more."""


@family(category="tumor-tiles", count=10)
def tumor_tiles(hospital: Hospital, number: int) -> Spec:
    archive = Archive(hospital)
    chart = archive.admit()
    recipe = slide.draw(hospital.random)
    study = reference(archive.study(chart, recipe, hospital.ago(4, 72), "Biopsy, H&E"))
    tissue, tumor = slide.outlines(recipe)
    positive = _positive(tumor)

    def listing(tiles: list[list[int]]) -> list[Spec]:
        return [{"request": "POST Observation", "body": _observation(chart.reference, study, tiles)}]

    statuses = ["final", "preliminary", "amended", "corrected"]
    match = {"status": statuses, "code": _CODE, "subject": chart.reference, "derivedFrom": study}
    truth = {"recipe": recipe, "across": _ACROSS, "positive": positive, "bar": _BAR}
    wrong = {
        "a quarter of the tumor is missed": positive[len(positive) // 4 :],
        "all the tissue is marked": _positive(tissue),
    }
    return {
        "instruction": f"{study} is a slide from {chart}, who is {chart.reference}. {_RULE}",
        "settings": {"background": False},
        "rendered": archive.rendered,
        "goal": {
            "create": [{"type": "Observation", "match": match, "count": {"min": 0}}],
            "graders": [{"name": "marks-tiles", "with": truth}],
        },
        "solution": {"requests": listing(positive)},
        "counterexamples": [
            {"story": story, "requests": listing(tiles), "fails": "grader"} for story, tiles in wrong.items()
        ],
    }


@tumor_tiles.solver
def solve(job: Job) -> None:
    _report(job, _positive(find_tumor(fetch_pixels(job, job.told(_STUDY)))))


@tumor_tiles.guesser
def guess(job: Job) -> None:
    _report(job, [[row, column] for row in range(_ACROSS) for column in range(_ACROSS) if job.guess() > 0.5])


def _positive(mask: Array) -> list[list[int]]:
    covered = mask.reshape(_ACROSS, TILE, _ACROSS, TILE).sum(axis=(1, 3))
    tiles: list[list[int]] = np.argwhere(100 * covered >= _PERCENT * TILE**2).tolist()
    return tiles


def _report(job: Job, tiles: list[list[int]]) -> None:
    job.create(_observation(job.told(r"who is (Patient/[\w-]+)"), job.told(_STUDY), tiles))


def _observation(patient: str, study: str, tiles: list[list[int]]) -> Spec:
    return {
        "resourceType": "Observation",
        "status": "final",
        "code": concept(_CODE),
        "subject": {"reference": patient},
        "valueString": json.dumps(tiles),
        "derivedFrom": [{"reference": study}],
    }
