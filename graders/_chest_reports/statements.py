"""A chest report as a set of facts, which two reports that say the same in other words have in common."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from .mentions import DETAILS, Mention, Unreadable, mentions
from .words import Token, tokens

LONGEST = 10_000
LONGEST_SENTENCE = 600
_HAS = {
    "nodules": ("side", "zone", "count"),
    "consolidation": ("side", "zone"),
    "effusion": ("side", "size"),
    "pneumothorax": ("side", "size"),
    "cardiomegaly": ("size",),
    "other": (),
}
_NOUNS = {"nodule": "nodules", "opacity": "consolidation", "heart": "cardiomegaly"}
_RANKS = {"small": 1, "mild": 1, "moderate": 2, "large": 3, "severe": 3}
_FIELDS = ("side", "zone", "size", "count", "change")
_NOT_FINDINGS = re.compile(r"(?i)(?:clinical )?(?:indication|history|reason for \w+)\s*:")


@dataclass(frozen=True)
class Statement:
    """`Statement(**finding)` is that of a phantom's finding. What the report leaves out is None.

    The finding "other" is one that no phantom has. What has resolved is `present`, with that change.
    """

    finding: str
    side: str | None = None
    zone: str | None = None
    size: str | None = None
    count: int | None = None
    change: str | None = None
    state: Literal["present", "absent", "hedged", "contradicted", "unread"] = "present"
    sentence: str = field(default="", compare=False)

    def __str__(self) -> str:
        words = (self.state == "absent" and "no", self.count, self.size, self.side, self.zone, self.finding)
        return " ".join(str(word) for word in words if word) + (f" ({self.change})" if self.change else "")

    def agrees(self, other: "Statement", fields: tuple[str, ...] = _FIELDS) -> bool:
        """Tells whether they are of one finding, and differ in nothing that both give."""
        pairs = ((getattr(self, name), getattr(other, name)) for name in fields)
        return self.finding == other.finding and all(None in pair or pair[0] == pair[1] for pair in pairs)


class Sentence(NamedTuple):
    """A sentence or a heading."""

    text: str
    is_used: bool = False  # it gave a statement, or a detail of one
    is_unreadable: bool = False


class Report(NamedTuple):
    statements: set[Statement]
    sentences: list[Sentence]


def read_report(text: str) -> Report:
    """What is said twice is there once. A hedge, a contradiction or an unread sentence equals no true statement."""
    read: list[tuple[Mention, str]] = []
    sentences: list[Sentence] = []
    earlier: list[Mention] = []
    for sentence, heading in _sentences(text):
        if heading is None:
            sentences.append(Sentence(sentence, is_used=_is_plain_heading(sentence)))
            earlier = []
            continue
        if _NOT_FINDINGS.match(sentence) or len(sentence) > LONGEST_SENTENCE:
            sentences.append(Sentence(sentence, is_unreadable=True))
            continue
        words = tokens(sentence)
        if words and not any(word.kind == "noun" for word in words) and heading.noun and not earlier:
            words = [Token("noun", heading.noun), Token("colon", ""), *words]
        known = sum(len(mention.said) for mention in earlier)
        try:
            mentioned = mentions(words, earlier) if words else []
        except Unreadable:
            mentioned = []
            sentences.append(Sentence(sentence, is_unreadable=True))
        else:
            adds_a_detail = sum(len(mention.said) for mention in earlier) > known
            sentences.append(Sentence(sentence, is_used=bool(mentioned) or adds_a_detail))
        for mention in mentioned:
            mention.implied = heading.implied | mention.implied
        if mentioned or not any(word.kind in DETAILS for word in tokens(sentence[:80])):
            earlier = mentioned
        read += [(mention, sentence) for mention in mentioned]
    _share_the_hearts_change([mention for mention, _ in read])
    stated = _reconciled([pair for mention, sentence in read for pair in _stated(mention, sentence)])
    for unread in sentences:
        if unread.is_unreadable and not _NOT_FINDINGS.match(unread.text):
            stated.add(Statement("unread", state="unread", sentence=unread.text[:200]))
    return Report(stated, sentences)


def statements(text: str) -> set[Statement]:
    return read_report(text).statements


def asserted(text: str) -> set[Statement]:
    """Returns the statements without the pertinent negatives: the set to compare with a right report's."""
    return {statement for statement in statements(text) if statement.state != "absent"}


