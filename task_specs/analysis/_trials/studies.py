"""Studies in prose. The shape of one is drawn first, and only then which of its criteria the patient fails."""

from typing import Any, NamedTuple

from fhir_sandbox import Chart

from .patient import WORDING
from .statements import Statement, statements_about


class Slot(NamedTuple):
    kinds: tuple[str, ...]
    required: float  # the chance that a study wants the statement to be true, and not false


_TOPIC = Slot(("diagnosis",), 1)
_AGE = Slot(("older", "younger", "aged"), 1)
_OTHERS = (
    Slot(("female", "male"), 1),
    Slot(("new-diagnosis", "old-diagnosis"), 0.6),
    Slot(("allergy",), 0),
    Slot(("procedure",), 0.4),
    Slot(("illness",), 0),
    Slot(("tested",), 1),
    Slot(("between",), 1),
    *[Slot(("diagnosis",), 0.15), Slot(("drug",), 0.35), Slot(("above", "below"), 0.5)] * 2,
)
_MISLEADING_WEIGHT = 4


class Registry:
    def __init__(self, chart: Chart, misleading: set[str]) -> None:
        self.hospital = chart.hospital
        self.random = chart.hospital.random
        self.wording = self.hospital.entries(WORDING)
        self.pools: dict[tuple[Slot, bool], list[Statement]] = {}
        for statement in statements_about(chart):
            weight = 1 if misleading.isdisjoint(statement.subjects) else _MISLEADING_WEIGHT
            for slot in dict.fromkeys((_TOPIC, _AGE, *_OTHERS)):
                if statement.kind in slot.kinds and (slot != _TOPIC or len(statement.subjects) == 1):
                    self.pools.setdefault((slot, statement.is_true), []).extend([statement] * weight)

    def add(self, failures: int) -> dict[str, Any]:
        """Adds a study of which the patient fails this many criteria. With one, it is still of their condition."""
        while not (criteria := self._criteria(failures)):
            pass
        topic = criteria[0][0]
        study = self.wording["study"]
        compound = f"{''.join(self.random.choices('BDFGKLMRTVXZ', k=2))}-{self.random.randint(100, 999)}"
        title = self.random.choice(study["titles"]).format(
            what=self.random.choice([compound, self.random.choice(study["interventions"])]), topic=self._name(topic)
        )
        return self.hospital.add(
            "ResearchStudy",
            self.hospital.ago(24, 24 * 500),
            title=_sentence(title),
            status="active",
            condition=[self.hospital.concept("conditions", topic.subjects[0])],
            description=self._prose(criteria),
        )

    def _criteria(self, failures: int) -> list[tuple[Statement, bool]]:
        """Returns each criterion with whether it is required, or none if the chart cannot fill a slot."""
        slots = [_TOPIC, _AGE, *self.random.sample(_OTHERS, self.random.randint(5, 8))]
        failed = self.random.sample(range(1, len(slots)), failures)
        if failures > 1 and self.random.random() < 0.8:
            failed[0] = 0
        criteria = []
        used = set[str]()
        for place, slot in enumerate(slots):
            is_required = self.random.random() < slot.required
            pool = self.pools.get((slot, is_required != (place in failed)), ())
            # No subject comes twice, so that a study cannot contradict itself.
            free = [candidate for candidate in pool if used.isdisjoint(candidate.subjects)]
            if not free:
                return []
            statement = self.random.choice(free)
            used.update(statement.subjects)
            criteria.append((statement, is_required))
        return criteria

    def _prose(self, criteria: list[tuple[Statement, bool]]) -> str:
        included = list[str]()
        excluded = list[str]()
        for statement, is_required in criteria:
            opposite = f"no-{statement.kind}"
            can_negate = opposite in self.wording["criteria"] and len(statement.subjects) == 1
            is_negated = not is_required and can_negate and self.random.random() < 0.25
            template = self.random.choice(self.wording["criteria"][opposite if is_negated else statement.kind])
            line = _sentence(template.format(*statement.limits, it=self._name(statement)))
            (included if is_required or is_negated else excluded).append(line)
        headings = self.random.choice(self.wording["study"]["headings"])
        is_numbered = self.random.random() < 0.5
        return "\n\n".join(
            f"{heading}:\n"
            + "\n".join(f"{f'{number}.' if is_numbered else '-'} {line}" for number, line in enumerate(lines, 1))
            for heading, lines in zip(headings, (included, excluded), strict=True)
            if lines
        )

    def _name(self, statement: Statement) -> str:
        entries = [self.wording[statement.section][subject] for subject in statement.subjects]
        return " or ".join(
            self.random.choice(entry if isinstance(entry, list) else entry["words"]) for entry in entries
        )


def _sentence(text: str) -> str:
    """Starts the text with a capital, except in a word such as eGFR."""
    return text if text[1].isupper() else text[0].upper() + text[1:]
