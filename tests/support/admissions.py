"""A write whose parts must be there together or not at all."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.client import bundle, entry
from tests.support.resources import observation, patient


def admission(id):
    """A patient and three results."""
    results = [entry(f"PUT Observation/{id}-{n}", observation(f"{id}-{n}", of=id)) for n in range(3)]
    return "POST", bundle("transaction", entry(f"PUT Patient/{id}", patient(id)), *results)


def assert_whole(box, acknowledged):
    patients = set(box.ids("Patient?_count=10000&_elements=id"))
    assert patients >= set(acknowledged)
    results = box.ids("Observation?code=2823-3&_count=10000&_elements=id")
    assert set(results) == {f"{id}-{n}" for id in patients for n in range(3)}
    logged = sum(each.get("interaction") == "transaction" and each["status"] == 200 for each in box.log())
    assert logged == len(patients)
    return patients


def at_once(send, times=50):
    with ThreadPoolExecutor(times) as pool:
        return Counter(each.status_code for each in pool.map(send, range(times)))
