"""A patient's latest results of one code, at a cost that does not follow the length of the chart.

A token row is *dated* where it settles that search by itself: its patient is the resource's one subject, its time is
the resource's one date, and no other row at its path has its code. So the index counts dated rows, and says how far
back a page can reach. All other rows are UNDATED, which lies after every time, and are tested as in any search.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from fhir_sandbox.fhir.search.charts import patients_required
from fhir_sandbox.fhir.search.extraction import IndexRows
from fhir_sandbox.fhir.search.parameters import Parameter, parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Pointer, Token
from fhir_sandbox.fhir.store.statement import Statement

UNDATED = 2**63 - 1


@cache
def _parameters(type_name: str) -> tuple[Parameter, Parameter, Parameter] | None:
    """The code, the patient and the date, where the code has one path, which no other type has."""
    own = parameters(type_name)
    if not own.keys() >= {"code", "patient", "date"} or own["code"].kind != "token" or len(own["code"].keys) != 1:
        return None
    return own["code"], own["patient"], own["date"]


def times_of(type_name: str, found: IndexRows) -> list[int | float | str]:
    """For each of the resource's token rows."""
    times: list[int | float | str] = [UNDATED] * len(found.token)
    if (own := _parameters(type_name)) is None:
        return times
    code, patient, date = own
    subjects = [row[2:4] for row in found.reference if row[0] in patient.keys]
    dates = [row[2] for row in found.date if row[0] in date.keys]
    if subjects == [("Patient", found.patient)] and len(dates) == 1:
        codes = {at: row[3] for at, row in enumerate(found.token) if row[0] == code.keys[0]}
        if len(set(codes.values())) == len(codes):
            for at in codes:
                times[at] = dates[0]
    return times


@dataclass(frozen=True)
class Latest:
    statement: Statement
    key: str  # of the rows `y` that match

    @classmethod
    def of(cls, statement: Statement, branches: Sequence[Branch]) -> Self | None:
        """None unless the search is for one code and one patient, newest first, and nothing else."""
        if len(branches) != 1 or len((branch := branches[0]).criteria) != 2 or not (own := _parameters(branch.type)):
            return None
        code, patient, date = own
        if not (branch.sort and branch.sort[0].descending and branch.sort[0].parameter.keys == date.keys):
            return None
        asked = {
            each.parameter.keys: each
            for each in branch.criteria
            if isinstance(each, HasValue)
            and len(each.values) == 1
            and not each.second
            and each.parameter.only in (None, "Patient")
        }
        if asked.keys() != {code.keys, patient.keys} or not (ids := patients_required(asked[patient.keys])):
            return None
        [token], [pointer] = asked[code.keys].values, asked[patient.keys].values
        if not (isinstance(token, Token) and token.code and isinstance(pointer, Pointer)) or pointer.version:
            return None
        key = f"y.path = {code.keys[0]} AND {statement.compare('y.code', '=', token.code)}"
        key += f" AND y.patient = {statement.bind(ids[0])}"
        key += "" if token.system is None else f" AND y.system = {statement.bind(token.system)}"
        key += " AND y.row_id NOT IN (SELECT supersedes FROM superseded)"
        return cls(statement, key)

    def count(self, start: str) -> str:
        """Selects the number of matches before a time that `start_of` gave, which are all dated."""
        return f"SELECT count(*) FROM {self.statement.in_view('token_index', 'y', f'{self.key} AND y.time < {start}')}"

    def start_of(self, size: int) -> str:
        """For the layer of `stack`, a time before which no match is among the first `size`."""
        rows = f"token_index y WHERE y.layer = stack.layer AND +y.row_id <= stack.head AND {self.key}"
        rows += f" AND y.time < {UNDATED}"
        last = f"SELECT y.time FROM {rows} ORDER BY y.time DESC LIMIT 1 OFFSET {self.statement.bind(size - 1)}"
        return f"coalesce(({last}), {-UNDATED})"
