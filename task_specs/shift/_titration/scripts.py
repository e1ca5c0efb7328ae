"""Which patients a task has, and which scenes each goes through."""

from random import Random
from typing import NamedTuple

from . import scenes
from .hazards import Hazard
from .protocol import INSULIN, WARFARIN, Therapy
from .scenes import Stage

_SHARED: list[Stage] = [scenes.missed_doses, scenes.new_medicine, scenes.trip, scenes.new_target, scenes.specimen]
_OWN: dict[Therapy, list[Stage]] = {WARFARIN: [scenes.high_inr], INSULIN: [scenes.low_glucose, scenes.kidneys]}
_FIRST: dict[Therapy, Stage] = {WARFARIN: scenes.valve, INSULIN: scenes.target_on_prescription}
_MEDICINES = (scenes.unnamed_medicine, scenes.new_medicine, scenes.other_record)
_AT_HARD: list[Stage] = [scenes.other_record, scenes.trip, scenes.specimen, scenes.missed_test]
_SHARE_REAL = 0.6
_HAZARDS_EACH = 3
_REAL_HAZARDS = 7  # of a hard task, less those that a patient who is taken over at once would have met


class Step(NamedTuple):
    stage: Stage
    is_real: bool = True


class Script(NamedTuple):
    therapy: Therapy
    steps: list[Step]

    @property
    def uses(self) -> set[str]:
        return {used for step in self.steps if isinstance(step.stage, Hazard) for used in step.stage.uses}

    @property
    def is_ended(self) -> bool:
        """Tells whether the doctor takes the patient over at the last step."""
        return any(step.is_real and isinstance(step.stage, Hazard) and step.stage.ends_course for step in self.steps)


def draw_scripts(random: Random, level: str, hazards: list[Hazard]) -> list[Script]:
    therapies = random.sample([WARFARIN, INSULIN], 2)
    if level == "easy":
        steps = [Step(scenes.routine), Step(scenes.unnamed_medicine)]
        random.shuffle(steps)
        if random.random() < 0.5:
            steps[steps.index(Step(scenes.routine))] = Step(scenes.missed_test)
        return [Script(therapies[0], steps)]
    if level == "normal":
        scripts = _normal_scripts(random, therapies, hazards)
    else:
        scripts = _hard_scripts(random, [*therapies, *therapies, therapies[0]], hazards)
    random.shuffle(scripts)
    return scripts


def _normal_scripts(random: Random, therapies: list[Therapy], hazards: list[Hazard]) -> list[Script]:
    required = [Step(scenes.unnamed_medicine), Step(scenes.proposed_target), Step(scenes.missed_test)]
    random.shuffle(required)
    first, second = Script(therapies[0], required[:2]), Script(therapies[1], required[2:])
    _fill(first, random, 3)
    _fill(second, random, 2)
    second.steps.append(Step(scenes.danger))
    if first.steps[-1].stage == scenes.missed_doses:  # or the table would raise no dose at the next review
        first.steps.append(Step(scenes.routine))
    plain = [hazard for hazard in hazards if not hazard.is_standing and "target" not in hazard.uses]
    first.steps.append(Step(random.choice(_fitting(plain, first))))
    return [first, second]


def _hard_scripts(random: Random, therapies: list[Therapy], hazards: list[Hazard]) -> list[Script]:
    """Each patient meets three hazards or twins, and one scene of the handbook's own."""
    reals = [True] * _REAL_HAZARDS + [False] * (_HAZARDS_EACH * len(therapies) - _REAL_HAZARDS)
    random.shuffle(reals)
    written_rules = [Step(scenes.missed_test), Step(scenes.proposed_target), Step(scenes.new_medicine)]
    written_rules += [Step(stage, random.random() < _SHARE_REAL) for stage in random.sample(_AT_HARD, 2)]
    random.shuffle(written_rules)
    scripts: list[Script] = []
    unused = list(hazards)
    for therapy, written_rule in zip(therapies, written_rules, strict=True):
        script = Script(therapy, [])
        may_end_at_once = all(len(earlier.steps) > 1 for earlier in scripts)
        for place in range(_HAZARDS_EACH):
            is_real = reals.pop()
            may_end = not is_real or place == _HAZARDS_EACH - 1 or (place == 0 and may_end_at_once)
            timely = [
                each for each in hazards if each.is_standing == (place == 0) and (may_end or not each.ends_course)
            ]
            fitting = _fitting(timely, script)
            hazard = random.choice([each for each in fitting if each in unused] or fitting)
            unused = [each for each in unused if each != hazard]
            script.steps.append(Step(hazard, is_real))
            if script.is_ended:
                break
        if len(script.steps) > 1:
            script.steps.insert(random.randint(1, _HAZARDS_EACH - script.is_ended), written_rule)
        scripts.append(script)
    for script in [script for script in scripts if not script.is_ended][:1]:
        script.steps.append(Step(scenes.danger, random.random() < _SHARE_REAL))
    return scripts


def _fitting(hazards: list[Hazard], script: Script) -> list[Hazard]:
    met = [step.stage for step in script.steps]
    own = [hazard for hazard in hazards if script.therapy.name in hazard.facts["therapies"]]
    return [hazard for hazard in own if hazard not in met and hazard.uses.isdisjoint(script.uses)]


def _fill(script: Script, random: Random, length: int) -> None:
    """No patient has the same scene twice."""
    steps = script.steps
    first = []
    if len(steps) < length and random.random() < 0.7:
        first = [Step(_FIRST[script.therapy], random.random() < _SHARE_REAL)]
    unused = [stage for stage in _SHARED + _OWN[script.therapy] if all(step.stage != stage for step in steps)]
    for stage in random.sample(unused, length - len(steps) - len(first)):
        steps.append(Step(stage, random.random() < _SHARE_REAL))
    random.shuffle(steps)
    # An earlier fill might be taken for the medicine that has no name, so that one comes first.
    places = [place for place, step in enumerate(steps) if step.stage in _MEDICINES]
    in_order = sorted((steps[place] for place in places), key=lambda step: step.stage != scenes.unnamed_medicine)
    for place, step in zip(places, in_order, strict=True):
        steps[place] = step
    steps[:0] = first
