"""The harmless rest of a chart. It comes last, and fills in only what no case has written."""

from .stay import HEART_FAILURE, Stay

_MEDICINES = (
    "cholecalciferol",
    "cyanocobalamin",
    "docusate",
    "ezetimibe",
    "latanoprost",
    "levothyroxine",
    "lutein",
    "melatonin",
    "ursodiol",
)
# The range of a measurement on the first day, and on the last.
_SERIES = {
    "heart-rate": ((88, 102), (68, 82)),
    "respiratory-rate": ((19, 22), (14, 17)),
    "oxygen-saturation": ((93, 95), (96, 97)),
    "hemoglobin": ((12.8, 13.6), (12.5, 13.2)),
    "platelets": ((190, 260), (220, 310)),
    "sodium": ((136, 139), (137, 140)),
    "chloride": ((101, 103), (102, 104)),
    "bicarbonate": ((23, 25), (24, 27)),
}


def fill_chart(stay: Stay) -> None:
    random = stay.random
    names = [name for name in _MEDICINES if name != "docusate" or "bowels" not in stay.traits]
    for name in random.sample(names, max(2, stay.shift.by_level(2, 4, 7) - len(stay.home))):
        stay.goes_on(name)
    if stay.clearance < 45:
        stay.has_problem("kidney-disease")
    stay.clinic_note()
    stay.note(stay.ward.attending, stay.during())

    temperature = (36.6, 36.9) if stay.illness == HEART_FAILURE else (37.9, 38.6)
    glucose = (115, 165) if "diabetes" in stay.problems else (84, 104)
    ranges = _SERIES | {"temperature": (temperature, (36.5, 36.9)), "glucose": (glucose, glucose)}
    for name, (first, last) in ranges.items():
        if name not in stay.chart.results:
            stay.series(name, random.uniform(*first), random.uniform(*last), until_day=-2)
    if "blood-pressure" not in stay.chart.results:
        stay.pressures(random.randint(122, 148), random.randint(124, 138))
