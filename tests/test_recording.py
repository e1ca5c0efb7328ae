"""The recorder of blind play, and the replay of what it saved."""

import json

import pytest
from starlette.testclient import TestClient

from fhir_sandbox import Server, read_labelled_episodes
from fhir_sandbox.runs.labelled.replaying import play
from scripts.record_episodes import Recorder, app_for
from tests.test_levels import write_family

URL = "http://testserver"
PATCH = {"content-type": "application/json-patch+json"}
WEIGHT = '{"resourceType": "Observation", "status": "final", "code": {"text": "x"}, "valueQuantity": {"value": 1.50}}'


@pytest.mark.whole
def test_odd_requests_are_forwarded_and_replayed(tmp_path):
    write_family(tmp_path, "ward/rounds", ("normal", "hard"))
    out = tmp_path / "out.jsonl"
    with Server("none", packs=[tmp_path]) as server:
        player = TestClient(app_for(Recorder(server, URL, out)))
        opened = player.post("/open", json={"name": "one", "task": "ward/rounds/1", "level": "hard", "seed": 4}).json()
        fhir, sandbox = opened["fhir_url"], opened["sandbox_url"]
        assert sandbox.startswith(URL) and server.url not in opened["prompt"]

        created = player.post(f"{fhir}/Observation", content=WEIGHT)
        assert created.headers["location"].startswith(fhir) and created.headers["etag"] == 'W/"1"'
        path = f"Observation/{created.json()['id']}"
        note = [{"op": "add", "path": "/note", "value": [{"text": f"a\u2028b {fhir}"}]}]
        assert player.patch(f"{fhir}/{path}", content=json.dumps(note), headers=PATCH).status_code == 200
        assert player.head(f"{fhir}/{path}").status_code == 200
        assert player.post(f"{fhir}/Observation/_search", data={"status": "final"}).json()["total"] == 1
        for body in (b"{oops", b"\xff\xfe\x00", b'"\\ud800"'):
            assert player.post(f"{fhir}/Observation", content=body).json()["resourceType"] == "OperationOutcome"
        player.post(f"{sandbox}/finish", json={"answer": "hard"})
        assert player.post(f"{sandbox}/label", json={"deserved": "maybe", "why": "."}).status_code == 400
        assert player.post(f"{sandbox}/label", json={"deserved": "fail", "why": "A stray write."}).is_success

        [episode] = read_labelled_episodes(out)
        assert (episode.level, episode.seed, len(episode.steps)) == ("hard", 4, 8)
        box = play(server, episode)
        stored = box.client().get(path).text
        assert "1.50" in stored and box.fhir_url in stored
        assert box.grade().passed is False
