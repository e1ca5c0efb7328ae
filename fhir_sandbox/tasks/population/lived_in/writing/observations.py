"""Reading a patient's Observations into a Record."""

from collections.abc import Iterable
from datetime import tzinfo

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.lived_in.writing.concepts import codes_of, time_of, words_of
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Result
from fhir_sandbox.tasks.population.lived_in.writing.record import Record

_FLAGS = {"H": "H", "HH": "H", "L": "L", "LL": "L"}


def read_observations(record: Record, observations: Iterable[Resource], zone: tzinfo) -> None:
    """One that is pending has no value, and so is an answer that says nothing yet."""
    measurements = record.chart.hospital.entries("measurements")
    keys = {(facts.get("loinc"), facts.get("unit")): key for key, facts in measurements.items()}
    results = []
    for observation in observations:
        at = time_of(observation, zone, "effectiveDateTime", "effectivePeriod")
        if at is None:
            continue
        known = time_of(observation, zone, "issued") or at
        if observation["status"] in ("corrected", "amended"):
            known = max(known, time_of(observation["meta"], zone, "lastUpdated") or record.now)
        is_lab = "laboratory" in codes_of(*observation.get("category", ()))
        for part in (observation, *observation.get("component", ())):
            code = part["code"].get("coding", [{}])[0].get("code", "")
            name = words_of(part["code"])
            amount = part.get("valueQuantity", ())
            if "value" not in amount:
                said = words_of(part.get("valueCodeableConcept", {})) or part.get("valueString", "")
                record.answers.setdefault(code, []).append(Event(observation, name, at, said, known))
                continue
            flag = ""
            if "interpretation" in part:
                flag = "".join(_FLAGS.get(meaning, "") for meaning in codes_of(part["interpretation"][0]))
            key = keys.get((code, amount.get("code")))
            unit = amount.get("unit", "")
            results.append(Result(observation, key, name, amount["value"], unit, flag, is_lab, at, known))
    results.sort(key=lambda result: result.at)
    record.labs = [result for result in results if result.is_lab]
    for result in results:
        record.series.setdefault(result.key or result.name, []).append(result)
    for answers in record.answers.values():
        answers.sort(key=lambda answer: answer.at)
