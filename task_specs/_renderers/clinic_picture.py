"""A schematic test result of the clinic suite, as a PNG."""

from random import Random

from fhir_sandbox import renderer

from ..clinic._pictures import draw


@renderer
def clinic_picture(name: str, side: str, seed: str) -> bytes:
    return draw(name, Random(seed), side)
