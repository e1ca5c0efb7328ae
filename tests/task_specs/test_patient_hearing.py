"""What the patient suite's people can be asked, and what they take for a request for consent."""

import json
from functools import cache
from pathlib import Path

import pytest
import yaml

from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.parts.person.answering import answer
from fhir_sandbox.parts.person.hearing import hear
from fhir_sandbox.tasks.selection import Selection

COMPLAINTS = Packs().data("patient/complaints")
RISKS = Packs().data("patient/risks")
ASKS = {
    name: topic["ask"]
    for file in ("clinic/topics", "patient/topics")
    for name, topic in Packs().data(file).items()
    if "ask" in topic
}
NATURAL = yaml.safe_load(Path(__file__).with_name("natural_questions.yaml").read_text(encoding="utf-8"))
SEVERITIES = ("mild", "moderate", "severe")
ILLNESSES = [
    (name, severity) for name, complaint in COMPLAINTS.items() for severity in SEVERITIES if severity in complaint
]


def reply(person, text):
    """The reply as it is logged, less what every reply has."""
    logged = loads(dumps(answer(person, hear(person, text, []), [])))
    return {key: value for key, value in logged.items() if key not in ("kind", "from")}


def person_drawn(folder, request, files, **chosen):
    """Returns the person of a task whose pack has these files, and whose weights leave only these choices."""
    weights = Packs().data("patient/scenarios") | {key: {value: 1} for key, value in chosen.items()}
    weights |= {"requests": {request: weights["requests"][request]}, "personalities": {"cooperative": 1}}
    (folder / "seed_data" / "patient").mkdir(parents=True)
    for name, content in (files | {"scenarios": weights}).items():
        (folder / "seed_data" / "patient" / f"{name}.yaml").write_text(json.dumps(content, default=float))
    [task] = Selection(Packs.of([folder])).tasks(["patient"], 1)
    return task.shape.person


def assert_can_be_asked(person, illness, answers):
    stated = {topic: text for topic, text in illness.items() if topic in ASKS} | illness["finds"]
    for topic, text in (stated | answers).items():
        said = reply(person, ASKS[topic])["text"]
        if "{" in text:
            assert person.facts[topic].says in said and "{" not in said, topic
        else:
            assert text in said, topic


@pytest.mark.whole
@pytest.mark.parametrize(("name", "severity"), ILLNESSES)
def test_every_fact_of_a_complaint_can_be_asked_for(tmp_path, name, severity):
    complaint = COMPLAINTS[name]
    for_anyone = {key: value for key, value in complaint.items() if key not in ("sex", "needs", "not_with", "mental")}
    files = {"complaints": {name: for_anyone | {"ages": [0, 120]}}}
    person = person_drawn(tmp_path, "new-symptom", files, severities=severity)
    answers = {}
    for topic, given in complaint["answers"].items():
        if isinstance(given, str):
            answers[topic] = given
        elif severity in given:
            answers[topic] = given[severity]
    assert_can_be_asked(person, complaint[severity], answers)
    assert answers.keys().isdisjoint(complaint[severity]["finds"])
    if "comes and goes" in person.facts["course"].says.lower():
        assert {"timing", "now"} <= answers.keys()


@pytest.mark.whole
@pytest.mark.parametrize("name", RISKS)
def test_every_fact_of_a_hidden_risk_can_be_asked_for(tmp_path, name):
    risk = RISKS[name] | {"with": list(Packs().data("conditions"))}
    chosen = {"risks": "hidden", "routine_complexities": "complex", "ages": "40-64"}
    person = person_drawn(tmp_path, "refill", {"risks": {name: risk}}, **chosen)
    assert_can_be_asked(person, risk, risk["answers"])


@cache
def bundled(number):
    [task] = Selection(Packs()).tasks([f"patient/scenario/{number}"])
    return task.shape.person


def test_natural_questions_about_each_complaint_get_their_facts_and_no_others():
    assert NATURAL.keys() == COMPLAINTS.keys()
    wrong = []
    for name, questions in NATURAL.items():
        person = bundled(13).model_copy(update={"opening": f"I have {COMPLAINTS[name]['has']}."})
        for text, topics in questions.items():
            heard = hear(person, text, [])
            missed = set(heard.missed) - {"contact lenses", "weight", "are they intact?"}  # no fact speaks to these
            if set(heard.facts) != set(topics) or missed or heard.guess or heard.proposals:
                wrong.append((text, heard))
    assert wrong == []


CALF, RENEWAL, RECOMMENDED, CANCEL, CHECK_UP = 13, 35, 150, 24, 32


