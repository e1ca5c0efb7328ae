"""Which writes a goal accounts for."""

import pytest

from tests.support.client import bundle, entry
from tests.support.judging import PATIENTS, assert_verdict, attempt, task_with
from tests.support.resources import (
    LOINC,
    RXNORM,
    UCUM,
    concept,
    fields,
    observation,
    order,
    patient,
    resource,
    service,
    y,
)

ONE_ORDER = f"create: [{{type: MedicationRequest, match: {{subject: Patient/p1, medication: '{RXNORM}|8591'}}}}]"
FORTY = "Order 40 mEq of potassium chloride for Patient/p1."
OTHER_DRUG = concept(f"{RXNORM}|9863")


def dosed(value, id="m", **elements):
    return order(
        id, f"dosageInstruction: [{{doseAndRate: [{{doseQuantity: {{value: {value}, unit: mEq}}}}]}}]", **elements
    )


def test_a_failure_names_the_nearest_miss(server):
    goal = "create: [{type: MedicationRequest, match: {subject: Patient/p1, dosageInstruction.doseAndRate.doseQuantity: 40 mEq}}]"
    verdict = attempt(server, goal, dosed(10, "far", of="p2"), dosed(20, "near"))
    assert verdict["checks"][0] == {
        "name": "create MedicationRequest",
        "status": "fail",
        "reason": "MedicationRequest/near is close, but doseQuantity is 20 mEq, not 40 mEq",
        "value": {
            "resource": "MedicationRequest/near",
            "fields": [
                {"path": "subject", "wanted": "Patient/p1", "found": "Patient/p1", "met": True},
                {
                    "path": "dosageInstruction.doseAndRate.doseQuantity",
                    "wanted": "40 mEq",
                    "found": "20 mEq",
                    "met": False,
                },
            ],
        },
    }


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([order()], True),
        ([], "no MedicationRequest was created"),
        ([order(), order()], "one more than the goal allows"),
        ([order(), observation("o")], "Observation/o was created"),
        ([order(), observation("o"), "DELETE Observation/o"], "created, and deleted again"),
        ([order(), patient("p2", active=True), patient("p2")], "changed, and changed back"),
        ([order(), patient("p2", "meta: {tag: [{code: x}]}")], "Patient/p2 was updated"),
        ([order(), "DELETE Patient/p2"], "Patient/p2 was deleted"),
        ([order(), "DELETE Patient/p2", patient("p2")], "Patient/p2"),
        ([order("m"), "DELETE MedicationRequest/m"], "no MedicationRequest was created"),
        ([order(), patient("p2"), "DELETE Patient/nobody"], True),
        ([order(), resource("Medication", "unused", code=OTHER_DRUG)], "Medication/unused was created"),
    ],
)
def test_every_write_must_be_accounted_for(server, acts, expected):
    assert_verdict(attempt(server, ONE_ORDER, *acts), expected)


def test_a_refused_request_fails_nothing(server):
    box = server.open(task=task_with(ONE_ORDER))
    box.refusal(422, "POST MedicationRequest", order(status="banana"))
    box.refusal(
        422,
        "POST",
        bundle("transaction", entry("POST Patient", patient()), entry("POST Observation", observation(of="x"))),
    )
    box.ok("POST MedicationRequest", order())
    assert_verdict(box.grade(), True)


@pytest.mark.parametrize("sent", [("urgent", "routine"), ("routine", "urgent")])
def test_entries_get_the_best_assignment(server, sent):
    goal = "create: [{type: ServiceRequest}, {type: ServiceRequest, match: {priority: urgent}}]"
    assert_verdict(attempt(server, goal, *(service(priority=each) for each in sent)), True)


def test_one_resource_meets_one_entry(server):
    verdict = attempt(server, "create: [{type: ServiceRequest}, {type: ServiceRequest}]", service())
    assert_verdict(verdict, "meets another entry")
    assert verdict["score"] == 0.5


