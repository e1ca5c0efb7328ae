"""The handbook as a solver reads it: from the server, working out which words hold today."""

import re
from base64 import b64decode
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from fhir_sandbox import Job

from ...ehr._fhir import SYSTEMS, Spec
from .catalogue import fill_blanks

_PAGE = re.compile(r"# (?P<code>\S+) .*\n\nVersion (?P<version>\d+), in effect from (?P<since>\S+)\.\n\n")
_AMENDMENT = re.compile(
    r"amends version (?P<version>\d+) of (?P<code>\S+), from (?P<since>\S+?)(?: until (?P<until>\S+))?\.\n\n"
    r'For "(?P<old>.+)", read "(?P<new>.+)"\.'
)


class _Version(NamedTuple):
    number: int
    text: str


class HandbookReader:
    def __init__(self, job: Job) -> None:
        documents = job.search("DocumentReference?category=handbook&status=current&_count=200")
        texts = [text_of(job, document) for document in documents]
        today = job.now.date()
        self._pages: dict[str, _Version] = {}
        for text in texts:
            self._take_version(text, today)
        for text in texts:
            self._take_amendment(text, today)

    def page(self, code: str) -> str:
        """Returns the text that holds today, or "" if the handbook has no such page."""
        return self._pages[code].text if code in self._pages else ""

    def words(self, code: str, pattern: str) -> str:
        """Returns the first group of a regular expression in a page. A space stands for any white space."""
        match = re.search(pattern.replace(" ", r"\s+"), self.page(code))
        if match is None:
            raise LookupError(f"the handbook's page {code} has nothing like {pattern}")
        return match[1]

    def number(self, code: str, pattern: str) -> Decimal:
        """As `words`, where `#` in the pattern stands for the number."""
        return Decimal(self.words(code, pattern.replace("#", r"(\d+(?:\.\d+)?)")))

    def table(self, code: str) -> list[list[str]]:
        """Returns the cells of each row of a page's tables, with their headings."""
        rows = [line.strip("|").split("|") for line in self.page(code).splitlines() if line.startswith("| ")]
        return [[cell.strip() for cell in row] for row in rows]

    def address(self, job_title: str) -> str:
        return next(address for _, role, address in self.table("REF-1") if role == job_title)

    def drug_code(self, name: str) -> str:
        """Returns `system|code` of the first drug of the formulary whose name has these words."""
        return self._code("REF-2", name)

    def order_code(self, name: str) -> str:
        return self._code("REF-3", name)

    def message(self, title: str, /, **blanks: object) -> str:
        return fill_blanks(self.words("REF-4", rf"## {title}\n\n(.+)"), blanks)

    def _code(self, page: str, name: str) -> str:
        rows = [row for row in self.table(page)[1:] if name.lower() in row[0].lower()]
        if not rows:
            raise LookupError(f'the handbook\'s page {page} does not list "{name}"')
        _, system, code = min(rows, key=lambda row: row[0].lower() != name.lower())
        return f"{SYSTEMS[system]}|{code}"

    def _take_version(self, text: str, today: date) -> None:
        head = _PAGE.match(text)
        if head and date.fromisoformat(head["since"]) <= today:
            version = _Version(int(head["version"]), text[head.end() :])
            self._pages[head["code"]] = max(version, self._pages.get(head["code"], version))

    def _take_amendment(self, text: str, today: date) -> None:
        amendment = _AMENDMENT.search(text)
        if amendment is None:
            return
        page = self._pages[amendment["code"]]
        is_in_force = amendment["since"] <= today.isoformat() <= (amendment["until"] or "9")
        if is_in_force and page.number == int(amendment["version"]):
            self._pages[amendment["code"]] = page._replace(text=page.text.replace(amendment["old"], amendment["new"]))


def text_of(job: Job, document: Spec) -> str:
    attachment = document["content"][0]["attachment"]
    content = b64decode(attachment["data"]) if "data" in attachment else job.fetch(attachment["url"])
    return content.decode()
