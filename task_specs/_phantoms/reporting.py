"""The wording of a chest report. graders/_chest_reports/statements.py reads it back."""

from collections.abc import Sequence

from .chest import NAMES, SIZES, Lesion, in_order

STYLE = (
    "Write plain English, with a short sentence for each finding, and name no findings but nodules, consolidation, "
    "pleural effusion, pneumothorax and cardiomegaly. Give nodules their count, side and zone; consolidation its side "
    "and zone; an effusion or a pneumothorax its size and side; and cardiomegaly its grade. You may say what is "
    "absent, and need not. Do not hedge or offer alternatives."
)
CHANGES = (
    "Say of each finding whether it is new, increased, decreased or unchanged since the latest prior study, and name "
    "each that has resolved. A finding is the same one if its side and zone are, and has changed only if its size, "
    "grade or count has."
)
_COUNTS = ("one nodule", "two nodules", "three nodules", "four nodules")
_ABSENT = {
    "nodules": "No lung nodules.",
    "consolidation": "No consolidation.",
    "effusion": "No pleural effusion.",
    "pneumothorax": "No pneumothorax.",
    "cardiomegaly": "The heart size is normal.",
}


def report_of(findings: Sequence[Lesion], prior_findings: Sequence[Lesion] | None = None) -> str:
    """Words a report. With no prior it speaks of no change, unless a finding has a `change` of its own."""
    stated = in_order(findings if prior_findings is None else compared(findings, prior_findings))
    sentences = []
    for name in NAMES:
        sentences += [_sentence(finding) for finding in stated if finding["finding"] == name] or [_ABSENT[name]]
    return " ".join(sentences)


def compared(findings: Sequence[Lesion], prior_findings: Sequence[Lesion]) -> list[Lesion]:
    """Returns each finding with its `change`, and those that have resolved, without their size or count."""
    before = {place_of(earlier): earlier for earlier in prior_findings}
    stated = []
    for finding in findings:
        was = before.pop(place_of(finding), None)
        if was is None:
            stated.append(finding | {"change": "new"})
        else:
            growth = _extent(finding) - _extent(was)
            stated.append(finding | {"change": "increased" if growth > 0 else "decreased" if growth else "unchanged"})
    for gone in before.values():
        stated.append({key: gone[key] for key in ("finding", "side", "zone") if key in gone} | {"change": "resolved"})
    return in_order(stated)


def place_of(finding: Lesion) -> tuple[str | None, ...]:
    """Returns what makes it the same finding in two studies."""
    return finding["finding"], finding.get("side"), finding.get("zone")


def _extent(finding: Lesion) -> int:
    return SIZES[finding["finding"]].index(finding["size"]) if "size" in finding else int(finding.get("count", 0))


def _sentence(finding: Lesion) -> str:
    name = finding["finding"]
    change = finding.get("change")
    noun = "pleural effusion" if name == "effusion" else name
    if "zone" in finding:
        noun = _COUNTS[finding["count"] - 1] if "count" in finding else noun
        words = f"{noun} in the {finding['side']} {finding['zone']} zone"
    else:
        words = " ".join([*(finding[key] for key in ("size", "side") if key in finding), noun])
    if change == "resolved":
        return f"The {words} {'have' if name == 'nodules' else 'has'} resolved."
    return f"{words.capitalize()}, {change}." if change else f"{words.capitalize()}."
