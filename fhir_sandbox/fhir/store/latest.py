"""A patient's latest results of one code, at a cost that does not follow the length of the chart.

A token row is *dated* where it settles that search by itself: its patient is the resource's one subject, its time is
the resource's one date, and no other row at its path has its code. So the index counts dated rows, and says how far
back a page can reach. All other rows are UNDATED, which lies after every time, and are tested as in any search.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache
from typing import Self

from fhir_sandbox.fhir.r4.dates import DAY
from fhir_sandbox.fhir.search.charts import patients_required
from fhir_sandbox.fhir.search.extraction import IndexRows
from fhir_sandbox.fhir.search.parameters import Parameter, parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Pointer, Token
from fhir_sandbox.fhir.store.statement import Statement

UNDATED = 2**63 - 1


@cache
def _code_patient_date(type_name: str) -> tuple[Parameter, Parameter, Parameter] | None:
    """Returns the code, patient and date parameters, if the code has one path, which no other type has."""
    by_name = parameters(type_name)
    if (
        not by_name.keys() >= {"code", "patient", "date"}
        or by_name["code"].kind != "token"
        or len(by_name["code"].keys) != 1
    ):
        return None
    return by_name["code"], by_name["patient"], by_name["date"]


def times_of(type_name: str, rows: IndexRows) -> list[int | float | str]:
    """Returns the time of each of the resource's token rows."""
    times: list[int | float | str] = [UNDATED] * len(rows.token)
    key_parameters = _code_patient_date(type_name)
    if key_parameters is None:
        return times
    code, patient, date = key_parameters
    subjects = [row[2:4] for row in rows.reference if row[0] in patient.keys]
    dates = [row[2] for row in rows.date if row[0] in date.keys]
    if subjects == [("Patient", rows.patient)] and len(dates) == 1 and dates[0] is not None:
        codes = {position: row[3] for position, row in enumerate(rows.token) if row[0] == code.keys[0]}
        if len(set(codes.values())) == len(codes):
            for position in codes:
                times[position] = dates[0]
    return times


@dataclass(frozen=True)
class Latest:
    statement: Statement
    key: str  # of the rows `y` that match
    margin: int  # by which two rows' times can be out of order, since a date with no time is indexed as in UTC

    @classmethod
    def of(cls, statement: Statement, branches: Sequence[Branch]) -> Self | None:
        """Returns None unless the search is for one code and one patient, newest first, and nothing else."""
        if len(branches) != 1 or len(branches[0].criteria) != 2:
            return None
        [branch] = branches
        key_parameters = _code_patient_date(branch.type)
        if not key_parameters:
            return None
        code, patient, date = key_parameters
        if not (branch.sort and branch.sort[0].descending and branch.sort[0].parameter.keys == date.keys):
            return None
        asked = {
            criterion.parameter.keys: criterion
            for criterion in branch.criteria
            if isinstance(criterion, HasValue)
            and len(criterion.values) == 1
            and not criterion.second
            and criterion.parameter.only in (None, "Patient")
        }
        if asked.keys() != {code.keys, patient.keys}:
            return None
        ids = patients_required(asked[patient.keys])
        [token] = asked[code.keys].values
        [pointer] = asked[patient.keys].values
        if not (ids and isinstance(token, Token) and token.code and isinstance(pointer, Pointer)) or pointer.version:
            return None
        key = f"y.path = {code.keys[0]} AND {statement.compare('y.code', '=', token.code)}"
        key += f" AND y.patient = {statement.bind(ids[0])}"
        if token.system is not None:
            key += f" AND y.system = {statement.bind(token.system)}"
        key += " AND y.row_id NOT IN (SELECT supersedes FROM superseded)"
        return cls(statement, key, 0 if branch.sort[0].zone is UTC else 2 * DAY)

    def count(self, start: str) -> str:
        """Selects the number of matches before a time that `start_of` gave, which are all dated."""
        return f"SELECT count(*) FROM {self.statement.in_view('token_index', 'y', f'{self.key} AND y.time < {start}')}"

    def start_of(self, size: int) -> str:
        """Selects, for the layer of `stack`, a time before which no match is among the first `size`."""
        rows = f"token_index y WHERE y.layer = stack.layer AND +y.row_id <= stack.head AND {self.key}"
        rows += f" AND y.time < {UNDATED}"
        last = f"SELECT y.time FROM {rows} ORDER BY y.time DESC LIMIT 1 OFFSET {self.statement.bind(size - 1)}"
        return f"coalesce(({last}) - {self.margin}, {-UNDATED})"
