from fractions import Fraction

import pytest
from ucumvert import PintUcumRegistry

from fhir_sandbox.fhir.r4.units import unit

PAIRS = """mg:g ug:mg ng:kg dL:mL uL:L fL:L cm:m mmol/L:umol/dL mg/dL:g/L ng/mL:ug/L 10*3/uL:10*9/L mL/h:L/d /min:/h
wk:d mo:d a:d h:s [lb_av]:kg [oz_av]:g [in_i]:cm [ft_i]:m mm[Hg]:kPa cm[H2O]:Pa kcal:J kg/m2:g/cm2 Cel:K [degF]:Cel
ug/kg/min:mg/kg/h meq/L:ueq/mL mg/(24.h):g/d mL/(kg.h):L/kg/d [yd_i]:m [mi_i]:km [stone_av]:kg [gr]:mg [foz_us]:mL
[tbs_us]:mL [tsp_us]:mL"""


def test_conversions_agree_with_ucumvert():
    registry = PintUcumRegistry()
    for pair in PAIRS.split():
        source, target = pair.split(":")
        one, other = registry.from_ucum(source), registry.from_ucum(target)
        expected = registry.Quantity(37 * one.magnitude, one.units).to(other.units).magnitude / other.magnitude
        assert float(unit(source).convert(Fraction(37), unit(target))) == pytest.approx(expected, rel=1e-5), pair


@pytest.mark.parametrize("pair", ["mg:mL", "meq:mmol", "[IU]:mg", "mg:mg/kg", "tablet:capsule", "%:mg", "mM:mm"])
def test_different_things_do_not_convert(pair):
    source, target = map(unit, pair.split(":"))
    assert source.convert(Fraction(1), target) is None
