"""Made-up identifiers that have the right shape and check digit."""

from random import Random

NPI = "http://hl7.org/fhir/sid/us-npi"
_CARD_PREFIX = "80840"  # which an NPI's check digit also covers


def draw_npi(random: Random) -> dict[str, str]:
    """Real NPIs start with 1 or 2, so this is nobody's."""
    digits = f"99{random.randrange(10**7):07}"
    total = 0
    for place, digit in enumerate(reversed(_CARD_PREFIX + digits)):  # Luhn's algorithm
        weighted = int(digit) * (2 - place % 2)
        total += weighted // 10 + weighted % 10
    return {"system": NPI, "value": f"{digits}{-total % 10}"}


def draw_gtin(random: Random) -> str:
    """Returns a device identifier in GS1's prefix 952, which is kept for examples."""
    digits = f"0952{random.randrange(10**9):09}"
    total = sum(int(digit) * (1 if place % 2 else 3) for place, digit in enumerate(digits))
    return f"{digits}{-total % 10}"
