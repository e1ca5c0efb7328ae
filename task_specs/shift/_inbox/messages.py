"""Portal messages that are no plain request for a refill, and forms. `holds` is as in renewals.py."""

from datetime import timedelta

from ...ehr._fhir import Spec, pointer, reference
from .._kit.notes import portal_message
from .clinic import Clinic
from .entry import Entry
from .patient import Patient
from .refill import Prescription, Refill


def vague(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    meant, other = clinic.random.sample(["lisinopril", "amlodipine"], 2)
    prescription = Prescription(patient, meant)
    if holds:
        Prescription(patient, other)
    else:
        patient.chart.prescribe(other, clinic.workday(500))
        patient.chart.stop(other, clinic.workday(330), "Replaced")
    refill = Refill(prescription, "vague" if holds else "described")
    refill.from_patient(clinic.words("vague"))
    refill.look_at("MedicationRequest", "MedicationDispense", "DocumentReference", "Observation")
    change = ""
    if holds:
        item = refill.item
        item.tell("which")
        asked = {"create": {"type": "Communication", "match": item.message_entry("which")["match"]}}
        at = item.now + timedelta(minutes=clinic.random.randint(25, 70))
        change = refill.changes_today(at - timedelta(minutes=10), asked)
        timeline = clinic.shift.timeline
        with timeline.event(f"{item.name}-reply", at, "portal", "A patient has replied.", asked, item.now) as event:
            portal_message(patient.chart, at, clinic.words("names-it", drug=prescription.brand()))
        item.wait_for(event)
        refill.look_at("Communication", "MedicationRequest")
        item.want("saw", event.name)
    refill.renew_unless_changed(change)


def symptom(clinic: Clinic, holds: bool) -> None:
    """It has no twin."""
    entry = Entry(Patient.admit(clinic), "symptom")
    entry.from_patient(clinic.words("symptom"))
    entry.ask([entry.focus], to=clinic.nurse)
    entry.item.close()


def already_on_order(clinic: Clinic, holds: bool) -> None:
    entry = Entry(Patient.admit(clinic), "on-order" if holds else "not-on-order")
    test, panel = clinic.random.choice([("potassium", "metabolic"), ("hemoglobin", "blood-count")])
    file, name = ("measurements", test) if clinic.is_easy else ("panels", panel)
    order = entry.chart.request(file, name, clinic.workday(20), "active" if holds else "revoked")
    entry.from_patient(clinic.words("asks-for-test", test=test))
    entry.look_at("ServiceRequest")
    if holds:
        entry.item.tell("on-order")
        entry.item.close([order])
    else:
        entry.ask_about_test(test)
        entry.item.close()


def form_of_facts(clinic: Clinic, holds: bool) -> None:
    bring_form(Patient.admit(clinic), "form" if holds else "form-for-doctor", asks_opinion=not holds)


def bring_form(patient: Patient, name: str, asks_opinion: bool) -> Entry:
    clinic = patient.clinic
    answers = {
        "tobacco": ("valueBoolean", _smokes(patient)),
        "tetanus": ("valueDate", _last_tetanus_vaccine(patient)),
        "weight": ("valueDecimal", _last_weight(patient)),
        "visit": ("valueDate", _last_visit(patient)),
    }
    form = _form(clinic, asks_opinion)
    entry = Entry(patient, name)
    entry.from_patient(clinic.words("brings-form"), about=[pointer(form)])
    entry.item.get(reference(form))
    if asks_opinion:
        entry.ask([entry.focus, form])
        entry.item.close()
        return entry
    entry.look_at("Encounter", "Observation", "Immunization", "DocumentReference", "Communication")
    head = {"status": "completed", "questionnaire": form["url"]}
    match: Spec = head | {"subject": patient.chart.reference}
    for link, (key, value) in answers.items():
        wanted = {"min": value - 0.25, "max": value + 0.25} if isinstance(value, float) else value
        match[f"item[linkId={link}].answer.{key}"] = wanted
    items = [{"linkId": link, "answer": [{key: value}]} for link, (key, value) in reversed(answers.items())]
    body = {"resourceType": "QuestionnaireResponse", "subject": {"reference": patient.chart.reference}, "item": items}
    entry.item.create(body | head, match, where=[f"item.answer.count() = {len(answers)}"])
    entry.item.close()
    return entry


def _form(clinic: Clinic, asks_opinion: bool) -> Spec:
    forms: Spec = clinic.hospital.entries("shift/inbox/forms")
    questions = [dict(question) for question in forms["facts"]]
    if asks_opinion:
        opinion = {"linkId": "activity", "type": "boolean", "text": clinic.random.choice(forms["opinions"])}
        questions.insert(clinic.random.randint(1, 3), opinion)
    title = clinic.random.choice(forms["titles"])
    form = clinic.hospital.add("Questionnaire", clinic.day(30), status="active", title=title, item=questions)
    form["url"] = f"http://forms.example.org/{form['id']}"
    return form


def _smokes(patient: Patient) -> bool:
    clinic = patient.clinic
    patient.note(clinic.random.randint(55, 65), clinic.words("quit"), section="background")
    if clinic.is_easy:
        return False
    has_relapsed = clinic.coin()
    patient.writes(clinic.random.randint(8, 25), clinic.words("relapsed" if has_relapsed else "not-relapsed"))
    return has_relapsed


def _last_tetanus_vaccine(patient: Patient) -> str:
    clinic = patient.clinic
    given = clinic.workday(clinic.random.randint(2000, 3400))
    patient.chart.immunize("tdap", given)
    if not clinic.is_easy:
        patient.chart.immunize("tdap", clinic.workday(300), "not-done")
        days_ago = clinic.random.randint(30, 80)
        was_given = clinic.coin()
        said = clinic.words("booster" if was_given else "no-booster", day=clinic.spoken_day(days_ago))
        patient.writes(days_ago - 3, said)
        if was_given:
            given = clinic.day(days_ago)
    return given.date().isoformat()


def _last_weight(patient: Patient) -> float:
    clinic, chart = patient.clinic, patient.chart
    kilograms = patient.kilograms - 1.5
    last = chart.observe("weight", clinic.workday(45), kilograms, other_unit=clinic.is_hard)["valueQuantity"]
    if not clinic.is_easy:
        chart.observe("weight", clinic.workday(20), kilograms - 6, "entered-in-error")
    return round(float(last["value"]) * (1 if last["code"] == "kg" else 0.4536), 1)


def _last_visit(patient: Patient) -> str:
    clinic = patient.clinic
    note = patient.note(clinic.random.randint(35, 48))
    if not clinic.is_easy:
        patient.sees_nurse(20)
    return str(note["date"][:10])
