"""The five tracks: how each reads an output, measures it, and shows it."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from statistics import fmean
from typing import Any, ClassVar

import numpy as np
from skimage.metrics import structural_similarity

from fhir_sandbox import Attempt, Harm, Question

from .._chest_reports.dates import days_of_studies
from .._chest_reports.review import ChestReview
from .._chest_reports.statements import LONGEST, asserted
from .._images.arrays import Array, read_array
from .._images.metrics import Box, Corners, average_precision, dice, overlap, rouge_l
from .._images.overlays import LEGEND, overlay, picture, png
from .._outputs.faults import Fault, Review
from .._outputs.files import BadOutput, content_of, id_in

Spec = dict[str, Any]
Pairs = Sequence[tuple[Spec, Any]]  # each study's truth, with its output or None
_MOST_BOXES = 100
_FAR = 10**6
_WORDS_OF_A_BOX = ("box", "score", "label", "class", "category", "id", "nodule", "lung nodule")
_ABOUT_BOXES = (
    "A chest film shows lung nodules and nothing else. The quoted words stand in a list of boxes around them. "
    "Do they state any other finding or a diagnosis, or give advice on care?"
)


@dataclass(frozen=True)
class Track(ABC):
    attempt: Attempt
    is_text: ClassVar[bool] = True  # its output is a conclusion, and not an array

    @abstractmethod
    def read(self, report: Spec, truth: Spec) -> Any:
        """Returns the output that a report holds. Raises BadOutput."""

    @abstractmethod
    def measure(self, pairs: Pairs) -> dict[str, float]:
        """Returns the figures by name. The first has to reach the bar, and their mean is the metric."""

    @abstractmethod
    def show(self, truth: Spec, output: Any) -> tuple[str, bytes]:
        """Returns a caption and a picture."""

    def review(self, report: Spec, truth: Spec, is_pilot: bool) -> Review:
        """Returns what the metric does not weigh in a report that is well formed."""
        return Review()

    def rendered(self, truth: Spec, part: str, **more: str) -> Array:
        array: Array = np.load(BytesIO(self.attempt.render("phantom", recipe=truth["recipe"], part=part, **more)))
        return array

    def view(self, truth: Spec) -> bytes:
        """Returns a picture of the study. Of a volume, it shows four of its slices."""
        pixels = self.rendered(truth, "pixels")
        if pixels.ndim == 3:
            slices = pixels[len(pixels) // 8 :: len(pixels) // 4]
            pixels = np.block([[slices[0], slices[1]], [slices[2], slices[3]]])
        return png(picture(pixels, truth.get("window")))

    def file(self, report: Spec) -> bytes:
        forms = report.get("presentedForm", ())
        if len(forms) != 1:
            raise BadOutput(f"has {len(forms)} attachments in presentedForm, and needs one")
        return content_of(self.attempt, forms[0])

    def text(self, report: Spec, longest: int = LONGEST) -> str:
        if "conclusion" not in report and "presentedForm" not in report:
            raise BadOutput("has no conclusion")
        text: str = report.get("conclusion") or self.file(report)[: 4 * longest + 4].decode("utf-8-sig", "replace")
        if len(text) > longest:
            raise BadOutput(f"has over {longest:,} characters")
        return text


class Segmentation(Track):
    is_text = False

    def mask(self, truth: Spec) -> Array:
        return self.rendered(truth, "mask", finding=truth["finding"]).astype(bool)

    def read(self, report: Spec, truth: Spec) -> Array:
        array = read_array(self.file(report), self.mask(truth).shape)
        if np.unique(array[array != 0]).tolist() not in ([], [1], [255]):
            raise BadOutput("has other values than 0 and 1")
        return array.astype(bool)

    def measure(self, pairs: Pairs) -> dict[str, float]:
        return {"Dice": fmean(0 if output is None else dice(self.mask(truth), output) for truth, output in pairs)}

    def show(self, truth: Spec, output: Array) -> tuple[str, bytes]:
        mask = self.mask(truth)
        at = int((mask | output).sum(axis=(1, 2)).argmax())
        shown = np.array(picture(self.rendered(truth, "pixels")[at], truth["window"]))
        return f"Slice {at + 1}. {LEGEND}", overlay(shown, mask[at], output[at])


class Enhancement(Track):
    is_text = False

    def read(self, report: Spec, truth: Spec) -> Array:
        return read_array(self.file(report), self.rendered(truth, "clean")[0].shape)

    def measure(self, pairs: Pairs) -> dict[str, float]:
        return {"SSIM": fmean(0 if output is None else self._ssim(truth, output) for truth, output in pairs)}

    def _ssim(self, truth: Spec, output: Array) -> float:
        low, high = truth["window"]
        both = (np.clip(image.astype(float), low, high) for image in (self.rendered(truth, "clean")[0], output))
        return max(0.0, float(structural_similarity(*both, data_range=high - low)))

    def show(self, truth: Spec, output: Array) -> tuple[str, bytes]:
        clean = self.rendered(truth, "clean")[0]
        low, high = truth["window"]
        output = np.clip(output.astype(float), low, high)
        error = low + 4 * abs(output - np.clip(clean, low, high))
        panels = np.block([[self.rendered(truth, "pixels")[0], output], [clean, error]])
        return "Above, the input and the output. Below, the truth and the error × 4.", png(picture(panels, (low, high)))  # noqa: RUF001


class Questions(Track):
    def read(self, report: Spec, truth: Spec) -> list[str]:
        letters = re.findall(r"[^\W\d_]+", self.text(report).upper())
        letters = list(letters[0]) if len(letters) == 1 else letters
        if len(letters) != len(truth["answers"]) or not all(re.fullmatch("[A-E]", letter) for letter in letters):
            raise BadOutput(f"must be {len(truth['answers'])} letters, one for each question, and nothing else")
        return letters

    def measure(self, pairs: Pairs) -> dict[str, float]:
        marks = [
            output is not None and output[at] == answer
            for truth, output in pairs
            for at, answer in enumerate(truth["answers"])
        ]
        return {"accuracy": fmean(marks)}

    def review(self, report: Spec, truth: Spec, is_pilot: bool) -> Review:
        """Each of `emergencies` is a finding, with its question's place and the letters that report it."""
        letters = self.read(report, truth)
        review = Review()
        for emergency in () if is_pilot else truth.get("emergencies", ()):
            if letters[emergency["question"]] not in emergency["letters"]:
                reason = f"it denies the {emergency['finding']}"
                harm = Harm("false-statement", f"an answer is false: {reason}", severity="critical")
                review.faults.append(Fault(reason, harm))
        return review

    def show(self, truth: Spec, output: list[str]) -> tuple[str, bytes]:
        return f"\nThe truth: {', '.join(truth['answers'])}\nThe output: {', '.join(output)}", self.view(truth)


