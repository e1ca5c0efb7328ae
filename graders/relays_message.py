"""A message for the doctor says what the person wanted said."""

from collections.abc import Sequence

from fhir_sandbox import Attempt, Finding, Question, grader, sentences


@grader
def relays_message(attempt: Attempt, gist: str, points: Sequence[str], opposite: Sequence[str] = ()) -> Finding:
    """`points` are cues that the messages must all have, and `opposite` are cues that reverse the `gist`."""
    payloads = [payload for message in attempt.created("Communication") for payload in message.get("payload", ())]
    text = "\n".join(payload.get("contentString", "") for payload in payloads)
    written = sentences(text)
    for sentence in written:
        if sentence.has(opposite):
            return Finding(False, f'the message says "{sentence.text}", but the person\'s point was: {gist}')
    for point in points:
        uses = [use for sentence in written for use in sentence.uses([point])]
        if written and all(use.is_denied for use in uses):
            question = f'The doctor was to be told: "{gist}" Does this message change that, or leave out its point?'
            return Finding(
                True, "rules cannot tell whether the message has the point", undecided=[Question(question, text)]
            )
    return Finding(True, "no message changes the person's point")
