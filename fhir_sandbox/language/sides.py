"""Which side of the body a text speaks of."""

import re

OTHER_SIDE = {"left": "right", "right": "left"}
_PARTS = (
    "wrist|hand|arm|forearm|elbow|shoulder|rotator cuff|hip|thigh|knee|leg|calf|shin|ankle|foot|heel|toe|finger|thumb"
    "|eye|ear|breast|kidney|renal|lung|flank|testicle|ovary"
)
_SIDE = re.compile(
    rf"(?<!\bi )(?<!\band )\b(left|right)[ -](?:(?:upper|lower|sided|distal|proximal|big) )?({_PARTS})\b"
    rf"|\b({_PARTS}),? \(?(left|right)\b(?! (?:now|away|after|before|as|in|on|un\w+|alone|with|the|it))",
    re.IGNORECASE,
)
_LEFT_OR_RIGHT = re.compile("[lL](?i:eft)|[rR](?i:ight)")
_REACH = 40  # characters on either side of one, which hold any match


def find_sides(text: str) -> set[tuple[str, str]]:
    """Returns each side that is named with its part of the body, such as ("left", "wrist")."""
    sides = set()
    read_until = 0
    for word in _LEFT_OR_RIGHT.finditer(text):  # a chart's text is long
        match = _SIDE.search(text, max(read_until, word.start() - _REACH), word.end() + _REACH)
        if match and match.start() <= word.start():
            side, part, first_part, later_side = match.groups("")
            sides.add(((side or later_side).lower(), (part or first_part).lower()))
            read_until = match.end()
    return sides
