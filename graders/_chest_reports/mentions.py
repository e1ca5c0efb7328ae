"""Which finding each word of a sentence belongs to."""

from dataclasses import dataclass, field
from itertools import pairwise

from .words import Token

DETAILS = ("side", "zone", "size", "count", "change", "was")
_BREAKS = ("comma", "colon", "and", "or", "but")


@dataclass
class Mention:
    """A noun, and the tokens that speak of it. `implied` holds only where the report does not say otherwise."""

    noun: str = ""
    said: list[Token] = field(default_factory=list)
    implied: dict[str, str] = field(default_factory=dict)
    after: str = ""  # the break before it
    split: bool = False  # into mentions of each side or zone, which speak for it

    def values(self, kind: str) -> list[str]:
        return list(dict.fromkeys(token.value for token in self.said if token.kind == kind))

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.said)


class Unreadable(Exception):
    pass


def mentions(words: list[Token], earlier: list[Mention]) -> list[Mention]:
    """A sentence such as "It is new" adds to those of the one before it. Raises Unreadable."""
    phrases = _phrases(words)
    if not any(phrase.noun for phrase in phrases):
        return _sequel(phrases, earlier)
    mentioned: list[Mention] = []
    waiting: list[Mention] = []
    for at, phrase in enumerate(phrases):
        if phrase.noun:
            mentioned += _with_leading(waiting, phrase)
            waiting = []
        elif not mentioned or waiting or _leads(phrase, phrases[at + 1 :]):
            waiting.append(phrase)
        elif not _is_aside(phrase):
            _add_trailing(phrase, mentioned)
    _spread(mentioned)
    return mentioned


def _phrases(words: list[Token]) -> list[Mention]:
    phrases = [Mention()]
    for word in words:
        last = phrases[-1]
        if word.kind in _BREAKS:
            if last.said or last.noun:
                phrases.append(Mention(after=word.kind))
            elif word.kind != "comma":
                last.after = word.kind
        elif word.value == "without" and (last.noun or last.has(*DETAILS)):
            phrases.append(Mention(said=[word], after="but"))
        elif word.kind != "noun":
            last.said.append(word)
        elif last.noun in ("", "opacity", "heart") or word.value.startswith(last.noun):
            last.noun = word.value
        elif word.value not in ("opacity", "heart") and not last.noun.startswith(word.value):
            raise Unreadable
    for phrase in phrases:
        if not phrase.noun and phrase.has("lungs") and "clear" in phrase.values("normal"):
            phrase.noun = "lungs"
    return phrases


def _is_aside(phrase: Mention) -> bool:
    """Tells whether it is about something else, as in "and the bones are unchanged", or "with no shift"."""
    words = set(phrase.values("word")) - _PLAIN
    subject = phrase.after in ("and", "but") and not phrase.has("it", "side", "zone", "size", "count", "hedge")
    return bool(words) and (phrase.has("no", "normal", "besides") or (subject and words & _OTHER_PARTS != set()))


_PLAIN = set(
    "the is has been was were also again now since compared to from of prior previous last latest most recent study "  # noqa: SIM905
    "exam examination radiograph film image x ray size number count extent appearance interval zone zones lobe side "
    "sided located lies lie appears appear remains seen present grade severity change location comparison status "
    "pleural degree patient s dated yes".split()
)
_OTHER_PARTS = {"bones", "osseous", "mediastinum", "mediastinal", "trachea", "hila", "hilar", "diaphragm", "contours"}


def _sequel(phrases: list[Mention], earlier: list[Mention]) -> list[Mention]:
    whole = Mention(said=[token for phrase in phrases for token in phrase.said])
    if not whole.has("side", "zone", "size", "count", "change", "was", "hedge", "absent", "no", "enlarged", "normal"):
        return []
    opening = [token.kind for token in whole.said[:2]]
    plain = set(whole.values("word")) <= _PLAIN and not whole.has("besides", "lungs", "no")
    if earlier and ("it" in opening or plain) and not (whole.has("normal") and earlier[-1].noun != "heart"):
        known = len(earlier)
        for phrase in phrases:
            if not _is_aside(phrase):
                _add_trailing(phrase, earlier)
        _spread(earlier)
        return earlier[known:]
    if whole.has("side") and whole.has("zone", "size", "count") and not whole.has("no", "normal", "absent"):
        raise Unreadable
    return []