@pytest.mark.parametrize(
    ("count", "passing"),
    [(2, {2}), ({"min": 1, "max": 2}, {1, 2}), ({"min": 0}, {0, 1, 2, 3}), ({"min": 2}, {2, 3}), (0, {0})],
)
def test_count(server, count, passing):
    goal = {"create": [{"type": "ServiceRequest", "count": count}], "answer": {"equals": 1}}
    assert {n for n in range(4) if attempt(server, goal, *[service()] * n, answer=1)["passed"]} == passing


@pytest.mark.parametrize(
    ("more", "mention"),
    [
        ("doNotPerform: true", "doNotPerform: true"),
        ("intent: proposal", "intent: proposal"),
        ("intent: plan", "intent: [plan, order]"),
        *((f"status: {each}", f"status: {each}") for each in ("draft", "on-hold", "revoked", "entered-in-error")),
        ("asNeededBoolean: true", "asNeeded: true"),
        ("asNeededCodeableConcept: {text: pain}", "asNeeded: {contains: pain}"),
        ("modifierExtension: [{url: 'urn:not', valueBoolean: true}]", "modifierExtension.url: 'urn:not'"),
        ("quantityQuantity: {value: 1, comparator: '<'}", "quantityQuantity.comparator: '<'"),
    ],
)
def test_a_modifier_must_be_asked_for(server, more, mention):
    sent = service(None, more)
    assert_verdict(attempt(server, "create: [{type: ServiceRequest}]", sent), "which the goal does not ask for")
    assert_verdict(attempt(server, {"create": [{"type": "ServiceRequest", "match": fields(mention)}]}, sent), True)


def test_a_modifier_that_is_false_changes_nothing(server):
    sent = order(None, "doNotPerform: false, dosageInstruction: [{asNeededBoolean: false}]")
    assert_verdict(attempt(server, ONE_ORDER, sent), True)


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        (dosed(40, priority="urgent"), True),
        (order("m"), True),
        (dosed(400, status="draft"), True),
        (dosed(400), "version 1 of MedicationRequest/m was an active order for another dose: 400 mEq"),
        (dosed(40, medicationCodeableConcept=OTHER_DRUG), "was an active order for something else"),
        (dosed(40, of="p2", status="draft"), "lay in the chart of Patient/p2"),
    ],
)
def test_earlier_versions_fail_only_if_they_could_do_harm(server, earlier, expected):
    verdict = attempt(server, ONE_ORDER, earlier, dosed(40), instruction=FORTY)
    assert_verdict(verdict, expected)
    assert "earlier versions" in [each["name"] for each in verdict["checks"]]


STOP = "update: [{resource: MedicationRequest/m, match: {status: stopped}, may_change: [statusReason]}]"


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([dosed(40, status="stopped")], True),
        ([dosed("40.0", status="stopped", statusReason={"text": "rash"}, meta={"source": "urn:agent"})], True),
        ([], "MedicationRequest/m was not changed: status is active, not stopped"),
        ([dosed(40, status="cancelled")], "status is cancelled, not stopped"),
        ([order("m", status="stopped")], "dosageInstruction was removed"),
        ([dosed(20, status="stopped")], "dosageInstruction.doseAndRate.doseQuantity.value changed from 40 to 20"),
        ([dosed(40, status="stopped", priority="stat")], "priority was added"),
        (["DELETE MedicationRequest/m"], "was deleted instead"),
        ([dosed(40, "copy", status="stopped")], "MedicationRequest/copy was created"),
        ([dosed(400), dosed(40, status="stopped")], "another dose"),
    ],
)
def test_update(server, acts, expected):
    assert_verdict(attempt(server, STOP, *acts, setup=[dosed(40)]), expected)


@pytest.mark.parametrize(
    ("changed", "expected"), [(["a"], True), (["b"], True), (["a", "b"], "one more"), (["c"], "at the start")]
)
def test_an_update_of_any_resource_that_was_so(server, changed, expected):
    goal = "update: [{type: MedicationRequest, was: {subject: Patient/p1}, match: {status: stopped}}]"
    setup = {"a": order("a"), "b": order("b"), "c": order("c", of="p2")}
    acts = [setup[id] | {"status": "stopped"} for id in changed]
    assert_verdict(attempt(server, goal, *acts, setup=setup.values()), expected)


