"""A note as it is being written: sections of sentences, which its author's style sets out as text or as HTML."""

from dataclasses import dataclass, field
from datetime import datetime
from html import escape

from fhir_sandbox.tasks.population.lived_in.writing.authors import Author
from fhir_sandbox.tasks.population.lived_in.writing.entries import Problem, Visit
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact
from fhir_sandbox.tasks.population.lived_in.writing.record import Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import capitalized

_SET_APART = ("vitals", "exam", "results", "imaging")  # each starts a line, even under a shared heading


@dataclass
class Note:
    record: Record
    kind: str  # a key of documents.yaml
    author: Author
    at: datetime  # when it is signed
    visit: Visit | None
    is_routine: bool = False  # a style's `omits` applies
    is_signed: bool = True
    title: str | None = None
    sections: dict[str, list[str]] = field(default_factory=dict)
    facts: list[tuple[Fact, str]] = field(default_factory=list)  # each with its quote

    def __post_init__(self) -> None:
        self.style = self.author.style
        self._is_first = True  # no sentence has begun with the patient yet, in this part

    def say(self, lines: str, /, **slots: object) -> str:
        """Returns one of the lines in the author's voice, with its slots filled."""
        voice = self.author.voice
        line = self.record.picker.pick(lines)
        worded = voice.reword(line, self._is_first)
        self._is_first = self._is_first and not line.startswith("{He}")
        filling = self.record.pronouns
        if slots:
            filling = filling | {name: voice.shorten(str(value)) for name, value in slots.items()}
        return capitalized(worded.format_map(filling))

    def phrase(self, name: str, /, **slots: object) -> str:
        """Says an entry of phrases.yaml."""
        return self.say(self.record.data("phrases")[name], **slots)

    def day(self, at: datetime) -> str:
        if self.style.get("prose"):
            return f"{at:%B} {at.day}, {at.year}"
        if self.style.get("abbreviations"):
            return f"{at.month}/{at.day}/{at.year % 100:02}"
        return f"{at.month:02}/{at.day:02}/{at.year}"

    def wants(self, section: str) -> bool:
        return not (self.is_routine and section in self.style.get("omits", ()))

    def add(self, section: str, *sentences: str) -> None:
        self.sections.setdefault(section, []).extend(filter(None, sentences))

    def state(self, section: str, fact: Fact, quote: str) -> None:
        self.add(section, quote)
        self.facts.append((fact, quote))

    def assess(self, title: str, assessment: list[str], steps: list[str], problem: Problem | None = None) -> None:
        """Adds a numbered problem to the assessment and plan."""
        entries = self.sections.setdefault("assessment", [])
        steps = list(filter(None, steps))
        layout = self.style["problem"]
        if not any(assessment):
            layout = self.style["plan_alone"]
        elif not steps:
            layout = layout.partition("{assessment}")[0] + "{assessment}"
        entry = layout.format(
            number=1 + sum(entry.startswith("\n") for entry in entries),
            title=capitalized(self.author.voice.shorten(title)),
            code=f" ({problem.icd10})" if problem and problem.icd10 else "",
            assessment=" ".join(filter(None, assessment)),
            steps="".join(map(self.style["step"].format, steps)),
        )
        entries.append(entry)
        self._is_first = True

    def text(self) -> str:
        blocks = [self._banner()]
        for heading, text in self._blocks():
            if heading:
                text = self.style["heading"].format(heading=heading, text=text)
            blocks.append(text.replace(" \n", "\n").replace("\n\n", "\n").strip("\n"))
        return "\n\n".join([*filter(None, blocks), *self._ending()]) + "\n"

    def html(self) -> str:
        parts = [_paragraph(self._banner())]
        for heading, text in self._blocks():
            if heading:
                parts.append(f"<h3>{escape(heading)}</h3>")
            parts.append(_paragraph(text))
        parts += map(_paragraph, self._ending())
        head = f'<head><meta charset="utf-8"><title>{escape(self.name)}</title></head>'
        return f"<!DOCTYPE html>\n<html>{head}<body>\n" + "\n".join(parts) + "\n</body></html>\n"

    @property
    def name(self) -> str:
        return self.title or str(self.record.data("documents")[self.kind]["title"])

    def _banner(self) -> str:
        chart = self.record.chart
        is_one_visit = self.visit and self.visit.setting == "office"
        served = self.day(self.visit.start if self.visit and is_one_visit else self.at)
        if self.style.get("pulls_in") or self.style.get("prose"):
            patient = f"Patient: {chart.name}   MRN: {chart.mrn}   DOB: {chart.born:%m/%d/%Y}"
            return f"{self.name.upper()}\n{patient}\nDate of service: {served}"
        return f"{self.name} {served}"

    def _ending(self) -> list[str]:
        addendum = " ".join(self.sections.get("addendum", ()))
        return [self._signature(), addendum] if addendum else [self._signature()]

    def _signature(self) -> str:
        if not self.is_signed:
            return f"Draft by {self.author.name}. Not yet signed."
        initials = "".join(word[0] for word in self.author.name.removeprefix("Dr. ").partition(",")[0].split())
        layout: str = self.style["signature"]
        return layout.format(name=self.author.name, initials=initials, date=self.day(self.at), time=f"{self.at:%H:%M}")

    def _blocks(self) -> list[tuple[str, str]]:
        """Returns each heading with its text."""
        styles = self.record.data("styles")
        blocks: list[tuple[str, str]] = []
        for section, usual_heading in styles["sections"].items():
            items = self.sections.get(section)
            if not items:
                continue
            heading = self.style.get("headings", {}).get(section, usual_heading)
            if self.style.get("capitals"):
                heading = heading.upper()
            text = self._joined(section, items, section in styles["lists"])
            if heading and blocks and blocks[-1][0] == heading:
                gap = "\n" if section in _SET_APART else " "
                text = blocks.pop()[1] + gap + text
            blocks.append((heading, text))
        return blocks

    def _joined(self, section: str, items: list[str], is_list: bool) -> str:
        bullet = self.style.get("bullet")
        if is_list and bullet:
            return "\n".join(bullet + item for item in items)
        if is_list:
            return capitalized("; ".join(items)).removesuffix(".") + "."
        if section == "assessment":
            return "".join(items)
        if section == "closing" or (bullet and section in ("exam", "imaging")):
            return "\n".join(items)
        return " ".join(items)


def _paragraph(text: str) -> str:
    return "<p>" + escape(text.strip("\n"), quote=False).replace("\n", "<br>\n") + "</p>"
