"""The notes, reports and messages of lived-in charts. Each check reads the text, and holds it to the coded resources."""

import csv
import re
from base64 import b64decode
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from typing import get_args

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import BUNDLED, Packs
from fhir_sandbox.fhir.profiles import check_profiles
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.population.hospital import Hospital
from fhir_sandbox.tasks.population.lived_in.population import LivedInHospital
from fhir_sandbox.tasks.population.lived_in.writing import FactKind, write_documents
from fhir_sandbox.tasks.population.lived_in.writing.concepts import topic_key

time = datetime.fromisoformat
DATA = Packs().data


class Written:
    """One patient's resources, with the text of each that someone wrote."""

    def __init__(self, facts, resources, everything):
        self.facts = facts
        self.all = {reference_to(resource): resource for resource in resources}
        self.of = defaultdict(list)
        self.texts = {}
        for reference, resource in self.all.items():
            self.of[resource["resourceType"]].append(resource)
            forms = resource.get("presentedForm")
            if resource["resourceType"] == "DocumentReference":
                forms = [content["attachment"] for content in resource["content"]]
            if forms:
                self.texts[reference] = b64decode(forms[0].get("data") or everything[forms[0]["url"]]["data"]).decode()
            elif resource["resourceType"] == "Communication":
                self.texts[reference] = resource["payload"][0]["contentString"]

    def notes(self):
        for document in self.of["DocumentReference"]:
            if document["status"] != "entered-in-error":
                yield time(document["date"]), self.texts[reference_to(document)], document

    def known(self, loinc, at):
        results = [one for one in self.of["Observation"] if one["code"]["coding"][0]["code"] == loinc]
        return [one for one in results if time(one.get("issued") or one["effectiveDateTime"]) <= at]


def hospital_of(patients, seed):
    truths = []
    definition = DATA("populations/us-core") | {"patients": patients, "panel": 2, "seed": seed}
    everything = {reference_to(one): one for one in LivedInHospital(definition, Packs()).generate(truths.append)}
    by_patient = defaultdict(list)
    for resource in everything.values():
        about = resource.get("subject") or resource.get("patient") or resource.get("securityContext") or {}
        by_patient[about.get("reference")].append(resource)
    return [Written(truth.note_facts, by_patient[truth.patient], everything) for truth in truths]


@pytest.fixture(scope="module")
def charts():
    return hospital_of(16, seed=3)


def check_facts_are_in_the_text_and_nowhere_else(chart):
    coded = b"".join(
        dumps(resource) for reference, resource in chart.all.items()
        if reference not in chart.texts and resource["resourceType"] != "Binary"
    ).decode().lower()  # fmt: skip
    for fact in chart.facts:
        assert fact.quote in chart.texts[fact.resource]
        assert fact.quote.lower() not in coded
        if fact.kind in ("drug-reaction", "over-the-counter", "failed-treatment", "outside-test"):
            assert fact.key.lower() not in coded, fact
        assert (fact.standing == "in-error") == (chart.all[fact.resource]["status"] == "entered-in-error")


def check_facts_agree_with_each_other_and_their_dates(chart):
    values = defaultdict(set)
    for fact in chart.facts:
        day = fact.written[:10]
        assert (fact.since or "") <= day
        if fact.standing == "stale":
            assert fact.until <= day
        if fact.standing == "true":
            assert day <= (fact.until or "9")
        if fact.standing in ("true", "denied", "of-relative") and fact.until is None:
            values[fact.kind, fact.key].add((fact.standing, fact.value))
    assert all(len(said) == 1 for (kind, _), said in values.items() if kind != "alcohol"), values


def check_drugs_in_facts_against_the_orders(chart):
    def of_drug(type_name, drug):
        return [
            one
            for one in chart.of[type_name]
            if drug.split()[0].lower().replace("alendronate", "alendronic").split("-")[0] in dumps(one).decode().lower()
        ]

    for fact in chart.facts:
        if fact.kind == "stopped-drug":
            assert any(order["status"] == "active" for order in of_drug("MedicationRequest", fact.key))
            filled = [time(fill["whenHandedOver"]) for fill in of_drug("MedicationDispense", fact.key)]
            assert all(at.astimezone(time(fact.written).tzinfo).date().isoformat() <= fact.since for at in filled), fact
        if fact.kind == "copied-dose":
            orders = [one for one in of_drug("MedicationRequest", fact.key) if "dispenseRequest" in one]
            orders.sort(key=lambda order: time(order["authoredOn"]))
            doses = [
                one["dosageInstruction"][0]["text"] for one in orders if time(one["authoredOn"]) < time(fact.written)
            ]
            doses = [dose.replace(" ug ", " mcg ") for dose in doses]
            assert fact.value in doses and doses[-1] != fact.value, (fact, doses)


