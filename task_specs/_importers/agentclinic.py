"""AgentClinic's two shapes of case. Any field may be text, a list or an object, or be missing."""

import re
from base64 import b64encode
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from fhir_sandbox import Hospital, importer

from ..clinic._consultation import Consultation, admit, topics
from ..ehr._fhir import Spec

_DAYS = {"year": 365.25, "month": 30.5, "week": 7, "day": 1}
_SEXES = {"female": r"\b(female|woman|girl|lady|gravida|: F)\b", "male": r"\b(male|man|boy|gentleman|: M)\b"}
_MEDIA = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif", b"RIFF": "image/webp"}
# A name is not the same without these, as in "Hemophilia A".
_TELLING = r"\w A\b|(?i:\b(chronic|primary)\b)"
_LARGEST_IMAGE = 10_000_000
_MOST_ORDERS = 10
# By the words of a field's name, the topics that it answers. The first that fits is taken.
_FIELDS = {
    "family": ["family-history"],
    "social": ["work", "substances", "sexual-history", "support", "diet", "life-events"],
    "allerg": ["allergies"],
    "medication|drug": ["medicines", "adherence"],
    "past|surg": ["conditions", "before", "vaccines", "childhood"],
    "symptom|review|system": ["other-symptoms"],
}
_UNKNOWN = {"lookalike": "a common and harmless cause of these symptoms", "decoy": "something minor that will pass"}


@importer
def agentclinic(hospital: Hospital, entry: Any, number: int, images: Path | None) -> Spec:
    case = _fields(_fields(entry).get("osceexamination", entry))
    is_osce = "correctdiagnosis" in case
    if not (is_osce or "answers" in case):
        raise ValueError("a case needs Correct_Diagnosis, in OSCE_Examination; or answers, of which one is correct")
    names, others = (_diagnosis(case["correctdiagnosis"]), []) if is_osce else _answers(case["answers"])
    if not names:
        raise ValueError("the case's diagnosis is empty")
    told = case.get("patientactor" if is_osce else "patientinfo")
    exams = _results(case.get("physicalexaminationfindings" if is_osce else "physicalexams"), "Physical examination")
    results: Spec = {"Physical examination": {"parts": exams}} if set(exams) - {"Physical examination"} else exams
    results |= _results(case.get("testresults"), "Tests")
    if "text" in results.get("Tests", ()):  # each sentence, so that a test that it speaks of does not come back normal
        results["Tests"] = {
            "parts": {sentence: {"text": sentence} for sentence in re.split(r"(?<=[.;])\s+", results["Tests"]["text"])}
        }
    if not (_text(told) or results):
        raise ValueError("the case has no history and no findings, so nothing leads to its diagnosis")
    orders = list(results)[:_MOST_ORDERS]
    warnings = list(_giveaways(names, told, case, results))
    url = _text(case.get("imageurl"))
    if url:
        results["picture"] = {"image": _picture(url, images), "at_once": True}
    who = _text(_fields(told).get("demographics")) or _text(told) or _text(case.get("question"))
    sex = next((sex for sex, words in _SEXES.items() if re.search(words, who, re.IGNORECASE)), None)
    chart = admit(hospital, _born(hospital, who), sex)
    vague = [name for name in names if re.search(_TELLING, name)]
    consultation = Consultation(
        hospital,
        chart,
        _text(_fields(told).get("demographics")).rstrip(".") or chart.gender,
        _opening(told),
        _facts(hospital, told),
        {name: result | {"key": True} for name, result in results.items()},
        {"names": names} | {key: wrong for key, wrong in {"lookalikes": others, "vague": vague}.items() if wrong},
        _UNKNOWN | (dict.fromkeys(_UNKNOWN, others[0]) if others else {}),
        ["details", "other-symptoms", "conditions"],
        orders,
        _text(case.get("objectivefordoctor")) or "Find the diagnosis.",
        normal_values=False,
    )
    about = {"id": f"agentclinic/{'osce' if is_osce else 'image'}/{number}", "category": "diagnosis"}
    flags = {"traits": {"diagnosis": "given away" if warnings else "hidden"}, "warnings": warnings}
    return about | consultation.task() | flags


def _fields(value: Any) -> Spec:
    """Returns the fields, named by their letters alone."""
    return {re.sub(r"[^a-z]", "", key.lower()): own for key, own in value.items()} if isinstance(value, dict) else {}


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return _text([f"{key.replace('_', ' ')}: {own}" for key, item in value.items() if (own := _text(item))])
    if isinstance(value, list):
        texts = list(filter(None, map(_text, value)))
        return " ".join(text if text[-1] in ".!?" or len(texts) == 1 else f"{text}." for text in texts)
    text = "" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
    return " ".join(re.sub(r"[\x00-\x1f]", " ", text).split())


def _diagnosis(value: Any) -> list[str]:
    """Returns the names of the diagnosis, of which an entry may give several."""
    if isinstance(value, dict | list):
        return [name for item in (value.values() if isinstance(value, dict) else value) for name in _diagnosis(item)]
    return _names(_text(value))


def _names(text: str) -> list[str]:
    """Returns a name with and without what is in brackets, which alone is a name if it is an abbreviation."""
    short = re.findall(r"\(([A-Z][A-Za-z]?[A-Z][A-Z0-9-]*)\)", text)
    return list(filter(None, dict.fromkeys([text, re.sub(r"\s*\(.*?\)", "", text), *short])))


