"""Branches and criteria, as SQL.

The driver finds candidates through its index. The other criteria are tested on each candidate, by primary key.
So the cost follows the driver's matches, and not the population.
"""

from collections.abc import Sequence

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.search.base_units import BASE_UNITS
from fhir_sandbox.fhir.search.extraction import ATTACHMENT_KEY, SEVERAL_PATIENTS
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, CANONICAL_KEY, Parameter
from fhir_sandbox.fhir.search.query import (
    Among,
    AnyOf,
    Branch,
    Chain,
    Composite,
    Criterion,
    HasValue,
    Not,
    Phrase,
    Present,
    ReferredToBy,
    Sort,
    Value,
)
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.conditions import (
    TABLE_OF,
    date_bounds,
    has_value,
    ids_among,
    listed,
    of_parameter,
    short_date_window,
    table_and_test,
)
from fhir_sandbox.fhir.store.dialect import Dialect
from fhir_sandbox.fhir.store.planning import driver_of, is_broad, is_within_charts, patients_of
from fhir_sandbox.fhir.store.reach import confined, reaches
from fhir_sandbox.fhir.store.statement import Statement, either, is_current, numbers
from fhir_sandbox.fhir.store.view import View

_SORTED_BY = {"token": "code", "uri": "code", "string": "folded", "reference": "target"}
_KEY_TYPES = {"date": "bigint", "number": "double precision", "quantity": "double precision"}
_LARGEST = 1e308
_FOLLOWED_TYPES = 4  # each adds to the statement