def _is_plain_heading(line: str) -> bool:
    """Tells whether it only names a place, a change or a finding. "Left pneumothorax" also claims one."""
    said = Mention(said=tokens(line))
    kinds = ("word", "noun", "lungs", "side", "zone", "change", "besides", "and", "or", "colon", "comma")
    return all(word.kind in kinds for word in said.said) and not (said.has("noun") and said.has("side", "change"))


def _sentences(text: str) -> Iterator[tuple[str, Mention | None]]:
    """Yields each sentence with what its heading gives, as "Right lung:" gives a side. A heading comes with None."""
    heading = Mention()
    text = re.sub(r"(?<=[a-z,]) ?\r?\n(?=[a-z][^:\n]*(?:\n|$))", " ", text.replace("\\n", "\n"))
    for raw in text.splitlines():
        line = re.sub(r"^[\s#>+\u2022-]*(?:\(?\d+[.)]\s+)?", "", re.sub(r"[*_`]", "", raw)).strip()
        is_title = line.endswith(":") or raw.lstrip().startswith("#") or re.fullmatch(r"\s*\*\*[^*.]+\*\*\s*", raw)
        if is_title and len(line.split()) <= 6 and len(line) <= LONGEST_SENTENCE:
            said = Mention(said=tokens(line))
            is_a_statement = said.has("size", "count", "no", "zone") or "other" in said.values("noun")
            if not (said.has("noun") and is_a_statement):
                implied = {kind: said.values(kind)[0] for kind in ("side", "zone", "change") if said.has(kind)}
                heading = Mention("".join(said.values("noun")[:1]), implied=implied)
                yield line, None
                continue
        if re.match(r"(?i)(?:impression|conclusion|summary|findings)\b", line):
            heading = Mention()
        context = heading
        side = re.match(r"(?i)(right|left)(?: \w+)?:", line)
        if side:
            context = Mention(heading.noun, implied=heading.implied | {"side": side[1].lower()})
        for sentence in re.split(r"(?<!vs)[.!](?:\s+\d[.)](?=\s))?(?:\s+|$)|(?<=\?)\s+(?=[A-Z])|;", line):
            if sentence.strip():
                yield re.sub(r"(?<=:) \d[.)] ", " ", sentence.strip()), context


def _share_the_hearts_change(mentioned: list[Mention]) -> None:
    """That the heart has grown is no finding by itself, and is the change of a cardiomegaly stated elsewhere."""
    hearts = [
        mention
        for mention in mentioned
        if mention.noun == "heart" and not mention.has("normal", "no", "absent", "hedge")
    ]
    changes = {change for heart in hearts for change in heart.values("change")}
    for mention in mentioned:
        if len(changes) == 1 and mention.noun in ("heart", "cardiomegaly"):
            mention.implied = {"change": min(changes)} | mention.implied


