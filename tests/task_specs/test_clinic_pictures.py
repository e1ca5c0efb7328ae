"""The clinic suite's pictures, read back from their pixels."""

import importlib.util
import re
import sys
from functools import cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, median

import pytest
from PIL import Image

SPEC = importlib.util.spec_from_file_location(
    "clinic_pictures", Path(__file__).parents[2] / "task_specs/clinic/_pictures/__init__.py"
)
pictures = sys.modules[SPEC.name] = importlib.util.module_from_spec(SPEC)
SPEC.loader.exec_module(pictures)

SEED = 1


@cache
def png(name, side):
    return pictures.draw(name, Random(SEED), side)


@cache
def rows(name, side="right"):
    """Each pixel's green, which for a gray is its brightness."""
    image = Image.open(BytesIO(png(name, side)), formats=["PNG"])
    greens = image.convert("RGB").getchannel("G").tobytes()
    return [greens[start : start + image.width] for start in range(0, len(greens), image.width)]


def columns(picture):
    whole, width = b"".join(picture), len(picture[0])
    return [whole[x::width] for x in range(width)]


def brightness(picture, left, top, right, bottom):
    return sum(sum(row[left:right]) for row in picture[top:bottom]) / (right - left) / (bottom - top)


def runs(flags):
    return [each.span() for each in re.finditer(b"\1+", bytes(flags))]


def facing(picture, side):
    """With the patient's given side on the viewer's left."""
    return picture if side == "right" else [row[::-1] for row in picture]


def test_pictures_are_small_and_of_one_size_for_each_kind():
    assert len({png(name, "right") for name in pictures.NAMES}) == 21
    assert max(len(png(name, "right")) for name in pictures.NAMES) < 32_000
    assert len({(name.split("/")[0], len(rows(name)), len(rows(name)[0])) for name in pictures.NAMES}) == 6


@pytest.mark.parametrize("kind", ["ecg", "chest", "head", "eeg", "fields", "audiogram"])
def test_only_another_seed_gives_other_bytes(kind):
    name = f"{kind}/normal"
    assert pictures.draw(name, Random(SEED), "left") == png(name, "right") != pictures.draw(name, Random(SEED + 1))


@pytest.mark.parametrize(
    ("name", "side", "choices"), [("ecg", "left", "ecg/normal, .*head/lens"), ("head/lens", "up", "right, left")]
)
def test_an_unknown_choice_names_the_known(name, side, choices):
    with pytest.raises(ValueError, match=choices):
        pictures.draw(name, Random(0), side)


def ecg(finding):
    """Millivolts at 150 columns a second, and the spans of the R waves' upper parts."""
    volts = [(149 - column.index(0)) / 60 for column in columns(rows(f"ecg/{finding}"))[64:-2]]
    return volts, [(start, end) for start, end in runs(each > 0.9 for each in volts) if start > 0 and end < len(volts)]


@pytest.mark.parametrize(
    ("finding", "rate"),
    [
        ("normal", 70),
        ("st-elevation", 70),
        ("narrow-complex-tachycardia", 180),
        ("pre-excitation", 70),
        ("atrial-fibrillation", 120),
        ("complete-heart-block", 36),
    ],
)
def test_rate_rhythm_and_width(finding, rate):
    _, beats = ecg(finding)
    gaps = [later[0] - earlier[0] for earlier, later in pairwise(beats)]
    assert 60 * 150 / mean(gaps) == pytest.approx(rate, rel=0.12)
    assert (max(gaps) > 1.8 * min(gaps)) if finding == "atrial-fibrillation" else (max(gaps) - min(gaps) <= 4)
    assert (median(end - start for start, end in beats) > 8) == (finding == "complete-heart-block")


@pytest.mark.parametrize(
    ("finding", "raised", "delta"),
    [("normal", False, False), ("st-elevation", True, False), ("pre-excitation", False, True)],
)
def test_the_st_segment_and_the_delta_wave(finding, raised, delta):
    volts, beats = ecg(finding)
    peak = beats[2][0]
    assert (volts[peak + 15] > 0.3) == raised
    assert (volts[peak - 7] > 0.15) == delta


