"""A phantom in a chart: an ImagingStudy, and a DocumentReference that lists its files."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime

from fhir_sandbox import Chart, Hospital

from ..ehr._fhir import Spec, pointer, reference
from . import kind_of
from .dicom import SOP_CLASSES
from .phantom import Recipe

DICOM = "application/dicom"
PNG = "image/png"
FILES = (
    "`DocumentReference?related=ImagingStudy/ID` lists a study's files: DICOM for each instance, in order, and a "
    "PNG rendering. Each is a Binary, which a GET gives as it is unless you ask for JSON."
)
_DCM = "http://dicom.nema.org/resources/ontology/DCM"


@dataclass
class Archive:
    """Give `rendered` to the task, under that key."""

    hospital: Hospital
    rendered: dict[str, Spec] = field(default_factory=dict)

    def admit(self) -> Chart:
        """Admits a patient whose chart says nothing of what an image shows."""
        return self.hospital.admit(years=0, without=["conditions", "allergies", "vaccines"])

    def study(self, chart: Chart, recipe: Recipe, at: datetime, description: str) -> Spec:
        kind = kind_of(recipe)
        started = self.hospital.instant(at)
        own = self._uid()
        series = self._uid()
        uids = [self._uid() for _ in range(1 if "slice" in recipe else kind.FILES)]
        header = {"name": f"{chart.family}^{chart.given}", "mrn": chart.mrn, "born": chart.born.isoformat()}
        header |= {
            "gender": chart.gender,
            "started": started,
            "description": description,
            "study": own,
            "series": series,
        }
        files = [
            self.file(chart, at, DICOM, recipe, "dicom", header=header | {"instance": uid}, index=index)
            | {"title": uid}
            for index, uid in enumerate(uids)
        ]
        files.append(self.file(chart, at, PNG, recipe, "png") | {"title": "Rendering"})
        sop_class = {"system": "urn:ietf:rfc:3986", "code": f"urn:oid:{SOP_CLASSES[kind.MODALITY]}"}
        instances = [{"uid": uid, "sopClass": sop_class, "number": number} for number, uid in enumerate(uids, 1)]
        modality = {"system": _DCM, "code": kind.MODALITY}
        study = chart.add(
            "ImagingStudy",
            at,
            identifier=[{"system": "urn:dicom:uid", "value": f"urn:oid:{own}"}],
            status="available",
            modality=[modality],
            started=started,
            numberOfSeries=1,
            numberOfInstances=len(uids),
            description=description,
            series=[{"uid": series, "modality": modality, "numberOfInstances": len(uids), "instance": instances}],
        )
        listed = {"content": [{"attachment": file} for file in files], "context": {"related": [pointer(study)]}}
        chart.add("DocumentReference", at, status="current", date=started, description=description, **listed)
        return study

    def file(self, chart: Chart, at: datetime, media_type: str, recipe: Recipe, part: str, **more: object) -> Spec:
        """Returns an attachment, whose Binary is made when it is read."""
        binary = self.hospital.add("Binary", at, contentType=media_type, securityContext=pointer(chart.patient))
        self.rendered[reference(binary)] = rendering(recipe, part, **more)
        return {"contentType": media_type, "url": reference(binary)}

    def _uid(self) -> str:
        """Returns a UID under the root for UUIDs (DICOM PS3.5 B.2). All are of one length, so that files are."""
        return f"2.25.{10**37 + int.from_bytes(hashlib.sha256(self.hospital.new_id().encode()).digest()) % 10**37}"


def rendering(recipe: Recipe, part: str, **more: object) -> Spec:
    return {"name": "phantom", "with": {"recipe": recipe, "part": part} | more}
