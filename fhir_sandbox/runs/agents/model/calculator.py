"""Exact arithmetic, on numbers and dates. The expression is parsed, and never run."""

import ast
import math
import operator
import re
from calendar import monthrange
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from decimal import Context
from fractions import Fraction

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, Number, as_list

_LONGEST = 4000
_MOST_BITS = 2000
_UNITS = {"minutes": 60, "hours": 3600, "days": 86_400, "weeks": 604_800}


def calculate(expression: str) -> str:
    """Returns the expression's value as text. Raises ValueError."""
    text = " ".join(expression.split())
    if len(text) > _LONGEST:
        raise ValueError(f"the expression is over {_LONGEST:,} characters")
    if re.search(r"""(?<!["'\d])\d{4}-\d\d-\d\d""", text):  # or it would be two subtractions
        raise ValueError('put a date in quotes, as in days_between("2026-01-01", "2026-01-15")')
    try:
        return _format(_evaluate(ast.parse(text, mode="eval").body, text.encode()))
    except (SyntaxError, RecursionError, MemoryError):
        raise ValueError("this is not one expression, such as (3.5 - 3.1) / 0.1 * 10; leave out units") from None
    except ZeroDivisionError:
        raise ValueError("it divides by zero") from None
    except OverflowError:
        raise ValueError("the result is out of range") from None
    except TypeError:
        raise ValueError("a function or an operator was given the wrong arguments; see the tool's examples") from None


def _evaluate(node: ast.expr, source: bytes) -> Json:
    def evaluate(child: ast.expr) -> Json:
        return _evaluate(child, source)

    written = source[node.col_offset : node.end_col_offset].decode()
    match node:
        case ast.Constant(str(text)):
            return _parse_date(text)
        case ast.Constant(value) if type(value) in (int, float):
            return Fraction(Number(written))
        case ast.List(items) | ast.Tuple(items):
            return list(map(evaluate, items))
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _number(evaluate(operand)) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _number(_OPERATORS[type(sign)](_number(evaluate(left)), _number(evaluate(right))))
        case ast.Compare(left, signs, others) if all(type(sign) in _COMPARISONS for sign in signs):
            sides = [_comparable(evaluate(side)) for side in (left, *others)]
            return all(_COMPARISONS[type(sign)](*sides[at : at + 2]) for at, sign in enumerate(signs))
        case ast.Call(ast.Name(name), arguments, keywords):
            if name not in _FUNCTIONS:
                raise ValueError(f'there is no function "{shorten(name)}"{suggest(name, _FUNCTIONS)}')
            values = [value for argument in arguments for value in as_list(evaluate(argument))]
            named = {str(keyword.arg): _number(evaluate(keyword.value)) for keyword in keywords}
            return _FUNCTIONS[name](*values, **named)
    raise ValueError(f"{shorten(written)} is not a number, a date in quotes, or + - * / // % ** of them")


def _number(value: Json) -> Fraction:
    if isinstance(value, date):
        raise ValueError("a date is not a number; use shift, or a function such as days_between")
    if type(value) not in (int, Fraction):
        raise TypeError
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > _MOST_BITS:
        raise OverflowError
    return Fraction(value)


def _comparable(value: Json) -> Json:
    return _instant(value) if isinstance(value, date) else _number(value)


def _whole(value: Json, most: int) -> int:
    if _number(value).denominator != 1 or abs(value) > most:
        raise ValueError(f"{_format(value)} must be a whole number, up to {most:,}")
    return int(value)


def _round(value: Json, digits: Json = 0) -> Fraction:
    """Halves go away from zero, as on paper."""
    scale = Fraction(10) ** _whole(digits, 30)
    return math.floor(abs(_number(value)) * scale + Fraction(1, 2)) * (-1 if value < 0 else 1) / scale


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text) if len(text) == 10 else _instant(datetime.fromisoformat(text))
    except ValueError:
        raise ValueError(f'"{shorten(text)}" is not a date such as "2026-01-15" or "2026-01-15T09:00:00Z"') from None


def _instant(moment: Json) -> datetime:
    """A time with no zone is in UTC, since the calculator knows of no sandbox."""
    if not isinstance(moment, date):
        raise TypeError
    full = moment if isinstance(moment, datetime) else datetime.combine(moment, datetime.min.time())
    return full if full.tzinfo else full.replace(tzinfo=UTC)


def _between(unit: str) -> Callable[[date, date], Fraction]:
    tick = timedelta(microseconds=1)
    return lambda start, end: Fraction((_instant(end) - _instant(start)) // tick, _UNITS[unit] * 10**6)


def _years_between(start: date, end: date) -> int:
    """Counts whole years, as an age does."""
    first, last = _instant(start).date(), _instant(end).date()
    if last < first:
        return -_years_between(last, first)
    return last.year - first.year - ((last.month, last.day) < (first.month, first.day))


def _shift(moment: date, years: Json = 0, months: Json = 0, **spans: Fraction) -> date:
    if not spans.keys() <= _UNITS.keys():
        raise ValueError(f"shift takes years, months, {', '.join(_UNITS)}")
    start = _instant(moment)
    year, month = divmod((start.year + _whole(years, 9999)) * 12 + start.month - 1 + _whole(months, 99_999), 12)
    moved = start.replace(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
    seconds = sum(amount * _UNITS[unit] for unit, amount in spans.items())
    moved += timedelta(microseconds=round(seconds * 10**6))
    return moved if isinstance(moment, datetime) or seconds % _UNITS["days"] else moved.date()


def _format(value: Json) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, date):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, list):
        return f"[{', '.join(map(_format, value))}]"
    return f"{Context(prec=28).divide(*_number(value).as_integer_ratio()):f}"


def _sum(*values: Json) -> Fraction:
    total = Fraction()
    for value in values:
        total = _number(total + _number(value))
    return total


_OPERATORS: dict[type, Callable[[Fraction, Fraction], Json]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: lambda base, power: base ** _whole(power, 100),
}
_COMPARISONS: dict[type, Callable[..., Json]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_FUNCTIONS: dict[str, Callable[..., Json]] = {
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    "round": _round,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "sum": _sum,
    "mean": lambda *values: _sum(*values) / len(values),
    "shift": _shift,
    "years_between": _years_between,
    **{f"{unit}_between": _between(unit) for unit in _UNITS},
}
