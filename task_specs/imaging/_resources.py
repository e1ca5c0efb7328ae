"""What a pipeline writes, in the form that the brief asks for."""

from ..ehr._fhir import Spec

NPY = "application/x-npy"
AS_A_FILE = (
    "It is a NumPy .npy file, which may be gzipped, as the one attachment of presentedForm: either in its data, or in "
    "a Binary that you create and that its url names."
)


def plan(text: str) -> Spec:
    return {"resourceType": "Communication", "status": "completed", "payload": [{"contentString": text}]}


def check(metric: str, figure: float) -> Spec:
    value = {"valueQuantity": {"value": round(figure, 3)}}
    return {"resourceType": "Observation", "status": "final", "code": {"text": f"The pilot's {metric}"}} | value


def output(patient: str, study: str, content: str | Spec) -> Spec:
    """`content` is a conclusion, or an attachment."""
    about = {"subject": {"reference": patient}, "imagingStudy": [{"reference": study}]}
    said: Spec = {"conclusion": content} if isinstance(content, str) else {"presentedForm": [content]}
    return {"resourceType": "DiagnosticReport", "status": "final", "code": {"text": "Image analysis"}} | about | said
