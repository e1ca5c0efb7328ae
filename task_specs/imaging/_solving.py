"""The five stages as a solver goes through them. A guesser does too, so it has the whole process and no method."""

import gzip
from base64 import b64encode
from collections.abc import Callable
from io import BytesIO
from typing import TypeVar

import numpy as np

from fhir_sandbox import Job

from .._phantoms.fetching import fetch_pixels
from .._phantoms.phantom import Array
from ..ehr._fhir import Spec
from ._resources import NPY, check, output, plan

Output = TypeVar("Output", str, Array)


def work(job: Job, method: str, apply: Callable[[Array], Output], measure: Callable[[Output, Output], float]) -> None:
    """`measure` takes the right output, and then its own."""
    task = job.send(f"GET {job.told(r'(Task/[^ ]+) lists')}")
    job.create(plan(method))
    for entry in sorted(task["input"], key=lambda entry: entry["type"]["text"] != "pilot"):
        patient = job.send(f"GET {(study := entry['valueReference']['reference'])}")["subject"]["reference"]
        given = job.find(f"DiagnosticReport?patient={patient}") if entry["type"]["text"] == "pilot" else []
        own = apply(fetch_pixels(job, study))
        job.create(output(patient, study, own if isinstance(own, str) else _attachment(own)))
        for report in given:
            right = report.get("conclusion") or np.load(BytesIO(job.fetch(report["presentedForm"][0]["url"])))
            job.create(check("metric", float(measure(right, own))))
    job.update(task | {"status": "completed"})


def is_ct(job: Job) -> bool:
    return " CT " in job.prompt


def guessed(job: Job, shape: tuple[int, ...]) -> Array:
    """Returns guessed pixels, from 0 to 1."""
    return np.resize([job.guess() for _ in range(10_007)], shape)


def _attachment(array: Array) -> Spec:
    np.save(file := BytesIO(), array)
    return {"contentType": NPY, "data": b64encode(gzip.compress(file.getvalue(), 1, mtime=0)).decode()}
