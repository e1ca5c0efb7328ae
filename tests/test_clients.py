"""Real client libraries against a live server."""

import pytest
from fhirclient.client import FHIRClient
from fhirclient.models.bundle import Bundle
from fhirclient.models.observation import Observation
from fhirclient.models.patient import Patient
from fhirpy import SyncFHIRClient
from fhirpy.base.exceptions import OperationOutcome, ResourceNotFound

from tests.support.client import bundle, entry
from tests.support.resources import observation, patient

URN = "urn:uuid:00000000-0000-4000-8000-000000000001"
VISIT = bundle(
    "transaction",
    entry("POST Patient", patient(name=[{"family": "Ito"}]), URN),
    *[entry("POST Observation", observation(subject={"reference": URN}))] * 25,
)


def test_fhirclient(box):
    server = FHIRClient(settings={"app_id": "test", "api_base": box.fhir_url}).server
    assert server.capabilityStatement.fhirVersion == "4.0.1"
    made = Patient.read(Patient({"name": [{"family": "Okafor"}]}).create(server)["id"], server)
    made.gender = "female"
    assert made.update(server)["meta"]["versionId"] == "2"
    assert [
        each.id for each in Patient.where({"family": "oka", "gender": "female"}).perform_resources_iter(server)
    ] == [made.id]
    reply = Bundle(Bundle(VISIT).create(server))
    assert {each.response.status for each in reply.entry} == {"201 Created"}
    found = Observation.where({"patient": reply.entry[0].resource.id, "_count": "10"}).perform_resources_iter(server)
    assert len({each.id for each in found}) == 25
    made.delete()
    assert list(Patient.where({"family": "oka"}).perform_resources_iter(server)) == []


def test_fhirpy(box):
    client = SyncFHIRClient(box.fhir_url)
    made = client.resource("Patient", name=[{"family": "Okafor"}])
    made.save()
    made["gender"] = "female"
    made.save()
    assert client.reference("Patient", made.id).to_resource()["meta"]["versionId"] == "2"
    assert client.resources("Patient").search(family="oka", gender="female").get().id == made.id
    assert client.resources("Patient").search(family="oka").update(made)[1] is False
    client.execute("", data=VISIT)
    results = client.resources("Observation").search(subject__Patient__family="ito").sort("-_lastUpdated").limit(10)
    assert results.count() == len({each.id for each in results.fetch_all()}) == 25
    assert results.first().subject.to_resource().name[0].family == "Ito"
    assert len(results.include("Observation", "subject").fetch_raw().entry) == 11
    assert made.is_valid()
    with pytest.raises(OperationOutcome, match="gender"):
        client.resource("Patient", gender="banana").save()
    made.delete()
    with pytest.raises(ResourceNotFound):
        made.refresh()
