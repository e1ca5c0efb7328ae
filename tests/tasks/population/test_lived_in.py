"""The population us-core conforms to US Core, is coherent, and is as untidy as its truth says."""

import csv
import json
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from datetime import date
from decimal import Decimal
from itertools import pairwise
from statistics import median, quantiles

import pytest
from typer.testing import CliRunner

from fhir_sandbox import Hospital, InputError, Truth
from fhir_sandbox.cli import app
from fhir_sandbox.core.lossless_json import dumps, parse
from fhir_sandbox.core.packs.document import read_data
from fhir_sandbox.core.packs.pack import BUNDLED, Packs
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.loading.files import find_files
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.lived_in import CHECKS, MEASUREMENTS, Record, assert_conforms, check_times, code_of, owner

SMALL = "{style: lived-in, patients: 8, years: 2, vitals_minutes: 720, seed: 3}"
UNTIDY = {
    "pending": "pending",
    "corrected": "corrected",
    "cancelled": "cancelled",
    "outside": "outside",
    "stale": "stale",
    "duplicate-entry": "duplicate_entries",
    "duplicate-patient": "duplicate_patients",
    "uncoded": "uncoded",
}


@pytest.fixture(scope="module")
def definition(tmp_path_factory):
    path = tmp_path_factory.mktemp("lived-in") / "small.yaml"
    path.write_text(SMALL)
    return str(path)


@pytest.fixture(scope="module")
def small(definition):
    truths = []
    return list(Recipe(definition).generate(truths.append)), truths


@pytest.fixture(scope="module")
def records(small):
    resources, truths = small
    return [Record(truth, resources) for truth in truths]


def us_core(data, resource_type):
    resources = (json.loads(path.read_bytes()) for path in sorted((data / "us-core" / "resources").glob("*.json")))
    return [resource for resource in resources if resource["resourceType"] == resource_type]


def test_a_small_hospital_conforms_and_is_whole(small):
    resources, _ = small
    known = {reference_to(resource) for resource in resources}
    assert set().union(*map(assert_conforms, resources)) <= known and len(known) == len(resources)


@pytest.mark.parametrize("check", CHECKS)
def test_each_chart_is_coherent_and_agrees_with_its_truth(records, check):
    for record in records:
        check(record)


def test_a_small_hospital_has_each_kind_of_patient_and_of_untidiness(small):
    _, truths = small
    kinds = {"adult", "infant", "child", "pregnant", "delivered", "inpatient", "deceased"}
    assert {truth.kind for truth in truths} == kinds
    assert all(any(getattr(truth, name) for truth in truths) for name in (*UNTIDY.values(), "note_facts"))
    assert any(drug.discrepancy for truth in truths for drug in truth.medications)


def test_every_profile_has_data_and_every_element_that_must_be_supported(small, data):
    claiming = defaultdict(list)
    for resource in small[0]:
        for url in resource["meta"].get("profile", ()):
            claiming[url].append(resource)
    [statement] = us_core(data, "CapabilityStatement")
    supported = {url for kind in statement["rest"][0]["resource"] for url in kind.get("supportedProfile", ())}
    profiles = [profile for profile in us_core(data, "StructureDefinition") if profile["kind"] == "resource"]
    for profile in profiles:
        claiming[profile["baseDefinition"]] += claiming[profile["url"]]
    assert [url for url in supported if not claiming[url.partition("|")[0]]] == []
    unfilled = [
        (profile["id"], element["path"])
        for profile in profiles
        for element in profile["differential"]["element"]
        if element.get("mustSupport") and not _values(claiming[profile["url"]], element["path"].split(".")[1:])
    ]
    assert not unfilled, unfilled
    written = dumps(small[0]).decode()
    extensions = [
        "race",
        "ethnicity",
        "birthsex",
        "sex",
        "genderIdentity",
        "tribal-affiliation",
        "extension-questionnaire-uri",
    ]
    assert all(f'/us-core-{name}"' in written for name in extensions) and "/condition-assertedDate" in written