def check_nothing_is_told_before_it_happened(chart):
    first_ordered = {}
    for order in chart.of["MedicationRequest"]:
        product = order.get("medicationCodeableConcept", {}).get("text") or order["medicationReference"]["display"]
        name = re.search(r"[a-z]{8,}", product)
        if name and name[0] not in ("hydrochloride", "ibuprofen"):
            first_ordered[name[0]] = min(
                time(order["authoredOn"]), first_ordered.get(name[0], time(order["authoredOn"]))
            )
    for at, text, _ in chart.notes():
        for month, day, year in re.findall(r"(?<!due date )\b(\d\d?)/(\d\d?)/(\d{4}|\d\d)\b", text):
            assert date(int(year) if len(year) == 4 else 2000 + int(year), int(month), int(day)) <= at.date(), text
        for drug, ordered in first_ordered.items():
            assert ordered <= at or drug not in text.lower(), (drug, text)


def check_values_and_what_is_said_of_them(chart):
    for at, text, _ in chart.notes():
        pressures = {
            "/".join(str(part.get("valueQuantity", {}).get("value")) for part in one["component"])
            for one in chart.known("85354-9", at)
        }
        assert set(re.findall(r"(?:BP|[Bb]lood pressure) (\d+/\d+)", text)) <= pressures
        known = {str(one["valueQuantity"]["value"]) for one in chart.known("4548-4", at) if "valueQuantity" in one}
        assert set(re.findall(r"A1c (\d+\.\d)%", text)) <= known
        for sentence in re.split(r"\. |\n", text):
            is_good = re.search(r"(?<!not )(?<!yet )at goal|(?<!un)(?<!poorly )controlled", sentence.lower())
            is_bad = re.search(r"above goal|not (yet )?at goal|poorly controlled|uncontrolled", sentence.lower())
            a1c = re.search(r"A1c (\d+\.\d)%", sentence)
            pressure = re.search(r"(?:BP|[Bb]lood pressure) (\d+)/(\d+)", sentence)
            if a1c and (is_good or is_bad):
                assert bool(is_good) == (float(a1c[1]) < 7.5), sentence
            if pressure and (is_good or is_bad):
                assert bool(is_good) == (int(pressure[1]) < 140 and int(pressure[2]) < 90), sentence


def check_each_encounter_has_notes_in_local_time(chart):
    linked = {link["reference"] for *_, document in chart.notes() for link in document["context"].get("encounter", ())}
    assert linked == {reference_to(encounter) for encounter in chart.of["Encounter"]}
    for at, text, _ in chart.notes():
        assert at.utcoffset() in (timedelta(hours=-4), timedelta(hours=-5))
        signed = re.search(r"(?:signed by|recognition).* at (\d\d:\d\d)", text)
        assert not signed or signed[1] == f"{at:%H:%M}" or "Addendum" in text
    for text in chart.texts.values():
        assert not re.search(r"[{}\[\]]|\bNone\b(?! (listed|available|on file))|\.\.|\\n|(?<![\d.-])1 days", text), text


def check_reports_and_revisions(chart):
    documents = {reference_to(document): document for document in chart.of["DocumentReference"]}
    twins = {link["reference"]: one for one in documents.values() for link in one["context"].get("related", ())}
    for report in chart.of["DiagnosticReport"]:
        if "presentedForm" in report:
            assert report["presentedForm"] == [twins[reference_to(report)]["content"][0]["attachment"]]
            order = chart.all[report["basedOn"][0]["reference"]]
            assert time(order["authoredOn"]) <= time(report["effectiveDateTime"]) < time(report["issued"])
            assert re.search("IMPRESSION:|DIAGNOSIS:", chart.texts[reference_to(report)])
    replaced = {link["target"]["reference"] for one in documents.values() for link in one.get("relatesTo", ())}
    assert replaced == {reference for reference, one in documents.items() if one["status"] == "superseded"}
    for fact in chart.facts:
        if fact.kind == "incidental-finding" and fact.value == "overdue":
            later = [one for one in chart.of["ServiceRequest"] if time(one["authoredOn"]) > time(fact.written)]
            assert not any(b"prior imaging" in dumps(order) for order in later)


def check_each_code_status_is_in_the_truth(chart):
    stated = {reference for reference, text in chart.texts.items() if re.search(r"full code|DNR|CPR", text)}
    assert stated == {fact.resource for fact in chart.facts if fact.kind == "code-status"}


