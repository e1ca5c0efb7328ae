import pytest

from fhir_sandbox.runs.agents.model.calculator import calculate

RIGHT = {
    "(3.5 - 3.1) / 0.1 * 10": "40",
    "0.1 + 0.2 == 0.3": "true",
    "1 / 3 * 3": "1",
    "70 / 1.75 ** 2": "22.85714285714285714285714286",
    "[round(2.675, 2), round(-2.5), floor(-0.5), ceil(7 / 2), 7 // 2, 7 % 2]": "[2.68, -3, -1, 4, 3, 1]",
    "mean([90, 100.5], 110) - max(1, 2) > sum(1, 2) > 4": "false",
    'shift("2026-01-15T09:00:00Z", hours=-24)': "2026-01-14T09:00:00Z",
    'shift("2024-02-29", years=1, days=1)': "2025-03-01",
    'shift("2026-01-31", months=-2)': "2025-11-30",
    'shift("2026-01-15", days=1, hours=8)': "2026-01-16T08:00:00Z",
    'hours_between("2026-01-14T23:30:00-05:00", "2026-01-15T09:00:00Z")': "4.5",
    'days_between("2025-01-15", "2026-01-15")': "365",
    '[years_between("1960-01-16", "2026-01-15T09:00:00Z"), years_between("1960-01-15", "2026-01-15")]': "[65, 66]",
    '"2026-01-15" < "2026-01-15T00:00:01Z"': "true",
}
WRONG = {
    "__import__('os').getcwd()": "is not a number",
    "(1).real": "is not a number",
    "sqrt(4)": "no function",
    "9 ** 9 ** 9": "whole number, up to 100",
    "(9 ** 100) ** 100": "out of range",
    "1e999": "out of range",
    "[1] * 99": "wrong arguments",
    "-" * 3000 + "1": "not one expression",
    "1+" * 3000: "characters",
    "40 mEq": "leave out units",
    "1 / 0": "zero",
    "2026-11-15": "in quotes",
    '"2026-01-15" - 1': "use shift",
    '"yesterday"': "not a date",
    'shift("2026-01-15", days=1e30)': "out of range",
    'shift("2026-01-15", day=1)': "shift takes",
}


def test_it_is_exact():
    assert {each: calculate(each) for each in RIGHT} == RIGHT


def test_it_is_bounded_and_runs_nothing():
    for expression, told in WRONG.items():
        with pytest.raises(ValueError, match=told):
            calculate(expression)
