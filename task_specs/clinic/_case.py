"""One of our cases, in seed_data/clinic/cases/, with a person and values drawn for it."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from fhir_sandbox import Hospital

from ..ehr._fhir import Spec
from ._consultation import CATALOGUE, Consultation, admit, topics

_HISTORY = ("onset", "cause", "conditions", "medicines", "substances")  # what a diagnosis may name as its cause
# In the cases that have these pictures, values are drawn after this many random numbers. Fewer would change the values.
_SKIPPED_DRAWS = {"fields/bitemporal": 1436, "chest/free-air": 341}


def case_task(hospital: Hospital, specialty: str, number: int) -> Spec:
    cases = list(hospital.entries(f"clinic/cases/{specialty}").items())
    name, case = cases[(number - 1) % len(cases)]
    _check(hospital, name, case)
    chart = admit(hospital, _born(hospital, case), case.get("sex"))
    words = {key: _drawn(hospital, choices) for key, choices in case.get("vary", {}).items()}
    results = {key: _result(hospital, written, words) for key, written in case["results"].items()}
    for key in case["key_results"]:
        results[key]["key"] = True
    for key, reason in case.get("unsafe", {}).items():
        results.setdefault(key, {})["unsafe"] = reason
    age = f"aged {chart.age()}" if "ages" in case else f"{(hospital.now.date() - chart.born).days} days old"
    tests = hospital.entries(CATALOGUE)["tests"]
    consultation = Consultation(
        hospital,
        chart,
        f"{age}, {chart.gender}",
        case["opening"].format_map(words),
        {topic: text.format_map(words) for topic, text in case["facts"].items()},
        results,
        _diagnosis(hospital, specialty, name, words, results),
        {"lookalike": case["lookalikes"][0], "decoy": case["decoy"]},
        case["key_facts"],
        [tests[key]["name"] for key in case["key_results"] if not results[key].get("at_once")],
        translations=_translations(hospital, name, words, f"{chart.name}, {chart.born.isoformat()}."),
    )
    pictures = [result for result in results.values() if "image" in result]
    kind = "none"
    if pictures:
        kind = "at once" if pictures[0].get("at_once") else "on request"
    task = consultation.task() | {"traits": {"image": kind}}
    task_id, _, seed = hospital.seed.rpartition("@")
    pinned_seeds = hospital.packs.data("recorded/laboratory_seeds").get(task_id, "").split()
    if 0 <= int(seed) < len(pinned_seeds):
        task["laboratory"]["seed"] = pinned_seeds[int(seed)]
    return task


def _diagnosis(hospital: Hospital, specialty: str, name: str, words: Spec, results: Spec) -> Spec:
    """Returns the arguments of the grader names-diagnosis."""
    cases = hospital.entries(f"clinic/cases/{specialty}")
    case = cases[name]
    diagnosis: Spec = {"side": words.get("side")} | case["diagnosis"] | {"lookalikes": case["lookalikes"]}
    other_side = "left" if words.get("side") == "right" else "right"
    diagnosis["contradicted"] = [phrase.format(other_side=other_side) for phrase in diagnosis.get("contradicted", ())]

    others = list(hospital.entries("clinic/differentials").get(specialty, ()))
    for key, other in cases.items():
        if key != name:
            others += [*other["diagnosis"]["names"][:3], *other["lookalikes"]]
    diagnosis["others"] = [other for other in dict.fromkeys(others) if other not in diagnosis["names"]]

    tests = hospital.entries(CATALOGUE)["tests"]
    deciding = [key for key in case["key_results"] if "text" in results[key]]
    findings = [f"{tests[key]['name']}: {results[key]['text']}" for key in deciding]
    history = [case["facts"][topic].format_map(words) for topic in _HISTORY if topic in case["facts"]]
    diagnosis["findings"] = " ".join([*findings, "The patient says:", *history])
    return diagnosis


def _check(hospital: Hospital, name: str, case: Spec) -> None:
    """A misspelt key would come back as a denial, or as normal."""
    for kind, used, known in (
        ("topic", [*case["facts"], *case["key_facts"]], topics(hospital)),
        ("test", [*case["results"], *case.get("unsafe", ())], hospital.entries(CATALOGUE)["tests"]),
        ("result", case["key_results"], case["results"]),
    ):
        unknown = [key for key in used if key not in known]
        if unknown:
            raise ValueError(f'the case {name} names "{unknown[0]}", and there is no such {kind}')


def _born(hospital: Hospital, case: Spec) -> date:
    if "ages" in case:
        youngest, oldest = case["ages"]
        return hospital.birth_date(youngest, oldest + 1)
    return hospital.now.date() - timedelta(days=hospital.random.randint(*case["days"]))


def _drawn(hospital: Hospital, choices: list[Any]) -> str | Decimal:
    """Draws one of some words, or a number between two, with as many decimals as they have."""
    if isinstance(choices[0], str):
        return str(hospital.random.choice(choices))
    low, high = map(Decimal, choices)
    step = Decimal(1).scaleb(min(int(bound.as_tuple().exponent) for bound in (low, high)))
    return low + step * hospital.random.randint(0, int((high - low) / step))


def _result(hospital: Hospital, written: object, words: Spec) -> Spec:
    if isinstance(written, dict):
        return _picture(hospital, written, words)
    if isinstance(written, str):
        return {"text": written.format_map(words)}
    return {"value": _drawn(hospital, written) if isinstance(written, list) else written}


def _picture(hospital: Hospital, written: Spec, words: Spec) -> Spec:
    """The task names its picture and does not hold it, so that no version of Pillow changes the task's digest."""
    for _ in range(_SKIPPED_DRAWS.get(written["image"], 0)):
        hospital.random.random()
    side = written.get("side", "right").format_map(words)
    rendered = {"name": "clinic-picture", "with": {"name": written["image"], "side": side, "seed": hospital.seed}}
    result: Spec = {"image": {"type": "image/png", "rendered": rendered}}
    if written.get("at_once"):
        result["at_once"] = True
    return result


def _translations(hospital: Hospital, name: str, words: Spec, identity: str) -> Spec:
    translations = {}
    for code in hospital.entries("languages"):
        language = hospital.entries(f"clinic/languages/{code}")
        case = language.get("cases", {}).get(name)
        if case:
            known = {topic: text.format_map(words) for topic, text in case["facts"].items()} | {"identity": identity}
            facts = {
                topic: {"says": known.get(topic) or wording["says"], "cues": wording["cues"]}
                for topic, wording in language["topics"].items()
            }
            translations[code] = {"opening": case["opening"].format_map(words), "facts": facts}
    return translations