class Matching(Statement):
    def __init__(self, dialect: Dialect, view: View, access: Access | None = None) -> None:
        super().__init__(dialect, view)
        self._access = access
        self._link_tables: dict[int, str] = {}

    def matches(self, branches: Sequence[Branch], since: str | None = None) -> str:
        """Selects row_id, type, id and the sort keys k0, k1... of the current versions that any branch finds.

        In a search that Latest knows, `since` leaves out the dated rows before that time.
        """
        if self._access:
            branches = confined(self._access, branches)
        return self.union([self._select_branch(branch, since) for branch in branches])

    def _select_branch(self, branch: Branch, since: str | None) -> str:
        patients = patients_of(branch)
        driver = driver_of(branch)
        of_type = "1 = 1" if branch.type == ANY_TYPE else f"v.type = {self.bind(branch.type)}"
        tests = [] if isinstance(driver, Among) else [is_current("v")]
        if self._access:
            tests.append(reaches(self, self._access, "s", None if branch.type == ANY_TYPE else branch.type))
        check = self._test_by_following if is_within_charts(branch) and not self._access else self.test
        for criterion in branch.criteria:
            if criterion is not driver or isinstance(criterion, Composite):
                tests.append(check(criterion))
        if any(sort.parameter.expression for sort in branch.sort):
            assert isinstance(driver, Among)
            return self._select_with_keys(driver, branch.sort, " AND ".join([of_type, *tests]))
        if driver is None:
            source = f"{self.in_view('version', 'v', of_type)} WHERE {' AND '.join(tests)}"
        else:
            source = self._versions(
                self._select_candidates(driver, branch, patients, since), " AND ".join([of_type, *tests])
            )
        keys = "".join(f", {self.sort_key(sort)} AS k{position}" for position, sort in enumerate(branch.sort))
        return f"SELECT v.row_id, v.type, v.id{keys} FROM {source}"

    def _select_with_keys(self, among: Among, sorts: Sequence[Sort], test: str) -> str:
        """The keys by custom parameters come with the rows, and any others from the index."""
        types = ["bigint"]
        keys = ""
        for position, sort in enumerate(sorts):
            if sort.parameter.expression:
                keys += f", given.c{len(types)} AS k{position}"
                types.append(_KEY_TYPES.get(sort.parameter.kind, "text"))
            else:
                keys += f", {self.sort_key(sort)} AS k{position}"
        rows = [(row_id, *map(_finite, given)) for row_id, given in zip(among.rows, among.sort_keys, strict=True)]
        versions = self.dialect.join("version", "v", "v.row_id = given.c0")
        return f"SELECT v.row_id, v.type, v.id{keys} FROM ({self._unpacked(rows, types)}) given{versions} WHERE {test}"

    def _unpacked(self, rows: Sequence[Sequence[object]], types: Sequence[str]) -> str:
        return self.dialect.unpacked(self.bind(dumps(rows).decode()), types)

    def _versions(self, rows: str, test: str) -> str:
        return self.dialect.rows("version", "v", self.dialect.among("v.row_id", rows), test)

    def _listed(self, rows: Sequence[int]) -> str:
        return self.dialect.listed(self.bind(str(list(rows))))

    def _scan(self, table: str, key: str, named: str | None = None, **lists: Sequence[object]) -> str:
        """Selects the row_id of the table's rows that `key` finds, and with `named`, for each row of that table.

        `lists` has the values that `key` confines columns to.
        """
        outer = f"{named} named CROSS JOIN " if named else ""
        if not self.dialect.seeks_lists:
            for column, values in lists.items():
                if len(values) > 1:
                    array = ", ".join(map(self.bind, dict.fromkeys(values)))
                    outer += f"unnest(ARRAY[{array}]) {column}s(one) CROSS JOIN "
                    key += " AND " + self.dialect.compare(f"x.{column}", "=", [f"{column}s.one"])
        return f"SELECT x.row_id FROM {outer}{self.in_view(table, 'x', key)}"

    def _select_candidates(
        self, criterion: Criterion, branch: Branch, patients: Sequence[str], since: str | None = None
    ) -> str:
        """Selects the row_id of each version in view that meets the criterion, superseded or not."""
        match criterion:
            case Among(rows):
                return self._listed(rows)
            case AnyOf(criteria):
                return self.union([self._select_candidates(inner, branch, ()) for inner in criteria])
            case Composite(parameter, values):
                firsts = tuple(value[0] for value in values)
                return self.union(
                    [
                        self._select_candidates(HasValue(group[0], firsts), branch, patients)
                        for group in parameter.components
                    ]
                )
            case Chain(parameter):
                target = self.dialect.compare("x.target", "=", ["named.target"])
                key = f"{of_parameter(self, 'x', parameter)} AND {target} AND x.type = named.type"
                select = self._scan("reference_index", key, self.link_table(criterion), path=parameter.keys)
                if criterion.contained:
                    containers = self._scan("token_index", f"x.path IN ({_contained_keys(parameter)})")
                    select += (
                        f" UNION ALL SELECT v.row_id FROM {self._versions(containers, self._test_contained(criterion))}"
                    )
                return select
            case ReferredToBy(_, parameters):
                named = self.link_table(criterion)
                select = self._scan("version", "x.type = named.type AND x.id = named.target", named)
                if any(parameter.canonical for parameter in parameters):
                    key = f"x.path = {CANONICAL_KEY} AND {self.dialect.compare('x.code', '=', ['named.target'])}"
                    select += f" UNION ALL {self._scan('token_index', key, named)}"
                return select
        assert isinstance(criterion, HasValue)
        if criterion.parameter.name == "_id":
            of_type = "" if branch.type == ANY_TYPE else f"x.type = {self.bind(branch.type)} AND "
            return self._scan("version", of_type + self._has_id("x", criterion.values), id=ids_among(criterion.values))
        table, test = table_and_test(self, criterion)
        lists = listed(criterion.parameter, criterion.values)
        lists["path"] = () if criterion.second else criterion.parameter.keys
        if table == "token_index" and patients:
            among = (*patients, SEVERAL_PATIENTS)
            test += " AND " + self.one_of("x.patient", among)
            lists["patient"] = among if "code" in lists else ()
        if since:
            assert table == "token_index"
            test += f" AND x.time >= {since}"
        if table != "date_index":
            return self._scan(table, test, None, **lists)
        windows = [short_date_window(bound.values) for bound in _bounds_on_one_date(criterion, branch)]
        earliest = max(low for low, _ in windows)
        latest = min(high for _, high in windows)
        # The unary + keeps the test's own, wider bounds from being chosen for the scan.
        window = f"x.is_long = 0 AND x.low BETWEEN {self.bind(earliest)} AND {self.bind(latest)}"
        short = self._scan(table, f"{window} AND {test.replace('x.low', '+x.low')}", None, **lists)
        return f"{short} UNION ALL {self._scan(table, f'x.is_long = 1 AND {test}', None, **lists)}"

    def test(self, criterion: Criterion) -> str:
        """Tests whether the version `v` meets the criterion."""
        match criterion:
            case Not(inner):
                return f"NOT {self.test(inner)}"
            case AnyOf(criteria):
                return either([self.test(inner) for inner in criteria])
            case Among(rows):
                return _is_in("v.row_id", self._listed(rows))
            case Phrase(field, text):
                has_text = self.exists("text_index", self.dialect.contains(f"x.{field}", self.bind(text)))
                return either([has_text, self._test_attachments(has_text)]) if field == "content" else has_text
            case Present(parameter):
                if parameter.name == "_id":
                    return "(1 = 1)"
                return self.exists(TABLE_OF[parameter.kind], of_parameter(self, "x", parameter))
            case Composite(parameter, values):
                return either(
                    [self._test_composite(group, value) for group in parameter.components for value in values]
                )
            case Chain(parameter):
                named = _is_in("x.type, x.target", f"SELECT type, target FROM {self.link_table(criterion)}")
                refers = self.exists("reference_index", f"{of_parameter(self, 'x', parameter)} AND {named}")
                return either([refers, self._test_contained(criterion)]) if criterion.contained else refers
            case ReferredToBy(_, parameters):
                named = self.link_table(criterion)
                tests = [_is_in("v.type, v.id", f"SELECT type, target FROM {named}")]
                if any(parameter.canonical for parameter in parameters):
                    is_named = _is_in("x.code", f"SELECT target FROM {named}")
                    tests.append(self.exists("token_index", f"x.path = {CANONICAL_KEY} AND {is_named}"))
                return either(tests)
        if criterion.parameter.name == "_id":
            return self._has_id("v", criterion.values)
        return self.exists(*table_and_test(self, criterion))

    def _test_attachments(self, test: str) -> str:
        """Tests whether an attachment of `v` lies in a Binary that may be read, and that passes the test as `v`."""
        tests = [is_current("v"), test]
        if self._access:
            tests.append(reaches(self, self._access, "r", "Binary"))
        binaries = self.in_view("version", "v", "v.type = 'Binary' AND v.id = r.target")
        is_found = _exists(f"{binaries} WHERE {' AND '.join(tests)}")
        attached = f"+r.path = {ATTACHMENT_KEY} AND {is_found}"
        return _exists(self.dialect.rows("reference_index", "r", "r.row_id = v.row_id", attached))

    def _test_by_following(self, criterion: Criterion) -> str:
        """Is like `test`, but follows the references of `v` where the other end's matches would span the
        population."""
        match criterion:
            case ReferredToBy(source, (parameter,)) if _can_follow(parameter, [source]):
                target = self.dialect.compare("r.target", "=", ["v.id"])
                key = f"{of_parameter(self, 'r', parameter)} AND {target} AND r.type = v.type"
                meets = self.dialect.rows("version", "v", "v.row_id = r.row_id", self._test_branches([source]))
                return _exists(f"{self.in_view('reference_index', 'r', key)} WHERE {_exists(meets)}")
            case Chain(parameter, branches) if _can_follow(parameter, branches):
                targets = self.in_view("version", "v", "v.type = r.type AND v.id = r.target")
                target_matches = _exists(f"{targets} WHERE {self._test_branches(branches)}")
                test = f"{of_parameter(self, 'r', parameter)} AND {target_matches}"
                refers = _exists(self.dialect.rows("reference_index", "r", "r.row_id = v.row_id", test))
                return either([refers, self._test_contained(criterion)]) if criterion.contained else refers
        return self.test(criterion)

    def _test_branches(self, branches: Sequence[Branch]) -> str:
        ways = []
        for branch in branches:
            tests = [f"v.type = {self.bind(branch.type)}", *map(self.test, branch.criteria)]
            ways.append(f"({' AND '.join(tests)})")
        return f"{is_current('v')} AND {either(ways)}"

    def _test_contained(self, chain: Chain) -> str:
        marked = f"x.path IN ({_contained_keys(chain.parameter)}) AND x.code = "
        ways = [
            f"({self.exists('token_index', marked + self.bind(branch.type))} AND {self.test(branch.criteria[0])})"
            for branch in chain.contained
        ]
        return either(ways)

    def _has_id(self, row: str, values: Sequence[Value]) -> str:
        return self.one_of(f"{row}.id", ids_among(values))

    def _test_composite(self, components: Sequence[Parameter], values: Sequence[Value]) -> str:
        """A composite holds within one list item: the systolic's code, with the systolic's value."""
        joins = ""
        tests = []
        anchor = None
        for position, (component, value) in enumerate(zip(components, values, strict=True)):
            row = f"c{position}"
            if position:
                joins += self.dialect.join(TABLE_OF[component.kind], row, f"{row}.row_id = v.row_id")
            tests += [of_parameter(self, row, component), has_value(self, row, component, [value])]
            if component.same_item:
                anchor = anchor or row
                tests.append(f"{row}.item = {anchor}.item")
        rows = self.dialect.rows(TABLE_OF[components[0].kind], "c0", "c0.row_id = v.row_id", " AND ".join(tests), joins)
        return _exists(rows)

    def link_table(self, criterion: Chain | ReferredToBy) -> str:
        """Names a table of the (type, target) that a reference must have, or that the source's references have."""
        if criterion.links is not None:
            links = self._unpacked(criterion.links, ["text", "text"])
            return self.table(f"SELECT DISTINCT c0 AS type, c1 AS target FROM ({links}) given")
        # A chain and its twin for contained resources share their branches, and so their table.
        key = id(criterion.branches) if isinstance(criterion, Chain) else id(criterion)
        if key in self._link_tables:
            return self._link_tables[key]
        if isinstance(criterion, Chain):
            matches = self.table(self.matches(criterion.branches))
            select = f"SELECT DISTINCT type, id AS target FROM {matches}"
            if criterion.parameter.canonical:
                rows = self.dialect.join("token_index", "x", "x.row_id = m.row_id")
                select += f" UNION SELECT '', x.code FROM {matches} m{rows} WHERE x.path = {CANONICAL_KEY}"
        else:
            matches = self.table(self.matches([criterion.source]))
            rows = self.dialect.join("reference_index", "x", "x.row_id = m.row_id")
            through = self._through(criterion.parameters)
            if criterion.skips_versioned:
                through += " AND x.version = ''"
            select = f"SELECT DISTINCT x.type, x.target FROM {matches} m{rows} WHERE {through}"
        return self._link_tables.setdefault(key, self.table(select))

    def _through(self, parameters: Sequence[Parameter]) -> str:
        """Tests that the row `x` is a reference of one of the parameters. With no parameters, any reference will do."""
        if not parameters:
            return "1 = 1"
        if len(parameters) == 1:
            return of_parameter(self, "x", parameters[0])
        return either([f"({of_parameter(self, 'x', parameter)})" for parameter in parameters])

    def sort_key(self, sort: Sort) -> str:
        parameter = sort.parameter
        if parameter.name == "_id":
            return "v.id"
        column = _SORTED_BY.get(parameter.kind, "low")
        test = of_parameter(self, "x", parameter)
        if column != "low":
            whole_text = "exact" if column == "folded" else column
            test += f" AND x.{whole_text} <> ''"
        value = date_bounds(self, "x", parameter, sort.zone)[0] if parameter.kind == "date" else f"x.{column}"

        def first_of(test: str) -> str:
            rows = self.dialect.rows(TABLE_OF[parameter.kind], "x", "x.row_id = v.row_id", test)
            return f"(SELECT {'max' if sort.descending else 'min'}({value}) FROM {rows})"

        if parameter.kind == "quantity":  # 3200 g comes before 4 kg
            return f"coalesce({first_of(f'{test} AND x.system = {self.bind(BASE_UNITS)}')}, {first_of(test)})"
        return first_of(test)


