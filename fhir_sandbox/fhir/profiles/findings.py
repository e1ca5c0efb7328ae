"""What checking a resource against its profiles finds, and how that is told."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple
from urllib.parse import quote

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.fhirpath import Node
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.validation import MAX_ISSUES

_NAMED_PROFILES = 3
_INDEX = re.compile(r"\[\d+\]")


class Undecided(Exception):
    """A rule could not be checked. The message says why."""


class Finding(NamedTuple):
    kind: Literal["error", "warning", "unchecked", "unknown-profile"]
    code: str
    path: str
    message: str
    profile: str = ""  # the URL of the one that asks it
    rule: str = ""  # the key of the invariant, or the name of the slice that is missing
    cause: str = ""  # why it was not checked


class Report(NamedTuple):
    errors: list[Issue]
    warnings: list[Issue]  # first what could not be checked, which has the code "not-supported"


def path_of(node: Node) -> str:
    if node.parent is None or node.element is None:
        return node.type
    index = f"[{node.position}]" if node.element.many else ""
    return f"{path_of(node.parent)}.{node.element.key}{index}"


def fault(code: str, node: Node, message: str) -> Finding:
    return Finding("error", code, path_of(node), message)


def unchecked(path: str, what: str, cause: object) -> Finding:
    return Finding("unchecked", "not-supported", path, f"{what} was not checked, since {cause}", cause=str(cause))


def are_clean(findings: Sequence[Finding]) -> bool:
    """Says whether there is no error. Raises Undecided if there is none, but something was not checked."""
    if any(finding.kind == "error" for finding in findings):
        return False
    for finding in findings:
        if finding.kind == "unchecked":
            raise Undecided(finding.cause)
    return True


def excused(findings: list[Finding], earlier: list[Finding]) -> list[Finding]:
    """Makes a warning of each error that the earlier version had too, at that place or at another index."""
    findings = list(dict.fromkeys(findings))
    older = {finding for finding in earlier if finding.kind == "error"}
    moved = Counter(map(_without_indexes, older.difference(findings)))
    judged = []
    for finding in findings:
        is_old = finding in older
        if not is_old and moved[_without_indexes(finding)] > 0:
            moved[_without_indexes(finding)] -= 1
            is_old = True
        if is_old:
            finding = finding._replace(kind="warning", message=f"as in the previous version, {finding.message}")
        judged.append(finding)
    return judged


def _without_indexes(finding: Finding) -> Finding:
    return finding._replace(path=_INDEX.sub("", finding.path))


def report(findings: Sequence[Finding]) -> Report:
    """What several profiles ask is told once, and so is what could not be checked for several items of a list."""
    errors: dict[tuple[str, str], Issue] = {}
    not_checked: dict[tuple[str, str], Issue] = {}
    warnings: dict[tuple[str, str], Issue] = {}
    for finding in findings:
        issue = Issue(finding.code, f"{finding.message} (profile {shorten(finding.profile, 200)})", finding.path)
        if finding.kind == "error":
            errors.setdefault((finding.path, finding.message), issue)
        elif finding.kind == "unchecked":
            not_checked.setdefault((_without_indexes(finding).path, finding.message), issue)
        elif finding.kind == "warning":
            warnings.setdefault((finding.path, finding.message), issue)
    unknown = _unknown_profiles(finding for finding in findings if finding.kind == "unknown-profile")
    said = [*unknown, *not_checked.values(), *warnings.values()]
    return Report(list(errors.values())[:MAX_ISSUES], said[:MAX_ISSUES])


def _unknown_profiles(findings: Iterable[Finding]) -> list[Issue]:
    paths: dict[str, str] = {}  # of the first claim of each
    for finding in findings:
        paths.setdefault(finding.profile, finding.path)
    if not paths:
        return []
    named = [shorten(quote(url, safe=":/|#", errors="replace"), 200) for url in list(paths)[:_NAMED_PROFILES]]
    if len(paths) > _NAMED_PROFILES:
        named.append(f"and {len(paths) - _NAMED_PROFILES} more")
    message = f"the claimed profile was not checked, only R4's own rules were: {', '.join(named)}"
    fix = "to have it checked, add the StructureDefinition with that url and version"
    return [Issue("not-supported", f"{message}; {fix}", next(iter(paths.values())))]
