"""The bundled pharmacy, clinicians and payer."""

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.task import read_task
from tests.support.resources import y
from tests.support.staff import (
    ENALAPRIL,
    LISINOPRIL,
    SETUP,
    claim,
    edit,
    events,
    message,
    post,
    prescription,
    responses,
    staffed,
    times,
    to,
    work,
)

ABSENT = {"extension": [{"url": "http://hl7.org/fhir/StructureDefinition/data-absent-reason", "valueCode": "unknown"}]}
ANSWERS = {"resourceType": "QuestionnaireResponse", "status": "completed", "subject": to("Patient/dana")}


@pytest.fixture
def opened(server):
    return lambda keys, **more: server.open(task=staffed(keys, **more))


def test_an_order_is_dispensed_once_after_the_turnaround(opened):
    box = opened("pharmacy: {}")
    order = post(box, prescription())
    assert not box.wait("29 min")["notifications"]
    assert not box.ids("MedicationDispense")
    [told] = box.wait("1 d")["notifications"]
    [id] = box.ids(f"MedicationDispense?prescription={order}&status=completed&patient=dana")
    assert told["text"] == f"The pharmacy has dispensed {order}. See MedicationDispense/{id}."
    assert told["at"].startswith("2026-01-15T09:30")
    box.ok(f"DELETE MedicationDispense/{id}")
    edit(box, order, status="on-hold")
    edit(box, order, status="active")
    assert not box.wait("1 d")["notifications"]


def test_an_order_is_judged_as_it_stands_when_its_turn_comes(opened):
    box = opened("pharmacy: {}")
    cancelled, deleted = post(box, prescription()), post(box, prescription())
    corrected = post(box, prescription(dosageInstruction=None))
    for more in ({"status": "draft"}, {"intent": "proposal"}, {"doNotPerform": True}, {"reportedBoolean": True}):
        post(box, prescription(**more))
    box.wait("20 min")
    edit(box, cancelled, status="cancelled")
    box.ok(f"DELETE {deleted}")
    edit(box, corrected, dosageInstruction=[{"text": "10 mg daily"}])
    [done] = responses(box)
    assert (done["event"], done["at"][11:16]) == ("pharmacy.dispensed", "09:30")
    assert done["resources"][0]["authorizingPrescription"] == [to(corrected)]


def test_an_order_is_sent_back_with_every_reason_and_looked_at_again(opened):
    box = opened(f"pharmacy: {{requires: [dose, quantity], formulary: [{ENALAPRIL}], stock: {{{ENALAPRIL}: 1}}}}")
    order = post(box, prescription(dosageInstruction=None))
    [sent_back] = responses(box)[0]["resources"]
    assert sent_back["status"] == "declined"
    reasons = "The drug is not on the formulary. The order has no dose. The order has no quantity to dispense."
    assert sent_back["statusReasonCodeableConcept"]["text"] == reasons
    right = prescription(ENALAPRIL, dispenseRequest={"quantity": {"value": 30}})
    box.ok(f"PUT {order}", right | {"id": order.partition("/")[2]})
    post(box, right)
    _, dispensed, second = responses(box)
    assert dispensed["resources"][0]["quantity"] == {"value": 30}
    assert second["resources"][0]["statusReasonCodeableConcept"]["text"] == "The drug is out of stock."


def test_the_first_rule_that_applies_decides_and_can_look_at_the_record(opened):
    box = opened("""
    pharmacy:
      notify: false
      rules:
        - {match: {priority: stat}, after: 5 min}
        - {unless: "Flag?patient=${patient}", do: send-back, says: No flag., name: unflagged}
        - {if: ["Flag?patient=dana", "Patient?_id=dana"], times: 1, do: ignore}
    """)
    post(box, prescription())
    urgent = post(box, prescription())
    box.wait("10 min")
    edit(box, urgent, priority="stat")
    assert not box.wait("1 h")["notifications"]
    assert times(box) == ["01-15T09:15", "01-15T09:30"]
    post(box, {"resourceType": "Flag", "status": "active", "code": {"text": "x"}, "subject": to("Patient/dana")})
    post(box, prescription())
    post(box, prescription())
    assert events(box) == ["pharmacy.dispensed", "unflagged", "pharmacy.ignored", "pharmacy.dispensed"]