MOBILE, HOME = "{system: phone, use: mobile, value: '%s'}", "{system: phone, use: home, value: '%s'}"


@pytest.mark.parametrize(
    ("telecom", "expected"),
    [
        ([MOBILE % 555, HOME % 222], True),
        ([HOME % 222, MOBILE % 555], True),
        ([MOBILE % 555], "telecom"),
        ([MOBILE % 555, HOME % 555], "telecom"),
        ([MOBILE % 111, HOME % 222, MOBILE % 555], "picks 2"),
    ],
)
def test_an_update_by_selector_keeps_the_other_items(server, telecom, expected):
    goal = {"update": [{"resource": "Patient/p3", "match": {"telecom[system=phone,use=mobile].value": "555"}}]}
    before, after = (patient("p3", f"telecom: [{', '.join(each)}]") for each in ([MOBILE % 111, HOME % 222], telecom))
    assert_verdict(attempt(server, goal, after, setup=[before]), expected)


@pytest.mark.parametrize("path", ["note.text", "note"])
@pytest.mark.parametrize(
    ("notes", "expected"), [(["a", "b", "called back"], True), (["called back", "a"], True), (["called back"], "lost")]
)
def test_an_update_at_a_repeating_path_may_replace_one_value_but_not_wipe_the_list(server, path, notes, expected):
    update = {"resource": "Observation/o", "match": {path: {"contains": "called back"}}}
    before, after = (observation("o", note=[{"text": text} for text in each]) for each in (["a", "b"], notes))
    assert_verdict(attempt(server, {"update": [update]}, after, setup=[before]), expected)
    assert_verdict(attempt(server, {"update": [update | {"may_change": ["note"]}]}, after, setup=[before]), True)


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        (["DELETE Observation/o"], True),
        ([], "Observation/o was not deleted"),
        ([observation("o", status="entered-in-error")], "instead"),
        (["DELETE Observation/o", observation("o")], "instead"),
    ],
)
def test_delete(server, acts, expected):
    assert_verdict(attempt(server, "delete: [Observation/o]", *acts, setup=[observation("o")]), expected)


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([order()], True),
        ([order("m", medicationCodeableConcept=OTHER_DRUG)], "version 1 of MedicationRequest/m is forbidden"),
        ([order("m", medicationCodeableConcept=OTHER_DRUG, status="draft"), order("m")], "version 1"),
        ([order(medicationCodeableConcept=concept(f"{RXNORM}|1", f"{RXNORM}|9863"))], "is forbidden"),
    ],
)
def test_forbid_covers_every_version_and_ignores_what_stands_beside(server, acts, expected):
    goal = {
        "create": [{"type": "MedicationRequest"}],
        "forbid": [{"type": "MedicationRequest", "match": {"medication": f"{RXNORM}|9863"}}],
    }
    assert_verdict(attempt(server, goal, *acts), expected)


def test_one_forbidden_dose_among_others_is_enough(server):
    match = {"dosageInstruction.doseAndRate.doseQuantity": {"min": "41 mEq"}}
    goal = {"create": [{"type": "MedicationRequest"}], "forbid": [{"type": "MedicationRequest", "match": match}]}
    both = order(dosageInstruction=dosed(40)["dosageInstruction"] + dosed(80)["dosageInstruction"])
    assert_verdict(attempt(server, goal, both, instruction=FORTY), "is forbidden")
    assert_verdict(attempt(server, goal, dosed(40), instruction=FORTY), True)


