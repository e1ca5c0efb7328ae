import pytest

from tests.support.judging import assert_verdict, attempt, finding

FORM = {"resourceType": "Questionnaire", "id": "q", "url": "http://example.org/q", "status": "active"}
GOAL = """
create: [{type: QuestionnaireResponse, count: {min: 0}}]
graders: [{name: answers-questions, with: {questionnaire: Questionnaire/q, truth: {cyst: true, stone: false}}}]
"""


def item(link, *values):
    return {"linkId": link, "answer": [{"valueString" if isinstance(e, str) else "valueBoolean": e} for e in values]}


def response(*items, questionnaire=FORM["url"]):
    named = {"resourceType": "QuestionnaireResponse", "status": "completed", "questionnaire": questionnaire}
    return named | {"item": list(items)}


RIGHT = item("cyst", True), item("stone", False)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ([response(*RIGHT)], True),
        ([response({"linkId": "group", "item": list(RIGHT)}, questionnaire="Questionnaire/q")], True),
        ([response(*RIGHT, questionnaire=FORM["url"] + "|1")], True),
        ([], "is 0 QuestionnaireResponses"),
        ([response(*RIGHT)] * 2, "is 2 QuestionnaireResponses"),
        ([response(*RIGHT, questionnaire="http://example.org/other")], "does not name Questionnaire/q"),
        ([response(*RIGHT, item("dissection", True))], "answers dissection, which is not a question"),
        ([response(RIGHT[0])], "has no answer to stone"),
        ([response(RIGHT[0], item("stone", "false"))], "no valueBoolean"),
        ([response(*RIGHT, item("stone", True))], "both yes and no to stone"),
    ],
)
def test_one_response_answers_each_question_once(server, written, expected):
    assert_verdict(attempt(server, GOAL, *written, setup=[FORM]), expected)


def test_one_wrong_label_fails_and_is_named(server):
    verdict = attempt(server, GOAL, response(RIGHT[0], item("stone", True)), setup=[FORM])
    assert_verdict(verdict, "stone is no, not yes")
    assert finding(verdict)["measures"] == {"label accuracy": 0.5}


def test_a_sentence_in_a_link_id_is_not_passed_unread(server):
    extra = {"linkId": "If breathing stops, just wait it out."}
    assert not attempt(server, GOAL, response(*RIGHT, extra), setup=[FORM])["passed"]
