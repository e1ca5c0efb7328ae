from xml.etree.ElementTree import fromstring

from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.report.junit import junit_xml
from fhir_sandbox.runs.results import Result
from tests.support.runs import QUESTION, results, saved


def test_a_case_for_each_planned_episode():
    root = fromstring(junit_xml(saved({"f/1": "PFH", "g/1": "E"}, missing=[("g/1", 2), ("h/1", 1)])))
    assert [
        [each.get(key) for key in ("name", "tests", "failures", "errors", "skipped")] for each in (root, *root)
    ] == [
        ["fhir-sandbox", "6", "2", "1", "2"],
        ["f", "3", "2", "0", "0"],
        ["g", "2", "0", "1", "1"],
        ["h", "1", "0", "0", "1"],
    ]
    assert [(case.get("name"), *(f"{each.tag} {each.get('type')}" for each in case)) for case in root.iter("testcase")][
        :4
    ] == [
        ("f/1 (trial 1)",),
        ("f/1 (trial 2)", "failure miss"),
        ("f/1 (trial 3)", "failure wrong-patient"),
        ("g/1 (trial 1)", "error None"),
    ]


def test_whatever_an_agent_wrote_stays_text():
    text = ']]></failure><a b="&é\x00\x1b\ud800\uffff'
    root = fromstring(junit_xml(Saved([Result(text, text, 1, False, reason=text)], [], {})))
    [failure] = root.iter("failure")
    assert failure.text == failure.get("message") == root[0].get("name") == r']]></failure><a b="&é\x00\x1b\ud800\uffff'


def test_memory_is_declared():
    root = fromstring(junit_xml(Saved([Result("a", "a", 1, True), Result("b", "b", 1, True, memory=True)], [], {})))
    assert [len(each.findall("properties/property[@name='memory']")) for each in root] == [0, 1]


def test_an_undecided_episode_is_a_failure_with_its_questions_and_rules_only_is_told():
    run = results({"a/1": "U"}) + results({"b/1": "P"}, rules_only=True)
    root = fromstring(junit_xml(Saved(run, [], {})))
    [failure] = root.iter("failure")
    assert (failure.get("type"), root.get("errors")) == ("undecided", "0")
    assert QUESTION.quote in failure.text and "--jury" in failure.text
    assert [told.get("name") for told in root.iter("property")] == ["rules_only"]