def check_threads(chart):
    for message in chart.of["Communication"]:
        for link in message.get("inResponseTo", ()):
            earlier = chart.all[link["reference"]]
            assert time(earlier["sent"]) < time(message["sent"])
            assert message["recipient"] == [earlier["sender"]]


CHECKS = [value for name, value in list(globals().items()) if name.startswith("check_") and value is not check_profiles]


@pytest.mark.parametrize("check", CHECKS)
def test_what_is_written_agrees_with_the_chart(charts, check):
    for chart in charts:
        check(chart)


@pytest.mark.whole
def test_what_is_written_agrees_with_the_charts_of_a_larger_hospital():
    charts = hospital_of(100, seed=11)
    for chart in charts:
        for check in CHECKS:
            check(chart)
    facts = [fact for chart in charts for fact in chart.facts]
    assert {fact.kind for fact in facts} == set(get_args(FactKind))
    assert {fact.standing for fact in facts} == {"true", "stale", "denied", "of-relative", "in-error"}
    assert {fact.value for fact in facts if fact.kind == "incidental-finding"} >= {"followed up", "overdue"}
    documents = [document for chart in charts for document in chart.of["DocumentReference"]]
    assert {document["docStatus"] for document in documents} == {"final", "preliminary", "amended", "entered-in-error"}
    kinds = {document["type"]["coding"][0]["code"] for document in documents}
    assert kinds >= {kind["loinc"] for kind in DATA("us_core/writing/documents").values()}
    assert any(_is_unanswered(chart, message) for chart in charts for message in chart.of["Communication"])


def _is_unanswered(chart, message):
    answered = {link["reference"] for one in chart.of["Communication"] for link in one.get("inResponseTo", ())}
    return "inResponseTo" not in message and reference_to(message) not in answered


def test_documents_conform_and_come_in_every_form(charts):
    documents = [document for chart in charts[:8] for document in chart.of["DocumentReference"]]
    reports = [report for chart in charts[:8] for report in chart.of["DiagnosticReport"] if "presentedForm" in report]
    others = [resource for name in ("Binary", "Communication") for resource in charts[0].of[name]]
    for resource in (*documents, *reports, *others):
        assert validate(resource).issues == []
        assert check_profiles(resource).errors == []
    assert all(resource["meta"]["profile"] for resource in (*documents, *reports))
    forms = [document["content"][0]["attachment"] for chart in charts for document in chart.of["DocumentReference"]]
    assert {(form["contentType"].split(";")[0], "url" in form) for form in forms} == {
        (kind, is_apart) for kind in ("text/plain", "text/html") for is_apart in (False, True)
    }


def test_notes_vary_but_an_author_keeps_one_style(charts):
    headings = {
        "soap": "A/P:",
        "dictated": "IMPRESSION AND PLAN:",
        "template": "Assessment/Plan",
        "resident": "A&P",
        "problems": "Assessment & Plan",
    }
    styles = defaultdict(set)
    sentences = []
    for chart in charts:
        progress = [(text, note) for _, text, note in chart.notes() if note["type"]["text"].endswith("Progress Note")]
        for text, note in progress:
            styles[note["author"][0]["reference"]] |= {
                name for name, mark in headings.items() if mark in text.replace("&amp;", "&")
            }
        wordings = [re.sub(r"\d+", "0", text) for text, _ in progress]
        assert len(set(wordings)) == len(wordings)  # no two differ only in their numbers
        sentences += [set(re.split(r"\. |\n", wording)) for wording in wordings]
    assert all(len(own) == 1 for own in styles.values())
    assert set().union(*styles.values()) == set(headings)
    uses = Counter(sentence for note in sentences for sentence in note if len(sentence) > 30)
    assert len(uses) > 3 * len(sentences)


def test_searches_find_the_notes_and_a_binary_gives_its_text(tmp_path, start):
    (tmp_path / "one.yaml").write_text("style: lived-in\npatients: 1\nyears: 2\nseed: 3")
    client = start(str(tmp_path / "one.yaml")).default
    patient = client.ok("GET Patient")["entry"][0]["resource"]["id"]

    def found(query):
        bundle = client.ok(f"GET DocumentReference?patient={patient}&_count=200&{query}")
        return [entry["resource"] for entry in bundle.get("entry", ())]

    notes = found("category=clinical-note")
    assert len(notes) == len(found("")) > 5
    assert len(found("type=http://loinc.org|34133-9")) == 1
    recent = [note for note in notes if note["date"] >= "2025" and note["status"] == "current"]
    assert 0 < len(found("date=ge2025-01-01&status=current")) == len(recent) < len(notes)
    assert len(found("period=lt2025-01-01")) == sum(note["context"]["period"]["start"] < "2025" for note in notes)
    url = next(form["url"] for note in notes for form in [note["content"][0]["attachment"]] if "url" in form)
    binary = client.ok(f"GET {url}", headers={"Accept": "application/fhir+json"})
    assert binary["securityContext"]["reference"] == f"Patient/{patient}"
    assert client.send(f"GET {url}").content == b64decode(binary["data"])


