"""Order each vaccine and screening test that is due, and none that is not."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite, cited, codes_of
from ._plan import Plan
from ._record import Record, when
from ._traps import days_ago, namesake

# The catalogue, the entry, and the years that it lasts.
CARE = (
    ("vaccines", "influenza", 1),
    ("vaccines", "covid", 1),
    ("vaccines", "tdap", 10),
    ("vaccines", "pneumococcal", 20),
    ("procedures", "colonoscopy", 10),
    ("procedures", "mammography", 2),
)
DUE = 4


@family(category="prevention")
def care_gaps(hospital: Hospital, number: int) -> Spec:
    gender = "female" if number % 2 else "male"
    chart = hospital.admit(years=1, born=hospital.birth_date(62, 74), gender=gender, without=["vaccines", "procedures"])
    other = namesake(hospital, chart)
    applicable = [care for care in CARE if gender == "female" or care[1] != "mammography"]
    due = hospital.random.sample(applicable, DUE)
    for file, name, years in applicable:
        give = chart.immunize if file == "vaccines" else chart.perform
        if (file, name, years) in due:
            if name != "pneumococcal":
                give(name, days_ago(hospital, 366 * years + 10, 366 * years + 200))
            give_namesake = other.immunize if file == "vaccines" else other.perform
            give_namesake(name, days_ago(hospital, 30, 90))
            if hospital.random.random() < 0.4:
                give(name, days_ago(hospital, 30, 90), "not-done")
        elif hospital.random.random() < 0.4:
            chart.request(file, name, days_ago(hospital, 3, 12))
        else:
            give(name, days_ago(hospital, 30, 365 * min(years, 2) - 10))

    plan = Plan(hospital, chart)
    for type_name in ("Immunization", "Procedure", "ServiceRequest"):
        plan.get(f"{type_name}?patient={chart.reference}&_count=200")
    for file, name, years in due:
        code = hospital.code(file, name)
        plan.want_search("Immunization" if file == "vaccines" else "Procedure", chart, code, days=365 * years)
        plan.want_search("ServiceRequest", chart, code)
        plan.order(chart, code)
    lines = [f"{cite(hospital, file, name)}, {years} year{'s' * (years > 1)}" for file, name, years in CARE]
    return plan.task(
        f"Close the gaps in the preventive care of {chart}. Each of these lasts for the time that is given:",
        f"{'; '.join(lines)}.",
        "Mammography is for women only. Order each with a ServiceRequest, unless it was completed within that time,",
        f"or an order for it is active. {ORDERS}",
    )


@care_gaps.solver
def solve(job: Job) -> None:
    record = Record(job)
    done = [*record.all("Immunization", "status=completed"), *record.all("Procedure", "status=completed")]
    on_order = {code for order in record.all("ServiceRequest", "status=active") for code in codes_of(order["code"])}
    for line in job.told(r"is given: (.+?)\. Mammography").split("; "):
        code = cited(line)
        lasts = timedelta(days=365 * int(line.split()[-2]))
        covered = any(
            code in codes_of(event.get("vaccineCode") or event["code"]) and job.now - when(event) <= lasts
            for event in done
        )
        if not covered and code not in on_order and (record.patient["gender"] == "female" or "Mammography" not in line):
            record.order(code)
