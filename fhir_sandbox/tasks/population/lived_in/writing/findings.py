"""What was measured and found: vital signs, the examination, results and imaging."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime

from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem, Result
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import between
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_sentence, in_words

_VITALS = {
    "temperature": "T",
    "heart-rate": "HR",
    "respiratory-rate": "RR",
    "oxygen-saturation": "SpO2",
    "weight": "Wt",
    "height": "Ht",
}
_UCUM_MARKS = str.maketrans("_*", " ^", "{}")
_FEVER = 38
_FAST_PULSE = 100
_FAST_BREATHING = 22
_LOW_OXYGEN = 90
_MOST_RESULTS = 30


def name_of(note: Note, result: Result) -> str:
    return str(note.record.data("phrases")["results"].get(result.key) or in_sentence(result.name))


def amount(result: Result, with_unit: bool = False) -> str:
    """Clinicians leave out the unit, unless it is not the one that they are used to."""
    if result.unit == "%":
        return f"{result.value}%"
    if with_unit or result.key in (None, "weight"):
        return f"{result.value} {result.unit.translate(_UCUM_MARKS)}".strip()
    return str(result.value)


def blood_pressure(note: Note, at: datetime, since: datetime | None) -> str | None:
    systolic = note.record.latest("systolic", at, since)
    diastolic = note.record.latest("diastolic", at, since)
    return f"{systolic.value}/{diastolic.value}" if systolic and diastolic and systolic.at == diastolic.at else None


def add_vitals(note: Note, since: datetime, until: datetime | None = None) -> None:
    at = until or note.at
    pressure = blood_pressure(note, at, since)
    signs = [f"BP {pressure}"] if pressure else []
    for key, label in _VITALS.items():
        result = note.record.latest(key, at, since)
        if result is None:
            continue
        if key == "temperature" and note.style.get("fahrenheit"):
            signs.append(f"T {float(result.value) * 1.8 + 32:.1f} °F")
        elif key == "oxygen-saturation":
            flow = note.record.latest("oxygen-flow", at, result.at)
            signs.append(f"{label} {amount(result)}" + (f" on {flow.value} L" if flow else ""))
        else:
            signs.append(f"{label} {amount(result, key in ('temperature', 'height'))}")
    if signs:
        note.add("vitals", (" | " if note.style.get("pulls_in") else ", ").join(signs) + ".")


def abnormal_signs(note: Note, since: datetime) -> str:
    """Returns a sentence on the fever, pulse, breathing and oxygen as they were last measured."""

    def level(key: str) -> float | None:
        result = note.record.latest(key, note.at, since)
        return float(result.value) if result else None

    temperature = level("temperature")
    is_adult = not note.record.is_child(note.at)  # a child's pulse and breathing are faster
    checks = {
        "febrile": (temperature or 0) >= _FEVER,
        "tachycardic": is_adult and (level("heart-rate") or 0) > _FAST_PULSE,
        "tachypneic": is_adult and (level("respiratory-rate") or 0) > _FAST_BREATHING,
        "hypoxemic": (level("oxygen-saturation") or 100) <= _LOW_OXYGEN,
    }
    signs = [sign for sign, is_present in checks.items() if is_present]
    if signs:
        return note.phrase("abnormal", signs=in_words(signs))
    return note.phrase("afebrile") if temperature else ""


def add_exam(note: Note, systems: Iterable[str], found: Sequence[tuple[Problem | None, Mapping[str, str]]]) -> None:
    """Examines these systems, and those of what is `found`. Lasting signs of any chronic problem show in them too."""
    record = note.record
    phrases = record.data("phrases")
    special: dict[str, tuple[str, Problem | None]] = {}
    pulse = record.latest("heart-rate", note.at, note.visit.start if note.visit else note.at)
    if pulse and float(pulse.value) > _FAST_PULSE and not record.is_child(note.at):
        special["Heart"] = (phrases["fast-heart"], None)
    lasting = [(problem, problem.topic["exam"]) for problem in record.problems_at(note.at) if "exam" in problem.topic]
    for problem, signs in (*lasting, *found):
        for system, line in signs.items():
            special[system] = (line, problem)
    examined = {*systems, *(system for _, signs in found for system in signs)}
    for system in phrases["exam"] | special:
        if system in examined:
            line, problem = special.get(system) or (phrases["exam"][system], None)
            said = note.say(line, **problem.slots) if problem and "{" in line else note.say(line)
            note.add("exam", note.author.voice.shorten(f"{system}:") + " " + said)


def add_results(note: Note, since: datetime) -> None:
    """Lists the latest laboratory results since then. Those who write little give only the abnormal ones."""
    record = note.record
    known = [result for result in between(record.labs, since, note.at) if result.known <= note.at]
    results = sorted({result.name: result for result in known}.values(), key=lambda result: result.at)[-_MOST_RESULTS:]
    shorten = note.author.voice.shorten
    if note.style.get("pulls_in"):
        for result in results:
            flag = f" ({result.flag})" if result.flag else ""
            note.add("results", f"{result.name} {amount(result, True)}{flag}  {note.day(result.at)}")
        return
    by_day: dict[str, list[str]] = {}
    for result in results:
        if result.flag or not note.style.get("clipped"):
            by_day.setdefault(note.day(result.at), []).append(f"{shorten(name_of(note, result))} {amount(result)}")
    for day, values in by_day.items():
        label = f"Labs {day}" if note.style.get("clipped") else day
        note.add("results", f"{label}: {', '.join(values)}")


def add_imaging(note: Note, since: datetime) -> None:
    """Quotes each report's main impression. An incidental finding stays in the report."""
    for report in between(note.record.reports, since, note.at):
        if report.known and report.known <= note.at:
            note.add("imaging", f"{note.author.voice.shorten(report.name)} ({note.day(report.at)}): {report.detail}")
