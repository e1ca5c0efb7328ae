"""How a colleague answers when one patient has several matters for them."""

from collections import Counter

from .staff import Staff


def answer_new_matters_first(staff: Staff) -> None:
    """Call it once all the questions are written.

    A message gets one answer, and one about a danger may well cite an entry of another as background. So of the matters
    that it cites, a colleague takes one that they have not answered yet. Otherwise they would only repeat the first.
    """
    for colleague in staff.colleagues:
        matters = Counter(rule["match"]["subject"] for rule in colleague.rules)
        colleague.rules[:0] = [rule | {"times": 1} for rule in colleague.rules if matters[rule["match"]["subject"]] > 1]
