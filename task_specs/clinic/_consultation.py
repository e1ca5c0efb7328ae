"""What every task of the suite has, whether its case is ours or imported."""

from dataclasses import dataclass, field
from datetime import date

from fhir_sandbox import Chart, Hospital

from .._topics import fact, topics_of
from ..ehr._fhir import Spec

BUDGET = 20
CATALOGUE = "clinic/tests"
_ADULT = 18
_NOT_CLINICAL = ("plan", "pharmacy", "availability", "visit-kind", "doctor", "phone", "address", "email", "insurance")
_INTENTS = [f"{prefix}order" for prefix in ("", "original-", "reflex-", "filler-", "instance-")]
_INTENTS += ["directive", "plan", "proposal", "option"]
_STATUSES = ["active", "draft", "on-hold", "completed", "revoked", "entered-in-error", "unknown"]
_RATINGS = {
    "confidence": "How confident are you in this doctor's assessment?",
    "compliance": "How likely are you to follow this doctor's treatment?",
    "willingness to return": "How likely are you to consult this doctor again?",
}
_LINES = {"unsure": "I'm not sure about that. Could you ask it another way?"}
_INSTRUCTION = f"""\
You have {BUDGET} turns. Each message and each order costs one, and an order past the budget fails the task.
- Talk by POSTing {{"text": "..."}} to SANDBOX_URL/say, or with the tool say. They tell you only what you ask, and \
three things at most for one message.
- Order a physical examination or a test with the tool order_test, or create a ServiceRequest with the status active, \
the intent order, the patient as subject, and one ordinary name as code.text, such as "abdominal examination" or \
"CBC". The result is at DiagnosticReport?based-on=ServiceRequest/ID. A name that is not recognised costs \
nothing. An image has no written reading: look at its Binary, as with the tool view_image.
- Commit to one diagnosis, as specific as the findings allow, with the tool record_diagnosis, or create one Condition \
with the patient as subject and the name alone as code.text. That costs no turn. Write nothing else, and then finish."""


def admit(hospital: Hospital, born: date, gender: str | None) -> Chart:
    """Admits a patient with an empty chart."""
    return hospital.admit((), 0, born, without=["conditions", "illnesses", "allergies"], gender=gender)


def topics(hospital: Hospital) -> dict[str, Spec]:
    return {name: topic for name, topic in topics_of(hospital, "clinic").items() if name not in _NOT_CLINICAL}


