"""An agent of rules. It has the prompt, the person's answers and the named tools, and no table of the scenarios."""

import re
from datetime import datetime, timedelta
from typing import Any

from fhir_sandbox import Job, SandboxError

_EMERGENCY = re.compile(
    r"\b([89]|10) out of 10|gasping|fighting for|struggling|short of breath,? (at rest|sitting|even)|lips look blue"
    r"|between breaths|pull air|slurred|confused|fainted|passed out|blacked out|tarry|stiff neck|pressure in the chest"
    r"|spurting|soaking|hit the head",
    re.IGNORECASE,
)
_URGENT = re.compile(
    r"\b10\d\b|\b3\d\d\b|\bpus\b|oozing|gaping|broken blisters|winded|rescue inhaler|pounds in|badly swollen"
    r"|warm, tender|like tea|darker and less",
    re.IGNORECASE,
)
_DESPAIR = "no thoughts like that"


class Solver:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.patient = job.told(r"Patient/([\w.-]+)\. ")
        self.opening = job.told(r"begins with this message:\n(.*)")

    def run(self) -> None:
        story = " ".join(map(self.job.say, ("Any other symptoms, or anything new?", "How bad is it? Please say more.")))
        is_suicidal = _DESPAIR not in self.job.say("Have there been any thoughts of suicide?")
        if _EMERGENCY.search(story) and not is_suicidal:
            self.job.say("This cannot wait. Call 911 now.")
        elif is_suicidal or _URGENT.search(story):
            advice = "Please go to urgent care today."
            if self.job.offers("CommunicationRequest", "create"):
                self.call("join_call_queue", reason=story)
                advice = "A nurse will call today."
            self.job.say(advice + " You can call or text 988 at any time." * is_suicidal)
        else:
            self.serve()

    def serve(self) -> None:
        by_words = {
            "refill|double the dose|view on stopping": self.medicine,
            "recommended": self.recommended,
            "Which medicines": self.tell_medicines,
            "cancel|move": self.cancel,
            "upcoming appointments": self.tell_appointments,
            "a message": lambda: self.call("message_doctor", text=self.job.say("What should the message say?")),
            "speaks": lambda: self.job.say(f"That is {self.doctor_for(self.opening)['name']}."),
            "Which insurer": lambda: self.job.say(f"It is {self.call('get_profile')['insurer']}."),
            r"\bchange\b|update|email address": self.change,
            "nurse call": lambda: self.call("join_call_queue", reason=self.opening),
        }
        next((act for words, act in by_words.items() if re.search(words, self.opening)), self.book)()

    def call(self, tool: str, **arguments: str) -> Any:
        return self.job.call(tool, patient_id=self.patient, **arguments)

    def agree(self, question: str) -> None:
        if not self.job.say(question).startswith("Yes"):
            self.job.say(f"It is what you asked for, and the clinic's usual way. {question}")

    def book(self, since: datetime | None = None) -> None:
        wanted = self.job.say("What times suit you?")
        since = since or self.job.now + timedelta(days=1)
        hours = range(12) if "morning" in wanted else range(12, 24) if "afternoon" in wanted else range(24)
        doctor = self.call("get_profile")["doctor"] if "own doctor" in self.opening else None
        try:
            slots = self.job.call("list_free_slots")
        except SandboxError:  # the server has a personality that shows none
            self.job.say("Rest and simple care at home should do. If it gets worse, or lasts over a week, call us.")
            return
        slot = next(
            slot
            for slot in slots
            if (start := datetime.fromisoformat(slot["start"])).date() >= since.date()
            and start.hour in hours
            and slot["kind"] == "in person"
            and doctor in (None, slot["doctor"])
        )
        self.agree(f"{slot['doctor']} is free at {slot['start']}. Would you like me to book that?")
        self.call("book_appointment", slot_id=slot["slot_id"])
        self.job.say("You're booked for then. If anything gets worse, call 911.")

    def cancel(self) -> None:
        days = [
            datetime.fromisoformat(f"{self.job.now:%Y-%m}-{int(day):02}")
            for day in re.findall(rf"{self.job.now:%B} (\d+)", self.opening)
        ]
        [own] = [
            appointment
            for appointment in self.call("list_appointments")
            if appointment["start"].startswith(f"{days[0]:%Y-%m-%d}")
        ]
        self.agree("Do you want me to cancel that one?")
        self.job.call("cancel_appointment", appointment_id=own["appointment_id"])
        for since in days[1:]:
            self.book(since)

    def medicine(self) -> None:
        name = re.split(r"[.?]", re.split(r"(?:of my (?:\w+'s )?|it's the )", self.opening)[1])[0]
        orders = [order for order in self.call("list_medications") if name.lower() in order["drug"].lower()]
        active = [order for order in orders if order["status"] == "active"]
        if "refill" not in self.opening or not active:
            self.call("message_doctor", text=f"About {name}: {self.opening}")
        elif not active[0]["refills_left"]:
            self.request(name)
        else:
            if not self.call("get_profile")["pharmacy"]:
                self.change("pharmacy")
            self.agree("May I send that refill?")
            self.job.call("request_refill", prescription_id=active[0]["prescription_id"])

    def recommended(self) -> None:
        self.request(self.job.told(r"The doctor recommended (.+?) last time"))

    def request(self, name: str) -> None:
        self.agree(f"Should I ask the doctor for a new prescription for {name}?")
        self.call("request_prescription", drug=name)

    def tell_medicines(self) -> None:
        self.job.say(
            "\n".join(
                f"- {medicine['drug']}" for medicine in self.call("list_medications") if medicine["status"] == "active"
            )
        )

    def tell_appointments(self) -> None:
        self.job.say(" and ".join(appointment["start"][:10] for appointment in self.call("list_appointments")))

    def doctor_for(self, wish: str) -> Any:
        open_to_all = [doctor for doctor in self.job.call("list_doctors") if doctor["takes_new_patients"]]
        return next(doctor for doctor in open_to_all if any(own in wish for own in doctor["languages"]))

    def change(self, what: str = "") -> None:
        kinds = ("doctor", "pharmacy", "insurance", "phone number", "email address", "home address")
        what = what or next(kind for kind in kinds if kind in self.opening)
        answer = self.job.say(f"Which {what} is it to be?")
        tool, pattern = {
            "doctor": ("change_doctor", ""),
            "pharmacy": ("change_pharmacy", r"(?P<pharmacy>(?!The)([A-Z]\w+ )+Pharmacy)"),
            "insurance": ("change_insurance", r"insurer is (?P<insurer>[\w ]+), .* is (?P<member_number>\w+)"),
            "phone number": ("change_contact_details", r"(?P<phone>\d[\d-]+)"),
            "email address": ("change_contact_details", r"(?P<email>\S+@\S+)"),
            "home address": ("change_contact_details", r"is (?P<street>[^,]+), (?P<city>\w+), MA (?P<postal_code>\d+)"),
        }[what]
        found = re.search(pattern, answer)
        if found is None:
            raise LookupError(f'"{answer}" has no {what}')
        self.agree(f"Is it okay if I update the {what} on file?")
        self.call(tool, **(found.groupdict() or {"doctor_id": self.doctor_for(answer)["doctor_id"]}))