def _values(parents, path):
    for name in path:
        pattern = re.escape(name).replace(r"\[x\]", "[A-Z].*")
        found = [
            value
            for one in parents
            if isinstance(one, dict)
            for key, value in one.items()
            if re.fullmatch(f"_?{pattern}", key)
        ]
        parents = [item for value in found for item in (value if isinstance(value, list) else [value])]
    return parents


def test_every_search_of_us_core_has_data_and_the_codes_can_be_looked_up(definition, start, data):
    box = start(definition).default
    [statement] = us_core(data, "CapabilityStatement")
    for kind in statement["rest"][0]["resource"]:
        names = [parameter["name"] for parameter in kind.get("searchParam", ())]
        combinations = [
            [part["valueString"] for part in extension["extension"] if part["url"] == "required"]
            for extension in kind.get("extension", ())
            if extension["url"].endswith("search-parameter-combination")
        ]
        for together in (*([name] for name in names), *combinations):
            query = "&".join(f"{name}:missing=false" for name in together if name != "_id")
            assert box.ok(f"GET {kind['type']}?{query}&_summary=count")["total"], (kind["type"], together)
    assert box.ok("GET CodeSystem/$lookup?system=http://loinc.org&code=8289-1")["parameter"][1]["valueString"]
    found = box.ok("GET ValueSet/$expand?url=http://www.nlm.nih.gov/research/umls/rxnorm&filter=labetalol")
    assert {entry["code"] for entry in found["expansion"]["contains"]} == {"896758", "896762"}
    assert box.send("GET Condition?code:below=http://snomed.info/sct|233678006").status_code in (400, 422)


def test_every_code_was_checked_against_a_source(small):
    checked = set()
    for path in (BUNDLED / "seed_data").rglob("sources.csv"):
        with path.open(encoding="utf-8") as file:
            checked |= {row["code"] for row in csv.DictReader(file) if row["source"]}
    systems = "loinc.org|snomed.info|rxnorm|icd-10-cm|cvx|nucc.org|nubc.org|nahdo.org|TribalEntity|6.238|ODH"
    used = set(re.findall(rf'"system":"[^"]*(?:{systems})[^"]*","code":"([^"]+)"', dumps(small[0]).decode()))
    listed = [one for one in small[0] if one["resourceType"] == "CodeSystem" and re.search(systems, one["url"])]
    used |= {concept["code"] for system in listed for concept in system["concept"]}
    assert len(used) > 200 and used - checked == set()


def test_provenance_covers_each_entry_once_with_an_author_and_a_transmitter(small):
    resources, _ = small
    provenances = [resource for resource in resources if resource["resourceType"] == "Provenance"]
    targets = Counter(target["reference"] for provenance in provenances for target in provenance["target"])
    assert targets == Counter(reference_to(one) for one in resources if owner(one) and "profile" in one["meta"])
    assert {tuple(code_of(agent["type"]) for agent in one["agent"]) for one in provenances} == {
        ("author", "transmitter")
    }


def test_times_are_local_in_summer_and_winter(small):
    offsets = {visit["period"]["start"][19:] for visit in small[0] if visit["resourceType"] == "Encounter"}
    assert offsets == {"-04:00", "-05:00"}
    assert {slot["start"][11:] for slot in small[0] if slot["resourceType"] == "Slot"} >= {"09:00:00-05:00"}


@pytest.mark.parametrize(
    ("unit", "theirs", "ours"),
    [
        ("creatinine", 88.4, 1.0),
        ("glucose", 5.55, 100),
        ("hemoglobin", 140, 14),
        ("hba1c", 53, 7.0),
        ("ldl", 2.586, 100),
    ],
)
def test_an_outside_laboratorys_units_convert_as_the_textbooks_have_it(unit, theirs, ours):
    test = Packs().data("us_core/outside")["lakeshore"]["tests"][unit]
    assert theirs * float(test["times"]) + float(test.get("plus", 0)) == pytest.approx(ours, rel=0.002)