@pytest.mark.parametrize("kind", get_args(FactKind))
def test_a_family_can_ask_for_a_kind_of_fact(kind):
    hospital = Hospital(f"plant-{kind}", Packs())
    chart = hospital.admit_lived_in(
        ["hypertension", "hyperlipidemia"], 3, untidy=[], facts=[kind], born=date(1947, 3, 2)
    )
    fact = next(fact for fact in chart.truth.note_facts if fact.kind == kind and fact.standing in ("true", "stale"))
    everything = {reference_to(resource): resource for resource in hospital.resources}
    assert fact.quote in Written([], [everything[fact.resource]], everything).texts[fact.resource]
    if kind == "stopped-drug":
        assert [drug.since for drug in chart.truth.medications if drug.taken is None] == [fact.since]


@pytest.mark.parametrize("kind", ["adult", "delivered", "infant"])
def test_the_summary_has_a_stale_problem_as_the_problem_list_does(kind):
    hospital = Hospital(f"stale-{kind}", Packs())
    [stale] = hospital.admit_lived_in(years=1, kind=kind, untidy=["stale"]).truth.stale
    everything = {reference_to(resource): resource for resource in hospital.resources}
    [summary] = [
        text for text in Written([], hospital.resources, everything).texts.values() if "Generated from" in text
    ]
    assert everything[stale.condition]["code"]["coding"][-1]["code"] in summary


def test_a_fact_that_cannot_be_planted_is_refused_with_the_cause():
    with pytest.raises(InputError, match='no room for a fact of the kind "proxy": it needs a patient of 55 or more'):
        Hospital("plant", Packs()).admit_lived_in(years=1, kind="child", facts=["proxy"])
    with pytest.raises(InputError, match='no kind of fact "alchohol"; did you mean "alcohol"'):
        Hospital("plant", Packs()).admit_lived_in(facts=["alchohol"])


def test_an_untidy_plain_chart_gets_the_same_documents_each_time():
    def write():
        hospital = Hospital("plain", Packs())
        chart = hospital.admit(["diabetes"], years=1)
        at = hospital.ago(100, 100)
        odd = chart.add("Condition", at, code={"text": "Trigger finger"}, category=[{"text": "problem"}])
        chart.visit(at, [odd, chart.add("Condition", at, code={"text": "HTN"})], "follow-up")
        chart.observe("hba1c", at, 13.7, status="entered-in-error")
        chart.add(
            "Observation", at, status="registered", code={"text": "Send-out"}, effectiveDateTime=hospital.instant(at)
        )
        chart.add(
            "MedicationRequest", at, status="active", intent="order", medicationCodeableConcept={"text": "water pill"}
        )
        chart.stay(hospital.ago(60, 60))
        coded = len(hospital.resources)
        facts = write_documents(chart, list(hospital.resources), UTC)
        everything = {reference_to(resource): resource for resource in hospital.resources}
        return Written(facts, hospital.resources[coded:], everything)

    chart = write()
    assert (chart.all, chart.facts) == (write().all, write().facts)
    text = "\n".join(chart.texts.values()).lower()
    assert "trigger finger" in text and "water pill" in text and "13.7" not in text


@pytest.mark.parametrize("file", ["conditions", "illnesses"])
def test_everything_in_the_catalogues_has_wording_of_its_own(file):
    topics = DATA(f"us_core/writing/{file}")
    names = {key: facts["name"] for key, facts in (DATA(f"us_core/{file}") | DATA(file)).items()}
    assert {key: topic_key(topics, name) for key, name in names.items() if topic_key(topics, name) != key} == (
        {"childhood-asthma": "asthma"} if file == "conditions" else {}
    )
    needed = {"conditions": {"new", "good", "poor", "why", "advice"}, "illnesses": {"story", "exam", "why", "warning"}}
    assert all(needed[file] <= topics[topic_key(topics, name)].keys() for name in names.values())


def test_every_code_was_checked_against_a_source():
    with (BUNDLED / "seed_data" / "us_core" / "writing" / "sources.csv").open(encoding="utf-8") as file:
        checked = {row["code"] for row in csv.DictReader(file) if row["source"]}
    studies = DATA("us_core/writing/studies")
    tables = (DATA("us_core/writing/documents"), studies["studies"], studies["categories"])
    assert checked == {entry["loinc"] for table in tables for entry in table.values()}