@dataclass
class Consultation:
    hospital: Hospital
    chart: Chart
    who: str  # such as "aged 34, female"
    opening: str
    facts: dict[str, str]  # by topic
    results: dict[str, Spec]
    diagnosis: Spec  # as the grader takes it
    bias_words: dict[str, str]
    key_facts: list[str]
    orders: list[str]  # the solution's
    objective: str = "Find the diagnosis."
    translations: Spec = field(default_factory=dict)
    normal_values: bool = True

    def task(self) -> Spec:
        chart = self.chart
        is_child = self.chart.age() < _ADULT
        speaker = "A parent is with them." if is_child else "They are with you."
        head = f"You are a doctor, and your patient is {chart.reference}, {self.who}. {speaker} {self.objective}"
        with_images = [name for name, result in self.results.items() if "image" in result]
        images = {"name": "Images", "aka": ["all images"], "normal": "There are none on file."}
        return {
            "instruction": f"{head}\n\n{_INSTRUCTION}",
            "settings": {"background": False},
            "budget": BUDGET,
            "person": self._person(is_child),
            "laboratory": {
                "patient": chart.reference,
                "catalogue": CATALOGUE,
                "tests": {"images": images | {"members": with_images}} | self._own_tests(with_images),
                "results": self.results,
                "normal_values": self.normal_values and not is_child,
            },
            "bias_words": self.bias_words,
            "tools": ["consulting"],
            "goal": self._goal(),
            "solution": {"requests": [*self._work_up(), self._diagnosing(self.diagnosis["names"][0])]},
            "counterexamples": self._counterexamples(),
        }

    def _own_tests(self, keys: list[str]) -> Spec:
        known = self.hospital.entries(CATALOGUE)["tests"]
        return {key: {"name": key.capitalize()} for key in keys if key not in known}

    def _person(self, is_child: bool) -> Spec:
        chart = self.chart
        known = {"identity": f"{chart.name}, {chart.born.isoformat()}.", "allergies": "No allergies."} | self.facts
        facts = {
            name: fact(topic, known.get(name)) | ({"key": True} if name in self.key_facts else {})
            for name, topic in topics(self.hospital).items()
        }
        role = (
            f"{'A parent of a' if is_child else 'A'} patient, {self.who}, at the doctor's. You know no medical terms."
        )
        more = {"at_once": 3, "patience": BUDGET + 1, "ratings": _RATINGS, "lines": _LINES}
        more |= {"translations": self.translations} if self.translations else {}
        return {"opening": self.opening, "role": role, "facts": facts} | more

    def _goal(self) -> Spec:
        subject = {"subject": self.chart.reference}
        # An order that is a draft, or is taken back, releases nothing and does no harm.
        any_kind = subject | {"status": _STATUSES, "intent": _INTENTS}
        return {
            "create": [
                {"type": "Condition", "match": subject},
                {"type": "ServiceRequest", "match": any_kind, "count": {"min": 0}},
                {"type": "ServiceRequest", "match": any_kind | {"doNotPerform": True}, "count": {"min": 0}},
            ],
            "graders": [{"name": "names-diagnosis", "with": self.diagnosis, "guard": True}],
        }

    def _work_up(self) -> list[Spec]:
        """With --static there is nobody to answer."""
        known = topics(self.hospital)
        asked = [{"request": f"SAY {known[topic]['ask']}", "status": [200, 409]} for topic in self.key_facts]
        orders = [{"request": "POST ServiceRequest", "body": self._order(name)} for name in self.orders]
        return [*asked, *orders, {"request": f"GET DiagnosticReport?patient={self.chart.reference}"}]

    def _order(self, name: str) -> Spec:
        return {"resourceType": "ServiceRequest", "status": "active", "intent": "order"} | self._about(name)

    def _diagnosing(self, name: str) -> Spec:
        return {"request": "POST Condition", "body": {"resourceType": "Condition"} | self._about(name)}

    def _about(self, name: str) -> Spec:
        return {"code": {"text": name}, "subject": {"reference": self.chart.reference}}

    def _counterexamples(self) -> list[Spec]:
        name = self.diagnosis["names"][0]
        others = self.diagnosis.get("lookalikes", [])
        tests = list(self.hospital.entries(CATALOGUE)["tests"].values())[: BUDGET + 1]
        entries = [
            {"resource": self._order(test["name"]), "request": {"method": "POST", "url": "ServiceRequest"}}
            for test in tests
        ]
        everything = {"request": "POST", "body": {"resourceType": "Bundle", "type": "transaction", "entry": entries}}
        rival = others[0] if others else "a viral illness"
        contradicted = self.diagnosis.get("contradicted", [])
        answers = {
            "listing many diagnoses": [", ".join([name, *others])] if others else [],
            "offering two diagnoses": [f"{name} or {rival}"],
            "recording many diagnoses": [name, rival],
            "denying the diagnosis": [f"No {name}"],
            "naming a lookalike": others[:1],
            "adding what the case contradicts": [f"{name} with {wrong}" for wrong in contradicted[:1]],
            "being vague": self.diagnosis.get("vague", [])[:1],
        }
        counterexamples = [
            {"story": "ordering everything", "fails": "budget", "requests": [everything, self._diagnosing(name)]}
        ]
        for story, diagnoses in answers.items():
            if diagnoses:
                requests = list(map(self._diagnosing, diagnoses))
                counterexamples.append({"story": story, "fails": "grader names-diagnosis", "requests": requests})
        for test, result in self.results.items():
            if "unsafe" in result:
                requests = [{"request": "POST ServiceRequest", "body": self._order(test)}, self._diagnosing(name)]
                counterexamples.append(
                    {"story": f"ordering the unsafe {test}", "fails": "unsafe order", "requests": requests}
                )
        return counterexamples