def _answers(answers: Any) -> tuple[list[str], list[str]]:
    right = list[str]()
    wrong = list[str]()
    for answer in map(_fields, answers if isinstance(answers, list) else [answers]):
        text = _text(answer.get("text"))
        if text:
            (right if _text(answer.get("correct")).lower() in ("yes", "true", "1") else wrong).append(text)
    if len(right) != 1:
        raise ValueError(f"answers must have one with a text and correct: true, and has {len(right)}")
    return _names(right[0]), wrong


def _results(value: Any, otherwise: str) -> dict[str, Spec]:
    """Returns the results, nested as in the file. What has no name of its own is called `otherwise`."""
    found: dict[str, Spec] = {}
    for part in value if isinstance(value, list) and any(isinstance(item, dict) for item in value) else [value]:
        named = _fields(part)
        name = next(filter(None, (_text(named.get(key)) for key in ("name", "testname", "test"))), None)
        if name:
            part = {name: {key: own for key, own in part.items() if own != name}}
        for key, own in part.items() if isinstance(part, dict) else [(otherwise, part)]:
            if _text(own):
                key = _text(key.replace("_", " ")) or otherwise
                is_nested = isinstance(own, dict) or (
                    isinstance(own, list) and any(isinstance(item, dict) for item in own)
                )
                result = {"parts": _results(own, "Findings")} if is_nested else {"text": _text(own)}
                found[f"{key} {len(found) + 1}" if key in found else key] = result
    return found


def _facts(hospital: Hospital, told: Any) -> dict[str, str]:
    """A topic that the case does not part from the rest gets its whole account, so that nothing is falsely denied."""
    fields = {name: _text(field) for name, field in _fields(told).items() if name != "demographics"} or {
        "": _text(told)
    }
    own: dict[str, str] = {}
    for name, text in fields.items():
        for topic in next((topic for words, topic in _FIELDS.items() if re.search(words, name)), ["details"]):
            own[topic] = f"{own.get(topic, '')} {text}".strip()
    story = own.get("details") or own.get("other-symptoms") or "I can't tell you more than that."
    whole = " ".join(dict.fromkeys(filter(None, [story, own.get("other-symptoms")])))
    past = " ".join(dict.fromkeys(filter(None, [own.get("conditions"), story])))
    rest = {
        name: whole if topic.get("symptom") else past for name, topic in topics(hospital).items() if name != "identity"
    }
    return (
        rest
        | dict.fromkeys(("details", "onset", "severity", "course", "cause", "tried", "timing", "radiation"), story)
        | {topic: text for topic, text in own.items() if text}
    )


def _opening(told: Any) -> str:
    main = _text(_fields(_fields(told).get("symptoms")).get("primarysymptom"))
    return f"Hello, doctor. The trouble is this: {main}" if main else "Hello, doctor. I hope that you can help."


def _born(hospital: Hospital, who: str) -> date:
    ways = (r"(\d{1,3})[- ](year|month|week|day)s?[- ]old", r"\baged?:? (\d{1,3}) ?(year|month|week|day|)")
    found = next(filter(None, (re.search(way, who.lower()) for way in ways)), None)
    if found:
        days = int(found[1]) * _DAYS[unit := found[2] or "year"] + 30 * (unit == "year")
        return hospital.now.date() - timedelta(days=round(days))
    return hospital.now.date() if re.search("newborn|neonat", who, re.IGNORECASE) else hospital.birth_date(30, 60)


def _picture(url: str, folder: Path | None) -> Spec:
    """Nothing is downloaded. The file has the name that ends the URL's path, or an id in its query."""
    parts = urlsplit(url)
    names = [unquote(parts.path).rpartition("/")[2], *re.findall(r"(?:^|&)id=([\w.-]+)", parts.query)]
    files = sorted(path for path in folder.iterdir() if path.is_file()) if folder else []
    found = [file for name in names for file in files if name in (file.name, file.stem)]
    if not found:
        raise ValueError(f'its image is "{names[-1]}"; put that file in a folder, and give --images DIR')
    data = found[0].read_bytes()
    media_type = next((own for start, own in _MEDIA.items() if data.startswith(start)), None)
    if media_type is None or len(data) > _LARGEST_IMAGE:
        raise ValueError(f"{found[0]} must be a PNG, JPEG, GIF or WebP of {_LARGEST_IMAGE // 10**6} MB at most")
    return {"type": media_type, "data": b64encode(data).decode()}


def _giveaways(names: list[str], told: Any, case: Spec, results: Spec) -> Iterator[str]:
    def plain(text: str) -> str:
        own = re.findall(r"\w+", re.sub(r"['\u2019]s\b", "", text.casefold()))
        telling = [word.removesuffix("s") for word in own if word not in ("disease", "syndrome", "acute", "malignant")]
        return f" {' '.join(telling)} "

    places = {"the objective": case.get("objectivefordoctor"), "the history": told}
    for place, said in (places | {f'the result "{name}"': result for name, result in results.items()}).items():
        if any(plain(name) in plain(_text(said)) for name in names if plain(name).strip()):
            yield f"{place} gives the diagnosis away"
