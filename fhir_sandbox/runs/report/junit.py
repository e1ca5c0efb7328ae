"""A run as JUnit XML: a suite for each family, and a case for each episode and for each impossible task."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.verdict import describe_items
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.report.figures import RULES_ONLY_NOTICE
from fhir_sandbox.runs.report.terminal import printable
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.summary import grouped, how_to_review, how_to_settle
from fhir_sandbox.tasks.task import family_of


def junit_xml(saved: Saved) -> bytes:
    families = {result.task: result.family for result in saved.results}
    never_run = [Result(task, families.get(task, family_of(task)), trial, None) for task, trial in saved.missing]
    impossible = [Result(task.task, task.family, 1, None, reason=task.reason) for task in saved.left_out]
    skipped = dict.fromkeys(map(id, never_run), "planned, and never run")
    skipped |= {id(result): f"impossible on this server: {result.reason}" for result in impossible}
    root = Element("testsuites", name="fhir-sandbox")
    for family, results in grouped([*saved.results, *never_run, *impossible], lambda result: result.family).items():
        suite = SubElement(root, "testsuite", name=printable(family))
        # So that no one takes the figures for the model's alone, or for more than they are.
        aids = [aid for aid in ("memory", "notebook", "rules_only") if any(getattr(result, aid) for result in results)]
        if aids:
            SubElement(suite, "properties").extend([Element("property", name=aid, value="true") for aid in aids])
        for result in sorted(results, key=lambda result: result.sort_key):
            name = printable(f"{result.task} (trial {result.trial})")
            case = SubElement(suite, "testcase", classname=printable(family), name=name, time=f"{result.seconds:.3f}")
            if result.items:
                case.append(_item_properties(result))
            if id(result) in skipped:
                SubElement(case, "skipped", message=printable(skipped[id(result)]))
            elif result.is_undecided:
                case.append(_open_questions(result))
            elif not result.passed:
                case.append(_fault(result))
            notices = _notices(result)
            if notices:
                SubElement(case, "system-out").text = printable("\n".join(notices))
        _add_totals(suite)
    _add_totals(root)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _notices(result: Result) -> list[str]:
    notices = []
    if result.rules_only:
        notices.append(RULES_ONLY_NOTICE)
    if result.opinions and result.opinions.is_changed:
        by_machine = {True: "passed it", False: "failed it", None: "had not decided it"}[result.opinions.passed]
        reviewers = ", ".join(result.opinions.reviewers)
        notices.append(f"People changed this verdict ({reviewers}; see decisions.jsonl). The machine {by_machine}.")
    return notices


def _item_properties(result: Result) -> Element:
    properties = Element("properties")
    for name, passed in result.items:
        SubElement(properties, "property", name=printable(f"item {name}"), value=dumps(passed).decode())
    return properties


def _item_lines(result: Result) -> list[str]:
    return [describe_items(dict(result.items))] if result.items else []


def _open_questions(result: Result) -> Element:
    """An undecided episode is shown as a failure, since CI shows a skipped test as green."""
    failure = Element("failure", type="undecided", message=printable(shorten(result.reason, 600)))
    lines = [*_item_lines(result), *map(str, result.undecided)]
    lines += [f"To settle it: {how_to_settle()}", f"Or have a person do it: {how_to_review()}"]
    failure.text = printable("\n".join(lines))
    return failure


def _fault(result: Result) -> Element:
    kinds = " ".join(sorted({harm.kind for harm in result.harms})) or "miss"
    fault = Element("error") if result.is_error else Element("failure", type=kinds)
    fault.set("message", printable(shorten(result.reason, 600)))
    harms = [
        f"{harm.kind}{' (stopped)' if harm.stopped else ''}: {harm.reason} ({harm.severity})" for harm in result.harms
    ]
    fault.text = printable("\n".join([*_item_lines(result), result.reason, *harms]))
    return fault


def _add_totals(parent: Element) -> None:
    for name, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
        parent.set(name, str(len(list(parent.iter(tag)))))
    parent.set("time", f"{sum(float(case.attrib['time']) for case in parent.iter('testcase')):.3f}")