def test_p_waves_are_absent_in_tachycardia_and_independent_in_block():
    volts, beats = ecg("narrow-complex-tachycardia")
    assert len(runs(each > 0.1 for each in volts[beats[0][0] : beats[10][0] - 6])) == 20  # an R and a T for each
    volts, _ = ecg("complete-heart-block")
    starts = [start for start, end in runs(each > 0.1 for each in volts) if start and max(volts[start:end]) < 0.3]
    assert 60 * 150 / min(later - earlier for earlier, later in pairwise(starts)) == pytest.approx(80, rel=0.12)


@pytest.mark.parametrize("side", ["right", "left"])
@pytest.mark.parametrize(
    ("finding", "zone", "least", "most"),
    [("pneumothorax", (100, 200, 140, 300), -255, -30), ("consolidation", (90, 365, 140, 400), 50, 255)],
)
def test_one_lung_is_darker_or_brighter(finding, zone, least, most, side):
    film = facing(rows(f"chest/{finding}", side), side)
    assert least < brightness(film, *zone) - brightness(facing(film, "left"), *zone) < most


@pytest.mark.parametrize(("finding", "right"), [("normal", 1), ("free-air", 2)])
def test_free_air_lies_under_the_right_diaphragm(finding, right):
    film = columns(rows(f"chest/{finding}"))
    assert [len(runs(each < 150 for each in film[x][380:])) for x in (140, 440)] == [right, 1]


@pytest.mark.parametrize("side", ["right", "left"])
@pytest.mark.parametrize(("finding", "sign"), [("normal", 0), ("lens", 1), ("crescent", -1)])
def test_a_collection_pushes_the_midline_away(finding, sign, side):
    scan, zone = facing(rows(f"head/{finding}", side), side), (102, 230, 118, 270)
    assert round((brightness(scan, *zone) - brightness(facing(scan, "left"), *zone)) / 80) == sign
    third_ventricle = mean(x for x in range(200, 312) if scan[266][x] < 40)
    assert third_ventricle - 256 == pytest.approx(25 * abs(sign), abs=5)


@pytest.mark.parametrize(("finding", "count"), [("normal", 0), ("spike-and-wave", 9)])
def test_spikes_come_three_a_second_in_every_channel(finding, count):
    for baseline in range(56, 500, 76):
        crossings = runs(each == 0 for each in rows(f"eeg/{finding}")[baseline - 16][90:])
        assert len(crossings) in (3 * count, 4 * count)  # a spike's two sides may touch
        spikes = [start for start, _ in crossings[:: len(crossings) // count]] if count else []
        assert all(later - earlier == pytest.approx(120 / 3, abs=2) for earlier, later in pairwise(spikes))


@pytest.mark.parametrize(
    ("finding", "lost"),
    [
        ("normal", {"blind spot"}),
        ("arcuate", {"blind spot", "arc", "above the step"}),
        ("bitemporal", {"blind spot", "arc", "temporal"}),
    ],
)
def test_both_fields_lose_the_same_places(finding, lost):
    places = {
        "blind spot": (15, -1),
        "arc": (3, 15),
        "above the step": (-21, 1),
        "below the step": (-21, -1),
        "center": (-1, 1),
        "temporal": (21, -15),
    }
    chart = rows(f"fields/{finding}")
    for center, outward in (230, -1), (690, 1):
        assert {
            name for name, (out, up) in places.items() if chart[240 - 6 * up][center + 6 * out * outward] < 100
        } == lost


@pytest.mark.parametrize(
    ("finding", "air", "bone"),
    [
        ("normal", [5, 5, 5, 10], [5, 5, 5]),
        ("conductive", [50, 45, 35, 35], [5, 30, 5]),
        ("notch", [10, 15, 60, 20], [10, 15, 60]),
    ],
)
def test_thresholds_at_500_2000_4000_and_8000_hertz(finding, air, bone):
    chart = columns(rows(f"audiogram/{finding}")[71:430])
    for left, ink, beside in (166, 0x18, -15), (641, 0x40, 15):
        for offset, levels in (0, air), (beside, bone):
            for octave, level in zip((0, 2, 3, 4), levels, strict=False):
                column = chart[left + 66 * octave + offset]
                marks = [(y - 29) / 3 for y, each in enumerate(column) if each == ink]
                assert any(-3 <= each - level <= 8 for each in marks)
