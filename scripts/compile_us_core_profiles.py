"""Compile US Core's and R4's profiles and extensions (CC0) into the facts in fhir_sandbox/fhir/profiles/profiles.json.

npm pack hl7.fhir.r4.examples@4.0.1
python -m scripts.compile_us_core_profiles hl7.fhir.r4.examples-4.0.1.tgz US_CORE_RESOURCES
"""

import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from fhir_sandbox.core.lossless_json import Json, Resource, dumps, parse
from fhir_sandbox.fhir.profiles.compiler import base_needed, compile_profile, is_r4_type
from fhir_sandbox.fhir.profiles.library import FACTS
from fhir_sandbox.fhir.profiles.rules import R4, Profile, Rule

US_CORE_VERSION = "6.1.0"
# HL7's extensions pack has since loosened these, so R4's definitions would refuse what is now right.
_LOOSENED = (
    *("allergyintolerance-substanceExposureRisk", "capabilitystatement-search-parameter-combination"),
    *("codesystem-history", "cqf-calculatedValue", "cqf-receivingPerson", "maxDecimalPlaces", "maxValue", "minValue"),
    *("originalText", "questionnaireresponse-author", "relative-date", "tz-code", "valueset-expand-rules"),
    *("valueset-trusted-expansion", "workflow-reasonReference"),
)
_SDC = "http://hl7.org/fhir/uv/sdc/StructureDefinition/"
_SDC_EXTENSIONS = (
    ("extension", "signature", "*", f"{R4}questionnaireresponse-signature"),
    ("extension", "completionMode", "1", f"{R4}questionnaireresponse-completionMode"),
    ("questionnaire.extension", "questionnaireDisplay", "1", f"{R4}display"),
    ("item.extension", "itemMedia", "1", f"{_SDC}sdc-questionnaire-itemMedia"),
    ("item.extension", "ItemSignature", "*", f"{R4}questionnaireresponse-signature"),
    ("item.answer.extension", "itemAnswerMedia", "1", f"{_SDC}sdc-questionnaire-itemAnswerMedia"),
    ("item.answer.extension", "ordinalValue", "1", f"{R4}ordinalValue"),
)
_NEEDS_VALUE = "with no component and no hasMember, it needs a value or a dataAbsentReason"
_NEEDS_DAY = "a dateTime needs at least a day, as in 2026-01-15"
_ONCE_REPORTED = "when the status is partial, preliminary, final, amended, corrected or appended"
# Our own words for each invariant. US Core gives the key us-core-6 to two of them.
WORDING = {
    "DocumentReference us-core-6": "needs url or data",
    "Patient us-core-6": "needs family or given, or else the extension data-absent-reason, but not both",
    "mqty-1": "a value needs a code in the system urn:iso:std:iso:4217",
    "sdcqr-1": "it is best to have a subject",
    "sdcqr-2": "two answered items beside each other cannot have the same linkId; give one item several answers",
    "sqty-1": "cannot have a comparator",
    "pd-1": "needs telecom or endpoint",
    "provenance-1": "needs onBehalfOf when who is a Practitioner or a Device",
    "us-core-1": _NEEDS_DAY,
    "us-core-2": _NEEDS_VALUE,
    "us-core-3": "the system of a quantity must be http://unitsofmeasure.org",
    "us-core-4": "a coded result is best given in SNOMED CT",
    "us-core-7": "needs performedDateTime, or another performed[x], when the status is completed or in-progress",
    "us-core-8": f"needs effectiveDateTime or effectivePeriod {_ONCE_REPORTED}",
    "us-core-9": f"needs issued {_ONCE_REPORTED}",
    "us-core-10": f"needs effectiveDateTime or effectivePeriod {_ONCE_REPORTED}",
    "us-core-13": "needs practitioner, organization, healthcareService or location",
    "us-core-14": "needs name or relationship",
    "us-core-15": "needs subscriberId, or an identifier whose type is MB of http://terminology.hl7.org/CodeSystem/v2-0203",
    "us-core-16": "the value of an NPI has 10 digits",
    "us-core-17": "the last digit of an NPI must be its Luhn check digit, as in 1234567893",
    "us-core-18": "the value of a CLIA number is 2 digits, the letter D, and 7 digits",
    "us-core-19": "the value of an NAIC code has 5 digits",
    "us-core-20": "needs whenHandedOver when the status is completed",
    "us-core-21": "needs requester when the intent is any kind of order",
    "vs-1": _NEEDS_DAY,
    "vs-2": _NEEDS_VALUE,
    "vs-3": "needs a value or a dataAbsentReason",
}


