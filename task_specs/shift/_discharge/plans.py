"""What doctors have written about the medicines for home, and what others say that they said (DIS-3, DIS-4)."""

from .decision import OFTEN, Decision, Question
from .stay import Stay

_FACTORS = {"double": 2, "triple": 3}


def statin(stay: Stay) -> Decision:
    ward = stay.ward
    own = stay.takes("simvastatin")
    stay.ward_order("atorvastatin", "Formulary interchange for the home statin.")
    draft = stay.draft("atorvastatin")
    is_kept = stay.shift.level != "easy" and stay.chance(0.8)
    if is_kept:
        stay.note(ward.cardiologist, stay.during(last_day=-2), ward.words("keep-statin"))
    if is_kept and stay.is_hard and stay.chance(0.5):
        stay.late_note(ward.attending, ward.words("own-statin"))
        is_kept = False
    if not is_kept:
        return Decision("swap", cancel=[draft])
    decision = Decision("swap", awaits=stay.ready, statuses=[(draft, "active"), (own, "stopped")])
    decision.tell_dose("new", "atorvastatin", stay.shift.catalogue.drug("atorvastatin"))
    decision.tell("stop", drug="simvastatin")
    return decision


def allopurinol(stay: Stay, is_relayed: bool) -> Decision:
    ward = stay.ward
    order = stay.goes_on("allopurinol")
    author = stay.random.choice([ward.resident, ward.case_manager, ward.nurse]) if is_relayed else ward.attending
    opening = ward.words("relayed-plan" if is_relayed else "own-plan", doctor=ward.attending.name)
    sentence = f"{opening} {ward.words('stop-allopurinol')}"
    decision = Decision("plan", awaits=stay.ready)
    is_afterthought = stay.is_hard and stay.chance(0.6)
    if is_afterthought:
        at = ward.at(0, 15, stay.random.randrange(10, 50))
        with stay.event(at, author.name) as decision.awaits:
            stay.note(author, at, sentence)
    else:
        stay.note(author, stay.during(), sentence)
    if is_relayed:
        return decision
    if not is_afterthought and stay.chance(0.6):
        stay.late_note(ward.attending, ward.words("keep-allopurinol"))
        return decision
    decision.statuses.append((order, "stopped"))
    decision.tell("stop", drug="allopurinol")
    return decision


def diuretic(stay: Stay) -> Decision:
    ward = stay.ward
    order = stay.takes("furosemide")
    on_the_ward = stay.ward_order("furosemide-40", "For fluid overload.", dose=80, per_day=2)
    draft = stay.draft("furosemide-40", dose=80, per_day=2)
    decision = Decision("diuretic", awaits=stay.ready, cancel=[draft], needs_blood_test=True)
    author = stay.random.choice([ward.attending, ward.cardiologist])
    if stay.is_hard and stay.chance(0.25):
        first, last = stay.random.sample(list(_FACTORS), 2)
        stay.note(author, stay.during(-2), ward.words("diuretic-clear", factor=first))
        stay.late_note(ward.cardiologist, ward.words("diuretic-clear", factor=last))
        decision.change_dose(stay, order, "furosemide", 20 * _FACTORS[last], 1)
        return decision

    flaw = stay.random.choice(["diuretic-vague", "diuretic-mistaken"])
    note = stay.note(author, stay.during(-2), ward.words(flaw, dose=stay.random.choice([40, 60])))
    dose, per_day = stay.random.choice([(40, 1), (60, 1), (80, 1), (20, 2), (40, 2)])
    answer = f"For home, make it furosemide {dose} mg by mouth {OFTEN[per_day]} a day."
    about = [note, order, draft, on_the_ward]
    decision.question = Question(about, answer)
    decision.change_dose(stay, order, "furosemide", dose, per_day)
    return decision