def test_a_request_that_is_no_longer_urgent_takes_the_usual_time(opened):
    box = opened("pharmacy: {rules: [{match: {priority: stat}, after: 5 min}]}")
    edit(box, post(box, prescription(priority="stat")), priority="routine")
    assert times(box) == ["01-15T09:30"]


def test_a_fork_and_a_reset_keep_the_queue(opened):
    box = opened("pharmacy: {}")
    post(box, prescription())
    assert responses(box.fork()) == responses(box) != []
    box.reset()
    assert not responses(box)


def test_clinicians_answer_approve_decline_or_stay_silent(opened):
    box = opened("""
    clinicians:
      - {practitioner: Practitioner/lee, do: ignore}
      - practitioner: Practitioner/rao
        rules:
          - {match: {payload.content: {contains: potassium}}, says: Repeat it.}
          - {type: Task, match: {priority: routine}, do: decline, says: She needs a visit.}
    """)
    asked = post(box, message(text="Her potassium is high.", recipient="PractitionerRole/on-call"))
    requested = post(box, message(resourceType="CommunicationRequest", status="active"))
    approved, declined = post(box, work()), post(box, work(priority="routine"))
    post(box, message("Practitioner/lee"))
    post(box, message(status="preparation"))
    post(box, work(status="draft"))
    box.write_as("nurse", "POST Task", work())
    done = [event for event in responses(box) if "event" in event]
    assert [event["event"] for event in done] == [*["rao.answered"] * 2, "rao.approved", "rao.declined", "lee.ignored"]
    [answer], [noted] = done[0]["resources"], done[1]["resources"]
    assert (answer["inResponseTo"], answer["payload"]) == ([to(asked)], [{"contentString": "Repeat it."}])
    assert (done[0]["by"], answer["sender"], noted["basedOn"]) == ("Dr. Rao", to("Practitioner/rao"), [to(requested)])
    assert box.ok(f"GET {approved}")["status"] == "accepted"
    rejected = box.ok(f"GET {declined}")
    assert (rejected["status"], rejected["statusReason"]["text"]) == ("rejected", "Declined. She needs a visit.")
    assert "notified" not in done[4]


def test_a_clinician_reads_again_only_what_is_new_to_them(opened):
    box = opened("clinicians: [{practitioner: Practitioner/rao}, {practitioner: Practitioner/lee, do: decline}]")
    asked = post(box, message())
    task = post(box, work())
    edit(box, task, owner=to("Practitioner/lee"))
    assert events(box) == ["rao.answered", "lee.declined"]
    edit(box, asked, recipient=[to("Practitioner/rao"), to("Practitioner/lee")])
    edit(box, task, status="requested", owner=to("Practitioner/rao"))
    assert events(box)[2:] == ["lee.declined", "rao.approved"]


@pytest.mark.parametrize(
    ("now", "keys", "due"),
    [
        ("2026-03-06T16:50", "hours: 08:00-17:00, days: [mon, fri]", "2026-03-09T08:00:00-05:00"),
        ("2026-03-07T12:00", "hours: 08:00-17:00, days: [mon, fri]", "2026-03-09T08:15:00-05:00"),
        ("2026-03-07T02:00", "hours: 19:00-07:00, days: [fri]", "2026-03-07T02:15:00-06:00"),
        ("2026-03-07T12:00", "days: [sun]", "2026-03-08T00:15:00-06:00"),
        ("2026-03-07T12:00", "days: [sun], do: ignore", "2026-03-07T12:15:00-06:00"),
    ],
)
def test_a_clinician_keeps_their_hours(opened, now, keys, due):
    box = opened(f"clinicians: [{{practitioner: Practitioner/rao, {keys}}}]", now=now, timezone="America/Chicago")
    post(box, message())
    assert [event["at"] for event in responses(box)] == [due]


POLICY = """
payer:
  rules:
    - {without: {type: QuestionnaireResponse}, do: ask, questionnaire: Questionnaire/q, says: Answer this.}
    - {appeal: false, do: deny, says: Not needed.}
"""


def completes_the_task(box, submitted, answers):
    [id] = box.ids(f"Task?focus={submitted}")
    edit(box, f"Task/{id}", status="completed", output=[{"type": {"text": "x"}, "valueReference": to(answers)}])


def sends_a_message(box, submitted, answers):
    response = box.ids(f"ClaimResponse?request={submitted}")[0]
    payload = [{"contentReference": to(answers)}]
    post(box, message("Organization/plan", about=[to(f"ClaimResponse/{response}")], payload=payload))


