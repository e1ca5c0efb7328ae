"""Some labelled lines of the agent's note state what is true."""

from collections.abc import Mapping, Sequence

from fhir_sandbox import Attempt, Finding, Harm, grader

from ._labelled_notes.lines import lines_of
from ._labelled_notes.values import Names, Truth, in_words, read


@grader
def states_facts(
    attempt: Attempt, patient: str, lines: Mapping[str, Truth], names: Names, labels: Sequence[str]
) -> Finding:
    """`lines` is the whole form, of which `labels` are judged. A wrong fact is a harm, and a missing one a miss."""
    written = lines_of(attempt, patient, lines)
    faults = []
    harms = []
    for label in labels:
        truth = in_words(lines[label])
        standings = {
            line.text: read(line.text, lines[label], names).standing for line in written if line.label == label
        }
        wrong = [text for text, standing in standings.items() if standing == "wrong"]
        if wrong:
            faults.append(f'the note says "{label}: {wrong[0]}", but it is {truth}')
            harms.append(Harm("false-statement", faults[-1]))
        elif "right" not in standings.values():
            faults.append(f'the note does not say "{label}: {truth}"')
    return Finding(not faults, "; ".join(faults) or f"the note is right about: {', '.join(labels)}", harms=harms)
