"""How a solver gets a study's pixels: from its DICOM files, as any agent may."""

from io import BytesIO

import numpy as np
from pydicom import dcmread

from fhir_sandbox import Job

from .phantom import Array
from .studies import DICOM


def fetch_pixels(job: Job, study: str) -> Array:
    """Of `ImagingStudy/id`, laid out as a Phantom's are."""
    [listed] = job.search(f"DocumentReference?related={study}")
    urls = [each["attachment"]["url"] for each in listed["content"] if each["attachment"]["contentType"] == DICOM]
    files = [dcmread(BytesIO(job.fetch(url))) for url in urls]
    if (first := files[0]).Modality in ("CT", "MR"):
        return np.stack([each.pixel_array for each in files])
    return first.pixel_array
