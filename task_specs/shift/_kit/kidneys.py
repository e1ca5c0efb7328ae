"""Kidney function, as the solvers work it out."""


def creatinine_clearance(age: float, kilograms: float, creatinine: float, is_female: bool) -> float:
    """Returns mL/min by Cockcroft and Gault, from a creatinine in mg/dL."""
    clearance = (140 - age) * kilograms / (72 * creatinine)
    return clearance * 0.85 if is_female else clearance
