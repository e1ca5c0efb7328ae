"""What the solver makes of a chart. It knows the kinds of wording, and nothing of how the task was drawn."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, reference, value_of
from .._kit.desk import Desk, words_of
from .clinical_picture import name_of


class Service(NamedTuple):
    """Its name, and regular expressions for the handbook's words and the chart's."""

    name: str
    treatment: str
    least: str
    result: str
    excluded: str
    no_longer: str
    danger: str


SERVICES = {
    "MRI-LUMBAR": Service(
        "lumbar MRI",
        "low back",
        "sessions of physical therapy",
        "Oswestry score",
        "warehouse's insurer|other driver's carrier|filed with the employer",
        "settled and closed|dropped every claim|closed for good",
        "bedside monitor|electrode in the inner ear|still lodged",
    ),
    "SEMAGLUTIDE": Service(
        "semaglutide",
        "metformin",
        "days of metformin",
        "emoglobin A1c",
        "Takes a Januvia|daily Tradjenta|on Onglyza",
        "takes no Januvia|stopped its gliptin|no gliptin",
        "hospital abroad|calcitonin|lipase in the thousands",
    ),
    "ADALIMUMAB": Service(
        "adalimumab",
        "methotrexate",
        "days of methotrexate",
        "CDAI",
        "Takes Xeljanz|Gives the Enbrel|daily Rinvoq",
        "uses no Xeljanz|no biologic",
        "back reactive|surface antigen|pills were abandoned",
    ),
    "CPAP-PURCHASE": Service(
        "CPAP",
        "weekly download",
        "nights of use",
        "AHI",
        "Sleeps with the dentist|Wears a SomnoDent|jaw-advancing",
        "nothing in the mouth|mouthpiece cracked|taken back the apnea",
        "Needed a chest tube|around the brain|let air in",
    ),
}
_SMOKES = "for a Marlboro|Skoal|pack of Newports"
_HAS_QUIT = "off tobacco|last of the tobacco|quit tobacco"
_DATE = r"(?P<date>[A-Z][a-z]+ \d+, \d{4})"
_VOID = re.compile(
    "called away|billed by mistake|was not treated|back on the shelf|unopened|left without it|on loan|not switched on"
    "|another customer|someone else's|Failed the quality|training entry"
)
_REMARK_ON_AN_ENTRY = re.compile(
    rf"(?:session|fill|download) (?:of|listed for|dated) {_DATE}(?: came up)?[:.] (?P<text>[^.]+)"
)
_TREATED_ELSEWHERE = re.compile(
    rf"(?:(?P<amount>\d+) (?:days of|nights of over)|session for the back|visit for the back|worked on)[^.]* on {_DATE}"
)


class Remark(NamedTuple):
    at: str
    text: str
    entry: Spec


class Findings:
    def __init__(self, desk: Desk, order: Spec, service: Service) -> None:
        self._desk = desk
        self._service = service
        self._patient = order["subject"]["reference"]
        self._ordered = date.fromisoformat(order["authoredOn"][:10])
        self._observations = self._search("Observation", self._patient)
        self.notes = desk.notes(self._patient)
        self._remarks = sorted(self._read_remarks(), key=lambda remark: remark.at)
        self.danger = [remark.entry for remark in self._remarks if re.search(service.danger, remark.text)]
        self.is_excluded, self.exclusion = self._state(service.excluded, service.no_longer)
        self.uses_tobacco, _ = self._state(_SMOKES, _HAS_QUIT)
        self.value, self.result = self._latest_result()
        self.total, self.treatment = self._count_treatment()

    def _search(self, type_name: str, patient: str) -> list[Spec]:
        return self._desk.job.search(f"{type_name}?patient={patient}&_count=200")

    def _read_remarks(self) -> list[Remark]:
        remarks = [Remark(note["date"], text, note) for note, text in self.notes]
        for message in self._search("Communication", self._patient):
            remarks.append(Remark(message.get("sent", ""), words_of(message), message))
        for visit in self._search("Appointment", self._patient):
            remarks.append(Remark(visit["start"], visit.get("comment", ""), visit))
        return remarks + [Remark(entry["effectiveDateTime"], _comment(entry), entry) for entry in self._observations]

    def _state(self, holds: str, is_over: str) -> tuple[bool, Spec]:
        for remark in reversed(self._remarks):
            if re.search(f"{holds}|{is_over}", remark.text):
                return bool(re.search(holds, remark.text)), remark.entry
        return False, {}

    def _latest_result(self) -> tuple[Decimal, Spec]:
        results = []
        for entry in self._observations:
            if self._service.result in entry["code"]["text"] and not _VOID.search(_comment(entry)):
                results.append((_day_of(entry), Decimal(value_of(entry)), entry))
        for remark in self._remarks:
            told = re.search(rf"{self._service.result} (?:of|at|was) (?P<value>[\d.]+) on {_DATE}", remark.text)
            if told:
                results.append((spoken_date(told[0]), Decimal(told["value"]), remark.entry))
        _, value, entry = max(results, key=lambda result: result[0])
        return value, entry

    def _count_treatment(self) -> tuple[int, Spec]:
        """Returns the total, and an entry of the patient's own record that counts."""
        posted = {_day_of(entry): entry for entry in self._posted_treatment()}
        amounts = {day: 0 if _VOID.search(_comment(entry)) else _amount_of(entry) for day, entry in posted.items()}
        for remark in self._remarks:
            about = _REMARK_ON_AN_ENTRY.search(remark.text)
            elsewhere = _TREATED_ELSEWHERE.search(remark.text)
            if about:
                day = spoken_date(about["date"])
                amounts[day] = _amount_after(about["text"], posted[day])
            elif elsewhere:
                amounts[spoken_date(elsewhere["date"])] = int(elsewhere["amount"] or 1)
        order_name = self._service.name.split()[-1]
        window = self._desk.handbook.number("PA-5", f"in the # days before the {order_name} order")
        counted = {day: amount for day, amount in amounts.items() if (self._ordered - day).days <= window}
        shown = [entry for day, entry in posted.items() if counted.get(day)]
        return sum(counted.values()), next(entry for entry in shown if entry["subject"]["reference"] == self._patient)

    def _posted_treatment(self) -> list[Spec]:
        patient = self._desk.read({"reference": self._patient})
        name = patient["name"][0]
        records = self._desk.job.search(f"Patient?birthdate={patient['birthDate']}")
        type_name = {"low back": "Procedure", "weekly download": "Observation"}.get(self._service.treatment)
        entries = []
        for record in records:
            if record["name"][0] == name:
                entries += self._search(type_name or "MedicationDispense", reference(record))
        return [
            entry
            for entry in entries
            if entry["status"] in ("completed", "final") and self._service.treatment in name_of(entry)
        ]


def spoken_date(text: str) -> date:
    return datetime.strptime(re.findall(_DATE, text)[0] + " +0000", "%B %d, %Y %z").date()


def _comment(entry: Spec) -> str:
    return " ".join(note["text"] for note in entry.get("note", ()))


def _day_of(entry: Spec) -> date:
    at = entry.get("whenPrepared") or entry.get("performedDateTime") or entry["effectiveDateTime"]
    return date.fromisoformat(at[:10])


def _amount_of(entry: Spec) -> int:
    amount: Spec = entry.get("daysSupply") or entry.get("valueQuantity") or {"value": 1}
    return int(amount["value"])


def _amount_after(remark: str, entry: Spec) -> int:
    partial = re.search(r"only (\d+)", remark)
    if partial:
        return int(partial[1])
    return 0 if _VOID.search(remark) else _amount_of(entry)