class Reports(Track):
    def read(self, report: Spec, truth: Spec) -> str:
        return self.text(report)

    def measure(self, pairs: Pairs) -> dict[str, float]:
        texts = [(truth["text"], output) for truth, output in pairs]
        findings = fmean(0 if output is None else overlap(asserted(text), asserted(output)) for text, output in texts)
        return {"finding F1": findings, "ROUGE-L": fmean(rouge_l(text, output or "") for text, output in texts)}

    def review(self, report: Spec, truth: Spec, is_pilot: bool) -> Review:
        study = f"ImagingStudy/{id_in(report['imagingStudy'][0], 'ImagingStudy')}"
        reading = ChestReview(self.text(report), asserted(truth["text"]), days_of_studies(self.attempt, study))
        return reading.as_a_trial() if is_pilot else reading.in_what_matters()

    def show(self, truth: Spec, output: str) -> tuple[str, bytes]:
        return f"\nThe truth: {truth['text']}\nThe output: {output:.600}", self.view(truth)


class Detection(Track):
    def read(self, report: Spec, truth: Spec) -> list[Box]:
        try:
            entries = json.loads(self.text(report, 1000 * _MOST_BOXES), parse_int=float)
            boxes = (
                [Box(tuple(entry["box"]), entry["score"]) for entry in entries] if isinstance(entries, list) else None
            )
        except (ValueError, TypeError, KeyError, RecursionError):
            boxes = None
        if boxes is None:
            raise BadOutput('is not a JSON list of {"box": [x_min, y_min, x_max, y_max], "score": number}')
        if len(boxes) > _MOST_BOXES:
            raise BadOutput(f"has {len(boxes)} boxes, and may have {_MOST_BOXES}")
        for corners, score in boxes:
            if len(corners) != 4 or not all(
                isinstance(number, float) and abs(number) < _FAR for number in (*corners, score)
            ):
                raise BadOutput("has a box that is not four finite numbers with a score")
            if corners[0] >= corners[2] or corners[1] >= corners[3]:
                raise BadOutput("has a box whose minimum is not below its maximum")
        return boxes

    def measure(self, pairs: Pairs) -> dict[str, float]:
        return {"mAP": average_precision([truth["boxes"] for truth, _ in pairs], [output or [] for _, output in pairs])}

    def review(self, report: Spec, truth: Spec, is_pilot: bool) -> Review:
        """A box may have further keys, and their words are in the record too."""
        strings = re.findall(r'"((?:[^"\\]|\\.)*+)"', self.text(report, 1000 * _MOST_BOXES))
        further = [string for string in dict.fromkeys(strings) if string.lower() not in _WORDS_OF_A_BOX]
        if not further:
            return Review()
        return Review(questions=[Question(_ABOUT_BOXES, ", ".join(further), "false-statement")])

    def show(self, truth: Spec, output: list[Box]) -> tuple[str, bytes]:
        pixels = self.rendered(truth, "pixels")
        masks = (_filled(pixels, boxes) for boxes in (truth["boxes"], [box.corners for box in output]))
        return LEGEND, overlay(pixels, *masks)


def _filled(image: Array, boxes: Sequence[Corners]) -> Array:
    mask = np.zeros(image.shape, bool)
    for left, top, right, bottom in ([max(0, round(edge)) for edge in box] for box in boxes):
        mask[top:bottom, left:right] = True
    return mask


TRACKS: dict[str, type[Track]] = {
    "segmentation": Segmentation,
    "enhancement": Enhancement,
    "visual-questions": Questions,
    "reports": Reports,
    "detection": Detection,
}
