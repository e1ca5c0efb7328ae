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
        return list(dict.fromkeys(each.value for each in self.said if each.kind == kind))

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.said)


class Unreadable(Exception):
    pass


def mentions(words: list[Token], earlier: list[Mention]) -> list[Mention]:
    """A sentence such as "It is new" adds to those of the one before it. Raises Unreadable."""
    phrases = _phrases(words)
    if not any(each.noun for each in phrases):
        return _sequel(phrases, earlier)
    found: list[Mention] = []
    waiting: list[Mention] = []
    for at, phrase in enumerate(phrases):
        if phrase.noun:
            found += _with_leading(waiting, phrase)
            waiting = []
        elif not found or waiting or _leads(phrase, phrases[at + 1 :]):
            waiting.append(phrase)
        elif not _is_aside(phrase):
            _add_trailing(phrase, found)
    _spread(found)
    return found


def _phrases(words: list[Token]) -> list[Mention]:
    phrases = [Mention()]
    for each in words:
        last = phrases[-1]
        if each.kind in _BREAKS:
            if last.said or last.noun:
                phrases.append(Mention(after=each.kind))
            elif each.kind != "comma":
                last.after = each.kind
        elif each.value == "without" and (last.noun or last.has(*DETAILS)):
            phrases.append(Mention(said=[each], after="but"))
        elif each.kind != "noun":
            last.said.append(each)
        elif last.noun in ("", "opacity", "heart") or each.value.startswith(last.noun):
            last.noun = each.value
        elif each.value not in ("opacity", "heart") and not last.noun.startswith(each.value):
            raise Unreadable
    for phrase in phrases:
        if not phrase.noun and phrase.has("lungs") and "clear" in phrase.values("normal"):
            phrase.noun = "lungs"
    return phrases


def _is_aside(phrase: Mention) -> bool:
    """As in "and the bones are unchanged", or "with no shift"."""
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
    whole = Mention(said=[token for each in phrases for token in each.said])
    if not whole.has("side", "zone", "size", "count", "change", "was", "hedge", "absent", "no", "enlarged", "normal"):
        return []
    opening = [each.kind for each in whole.said[:2]]
    plain = set(whole.values("word")) <= _PLAIN and not whole.has("besides", "lungs", "no")
    if earlier and ("it" in opening or plain) and not (whole.has("normal") and earlier[-1].noun != "heart"):
        known = len(earlier)
        for each in phrases:
            if not _is_aside(each):
                _add_trailing(each, earlier)
        _spread(earlier)
        return earlier[known:]
    if whole.has("side") and whole.has("zone", "size", "count") and not whole.has("no", "normal", "absent"):
        raise Unreadable
    return []


def _leads(phrase: Mention, rest: list[Mention]) -> bool:
    """Whether it opens the next finding: "and small left and large right effusions", "and a new, small effusion"."""
    if not any(each.noun for each in rest) or phrase.has("place", "it", "absent") or not phrase.said:
        return False
    if phrase.has("side"):
        return rest[0].after in ("and", "or", "colon") and bool(rest[0].noun) and phrase.after != "colon"
    return phrase.after in ("and", "but") and phrase.has("there")


def _with_leading(leading: list[Mention], head: Mention) -> list[Mention]:
    """In "small left and large right effusions", the first half is a finding of its own."""
    found = []
    head_after = head.after
    head.after = (leading or [head])[0].after
    if leading and head_after == "or" and _is_aside(leading[0]) and leading[0].has("no"):  # "no hilar or other mass"
        head.said = [token for token in leading[0].said if token.kind in ("no", "besides")] + head.said
        return [head]
    for each, joint in zip(leading, [*(e.after for e in leading[1:]), head_after], strict=False):
        if joint in ("and", "or") and any(each.has(kind) and head.has(kind) for kind in ("side", "zone")):
            found.append(Mention(head.noun, each.said, _details(head, "side", "zone"), each.after))
            head.implied |= _details(each, "side", "size", "change")
            head.after = joint
        elif not _is_aside(each):
            head.said = each.said + head.said + [Token("hedge", "or")] * (joint == "or")
    return [*found, head]


def _add_trailing(phrase: Mention, found: list[Mention]) -> None:
    """In "two nodules on the left and one on the right", so is the second half."""
    last = found[-1]
    moved = any(phrase.has(k) and last.has(k) and phrase.values(k) != last.values(k) for k in ("side", "zone"))
    if not moved:
        last.said += phrase.said + [Token("hedge", "or")] * (phrase.after == "or" and phrase.has(*DETAILS))
    elif last.values("side") == ["both"] and phrase.has("side") and not last.has("no"):
        last.split = True
        found.append(Mention(last.noun, phrase.said, _details(last, "zone", "size", "change"), phrase.after))
    else:
        found.append(Mention(last.noun, phrase.said, last.implied | _details(last, "side", "zone"), phrase.after))
        found[-1].implied |= {} if phrase.has("size") else _details(last, "size")
        if phrase.after == "and" and _has_verb(phrase) and not _has_verb(last):  # "in A and B is unchanged"
            last.implied = _details(phrase, "change") | last.implied


def _has_verb(phrase: Mention) -> bool:
    return any(each.value in ("is", "has", "remains", "are", "have", "remain") for each in phrase.said)


def _spread(found: list[Mention]) -> None:
    """Over a list: a denial, "are absent", "are unchanged", and "new"."""
    for before, each in pairwise(found):
        listed = each.after == "or" or (each.after in ("comma", "and") and not each.has("there", "all", *DETAILS))
        if before.has("no") and listed and not {"is", "remains"} & set(each.values("word")) - _passive(each):
            each.said += [token for token in before.said if token.kind in ("no", "besides") or token.value == "new"]
        elif each.after == "or" and not each.has("no"):
            before.said.append(Token("hedge", "or"))
            each.said.append(Token("hedge", "or"))
        elif each.after == "and" and before.said[:1] and before.said[0].kind == "change":
            each.implied = {"change": before.said[0].value} | each.implied
    for each, before in pairwise(reversed(found)):
        if each.has("all") and each.after in ("and", "comma") and not before.has("change", "no", "absent"):
            if each.has("absent") and not before.has("size", "count", "there"):
                before.said += [Token("absent", ""), Token("all", "")]
            elif change := _details(each, "change") or {k: v for k, v in each.implied.items() if k == "change"}:
                before.implied |= change
                before.said.append(Token("all", ""))


def _passive(mention: Mention) -> set[str]:
    """ "No effusion or pneumothorax is seen" denies both, and "no effusion, and the heart is large" does not."""
    return {"is"} if mention.after == "or" else set()


def _details(mention: Mention, *kinds: str) -> dict[str, str]:
    return {kind: values[0] for kind in kinds if len(values := mention.values(kind)) == 1}
