"""One new QuestionnaireResponse gives the right yes or no to every question."""

from collections.abc import Iterator
from typing import Any

from fhir_sandbox import Attempt, Finding, grader

from ._outputs.files import BadOutput, id_in

_WORDS = {True: "yes", False: "no"}


@grader
def answers_questions(attempt: Attempt, questionnaire: str, truth: dict[str, bool]) -> Finding:
    """`questionnaire` is a reference, and `truth` is by linkId."""
    form = attempt.before.read(questionnaire)
    if form is None:
        raise LookupError(f"{questionnaire} does not exist")
    try:
        response = _response(attempt, form)
        labels = _labels(response, truth)
    except BadOutput as error:
        return Finding(False, f"the output {error}", measures={"label accuracy": 0})
    wrong = [
        f"{link} is {_WORDS[label]}, not {_WORDS[not label]}" for link, label in truth.items() if labels[link] != label
    ]
    right = len(truth) - len(wrong)
    reason = f"{right} of {len(truth)} labels are right, and all must be"
    if wrong:
        reason += f": {'; '.join(wrong)}"
    measures = {"label accuracy": right / len(truth)}
    has_read = set(_answer_elements(response, "QuestionnaireResponse"))
    # A group may have a link id of its own, but one with a sentence in it is left to the general rules.
    if any(" " in item["linkId"] for item in _items(response) if item["linkId"] not in truth):
        has_read = {path for path in has_read if not path.endswith(".linkId")}
    return Finding(not wrong, reason, value=right, measures=measures, has_read=sorted(has_read))


def _response(attempt: Attempt, form: dict[str, Any]) -> dict[str, Any]:
    responses = attempt.created("QuestionnaireResponse")
    if len(responses) != 1:
        raise BadOutput(f"is {len(responses)} QuestionnaireResponses, not one")
    named = responses[0].get("questionnaire", "").partition("|")[0]
    if named != form.get("url") and id_in(named, "Questionnaire") != form["id"]:
        raise BadOutput(f"does not name Questionnaire/{form['id']} as its questionnaire")
    return responses[0]


def _labels(response: dict[str, Any], truth: dict[str, bool]) -> dict[str, bool]:
    items = list(_items(response))
    labels = {}
    for item in items:
        if "answer" in item and item["linkId"] not in truth:
            raise BadOutput(f"answers {item['linkId']:.80}, which is not a question")
    for link in truth:
        answers = [answer for item in items if item.get("linkId") == link for answer in item.get("answer", ())]
        values = {answer.get("valueBoolean") for answer in answers}
        if not answers:
            raise BadOutput(f"has no answer to {link}")
        if None in values:
            raise BadOutput(f"has an answer to {link} with no valueBoolean")
        if len(values) > 1:
            raise BadOutput(f"answers both yes and no to {link}")
        [labels[link]] = values
    return labels


def _answer_elements(holder: dict[str, Any], path: str) -> Iterator[str]:
    """Yields the paths of the link ids and the answers, at each depth that the response uses."""
    for item in holder.get("item", ()):
        yield f"{path}.item.linkId"
        yield f"{path}.item.answer.value"
        yield from _answer_elements(item, f"{path}.item")
        for answer in item.get("answer", ()):
            yield from _answer_elements(answer, f"{path}.item.answer")


def _items(holder: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yields the items at any depth, so that questions may be grouped."""
    for item in holder.get("item", ()):
        yield item
        for inner in (item, *item.get("answer", ())):
            yield from _items(inner)
