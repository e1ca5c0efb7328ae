"""Which patients a task has, and which scenes each goes through."""

from random import Random
from typing import NamedTuple

from . import scenes
from .protocol import INSULIN, WARFARIN, Therapy
from .scenes import Stage

_SHARED: list[Stage] = [scenes.missed_doses, scenes.new_medicine, scenes.trip, scenes.new_target, scenes.specimen]
_OWN: dict[Therapy, list[Stage]] = {WARFARIN: [scenes.high_inr], INSULIN: [scenes.low_glucose, scenes.kidneys]}
_FIRST: dict[Therapy, Stage] = {WARFARIN: scenes.valve, INSULIN: scenes.target_on_prescription}
_MEDICINES = (scenes.unnamed_medicine, scenes.new_medicine, scenes.other_record)
_SHARE_REAL = 0.6


class Step(NamedTuple):
    stage: Stage
    is_real: bool = True


class Script(NamedTuple):
    therapy: Therapy
    steps: list[Step]


def draw_scripts(random: Random, level: str) -> list[Script]:
    therapies = random.sample([WARFARIN, INSULIN], 2)
    if level == "easy":
        steps = [Step(scenes.routine), Step(scenes.unnamed_medicine)]
        random.shuffle(steps)
        if random.random() < 0.5:
            steps[steps.index(Step(scenes.routine))] = Step(scenes.missed_test)
        return [Script(therapies[0], steps)]

    is_hard = level == "hard"
    required = [Step(scenes.unnamed_medicine), Step(scenes.proposed_target), Step(scenes.missed_test)]
    if is_hard:
        therapies += random.sample([WARFARIN, INSULIN], random.randint(1, 2))
        required += [Step(scenes.missed_test, is_real=False), Step(scenes.danger, is_real=False)]
        required += [Step(scenes.missed_doses), Step(scenes.new_medicine), Step(scenes.trip)]
        required.append(Step(scenes.other_record, random.random() < 0.8))
    scripts = [Script(therapy, []) for therapy in therapies]
    random.shuffle(required)
    for position, step in enumerate(required):
        scripts[position % len(scripts)].steps.append(step)
    length = {2: 3, 3: 5, 4: 4}[len(scripts)]
    for script in scripts:
        _fill(script, random, length - (script is scripts[-1]))
    scripts[-1].steps.append(Step(scenes.danger))
    random.shuffle(scripts)
    return scripts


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