def test_an_outside_result_lies_in_its_range_as_its_meaning_does(records):
    pairs = [
        (record.all[entry.result], entry)
        for record in records
        if record.truth.kind == "adult"
        for entry in record.truth.outside
    ]
    for result, entry in pairs:
        low, high = map(Decimal, result["referenceRange"][0]["text"].split("-"))
        least, most = MEASUREMENTS[entry.test]["normal"]
        along = (result["valueQuantity"]["value"] - low) / (high - low)
        assert float(along) == pytest.approx(float((entry.value - least) / Decimal(most - least)), abs=0.12)
    assert pairs


def test_populate_writes_the_truth_where_loading_does_not_look(definition, small, tmp_path):
    done = CliRunner().invoke(app, ["populate", "--population", definition, "--patients", "2", "--out", str(tmp_path)])
    assert done.exit_code == 0 and "truth.yaml" in done.output
    assert read_data(tmp_path / "truth.yaml") == [parse(dumps(asdict(truth))) for truth in small[1][:2]]
    assert {path.suffix for path in find_files([tmp_path])} == {".ndjson"}


def test_a_first_start_counts_the_patients(tmp_path):
    (tmp_path / "two.yaml").write_text("{style: lived-in, patients: 2, years: 1, seed: 41}")
    shown = []
    Recipe(str(tmp_path / "two.yaml")).copy_to(tmp_path / "state.db", lambda *step: shown.append(step))
    assert shown[0] == ("Generating 2 patients", 0, 2) and ("Generating 2 patients", 1, 2) in shown


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("style: messy", 'style cannot be "messy"; give plain or lived-in'),
        ("timezone: America/Chicago", "leave out timezone, or add style: lived-in"),
        ("{style: lived-in, timezone: America/Chicgo}", 'did you mean "America/Chicago"'),
        ("{style: lived-in, years: 0}", "years cannot be 0"),
    ],
)
def test_a_wrong_definition_is_refused(tmp_path, written, message):
    (tmp_path / "wrong.yaml").write_text(written)
    with pytest.raises(InputError, match=message):
        Recipe(str(tmp_path / "wrong.yaml")).definition()


@pytest.mark.parametrize("kind", ["adult", "infant", "inpatient"])
def test_a_family_gets_each_way_to_be_untidy_that_it_asks_for(kind):
    hospital = Hospital(f"mine/{kind}@0", Packs())
    chart = hospital.admit_lived_in(years=1, kind=kind, untidy=[*UNTIDY, "medications"], timezone="America/Denver")
    assert isinstance(chart.truth, Truth) and all(getattr(chart.truth, name) for name in UNTIDY.values())
    assert any(drug.discrepancy for drug in chart.truth.medications)
    for check in CHECKS:
        check(Record(chart.truth, hospital.resources, "America/Denver"))
    original, second = (one for one in hospital.resources if one["resourceType"] == "Patient")
    assert original["birthDate"] == second["birthDate"] and original["identifier"] != second["identifier"]
    assert _parities([original, second]) == {1}


@pytest.mark.parametrize("traits", [[], ["dies-at-home"]])
def test_nothing_follows_a_death_in_either_of_two_records(traits):
    hospital = Hospital("mine/died@0", Packs())
    chart = hospital.admit_lived_in(years=1, kind="deceased", untidy=["duplicate-patient"], traits=traits)
    [second] = chart.truth.duplicate_patients
    for truth in (chart.truth, Truth(second.duplicate, "deceased")):
        check_times(Record(truth, hospital.resources))
    assert sum(resource.get("description") == "Death Note" for resource in hospital.resources) == 1


def _parities(resources):
    patients = [resource for resource in resources if resource["resourceType"] == "Patient"]
    numbers = [int(patient["identifier"][0]["value"]) for patient in patients]
    return {number % 2 for number in numbers + [date.fromisoformat(one["birthDate"]).toordinal() for one in patients]}


def test_no_patient_of_the_population_could_be_a_planted_one(small):
    assert _parities(small[0]) == {0}