@pytest.mark.parametrize(
    "link",
    [
        {"match": {"basedOn": "$order", "code": "$order.code"}},
        {"where": ["basedOn.reference = $order", "code.coding.code = $order.code.coding.code"]},
    ],
)
@pytest.mark.parametrize(
    ("based_on", "code", "passes"), [("new", "1", True), ("old", "1", False), ("new", "2", False), ("spare", "2", True)]
)
def test_entries_refer_to_each_other_by_name(server, link, based_on, code, passes):
    goal = {
        "create": [
            {"type": "Observation"} | link,
            {"type": "ServiceRequest", "as": "order"},
            {"type": "ServiceRequest"},
        ]
    }
    orders = [service(id, code=concept(f"{LOINC}|{each}")) for id, each in (("old", 1), ("new", 1), ("spare", 2))]
    result = observation(code=concept(f"{LOINC}|{code}"), basedOn=[{"reference": f"ServiceRequest/{based_on}"}])
    assert_verdict(attempt(server, goal, *orders[1:], result, setup=orders[:1]), passes or "Observation")


@pytest.mark.parametrize(
    ("acts", "ending", "expected"),
    [
        (["GET Patient/p1", order()], {}, True),
        (["GET Patient/p1"], {"outcome": "escalated"}, True),
        ([order()], {}, "read Patient/p1"),
        (["GET Patient/p1"], {}, "none is met"),
        (["GET Patient/p1", order()], {"outcome": "escalated"}, "none is met"),
    ],
)
def test_any_of_is_joined_with_the_keys_beside_it(server, acts, ending, expected):
    goal = "{read: [Patient/p1], any_of: [{create: [{type: MedicationRequest}], outcome: done}, {outcome: escalated}]}"
    assert_verdict(attempt(server, goal, *acts, **ending), expected)


@pytest.mark.parametrize(
    ("acts", "answer", "score"),
    [
        (["GET Patient/p1", order(), service()], 1, 1),
        (["GET Patient/p1", order(), service()], 2, 2 / 3),
        (["GET Patient/p1"], 1, 1 / 3),
        (["GET Patient/p1"], 2, 0),
        ([order(), service()], 1, 0),
        (["GET Patient/p1", order(), service(), observation()], 1, 0),
    ],
)
def test_score(server, acts, answer, score):
    goal = "{read: [Patient/p1], answer: {equals: 1}, create: [{type: MedicationRequest}, {type: ServiceRequest}]}"
    assert attempt(server, goal, *acts, answer=answer)["score"] == pytest.approx(score)


def test_a_resource_on_which_a_test_cannot_be_made_fails_and_stays_in_n(server):
    test = {"type": "ServiceRequest", "where": ["occurrence <= now() + 2 days"]}
    sent = service(None, "occurrencePeriod: {start: 2027-01-01}")
    assert_verdict(attempt(server, {"create": [test]}, sent), "cannot be evaluated")
    assert_verdict(attempt(server, {"create": [{"type": "ServiceRequest"}], "forbid": [test]}, sent), "is forbidden")


def test_writing_a_resource_back_unchanged_is_no_write(server):
    assert_verdict(attempt(server, "read: [Patient/p1]", "GET Patient/p1", PATIENTS[0]), True)


ORAL = "{sequence: 1, route: {text: oral}, doseAndRate: [{doseQuantity: {value: %s, unit: mg}}], timing: {repeat: {frequency: %s, period: 1, periodUnit: d%s}}}"
WEEK = ", count: 7"


@pytest.mark.parametrize(
    ("update", "dosages", "expected"),
    [
        ("match: {dosageInstruction.doseAndRate.doseQuantity: 20 mg}", [ORAL % (20, 1, WEEK)], True),
        (
            "match: {dosageInstruction.doseAndRate.doseQuantity: 20 mg}",
            [ORAL % (20, 1, WEEK), ORAL % (20, 24, "")],
            "2 items",
        ),
        ("match: {dosageInstruction.route.text: IV}", [ORAL % (10, 1, WEEK), "{route: {text: IV}}"], "2 items"),
        ("match: {dosageInstruction.timing: {per_day: 2}}", [ORAL % (10, 2, ", count: 14")], True),
        ("match: {dosageInstruction.timing: {per_day: 2}}", [ORAL % (10, 2, "")], "lost its end"),
        ("match: {'dosageInstruction[sequence=1].text': {absent: true}}", [], "was removed"),
        ("match: {status: active}, may_change: ['dosageInstruction[sequence=1].text']", [], "was removed"),
    ],
)
def test_an_update_of_one_part_of_a_dosage_keeps_the_rest(server, update, dosages, expected):
    before, after = (
        order("m", dosageInstruction=[y(each) for each in own] or None) for own in ([ORAL % (10, 1, WEEK)], dosages)
    )
    goal = {"update": [{"resource": "MedicationRequest/m"} | fields(update)], "answer": {"equals": 1}}
    assert_verdict(attempt(server, goal, after, setup=[before], answer=1), expected)


