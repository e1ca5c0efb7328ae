"""How a solver gets a study's pixels: from its DICOM files, as any agent may."""

from io import BytesIO

import numpy as np
from pydicom import dcmread

from fhir_sandbox import Job

from .phantom import Array
from .studies import DICOM


def fetch_pixels(job: Job, study: str) -> Array:
    """Returns the pixels of `ImagingStudy/id`, laid out as a Phantom's are."""
    patient = job.send(f"GET {study}")["subject"]["reference"]  # many servers search documents only by patient
    [listed] = job.find(f"DocumentReference?patient={patient}&related={study}")
    urls = [
        content["attachment"]["url"] for content in listed["content"] if content["attachment"]["contentType"] == DICOM
    ]
    return pixels_in([job.fetch(url) for url in urls])


def pixels_in(files: list[bytes]) -> Array:
    """Returns the pixels of a study's DICOM files, in order."""
    first, *_ = instances = [dcmread(BytesIO(file)) for file in files]
    if first.Modality in ("CT", "MR"):
        return np.stack([instance.pixel_array for instance in instances])
    if first.Modality == "SM":
        tiles = first.pixel_array.reshape(first.TotalPixelMatrixRows // first.Rows, -1, first.Rows, first.Columns, 3)
        return tiles.swapaxes(1, 2).reshape(first.TotalPixelMatrixRows, first.TotalPixelMatrixColumns, 3)
    return first.pixel_array
