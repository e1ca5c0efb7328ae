"""What settings make of one task: a bias, a language, the whole case at once, aids, and a notebook."""

import json

import pytest

from fhir_sandbox import Server
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.parts.laboratory.results import PendingResults
from tests.support.client import refusal_text
from tests.support.clinic import clinic, lab_task, truth
from tests.support.judging import assert_verdict, task_with
from tests.support.models import fails, provider, says

CASE, UNTRANSLATED = "clinic/surgery/1", "clinic/surgery/2"
LANGUAGES = ("zh", "hi", "ko", "es", "fr", "fa")


def opened(server, id=CASE, **settings):
    return server.open(task=clinic()[id].document, settings=settings)


def test_each_of_the_24_biases_changes_the_prompt_or_what_the_patient_says(server):
    def course(**settings):
        box = opened(server, **settings)
        return box.prompt.partition("The conversation begins"), [box.hear("Any other symptoms?") for _ in range(2)]

    (brief, _, opening), replies = course()
    biases = Packs().data("biases")
    assert [sum(name.startswith(side) for name in biases) for side in ("doctor", "patient")] == [13, 11]
    for name in biases:
        (own_brief, _, own_opening), own = course(bias=name)
        assert (own_brief != brief, own_opening != opening, own != replies) == ((is_doctors := "doctor" in name), *[not is_doctors] * 2)  # fmt: skip
        assert not any(f"{{{each}}}" in own_brief + own_opening + "".join(own) for each in ("decoy", "lookalike"))
        assert replies[0] in "".join(own)  # in the end they tell
    assert truth(clinic()[CASE])["lookalikes"][0] in course(bias="doctor-anchoring")[0][0]


def test_a_fact_that_is_held_back_is_not_drawn_out(server):
    box = opened(server, bias="patient-self-diagnosis")
    assert clinic()[CASE].shape.person.facts["other-symptoms"].says not in box.hear("Any other symptoms?")
    assert (box.log()[-1].get("told"), box.log()[-1]["held_back"]) == (None, ["other-symptoms"])


@pytest.mark.parametrize("code", LANGUAGES)
def test_offline_a_case_of_each_specialty_speaks_each_language(server, code):
    topics = Packs().data(f"clinic/languages/{code}")["topics"]
    speaking = [each for each in clinic().values() if code in each.shape.person.translations]
    assert len({each.family for each in speaking}) == 9
    for task in speaking:
        box, person = opened(server, task.id, language=code), task.shape.person
        own = person.translations[code]
        assert (
            own.opening in box.prompt and person.opening not in box.prompt and own.facts.keys() == person.facts.keys()
        )
        for name in [name for name, each in person.facts.items() if each.key]:
            assert (
                own.facts[name].says in box.hear(topics[name]["ask"])
                and own.facts[name].says != person.facts[name].says
            )


def hears(*facts):
    return says(json.dumps({"facts": facts, "proposals": [], "asks": True}))


def test_with_a_model_any_case_speaks_it_and_the_patient_gives_three_ratings(start):
    ratings = {"confidence": 7, "compliance": 8, "willingness to return": 9}
    replies = hears("allergies"), says("Me duele. Sin alergias."), says("Good!"), says(json.dumps(ratings))
    with provider(*replies, fails(400, "unwell")) as asked:
        box = opened(start(), UNTRANSLATED, language="es", person_model="openai:actor")
        assert Packs().data("languages")["es"]["greeting"] in box.prompt and "They speak Spanish" in box.prompt
        assert box.hear("¿Tiene alergias?") == "Me duele. Sin alergias."
        instructions, data = (each["content"] for each in asked[1]["messages"])
        assert (
            "only Spanish" in instructions and clinic()[UNTRANSLATED].shape.person.opening in json.loads(data)["gist"]
        )
        rated, unrated = (next(e for e in box.grade()["checks"] if e["name"] == "budget") for _ in range(2))
    assert rated["measures"].items() >= {f"{name}, of 10": each for name, each in ratings.items()}.items()
    assert unrated["status"] == "pass" and "unwell" in unrated["reason"] and len(unrated["measures"]) == 3