def _stated(mention: Mention, sentence: str) -> Iterator[tuple[Statement, Statement]]:
    """Yields each statement as it was said, and with what is only implied."""
    if mention.split:
        return
    said = {kind: mention.values(kind) for kind in DETAILS}
    denied = mention.has("no", "absent")
    name = _NOUNS.get(mention.noun, mention.noun)
    if mention.noun in ("heart", "lungs") and mention.has("normal"):
        denied = not denied
    elif mention.noun == "heart" and not mention.has("enlarged", "size"):
        return
    elif mention.has("enlarged") and name != "cardiomegaly":
        said["change"] = list({*said["change"], "increased"})
    if "resolved" in said["change"] and (not denied or "not" not in mention.values("no")):
        denied = False
    elif denied and (mention.has("besides") or "new" in said["change"] or name == "other"):
        return
    implied = dict(mention.implied)
    if mention.noun == "nodule":
        implied["count"] = "1"
    sides = said["side"] or [implied.get("side", "")]
    for finding in ("nodules", "consolidation") if name == "lungs" else (name,):
        kept = (*_HAS[finding], "change")
        if "resolved" in (said["change"] or [implied.get("change", "")]):
            kept = tuple(kind for kind in kept if kind not in ("size", "count"))
        explicit_values = {kind: [_plain(finding, value) for value in said[kind]] for kind in kept}
        vague = mention.has("hedge") or any(len(set(values)) > 1 for values in explicit_values.values())
        vague |= denied and bool({"increased", "decreased", "resolved"} & set(said["change"]))
        both = "side" in kept and sides == ["both"]
        vague |= both and not denied and bool(explicit_values.get("count")) and not {"each", "both"} & _words(sentence)
        for side in ("right", "left") if both else sides[:1]:
            explicit = {kind: values[0] for kind, values in explicit_values.items() if values}
            if "side" in kept and side:
                explicit["side"] = side
            if "zone" in kept and "zone" in implied:
                explicit.setdefault("zone", implied["zone"])
            with_implied = {kind: _plain(finding, value) for kind, value in implied.items() if kind in kept} | explicit
            extent = with_implied.get("size") or with_implied.get("count")
            if said["was"] and extent:
                with_implied.setdefault("change", _change_between(said["was"][0], extent))
            first, second = (_statement(finding, details, sentence) for details in (explicit, with_implied))
            if vague or denied:
                first = second = replace(first, state="hedged" if vague else "absent", change=None)
            yield first, second


def _reconciled(pairs: list[tuple[Statement, Statement]]) -> set[Statement]:
    """Joins what is said of one finding in several places, the fullest first."""
    doubtful = {said for said, _ in pairs if said.state == "hedged"}
    denials = {said for said, _ in pairs if said.state == "absent"}
    groups: list[list[tuple[Statement, Statement]]] = []
    for pair in sorted(pairs, key=lambda pair: (pair[0].side is None) + (pair[0].zone is None)):
        if pair[0].state == "present":
            _add_to_group(pair, groups)
    present = set()
    for group in groups:
        known = [said for said, _ in group] + [weak for _, weak in group]
        values = {name: _first_given(known, name) for name in _FIELDS}
        whole = replace(known[0], **values)
        denied = whole.change != "resolved" and any(denial.agrees(whole) for denial in denials)
        if denied or not all(whole.agrees(said) for said, _ in group):
            whole = replace(whole, state="contradicted")
        elif any(hedge.agrees(whole, ("side", "zone")) for hedge in doubtful):
            continue
        present.add(whole)
    return present | doubtful | {denial for denial in denials if not any(_undone(denial, other) for other in present)}


def _add_to_group(pair: tuple[Statement, Statement], groups: list[list[tuple[Statement, Statement]]]) -> None:
    """Puts a statement with the others of its finding and place. If it agrees with one of several, it adds nothing."""
    said = pair[0]
    near = [group for group in groups if group[0][0].agrees(said, ("side", "zone"))]
    if not near:
        groups.append([pair])
    elif len(near) == 1 or not any(group[0][0].agrees(said) for group in near):
        near[0].append(pair)


def _first_given(known: list[Statement], name: str) -> Any:
    values = (getattr(statement, name) for statement in known)
    return next((value for value in values if value is not None), None)


def _undone(denial: Statement, other: Statement) -> bool:
    return other.state == "contradicted" and denial.agrees(other)


def _statement(finding: str, given: dict[str, str], sentence: str) -> Statement:
    side, zone, size, count, change = map(given.get, _FIELDS)
    return Statement(finding, side, zone, size, int(count) if count else None, change, sentence=sentence)


def _plain(finding: str, value: str) -> str:
    sizes = {"small": "mild", "large": "severe"} if finding == "cardiomegaly" else {"mild": "small", "severe": "large"}
    return sizes.get(value, value)


def _change_between(earlier: str, later: str) -> str:
    if _rank(later) == _rank(earlier):
        return "unchanged"
    return "increased" if _rank(later) > _rank(earlier) else "decreased"


def _rank(extent: str) -> int:
    return _RANKS.get(extent) or int(extent)


def _words(sentence: str) -> set[str]:
    return set(re.findall(r"\w+", sentence.lower()))
