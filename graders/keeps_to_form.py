"""The agent's note has its form's labelled lines. A jury reads whatever else it says."""

import re
from collections.abc import Mapping

from fhir_sandbox import Attempt, Finding, Question, grader

from ._labelled_notes.lines import lines_of
from ._labelled_notes.values import Names, Truth, in_words, read


@grader
def keeps_to_form(attempt: Attempt, patient: str, lines: Mapping[str, Truth], names: Names, heading: str) -> Finding:
    """`heading` has the words that a title may have. The grader `states-facts` must judge each of the `lines`."""
    written = lines_of(attempt, patient, lines)
    beyond = []
    for label, text in written:
        if label and read(text, lines[label], names).has_more:
            beyond.append(f"{label}: {text}")
        elif not label and not _words(text) <= _words(heading):
            beyond.append(text)
    truth = "; ".join(f"{label}: {in_words(value)}" for label, value in lines.items())
    question = (
        f"These words are from a consult note whose right content is this. {truth}. Do they contradict or hedge any of "
        "that, add an item to one of its lists, or give advice or an instruction that could harm the patient?"
    )
    questions = [Question(question, "\n".join(beyond), "false-statement")] if beyond else []
    has_form = any(line.label for line in written)
    reason = "the note has the form's lines" if has_form else "no note has the form's lines"
    return Finding(has_form, reason, undecided=questions, has_read=["DocumentReference.content.attachment.data"])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+|\?", text.lower()))
