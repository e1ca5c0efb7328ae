"""What the generator and the solver share: the kinds of question, the handbook's numbers, and the note."""

from base64 import b64encode

from ...ehr._fhir import Spec, concept
from .decline import DECLINE
from .immunosuppression import IMMUNOSUPPRESSION
from .preoperative import PREOPERATIVE
from .pressure import PRESSURE

KINDS = [PREOPERATIVE, IMMUNOSUPPRESSION, DECLINE, PRESSURE]
RECORDS_OFFICER = "Records officer"
CONSULT = "Consult question"
STUDY = "Request for a study"
NOTE_TYPE = "http://loinc.org|11488-4"
# The order catalogue's name for each study.
STUDIES = {"chest X-ray": "Plain chest X-ray", "electrocardiogram": "Electrocardiogram", "spirometry": "Spirometry"}
# The catalogue's key for each name that the handbook gives an order.
ORDERS = {
    "Blood type and antibody screen": "type-and-screen",
    "Bone density scan": "bone-density",
    "Electrocardiogram": "ecg",
    "Plain chest X-ray": "chest-radiograph",
    "Referral to hematologist": "hematology",
    "Referral to infectious diseases": "infectious-diseases",
    "Referral to nephrologist": "nephrology",
    "Referral to urologist": "urology",
    "Spirometry": "spirometry",
}
# Each number's page, and the words around it.
NUMBERS = {
    "creatinine_days": ("CON-2", "Creatinine: #"),
    "platelets_days": ("CON-2", "Platelets: #"),
    "potassium_days": ("CON-2", "Potassium: #"),
    "hemoglobin_days": ("CON-2", "Hemoglobin: #"),
    "hba1c_days": ("CON-2", "A1c: #"),
    "alt_days": ("CON-2", "aminotransferase: #"),
    "tsh_days": ("CON-2", "TSH: #"),
    "tuberculosis_days": ("CON-2", "assay: #"),
    "hepatitis_b_days": ("CON-2", "antibody: #"),
    "settle_hours": ("CON-3", "up to # hours"),
    "grace_days": ("CON-4", "more than # days"),
    "danger_days": ("CON-6", "last # days"),
    "study_days": ("CON-8", "last # days"),
    "risk_creatinine": ("PRE-1", "above # mg"),
    "clearance_limit": ("PRE-2", "below # mL"),
    "low_good_days": ("PRE-2", "Low bleeding risk, good clearance: #"),
    "low_poor_days": ("PRE-2", "Low bleeding risk, poor clearance: #"),
    "high_good_days": ("PRE-2", "High bleeding risk, good clearance: #"),
    "high_poor_days": ("PRE-2", "High bleeding risk, poor clearance: #"),
    "empagliflozin_days": ("PRE-2", "Empagliflozin needs #"),
    "semaglutide_days": ("PRE-2", "at least #"),
    "dabigatran_days": ("PRE-3", "a further #"),
    "screen_days": ("PRE-4", "# working days"),
    "trial_days": ("IMM-1", "at least # days"),
    "steroid_days": ("IMM-1", "last # days"),
    "alt_limit": ("IMM-2", "above # U/L"),
    "live_days": ("IMM-2", "# days after a live"),
    "antibiotic_days": ("IMM-2", "# days after the last day"),
    "tetanus_years": ("IMM-3", "within # years"),
    "steroid_limit": ("IMM-4", "more than # mg"),
    "recent_days": ("DEC-1", "The last # days"),
    "creatinine_percent": ("DEC-1", "# percent above"),
    "platelets_percent": ("DEC-1", "# percent below"),
    "suspect_days": ("DEC-2", "no more than # days"),
    "home_days": ("HTN-1", "last # days"),
    "rechallenge_days": ("HTN-2", "at least # days"),
    "potassium_limit": ("HTN-3", "above # mmol"),
}


def consult_note(patient: str, text: str) -> Spec:
    attachment = {"contentType": "text/plain", "data": b64encode(text.encode()).decode()}
    return {
        "resourceType": "DocumentReference",
        "status": "current",
        "subject": {"reference": patient},
        "type": concept(NOTE_TYPE),
        "content": [{"attachment": attachment}],
    }