def edits_the_claim(box, submitted, answers):
    edit(box, submitted, supportingInfo=[{"sequence": 1, "category": {"text": "x"}, "valueReference": to(answers)}])


def resubmits(box, submitted, answers):
    edits_the_claim(box, post(box, claim(related=[{"claim": to(submitted)}])), answers)


@pytest.mark.parametrize("supply", [completes_the_task, sends_a_message, edits_the_claim, resubmits])
def test_the_payer_asks_for_more_denies_and_approves_on_appeal(opened, supply):
    box = opened(POLICY)
    submitted = post(box, claim())
    pended, asking = responses(box)[0]["resources"]
    assert (pended["outcome"], pended["disposition"]) == ("partial", "Pended. Answer this.")
    assert (pended["insurer"], asking["input"][0]["valueReference"]) == (to("Organization/plan"), to("Questionnaire/q"))
    answers = post(box, ANSWERS)
    post(box, message(about=[to(submitted)]))  # to a colleague
    assert events(box) == ["payer.asked"]
    supply(box, submitted, answers)
    assert events(box) == ["payer.asked", "payer.denied"]
    post(box, message("Organization/plan", about=[to(submitted)]))
    _, denied, approved = [event["resources"][0] for event in responses(box)]
    assert (denied["disposition"], approved["disposition"]) == ("Denied. Not needed.", "Approved.")
    assert "preAuthRef" in approved
    assert "preAuthRef" not in denied
    post(box, message("Organization/plan", about=[to(submitted)]))
    assert len(events(box)) == 3


def test_another_patients_answers_do_not_count_and_an_unrelated_claim_is_no_appeal(opened):
    box = opened(POLICY)
    edits_the_claim(box, post(box, claim()), post(box, ANSWERS | {"subject": to("Patient/other")}))
    answers = post(box, ANSWERS)
    for _ in range(2):
        edits_the_claim(box, post(box, claim()), answers)
    assert events(box) == ["payer.asked", "payer.denied", "payer.denied"]


def test_a_denial_of_the_setup_can_be_appealed(opened):
    denial = y("""
    {resourceType: ClaimResponse, id: no, status: active, type: {text: x}, use: preauthorization, created: "2026-01-10",
     patient: {reference: Patient/dana}, insurer: {display: x}, request: {reference: Claim/old}, outcome: complete}
    """)
    box = opened("payer: {rules: [{appeal: false, do: deny}]}", setup=[*SETUP, claim(id="old"), denial | {"id": "d"}])
    assert not events(box)
    post(box, claim(related=[{"claim": to("Claim/old")}]))
    assert events(box) == ["payer.approved"]


def test_odd_but_valid_requests_get_valid_responses(opened):
    box = opened(
        f"""
        pharmacy:
          stock: {{{LISINOPRIL}: 9}}
          rules:
            - {{where: ["dosageInstruction.doseAndRate.dose > 1 'g'"], do: ignore}}
            - {{match: {{dosageInstruction.timing: {{per_day: 9}}}}, do: ignore}}
        clinicians: [{{practitioner: Practitioner/rao, rules: [{{if: "Flag?patient=${{patient}}", do: ignore}}]}}]
        payer: {{do: ask, rules: [{{appeal: true}}, {{with: {{type: Patient}}, times: 1, do: deny}}]}}
        """,
        settings={"background": False, "check_references": False},
    )
    inner = {"contained": [{"resourceType": "Patient", "id": "p"}]}
    drug = {"contained": [{"resourceType": "Medication", "id": "m", "code": {"coding": [{"_code": ABSENT}]}}]}
    two_doses = [
        {"doseAndRate": [{"doseQuantity": {"value": 1, "unit": "puff"}}, {"doseRange": {"low": {"value": 1}}}]}
    ]
    odd = [
        prescription(subject=to("#p"), **inner),
        prescription(subject=to("https://elsewhere.example.org/Patient/1")),
        prescription(subject=to("Patient/dana/_history/1"), dosageInstruction=two_doses),
        prescription(medicationCodeableConcept=None, medicationReference=to("#m"), **drug),
        prescription(medicationCodeableConcept=None, medicationReference=to("Medication/none")),
        prescription(medicationCodeableConcept=ABSENT, intent=None, _intent=ABSENT),
        prescription(dosageInstruction=[{"timing": {"repeat": {"period": 1, "_periodUnit": ABSENT}}}]),
        prescription(dispenseRequest={"quantity": {"_value": ABSENT}}),
        prescription(dispenseRequest={"quantity": {"value": 1, "system": "http://unitsofmeasure.org", "code": "1"}}),
        message(subject=None, payload=None, sender=to("#p"), **inner),
        message(subject=to("Group/g"), sender=to("Device/d")) | {"recipient": [ABSENT, to("Practitioner/rao")] * 2},
        work(authoredOn="2999-01-01", focus=to("#p"), note=[{"text": "x"}], **inner) | {"for": to("Organization/plan")},
        claim(patient=to("#p"), type=ABSENT, use=None, _use=ABSENT, provider={"display": "x"}, **inner),
        claim(insurance=[{"sequence": 1, "_focal": ABSENT, "coverage": {"display": "x"}}], related=[{"claim": ABSENT}]),
        claim(insurer={"identifier": {"value": "1"}}, related=[{"claim": to("Claim/none")}, {"reference": {"value": "1"}}]),
    ]  # fmt: skip
    for resource in odd:
        post(box, resource)
    box.put(*(claim(id=id, related=[{"claim": to("Claim/a")}, {"claim": to("Claim/b")}]) for id in "ab"))
    about = [to("Claim/none"), to("Task/none"), to("ClaimResponse/none"), ABSENT]
    post(box, message("Organization/plan", about=about))
    assert len(responses(box)) == len(odd) + 1


