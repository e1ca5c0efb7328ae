"""Names, addresses and phone numbers."""

import threading
from functools import cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from fhir_sandbox.core.lossless_json import Json

if TYPE_CHECKING:
    from faker import Faker

_FAKER = threading.Lock()


class Person(NamedTuple):
    given: str
    family: str
    address: dict[str, Json]
    phone: str


@cache
def _faker() -> "Faker":
    from faker import Faker

    return Faker("en_US")


def draw_person(random: Random, gender: str) -> Person:
    with _FAKER:
        fake = _faker()
        fake.seed_instance(random.getrandbits(64))
        given = fake.first_name_female() if gender == "female" else fake.first_name_male()
        address = {
            "use": "home",
            "line": [fake.street_address()],
            "city": fake.city(),
            "state": "MA",
            "postalCode": fake.postcode_in_state("MA"),
        }
        # 555-0100 to 555-0199 are kept for fiction.
        return Person(
            given, fake.last_name(), address, f"{random.choice((617, 508, 413))}-555-01{random.randrange(100):02}"
        )
