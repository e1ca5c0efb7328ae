"""An instruction that is given in pieces, over several turns."""

from itertools import pairwise

from fhir_sandbox.language.sentences import sentence_ends

_MOST_PIECES = 6
NOTICE = (
    "That is only the start of the task. For each further piece, say something to the person who is giving it: POST "
    '{"text": "Go on."} to SANDBOX_URL/say, or use the tool say. The reply that has "ended": true holds the last piece.'
)
NOTHING_MORE = "That was all of it."


def pieces(instruction: str) -> list[str]:
    """Of whole sentences, and at least two."""
    ends = sentence_ends(text := instruction.strip())
    count = min(len(ends), _MOST_PIECES)
    bounds = [0, *(ends[len(ends) * number // count - 1] for number in range(1, count + 1))]
    found = [text[start:end].strip() for start, end in pairwise(bounds)]
    return found if count > 1 else [*found, NOTHING_MORE]
