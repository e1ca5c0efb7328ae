"""Small resources, and YAML as a short way to write the rest."""

import re

import yaml

from fhir_sandbox.core.lossless_json import Number

LOINC = "http://loinc.org"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
UCUM = "http://unitsofmeasure.org"


class _Loader(yaml.SafeLoader):
    """Dates stay text, and decimals keep their digits."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_yaml_str)
_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: Number(node.value))


def y(text):
    return yaml.load(text, _Loader)


def documents(text):
    return list(yaml.load_all(text, _Loader))


def fields(text):
    """A mapping, written without its braces."""
    return y("{" + re.sub(r"\s+", " ", text) + "}")


def concept(*codes):
    """From `system|code`."""
    return {"coding": [dict(zip(("system", "code"), code.split("|"), strict=True)) for code in codes]}


def resource(type_name, id=None, more="", **elements):
    """An element that is None is left out."""
    whole = {"resourceType": type_name, "id": id} | elements | fields(more)
    return {key: value for key, value in whole.items() if value is not None}


def patient(id=None, more="", **elements):
    return resource("Patient", id, more, **elements)


def observation(id=None, more="", of="p1", **elements):
    usual = {"status": "final", "code": concept(f"{LOINC}|2823-3"), "subject": of and {"reference": f"Patient/{of}"}}
    return resource("Observation", id, more, **usual | elements)


def order(id=None, more="", of="p1", **elements):
    usual = {
        "status": "active",
        "intent": "order",
        "subject": {"reference": f"Patient/{of}"},
        "medicationCodeableConcept": concept(f"{RXNORM}|8591"),
    }
    return resource("MedicationRequest", id, more, **usual | elements)


def service(id=None, more="", of="p1", **elements):
    usual = {"status": "active", "intent": "order", "subject": {"reference": f"Patient/{of}"}}
    return resource("ServiceRequest", id, more, **usual | elements)
