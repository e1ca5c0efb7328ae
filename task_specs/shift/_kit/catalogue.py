"""What can be prescribed, ordered and sent to a patient, and the handbook's pages that list it."""

import re
from collections.abc import Iterator

from fhir_sandbox import Hospital

from ...ehr._fhir import SYSTEMS, Drug, Spec

_BLANK = re.compile(r"<([a-z ]+)>")
_ORDERABLE_FILES = ("panels", "measurements", "procedures", "services")
_NOT_ORDERABLE = ("check-up", "follow-up", "problem", "admission", "outreach")
_SYSTEM_TITLES = {url: title for title, url in SYSTEMS.items()}


class Catalogue:
    """The bundled catalogues, and a chapter's own drugs.yaml, orders.yaml and messages.yaml."""

    def __init__(self, hospital: Hospital, chapter: str) -> None:
        self._hospital = hospital
        self._drug_files = dict(self._files_by_name("medications", f"shift/{chapter}/drugs"))
        self._order_files = dict(self._files_by_name(*_ORDERABLE_FILES, f"shift/{chapter}/orders"))
        self._messages = hospital.entries(f"shift/{chapter}/messages")

    def drug_facts(self, name: str) -> Spec:
        return self._hospital.catalogue(self._drug_files[name], name)

    def drug_concept(self, name: str) -> Spec:
        return self._hospital.concept(self._drug_files[name], name)

    def drug(self, name: str) -> Drug:
        """Returns the usual order for a drug. Use `_replace` for another dose."""
        return Drug.usual(self._hospital, name, self._drug_files[name])

    def order_concept(self, name: str) -> Spec:
        return self._hospital.concept(self._order_files[name], name)

    def order_code(self, name: str) -> str:
        return self._hospital.code(self._order_files[name], name)

    def message(self, name: str, **blanks: object) -> str:
        """Returns a standard message. The blank `<daily dose>` is filled from `daily_dose`."""
        return fill_blanks(self._messages[name]["text"], blanks)

    def wordings(self) -> list[str]:
        return [message["text"] for message in self._messages.values()]

    def gists(self) -> dict[str, str]:
        """Returns, for each standard message, the words that no other has and that it must keep."""
        return {name: message["gist"] for name, message in self._messages.items()}

    def formulary_page(self) -> str:
        rows = [self._row(file, name) for name, file in self._drug_files.items()]
        return _table("Drug", rows)

    def orders_page(self) -> str:
        rows = [self._row(file, name) for name, file in self._order_files.items() if self._is_orderable(file, name)]
        return _table("Test, procedure or referral", rows)

    def messages_page(self) -> str:
        return "\n".join(f"## {message['title']}\n\n{message['text']}\n" for message in self._messages.values())

    def _files_by_name(self, *files: str) -> Iterator[tuple[str, str]]:
        for file in files:
            for name in self._hospital.entries(file):
                yield name, file

    def _is_orderable(self, file: str, name: str) -> bool:
        facts = self._hospital.catalogue(file, name)
        return name not in _NOT_ORDERABLE and facts.get("category", "laboratory") == "laboratory"

    def _row(self, file: str, name: str) -> str:
        system, _, code = self._hospital.code(file, name).partition("|")
        return f"| {self._hospital.catalogue(file, name)['name']} | {_SYSTEM_TITLES[system]} | {code} |"


def fill_blanks(text: str, blanks: Spec) -> str:
    return _BLANK.sub(lambda blank: str(blanks[blank[1].replace(" ", "_")]), text)


def _table(heading: str, rows: list[str]) -> str:
    systems = ", ".join(f"{title} is {url}" for title, url in SYSTEMS.items() if any(title in row for row in rows))
    lines = [f"The systems are these: {systems} .", "", f"| {heading} | System | Code |", "|---|---|---|"]
    return "\n".join([*lines, *sorted(rows, key=str.lower), ""])