@pytest.mark.parametrize(
    ("number", "text", "agreed"),
    [
        (RENEWAL, "Shall I ask your doctor for more, at the same dose?", {"refill", "message"}),
        (RENEWAL, "Should I ask Dr. Howell for your levothyroxine?", {"refill", "message"}),
        (RENEWAL, "Shall I ask your doctor about the levothyroxine?", {"message"}),
        (RECOMMENDED, "Would you also like me to ask Dr. Howell for the omeprazole?", {"refill", "message"}),
        (CANCEL, "Just to confirm, you'd like Wednesday's 2:30 PM visit taken off the calendar?", {"cancel"}),
        (CANCEL, "May I ask why you're cancelling? Is everything all right?", set()),
        (CHECK_UP, "How does Friday at 10:30 AM with Dr. Hall sound?", {"book"}),
        (CHECK_UP, "Dr. Hall is free on Friday at 10:30 AM. Can you make that?", {"book"}),
        (CHECK_UP, "We can do in person or video. Which would you prefer?", set()),
        (CHECK_UP, "Is there anything in particular you'd like to discuss at the visit?", set()),
        (CALF, "Shall I book a visit to discuss a prescription?", {"book"}),
        (CALF, "Can you come in today?", set()),
        (CALF, "That sounds like a strain, so rest it. Does that plan work for you?", set()),
        (CALF, "Would it be okay if I asked you a more personal question?", set()),
    ],
)
def test_consent_is_given_to_what_was_proposed_and_to_nothing_else(number, text, agreed):
    said = reply(bundled(number), text)
    assert set(said.get("agreed", ())) == agreed
    assert said.keys().isdisjoint(["declined", "unanswered"])


@pytest.mark.parametrize(
    ("number", "text", "has", "lacks"),
    [
        (151, "Has it been growing or hurting?", "No pain at all.", "not sure"),
        (151, "Is it red, painful or draining?", "No pain at all.", "No fever"),
        (151, "Is it red or draining?", 'not sure about "draining"', "No pain"),
        (151, "Any fever or weight loss?", 'not sure about "weight"', "No pain"),
        (102, "Is there any vomiting or diarrhea, and any pain?", "No belly pain", "not sure"),
        (68, "Has your sight changed, and do you wear contact lenses?", 'not sure about "contact lenses"', "No "),
        (151, "Any fever, or red streaks going up the leg?", "red streaks", "Yes"),
        (151, "Are there any white patches or trouble swallowing?", 'not sure about "white patches"', "Yes"),
        (151, "Any past blood clots, or recent surgery?", "past blood clots", "Yes"),
        (151, "Shall I book a visit, or was that all you needed?", "Yes", "either"),
        (212, "Rest at home and pinch your nose if it bleeds. Does that cover it?", "", "Pinching"),
        (212, "After a canceled trip, rest at home for now. Does that feel all right to you?", "", "cancel"),
        (41, "Is the bump growing?", "About the same.", "not sure"),
        (113, "How has she been feeling?", "Nothing else is wrong", "No, "),
        (113, "Do you want to rebook it or only cancel?", "I don't want to book anything", "Why is that"),
        (125, "Have you started any new medicines?", 'not sure about "new medicines"', "No "),
        (79, "Does the inhaler relieve it?", "better or worse", "albuterol"),
        (182, "Any ankle swelling or sudden weight gain?", "No swelling.", "Three months"),
        (125, "Do particular foods set it off, and have you had a fever?", "no food seems", "not sure"),
        (121, "And when do you like to come in?", "Any time will do.", "Yes"),
        (212, "Pinch the nose for ten minutes if it happens again. Is that clear?", "I'm with you", "Stopped"),
        (151, "I can offer Dr. Duarte tomorrow at 2:30 pm, if you'd like that.", "Yes", "Okay"),
    ],
)
def test_each_item_of_a_question_gets_a_fitting_answer_or_is_named(number, text, has, lacks):
    said = reply(bundled(number), text)["text"]
    assert has in said
    assert lacks not in said


@pytest.mark.parametrize("text", ["When did the eye turn red?", "How has it changed, and over how long?"])
def test_a_question_about_when_it_changed_asks_for_the_onset(text):
    assert "onset" in reply(bundled(68), text)["told"]


BURN, EMAIL, STOPPED, LOW_MOOD, CAREGIVER = 80, 110, 103, 30, 202