def test_a_chart_that_is_asked_to_be_tidy_is_and_what_a_family_adds_conforms():
    hospital = Hospital("mine/tidy@0", Packs())
    doctor = hospital.hire()
    chart = hospital.admit_lived_in(["neuropathy"], 1, untidy=[])
    assert not any(getattr(chart.truth, name) for name in UNTIDY.values())
    assert chart.conditions.keys() >= {"neuropathy", "diabetes"} and chart.practitioner is doctor
    at = hospital.ago(1, 2)
    added = [
        chart.visit(at),
        chart.observe("potassium", at, 6.1),
        chart.prescribe("amoxicillin", at),
        chart.diagnose("gout", at),
        chart.request("services", "cardiology", at),
        chart.immunize("tdap", at),
        chart.note("telephone", at, "Called about potassium."),
    ]
    for resource in (*added, doctor):
        assert_conforms(resource)
        assert resource["meta"]["profile"]
    assert all(resource["meta"]["lastUpdated"].endswith("-05:00") for resource in added)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"kind": "baby"}, 'no kind of patient "baby"'),
        ({"untidy": ["canceled"]}, 'did you mean "cancelled"'),
        ({"untidy": "stale"}, "in a list"),
        ({"kind": "deceased", "untidy": ["pending"]}, "chart is closed"),
        ({"kind": "child", "conditions": ["gout"]}, 'kind child cannot have "gout"'),
        ({"kind": "infant", "conditions": ["childhood-asthma"]}, "too young"),
        ({"kind": "pregnant", "conditions": ["heart-failure"]}, "in_pregnancy"),
        ({"kind": "pregnant", "gender": "male"}, "give female"),
        ({"conditions": ["asthma", "copd"]}, "no patient has both"),
        ({"born": date(2020, 1, 1)}, "cannot be born on 2020-01-01"),
        ({"years": 0}, "from 1 to 20"),
        ({"timezone": "Mars/Olympus"}, "no time zone"),
    ],
)
def test_a_patient_who_cannot_be_is_refused_and_nothing_is_written(given, message):
    hospital = Hospital("mine/wrong@0", Packs())
    with pytest.raises(InputError, match=message):
        hospital.admit_lived_in(**given)
    assert hospital.resources == []


def test_a_packs_family_is_graded_against_the_truth(tmp_path):
    guide = (BUNDLED / "docs" / "guides" / "lived-in-charts.md").read_text(encoding="utf-8")
    (tmp_path / "task_specs" / "mine").mkdir(parents=True)
    (tmp_path / "task_specs" / "mine" / "first_value.py").write_text(re.findall(r"```py\n(.*?)```", guide, re.S)[0])
    command = ["run", "mine", "--pack", str(tmp_path), "--population", "none", "--agent", "solver", "--limit", "1"]
    done = CliRunner().invoke(app, [*command, "--out", str(tmp_path / "run"), "--fail-under", "1"])
    assert done.exit_code == 0, done.output


@pytest.mark.whole
def test_the_whole_of_us_core():
    known, wanted, by_patient, count = set(), set(), defaultdict(list), 0
    sizes, kinds = [], Counter()

    def check_chart(truth):
        record = Record(truth, by_patient.pop(truth.patient))
        for check in CHECKS:
            check(record)
        sizes.append(len(record.all) - len(record.of["Device"]))  # which R4 leaves out of a patient's compartment
        kinds[truth.kind] += 1

    for resource in Recipe("us-core").generate(check_chart):
        count += 1
        wanted |= assert_conforms(resource)
        known.add(reference_to(resource))
        if owner(resource):
            by_patient[owner(resource)].append(resource)
    assert wanted <= known and len(known) == count < 205_000
    sizes += map(len, by_patient.values())  # the second records
    assert kinds.total() == 300 and min(kinds.values()) >= 10 and median(sizes) >= 520
    assert all(later > earlier for earlier, later in pairwise(quantiles(sizes, n=10))) and max(sizes) > 1000


def test_nothing_that_without_names_comes_by_chance():
    hospital = Hospital("without", Packs())
    for _ in range(3):
        without = ["conditions", "illnesses", "allergies", "facts"]
        chart = hospital.admit_lived_in(["glaucoma"], 1, untidy=[], traits=[], without=without)
        assert (list(chart.conditions), list(chart.orders), chart.allergies) == (["glaucoma"], ["latanoprost"], {})
        assert {fact.kind for fact in chart.truth.note_facts} <= {"copied-dose", "incidental-finding"}
