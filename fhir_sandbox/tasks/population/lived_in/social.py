"""Social history and screening forms, as they are asked at a check-up."""

from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer, quantity
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.claims import US_CORE
from fhir_sandbox.tasks.population.lived_in.outline import MOTHERS
from fhir_sandbox.tasks.population.lived_in.records import DAY, MINUTE
from fhir_sandbox.tasks.population.lived_in.vitals import declined

_HEALTH_CONCERN = {"system": "http://hl7.org/fhir/us/core/CodeSystem/condition-category", "code": "health-concern"}
_RETIRES_AT = 66


def record_answer(chart: LivedInChart, question: str, answer: str, at: datetime, **changed: Json) -> Resource:
    """Adds an Observation of social history. The question and the answer are keys of social.yaml."""
    records = chart.hospital
    value = records.concept("social", answer)
    return chart.add_finding(
        "social-history", records.concept("social", question), at, valueCodeableConcept=value, **changed
    )


class SocialHistory:
    """Keeps what one patient has been asked, and answers the same way each time."""

    def __init__(self, chart: LivedInChart) -> None:
        self.chart = chart
        self.records = chart.hospital
        self.check_ups = 0
        self.smoking = self.records.draw_from("smoking")

    def ask_adult(self, at: datetime, conditions: list[str]) -> None:
        chart = self.chart
        age = chart.age(at)
        self._ask_about_smoking(at, conditions)
        if self.check_ups == 0:
            record_answer(chart, "sexual-orientation", self.records.draw_from("orientation"), at)
            self._ask_about_work(at)
        if self.check_ups % 3 == 0:
            self._ask_about_food(at)
        if "depression" not in conditions:  # whose patients have the whole PHQ-9 at each visit
            self.screen_for_depression(at)
        if chart.gender == "female" and age < 45:
            is_planning = chart.pregnancy is not None and at < chart.pregnancy.start < at + 400 * DAY
            intent = "wants-pregnancy" if is_planning else self.records.draw_from("intent")
            record_answer(chart, "pregnancy-intent", intent, at)
        if age >= 65:
            is_impaired = "alzheimers" in chart.conditions
            found = (
                "Recalls 0 of 3 words. Needs help with finances."
                if is_impaired
                else "Alert and oriented. Recalls 3 of 3 words."
            )
            self._observe(self.records.concept("social", "cognition"), "cognitive-status", at, valueString=found)
        self.check_ups += 1

    def screen_for_depression(self, at: datetime) -> None:
        if self.chart.has("declines") and self.check_ups == 0:
            total = self.records.concept("questionnaires", "phq2-total")
            self._observe(total, "survey", at, dataAbsentReason=declined())
            return
        self._fill_in("phq2", self.records.random.choices((0, 1), (5, 1), k=2), at)

    def _ask_about_smoking(self, at: datetime, conditions: list[str]) -> None:
        chart = self.chart
        smokes = self.smoking in ("daily-smoker", "occasional-smoker")
        if ("copd" in conditions and self.smoking == "never-smoker") or (
            smokes and (chart.outline.kind in MOTHERS or self.records.chance(0.08))
        ):
            self.smoking = "ex-smoker"
        record_answer(chart, "smoking-status", self.smoking, at)

    def _ask_about_work(self, at: datetime) -> None:
        chart = self.chart
        records = self.records
        job = records.draw_from("job")
        last_year = min(at.year - 1, chart.born.year + _RETIRES_AT - 5)
        period = {"start": str(records.random.randint(min(chart.born.year + 18, last_year), last_year))}
        if chart.age(at) > _RETIRES_AT:
            period["end"] = str(chart.born.year + _RETIRES_AT)
        industry = {
            "code": records.concept("social", "industry"),
            "valueCodeableConcept": records.concept("social", records.catalogue("social", job)["industry"]),
        }
        record_answer(
            chart, "occupation", job, at, effectiveDateTime=None, effectivePeriod=period, component=[industry]
        )

    def _ask_about_food(self, at: datetime) -> None:
        chart = self.chart
        records = self.records
        is_at_risk = chart.has("food-insecurity")
        scores = [records.random.randint(1, 2), records.random.randint(0, 1)] if is_at_risk else [0, 0]
        risk = self._fill_in("hunger", scores, at)
        if not is_at_risk or self.check_ups:
            return
        decided = at + 10 * MINUTE
        concern = chart.add(
            "Condition",
            decided,
            clinicalStatus=hl7_concept("condition-clinical", "active"),
            verificationStatus=hl7_concept("condition-ver-status", "confirmed"),
            category=[{"coding": [dict(_HEALTH_CONCERN)]}, records.concept("qualifiers", "sdoh")],
            code=records.concept("social", "food-insecurity"),
            recordedDate=records.instant(decided),
            evidence=[{"detail": [pointer(risk)]}],
        )
        referral = chart.request("services", "food-pantry", decided, "completed")
        referral |= {"category": [records.concept("qualifiers", "sdoh")], "reasonReference": [pointer(concern)]}
        self._observe(
            records.concept("social", "costly-transport"), "sdoh", at, valueBoolean=True, derivedFrom=[pointer(risk)]
        )

    def _observe(self, code: Json, category: str, at: datetime, **value: Json) -> None:
        self.chart.add_finding(
            category,
            code,
            at,
            performer=[dict(self.chart.clinician.person)],
            **value,
        )

    def _fill_in(self, form: str, scores: list[int], at: datetime) -> Resource:
        """Adds the response, and an Observation for each answer, the total and the whole. Returns the total's."""
        chart = self.chart
        records = self.records
        facts = records.catalogue("questionnaires", form)
        answers = {
            question: facts["answers"][score] for question, score in zip(facts["questions"], scores, strict=True)
        }
        items = [
            {
                "linkId": question,
                "text": records.catalogue("questionnaires", question)["name"],
                "answer": [{"valueCoding": records.coding("questionnaires", answer)}],
            }
            for question, answer in answers.items()
        ]
        url = chart.directory.questionnaire(form)
        response = chart.add(
            "QuestionnaireResponse",
            at,
            questionnaire=url,
            status="completed",
            authored=records.instant(at),
            author=dict(chart.clinician.person),
            item=items,
        )
        if "category" in facts:  # this form is also on paper
            paper = {"url": US_CORE + "us-core-extension-questionnaire-uri", "valueUri": f"{url}.pdf"}
            response["_questionnaire"] = {"extension": [paper]}

        def observe(name: str, **value: Json) -> Resource:
            return chart.add(
                "Observation",
                at,
                status="final",
                category=[records.concept("qualifiers", key) for key in ("survey", facts.get("category")) if key],
                code=records.concept("questionnaires", name),
                effectiveDateTime=records.instant(at),
                performer=[pointer(chart.patient)],
                derivedFrom=[pointer(response)],
                **value,
            )

        members = [
            observe(question, valueCodeableConcept=records.concept("questionnaires", answer))
            for question, answer in answers.items()
        ]
        if "outcomes" in facts:
            outcome = records.concept("questionnaires", facts["outcomes"][any(scores)])
            total = observe(facts["total"], valueCodeableConcept=outcome)
        else:
            total = observe(facts["total"], valueQuantity=quantity(sum(scores), {"unit": "{score}", "label": "points"}))
        observe(form, hasMember=[pointer(member) for member in (*members, total)])
        return total