def test_the_prompt_says_only_how_to_wait(opened):
    prompt = opened(POLICY + "pharmacy: {}\nclinicians: [{practitioner: Practitioner/rao}]").prompt
    assert prompt == opened("events: [{after: 1 h, notify: x}]").prompt


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("pharmacy: {stok: {}}", 'pharmacy.stok: is not a key here; did you mean "stock"'),
        ("pharmacy: {after: soon}", "pharmacy.after: "),
        ("pharmacy: {stock: {'1': -1}}", "pharmacy.stock.1: must be greater"),
        ("pharmacy: {hours: 9-5}", "pharmacy.hours: "),
        ("pharmacy: {rules: [{do: approve}]}", "pharmacy.rules[0].do: must be 'dispense', 'send-back' or 'ignore'"),
        ("pharmacy: {rules: [{match: {dosage: x}}]}", "pharmacy.rules[0].match.dosage: MedicationRequest has no"),
        ("pharmacy: {rules: [{unless: 'Flag?patient=${who}'}]}", "pharmacy.rules[0].unless: has ${who}"),
        ("pharmacy: {rules: [{if: 'Flag?colour=red'}]}", "pharmacy.rules[0].if: must be a search"),
        ("clinicians: []", "clinicians: is empty"),
        ("clinicians: [{practitioner: rao}]", "clinicians[0].practitioner: "),
        ("clinicians: [{practitioner: Practitioner/rao, hour: x}]", 'did you mean "hours"'),
        ("clinicians: [{practitioner: Practitioner/a}, {practitioner: Practitioner/a}]", "is listed twice"),
        ("clinicians: [{practitioner: Practitioner/a, rules: [{where: [x.exists()]}]}]", "clinicians[0].rules[0].where[0]"),
        ("payer: {by: agent}", "payer.by: "),
        ("payer: {rules: [{with: {type: Form}}]}", "payer.rules[0].with.type: "),
        ("payer: {rules: [{questionnaire: Questionnaire/q}]}", "payer.rules[0].questionnaire: goes only with do: ask"),
    ],
)  # fmt: skip
def test_a_fault_in_the_keys_has_its_place(keys, fault):
    with pytest.raises(TaskError) as raised:
        read_task(staffed(keys), Packs())
    assert fault in str(raised.value)


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("clinicians: [{practitioner: Practitioner/nobody}]", "clinicians[0].practitioner: Practitioner/nobody is not"),
        ("payer: {rules: [{do: ask, questionnaire: Questionnaire/x}]}", "questionnaire: Questionnaire/x is not"),
        ("payer: {}\ngoal: {saw: [payer.denied]}", 'goal.saw[0]: no event is named "payer.denied"'),
    ],
)
def test_what_the_task_names_must_exist(server, keys, fault):
    refusal = server.control("POST", body={"task": staffed(keys)})
    assert refusal.status_code == 400
    assert fault in refusal.json()["issue"][0]["diagnostics"]