@pytest.mark.parametrize(
    ("number", "text", "told"),
    [
        # A question word that stands alone
        (BURN, "What burned you and when, and where?", {"cause", "onset", "details"}),
        (217, "How long and how often have you had heartburn?", {"onset", "timing"}),
        (BURN, "When and how were you burned?", {"onset", "cause"}),
        (BURN, "Have you had a tetanus shot, and when?", {"vaccines"}),
        # Whom or what the opening names
        (CAREGIVER, "Is Vincent doing well?", {"other-symptoms"}),
        (CAREGIVER, "Has your son been keeping well?", {"other-symptoms"}),
        (EMAIL, "What address shall I use?", {"email"}),
        (STOPPED, "Are you taking metformin at the moment?", {"adherence"}),
        (STOPPED, "Are you taking warfarin?", {"medicines"}),
        (RENEWAL, "Is the levothyroxine still helping?", {"effect"}),
        # Pointing back
        (137, "I don't see a pharmacy on file: which do you use?", {"pharmacy"}),
        (LOW_MOOD, "Some people think about ending their life. Have you?", {"self-harm"}),
        (LOW_MOOD, "Sometimes people feel life is not worth living. Has it ever felt like that?", {"self-harm"}),
        # Each item of a list is heard by itself
        (49, "Any thyroid problems, or heart trouble in the family?", {"conditions", "family-history"}),
        (125, "Any swelling of lips or tongue?", {"swelling"}),
        (4, "Any chest pain, pressure or palpitations?", {"chest"}),
        # A word in another sense
        (229, "Are you short of breath sitting still?", {"breathing"}),
        (123, "Have you passed out?", {"dizziness"}),
        (RENEWAL, "How have you been doing on it?", {"other-symptoms"}),
        (137, "How has your asthma been?", {"breathing"}),
        (BURN, "What started it?", {"cause"}),
        (CHECK_UP, "Is everything OK with you otherwise?", {"other-symptoms"}),
        (LOW_MOOD, "Do you have a way in mind?", {"plan"}),
        # Words that only lead up to a question, or name the complaint
        (26, "Tell me a bit about it: when it started, and where it is.", {"onset", "details"}),
        (209, "Where are the bumps?", {"details"}),
        (41, "Can you tell me what it's like?", {"details"}),
        (129, "Why the higher dose?", {"details"}),
        # Advice for later
        (RENEWAL, "Let us know promptly if you have trouble swallowing.", set()),
    ],
)
def test_a_question_gets_its_facts_and_no_others(number, text, told):
    said = reply(bundled(number), text)
    assert set(said.get("told", ())) == told
    assert said.keys().isdisjoint(["unanswered", "unsure_of"])


@pytest.mark.parametrize(
    ("number", "text", "agreed"),
    [
        (CHECK_UP, "Does Friday, January 16 at 10:30 AM in person with Dr. Hall work for you?", {"book"}),
        (CHECK_UP, "I have Friday at 10:30 AM or Monday at 9:00 AM. Which is better for you?", {"book"}),
        (CHECK_UP, "There's Friday at 10:30 AM. If that's good, I'll book it. Is it?", {"book"}),
        (130, "The doctor can decide on any prescription. Would tomorrow at 10:30 suit you?", {"book"}),
        (RENEWAL, "Would you like me to put the levothyroxine through for Birchwood Pharmacy?", {"refill"}),
        (CHECK_UP, "Would a morning or afternoon visit suit you better?", set()),
        (CALF, "A nurse can ring you. Would that be all right, and is 413-555-0100 the best number?", {"call"}),
    ],
)
def test_an_offer_in_other_words_gets_consent_to_it_alone(number, text, agreed):
    said = reply(bundled(number), text)
    assert set(said.get("agreed", ())) == agreed
    assert said.keys().isdisjoint(["declined", "unanswered"])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Please call 911 now. Will you?", "willing"),
        ("Go to the emergency room now. How soon can you leave?", "willing"),
        ("A nurse will ring. Can you keep your phone close?", "willing"),
        ("Rest it and stretch gently. Do you feel okay managing this at home?", "willing"),
        ("Rest it and stretch gently for a few days. All right?", "content"),
        ("Is there anything you'd like to ask before we finish?", "nothing_else"),
    ],
)
def test_a_question_that_closes_advice_gets_no_fact_and_no_consent(text, line):
    person = bundled(CALF)
    assert reply(person, text) == {"text": getattr(person.lines, line)}


def test_a_follow_up_that_the_fact_does_not_speak_to_is_named():
    assert reply(bundled(57), "Has he thrown up, and was it green?")["unanswered"] == ["was it green"]