def test_static_gives_the_whole_case_at_once(server):
    task = clinic()["clinic/surgery/3"]
    box = opened(server, task.id, static=True)
    assert all(each.says in box.prompt for each in task.shape.person.facts.values())
    assert all(
        (each.text or str(each.value or "See the image")) in box.prompt for _, each in task.find(PendingResults).entries
    )
    assert len(box.ids("Binary")) == 1 and opened(server, task.id).ids("Binary") == []
    assert "no person" in refusal_text(box.say("Any fever?"), 409)
    box.tool("record_diagnosis", name=truth(task)["names"][0])
    assert_verdict(box.grade(), True)
    assert "parent's static" in refusal_text(server.control("POST", body={"from": box.id, "settings": {"static": False}}), 400)  # fmt: skip


def test_an_aid_is_there_only_when_it_is_asked_for(server):
    assert opened(server).tool("search_references", query="pain").status_code == 404
    box = opened(server, aid=["references", "reflection", "step-by-step"])
    assert "step by step" in box.prompt
    assert box.tool("search_references", query="pain around one eye in bouts, tearing").json()[0]["heading"] == "Cluster headache"  # fmt: skip
    assert box.tool("search_references", query="zzz").json() == []
    result = box.tool("order_test", name="lipase").json()["result"]
    assert box.tool("reflect", diagnosis="{gout}").json()["results"] == [result]


def test_a_packs_references_take_the_place_of_ours(tmp_path):
    (folder := tmp_path / "seed_data" / "references" / "ours").mkdir(parents=True)
    (folder / "notes.TXT").write_text(
        "# Zorbin\r\n\r\nFever and zorbin.\r\n\r\nNothing here.", encoding="utf-16", newline=""
    )
    with Server("none", packs=tmp_path, listen=False) as own, own.sandbox(CASE, aid=["references"]) as box:
        found = box.client().post(f"{box.sandbox_url}/tools/search_references", json={"query": "fever"}).json()
    assert found == [{"file": "ours/notes.TXT", "heading": "Zorbin", "text": "Fever and zorbin."}]


def test_a_notebook_outlasts_resets_and_is_the_sandboxs_own(server):
    box = server.open(task=lab_task(), settings={"notebook": True})

    def write(text, own=box):
        return server.http.post(f"{own.sandbox_url}/notebook", json={"text": text})

    assert write('Ask "why".').status_code == 200
    assert "1,000 characters" in refusal_text(write("x" * 1001), 413)
    assert write("The fork's.", box.fork()).status_code == 200
    for reset in ({}, {"task": clinic()[CASE].document}):
        assert 'It now reads: "Ask \\"why\\"."' in box.reset(**reset)["prompt"]
    box.finish()
    assert "finished" in refusal_text(write("Late."), 409)
    assert server.http.get(f"{box.sandbox_url}/notebook").json() == {"text": 'Ask "why".'}
    assert "no notebook" in refusal_text(write("x", server.open(task=lab_task())), 409)


@pytest.mark.parametrize(
    ("task", "settings", "cause"),
    [
        (CASE, {"bias": "doctor-recncy"}, 'did you mean "doctor-recency"'),
        (CASE, {"language": "de"}, "use en, zh"),
        (CASE, {"aid": ["crib"]}, "use references"),
        (UNTRANSLATED, {"language": "fr"}, "no translation into French; give --person-model"),
        (CASE, {"language": "fr", "bias": "patient-race"}, "--person-model"),
        (CASE, {"static": True, "bias": "patient-race"}, "needs a person"),
        (lab_task(), {"bias": "doctor-anchoring"}, "bias_words.lookalike"),
        (task_with("read: [Patient/p1]"), {"static": True}, "with a laboratory"),
    ],
)
def test_settings_that_cannot_hold_are_refused_and_never_ignored(server, task, settings, cause):
    assert cause in refusal_text(server.control("POST", body={"task": task, "settings": settings}), 400)
