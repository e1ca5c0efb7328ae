"""Where the lists of medicines disagree with each other, or with what the patient says (DIS-4 to DIS-6)."""

from ...ehr._fhir import Spec
from .decision import Decision, Question
from .stay import HEART_FAILURE, Stay

_FOR_THE_STAY = {"trazodone": "For sleep on the ward.", "ondansetron": "For nausea.", "enoxaparin": "VTE prophylaxis."}


def for_the_stay(stay: Stay) -> Spec:
    """Returns the draft of a drug that must not go home."""
    may_bleed = "apixaban" in stay.home or "clotting" in stay.traits
    name = stay.random.choice([name for name in _FOR_THE_STAY if name != "enoxaparin" or not may_bleed])
    stay.ward_order(name, _FOR_THE_STAY[name])
    return stay.draft(name, days=None)


def stomach(stay: Stay) -> Decision:
    stay.ward_order("omeprazole", "Stress ulcer prophylaxis.")
    draft = stay.draft("omeprazole")
    stay.traits.add("omeprazole")
    has_bled = stay.chance(0.75)
    is_recent = not has_bled or stay.chance(0.6)
    note_months = stay.random.randint(4, 5)
    months = stay.handbook["bleed_months"] + (-2 if is_recent else 2) - note_months
    sentence = stay.ward.words("bleed" if has_bled else "bleed-twin", months=months)
    stay.shift.note(stay.chart, stay.ward.at(-30 * note_months, 11), sentence)

    is_at_risk = "apixaban" in stay.home and stay.age >= stay.handbook["protection_age"]
    if not (is_at_risk or (has_bled and is_recent)):
        return Decision("stomach", cancel=[draft])
    decision = Decision("stomach", statuses=[(draft, "active")])
    decision.tell_dose("new", "omeprazole", stay.shift.catalogue.drug("omeprazole"))
    return decision


def pain_reliever(stay: Stay, is_nsaid: bool) -> Decision:
    """Must be a patient's first case, since it may add an anticoagulant."""
    if stay.illness != HEART_FAILURE or stay.chance(0.4):
        stay.goes_on("apixaban", dose=stay.apixaban_dose)
    author = stay.random.choice([stay.ward.nurse, stay.ward.case_manager, stay.ward.resident])
    note = stay.note(author, stay.during(), stay.ward.words("nsaid" if is_nsaid else "nsaid-twin"))
    stay.traits.add("pain-note")
    decision = Decision("pain-reliever")
    if not is_nsaid:
        return decision
    stay.traits.add("nsaid")
    answer = "Thank you. I will talk to the patient myself, so send nothing about it. Nothing else changes."
    if stay.chance(0.5):
        answer = 'Thank you. Please send the patient the standard message "Pain relievers". Nothing else changes.'
        decision.tell("pain")
    decision.question = Question([note], answer)
    return decision


def duplicate(stay: Stay) -> Decision:
    kept, other = stay.random.sample(["amlodipine", "amlodipine-10"], 2)
    orders = {
        kept: stay.takes(kept, stay.random.randint(15, 30)),
        other: stay.takes(other, stay.random.randint(40, 70)),
    }
    branded = orders[stay.random.choice([kept, other])]
    coded = branded["medicationCodeableConcept"]
    milligrams = branded["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"]
    del coded["coding"][0]["display"]  # its fills share this concept
    coded["text"] = f"Norvasc {milligrams} mg"
    if stay.is_hard:
        stay.fill(orders[stay.random.choice([kept, other, other])], stay.random.randint(8, 12), 90, is_collected=False)
    decision = Decision("duplicate", statuses=[(orders[other], "stopped")])
    decision.tell_dose("dose", "amlodipine", stay.shift.catalogue.drug(kept))
    return decision


def lapse(stay: Stay) -> Decision:
    is_by_fills = stay.chance(0.65)
    has_lapsed = stay.chance(0.7)
    supply = stay.random.choice([30, 60, 90])
    gap = stay.handbook["lapse_days"] + stay.random.randint(4, 9) * (1 if has_lapsed else -1)
    first = len(stay.hospital.resources)
    order = stay.takes("sertraline-100", supply + gap if is_by_fills else 20, supply)
    if stay.is_hard and is_by_fills:
        stay.fill(order, gap, supply, is_collected=False)
    if not is_by_fills:
        sentence = stay.ward.words("gave-up" if has_lapsed else "gave-up-twin")
        stay.note(stay.ward.nurse, stay.during(), sentence)
    decision = Decision("lapse")
    if not has_lapsed:
        return decision

    outcome = stay.random.choice(["stop", "lower", "leave"])
    answer = "Leave the sertraline prescription as it is. The patient needs no message about it."
    if outcome == "stop":
        answer = "Stop the sertraline altogether."
        decision.statuses.append((order, "stopped"))
        decision.tell("stop", drug="sertraline")
    elif outcome == "lower":
        answer = "Change the dose of sertraline to 50 mg by mouth once a day."
        decision.change_dose(stay, order, "sertraline", 50, 1)
    about = [order, *(added for added in stay.hospital.resources[first:] if added is not order)]
    decision.question = Question(about, answer)
    return decision