def _can_follow(parameter: Parameter, other_end: Sequence[Branch]) -> bool:
    is_plain = len(parameter.keys) == 1 and not parameter.canonical
    return is_plain and 0 < len(other_end) <= _FOLLOWED_TYPES and all(map(is_broad, other_end))


def _finite(key: object) -> object:
    """JSON has no infinity, which is the open side of a range."""
    return max(-_LARGEST, min(key, _LARGEST)) if isinstance(key, float) else key


def _exists(rows: str) -> str:
    return f"EXISTS (SELECT 1 FROM {rows})"


def _contained_keys(parameter: Parameter) -> str:
    return numbers({path.contained_key for path in parameter.paths})


def _is_in(columns: str, select: str) -> str:
    """IS TRUE keeps it a test against one set, which neither database then makes into a join."""
    return f"((({columns}) IN ({select})) IS TRUE)"


def _bounds_on_one_date(criterion: HasValue, branch: Branch) -> list[HasValue]:
    """Two bounds narrow one scan only if one value must meet both, which is so where the element cannot repeat."""
    parameter = criterion.parameter
    single = len(parameter.keys) == 1 and all(
        (len(path.steps) == 1 or path.steps[0] == "meta") and not path.element.many for path in parameter.paths
    )
    others = branch.criteria if single else ()
    return [criterion, *(other for other in others if isinstance(other, HasValue) and other.parameter is parameter)]
