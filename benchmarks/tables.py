"""What a part reports, as Markdown and as JSON."""

from dataclasses import asdict, dataclass, field

from benchmarks.client import Json
from benchmarks.judging import Comparison
from benchmarks.timing import Samples

_COLUMNS = ("Work", "Median", "p99", "n", "Ratio", "Target", "Result")


@dataclass(frozen=True)
class Row:
    work: str
    value: float  # the median, or the one figure that there is
    unit: str
    p99: float | None = None
    n: int = 1
    comparisons: tuple[Comparison, ...] = ()


@dataclass
class Table:
    title: str
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    series: dict[str, list[float]] = field(default_factory=dict)  # columns of a second table

    def timed(self, work: str, samples: Samples, *comparisons: Comparison) -> None:
        self.rows.append(Row(work, samples.median * 1e3, "ms", samples.p99 * 1e3, len(samples.seconds), comparisons))

    def figure(self, work: str, value: float, unit: str, *comparisons: Comparison) -> None:
        self.rows.append(Row(work, value, unit, comparisons=comparisons))

    def json(self) -> Json:
        written = asdict(self)
        for row, own in zip(self.rows, written["rows"], strict=True):
            own["comparisons"] = [asdict(each) | {"outcome": each.outcome} for each in row.comparisons]
        return written

    def markdown(self) -> str:
        blocks = [f"## {self.title}"]
        if self.rows:
            blocks.append(_grid(list(_COLUMNS), [line for row in self.rows for line in _lines(row)]))
        if self.series:
            lines = [[_number(each) for each in line] for line in zip(*self.series.values(), strict=True)]
            blocks.append(_grid(list(self.series), lines))
        return "\n\n".join(blocks + self.notes)


def _lines(row: Row) -> list[list[str]]:
    """A line for each comparison, with the figures on the first."""
    p99, n = ("", "") if row.p99 is None else (f"{_number(row.p99)} {row.unit}", f"{row.n:,}")
    head = [row.work, f"{_number(row.value)} {row.unit}", p99, n]
    tails = [_cells(each) for each in row.comparisons] or [["", "", ""]]
    return [(head if position == 0 else [""] * len(head)) + tail for position, tail in enumerate(tails)]


def _cells(comparison: Comparison) -> list[str]:
    figure = "?" if comparison.figure is None else _number(comparison.figure)
    target = f"{comparison.relation} {comparison.bound:g}" if comparison.relation else ""
    return [f"{figure} {comparison.unit}", target, comparison.outcome or ""]


def _grid(columns: list[str], lines: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in [columns, ["---"] * len(columns), *lines])


def _number(value: float) -> str:
    if isinstance(value, int) or abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.{1 if abs(value) >= 10 else 2 if abs(value) >= 1 else 3}f}"
