"""What matching remembers of one episode never decides another."""

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.matching.pattern import read_pattern
from fhir_sandbox.fhir.matching.scope import Scope
from tests.support.resources import y


def test_the_same_write_is_matched_again_where_what_it_refers_to_differs():
    pattern = read_pattern((), "Task", "match", {}, ["focus.resolve().status = 'final'"], {})
    task = y("{resourceType: Task, id: t, focus: {reference: Observation/k}}")

    def is_met(status):
        record = {"Observation/k": {"resourceType": "Observation", "id": "k", "status": status}}
        return pattern.fields(task, Scope(find=record.get))[0]["met"]

    assert [is_met(status) for status in ("final", "cancelled", "final")] == [True, False, True]


def test_the_same_write_is_matched_again_under_another_packs_terms():
    pattern = read_pattern((), "Observation", "match", {"code": "urn:s|1"}, [], {})
    result = y(
        "{resourceType: Observation, code: {coding: [{system: 'urn:s', code: '1'}, {system: 'urn:s', code: '2'}]}}"
    )
    assert pattern.fields(result, Scope(is_same_thing=lambda *_: True))[0]["met"]
    assert not pattern.fields(result, Scope(is_same_thing=lambda *_: False))[0]["met"]


def test_a_number_with_other_digits_is_another_value():
    pattern = read_pattern((), "Observation", "match", {"valueQuantity.value": 2}, [], {})
    results = [
        loads(f'{{"resourceType":"Observation","valueQuantity":{{"value":{text}}}}}') for text in ("1.5", "1.50")
    ]
    assert [pattern.fields(result, Scope())[0]["found"] for result in results] == ["1.5", "1.50"]