def _leads(phrase: Mention, rest: list[Mention]) -> bool:
    """Tells whether it opens the next finding, as in "and small left and large right effusions"."""
    if not any(later.noun for later in rest) or phrase.has("place", "it", "absent") or not phrase.said:
        return False
    if phrase.has("side"):
        return rest[0].after in ("and", "or", "colon") and bool(rest[0].noun) and phrase.after != "colon"
    return phrase.after in ("and", "but") and phrase.has("there")


def _with_leading(leading: list[Mention], head: Mention) -> list[Mention]:
    """In "small left and large right effusions", the first half is a finding of its own."""
    halves = []
    head_after = head.after
    head.after = (leading or [head])[0].after
    if leading and head_after == "or" and _is_aside(leading[0]) and leading[0].has("no"):  # "no hilar or other mass"
        head.said = [token for token in leading[0].said if token.kind in ("no", "besides")] + head.said
        return [head]
    for phrase, joint in zip(leading, [*(later.after for later in leading[1:]), head_after], strict=False):
        if joint in ("and", "or") and any(phrase.has(kind) and head.has(kind) for kind in ("side", "zone")):
            halves.append(Mention(head.noun, phrase.said, _details(head, "side", "zone"), phrase.after))
            head.implied |= _details(phrase, "side", "size", "change")
            head.after = joint
        elif not _is_aside(phrase):
            head.said = phrase.said + head.said + [Token("hedge", "or")] * (joint == "or")
    return [*halves, head]


def _add_trailing(phrase: Mention, mentioned: list[Mention]) -> None:
    """In "two nodules on the left and one on the right", the second half is a finding of its own."""
    last = mentioned[-1]
    moved = any(
        phrase.has(kind) and last.has(kind) and phrase.values(kind) != last.values(kind) for kind in ("side", "zone")
    )
    if not moved:
        last.said += phrase.said + [Token("hedge", "or")] * (phrase.after == "or" and phrase.has(*DETAILS))
    elif last.values("side") == ["both"] and phrase.has("side") and not last.has("no"):
        last.split = True
        mentioned.append(Mention(last.noun, phrase.said, _details(last, "zone", "size", "change"), phrase.after))
    else:
        mentioned.append(Mention(last.noun, phrase.said, last.implied | _details(last, "side", "zone"), phrase.after))
        if not phrase.has("size"):
            mentioned[-1].implied |= _details(last, "size")
        if phrase.after == "and" and _has_verb(phrase) and not _has_verb(last):  # "in A and B is unchanged"
            last.implied = _details(phrase, "change") | last.implied


def _has_verb(phrase: Mention) -> bool:
    return any(token.value in ("is", "has", "remains", "are", "have", "remain") for token in phrase.said)


def _spread(mentioned: list[Mention]) -> None:
    """Spreads over a list what holds for all of it: a denial, "are absent", "are unchanged", and "new"."""
    for before, mention in pairwise(mentioned):
        listed = mention.after == "or" or (
            mention.after in ("comma", "and") and not mention.has("there", "all", *DETAILS)
        )
        if before.has("no") and listed and not {"is", "remains"} & set(mention.values("word")) - _passive(mention):
            mention.said += [token for token in before.said if token.kind in ("no", "besides") or token.value == "new"]
        elif mention.after == "or" and not mention.has("no"):
            before.said.append(Token("hedge", "or"))
            mention.said.append(Token("hedge", "or"))
        elif mention.after == "and" and before.said[:1] and before.said[0].kind == "change":
            mention.implied = {"change": before.said[0].value} | mention.implied
    for mention, before in pairwise(reversed(mentioned)):
        if mention.has("all") and mention.after in ("and", "comma") and not before.has("change", "no", "absent"):
            if mention.has("absent") and not before.has("size", "count", "there"):
                before.said += [Token("absent", ""), Token("all", "")]
                continue
            details = mention.implied | _details(mention, "change")
            if "change" in details:
                before.implied["change"] = details["change"]
                before.said.append(Token("all", ""))


def _passive(mention: Mention) -> set[str]:
    """Returns the verbs that do not end a denial, as in "no effusion or pneumothorax is seen".

    In "no effusion, and the heart is large", the same verb does end it.
    """
    return {"is"} if mention.after == "or" else set()


def _details(mention: Mention, *kinds: str) -> dict[str, str]:
    values = {kind: mention.values(kind) for kind in kinds}
    return {kind: values[kind][0] for kind in kinds if len(values[kind]) == 1}