def read_r4(archive: Path) -> Iterator[Resource]:
    with tarfile.open(archive) as tar:
        for member in tar:
            file = tar.extractfile(member)
            if file and Path(member.name).name.startswith("StructureDefinition-"):
                yield parse(file.read())


def read_us_core(folder: Path) -> Iterator[Resource]:
    """The sources state no version, or an old one. Publishing gives each the guide's."""
    for path in sorted(folder.glob("*.json")):
        resource = parse(path.read_bytes(), unique_keys=False)
        if resource["resourceType"] == "StructureDefinition":
            yield resource | {"version": US_CORE_VERSION}


def sdc_response() -> Resource:
    """The base of US Core's QuestionnaireResponse, from SDC 3.0.0, as the snapshot in US Core's package has it."""
    distinct_links = "select(item.where(answer.value.exists()).linkId.isDistinct()).allTrue()"
    constraints = [
        {"key": "sdcqr-1", "severity": "warning", "expression": "subject.exists()"},
        {"key": "sdcqr-2", "expression": f"(QuestionnaireResponse|repeat(answer|item)).{distinct_links}"},
    ]
    elements: list[Json] = [{"path": "QuestionnaireResponse", "constraint": constraints}]
    elements += [{"path": f"QuestionnaireResponse.{name}", "min": 1} for name in ("questionnaire", "authored")]
    for path, name, most, url in _SDC_EXTENSIONS:
        of_type = [{"code": "Extension", "profile": [url]}]
        elements.append({"path": f"QuestionnaireResponse.{path}", "sliceName": name, "max": most, "type": of_type})
    return {
        "url": f"{_SDC}sdc-questionnaireresponse",
        "version": "3.0.0",
        "type": "QuestionnaireResponse",
        "baseDefinition": f"{R4}QuestionnaireResponse",
        "differential": {"element": elements},
    }


def r4_invariants(definitions: list[Resource]) -> dict[str, list[str]]:
    """Returns their keys, by the type or the element that declares them."""
    keys = defaultdict(list)
    for definition in definitions:
        if is_r4_type(definition["id"]):
            for element in definition["differential"]["element"]:
                owner = element["path"] if "." in element["path"] else definition["id"]
                for constraint in element.get("constraint", ()):
                    keys[owner].append(constraint["key"])
    return keys


def compile_all(definitions: list[Resource], r4_keys: dict[str, list[str]]) -> dict[str, Profile]:
    by_url = {definition["url"]: definition for definition in definitions}

    def compiled(url: str) -> Profile | None:
        if url.startswith(R4) and is_r4_type(url.removeprefix(R4)):
            return Profile(url, url.removeprefix(R4), Rule())
        if url not in by_url:
            return None
        return compile_profile(by_url[url], compiled(base_needed(by_url[url]) or ""), r4_keys)

    return {url: profile for url, profile in zip(by_url, map(compiled, by_url), strict=True) if profile}


def reword(rule: Rule, type_name: str) -> None:
    for invariant in rule.invariants:
        invariant.wording = WORDING.get(f"{type_name} {invariant.key}") or WORDING[invariant.key]
    for inner in (*rule.children.values(), *rule.slices.values()):
        reword(inner, type_name)


def write(table: dict[str, dict[str, Json]]) -> None:
    """One line for each entry, so that a change shows in a diff."""
    sections = []
    for section, rows in table.items():
        lines = [dumps(key) + b":" + dumps(rows[key]) for key in sorted(rows)]
        sections.append(dumps(section) + b":{\n" + b",\n".join(lines) + b"\n}")
    FACTS.write_bytes(b"{" + b",\n".join(sections) + b"}\n")


def main(archive: Path, us_core_folder: Path) -> None:
    r4 = list(read_r4(archive))
    r4_keys = r4_invariants(r4)
    constraints = [definition for definition in r4 if definition.get("derivation") == "constraint"]
    published = [own for own in constraints if own["url"].startswith(R4) and "snapshot" in own]
    current = [own for own in published if own["id"] not in _LOOSENED]
    profiles = compile_all([*current, sdc_response(), *read_us_core(us_core_folder)], r4_keys)
    for profile in profiles.values():
        reword(profile.root, profile.type)
    write({"r4_invariants": r4_keys, "profiles": profiles})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