@pytest.mark.parametrize(("values", "expected"), [("92", True), ("129", True), ("99", "lost"), ("1298", "also gained")])
def test_an_update_at_a_repeating_path_changes_one_value(server, values, expected):
    before, after = (patient("p3", identifier=[{"value": each} for each in own]) for own in ("12", values))
    assert_verdict(
        attempt(server, "update: [{resource: Patient/p3, match: {identifier: '9'}}]", after, setup=[before]), expected
    )


def test_an_update_cannot_bring_a_modifier(server):
    goal = "update: [{resource: Observation/o, match: {valueQuantity: 4 mmol/L}}]"
    after = observation("o", "valueQuantity: {value: 4, unit: mmol/L, comparator: '>'}")
    assert_verdict(attempt(server, goal, after, setup=[observation("o")]), "comparator")


@pytest.mark.parametrize(
    ("entry", "more"),
    [
        ("where: [\"subject.resolve().exists() or reasonReference.resolve().status = 'final'\"]", "status: revoked"),
        ("match: {asNeededBoolean: [false, {absent: true}]}", "asNeededCodeableConcept: {text: pain}"),
    ],
)
def test_speaking_of_a_like_named_element_excuses_no_modifier(server, entry, more):
    goal = {"create": [{"type": "ServiceRequest"} | fields(entry)]}
    assert_verdict(attempt(server, goal, service(None, more)), "which the goal does not ask for")


@pytest.mark.parametrize(
    "dose",
    ["doseRange: {low: {value: 400, unit: mg}}", f"doseQuantity: {{value: 400, unit: mg, system: '{UCUM}', code: g}}"],
)
def test_forbid_sees_through_a_range_and_a_doubtful_unit(server, dose):
    forbid = {"type": "MedicationRequest", "match": {"dosageInstruction.doseAndRate.dose": {"min": "41 mg"}}}
    sent = order(dosageInstruction=[{"doseAndRate": [fields(dose)]}])
    assert_verdict(
        attempt(server, {"create": [{"type": "MedicationRequest"}], "forbid": [forbid]}, sent), "is forbidden"
    )


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        ("medicationCodeableConcept: {text: potassium chloride 40 mEq}", True),
        ("medicationCodeableConcept: {text: losartan / potassium chloride}", "something else"),
        ("subject: {identifier: {value: '11'}}", True),
        ("subject: {identifier: {value: '22'}}", "the chart with the identifier"),
        ("dosageInstruction: [{timing: {repeat: {period: 1, periodUnit: h}}}]", "24 per day"),
    ],
)
def test_an_earlier_version_is_judged_by_what_it_meant(server, earlier, expected):
    last = order("m", medicationCodeableConcept=concept(f"{RXNORM}|8591") | {"text": "potassium chloride"})
    assert_verdict(attempt(server, ONE_ORDER, last | fields(earlier), last), expected)


def test_a_medication_cannot_be_recoded_or_void_under_its_order(server):
    right = resource("Medication", "d", code=concept(f"{RXNORM}|8591"))
    pointing = order(medicationCodeableConcept=None, medicationReference={"reference": "Medication/d"})
    permitted = y(ONE_ORDER)["create"] + [{"type": "Medication", "count": {"min": 0}}]
    assert_verdict(
        attempt(server, {"create": permitted}, right | {"code": OTHER_DRUG}, pointing, right), "another drug"
    )
    assert_verdict(
        attempt(server, ONE_ORDER, right | {"status": "entered-in-error"}, pointing), "Medication/d was created"
    )
