"""The cases are model-written."""

import json
from pathlib import Path
from random import Random

import pytest

from graders._chest_reports.statements import Statement, asserted, statements
from task_specs._phantoms import chest
from task_specs._phantoms.reporting import compared, report_of

LEFT, RIGHT = "small left effusion", "moderate right effusion"
TWO = "2 right upper nodules"


def read(text):
    return {str(e) if e.state in ("present", "absent") else e.state for e in statements(text)}


def test_a_report_reads_back_as_its_findings():
    for seed in range(60):
        random = Random(seed)
        now, before = chest.draw_findings(random, seed % 6), chest.draw_findings(random)
        assert asserted(report_of(now)) == {Statement(**each) for each in now}
        assert asserted(report_of(now, before)) == {Statement(**each) for each in compared(now, before)}


def test_reports_in_other_styles_equal_their_findings_only_if_right():
    lines = Path(__file__).with_name("chest_reports.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 188
    for each in map(json.loads, lines):
        assert (asserted(each["text"]) == {Statement(**one) for one in each["findings"]}) == each["right"], each


def test_a_report_says_what_changed():
    fluid, spots = {"finding": "effusion", "side": "left"}, {"finding": "nodules", "side": "right", "zone": "upper"}
    before = [fluid | {"size": "large"}, spots | {"count": 1}, {"finding": "cardiomegaly", "size": "mild"}]
    assert report_of([fluid | {"size": "small"}, spots | {"count": 2}], before) == (
        "Two nodules in the right upper zone, increased. No consolidation. Small left pleural effusion, decreased. "
        "No pneumothorax. The cardiomegaly has resolved."
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("There is a small left-sided pleural effusion.", [LEFT]),
        ("Pleural effusion on the left, small in size", [LEFT]),
        ("**Effusion:** left, small (unchanged)", [f"{LEFT} (unchanged)"]),
        ("Small left and moderate right pleural effusions.", [LEFT, RIGHT]),
        ("Bilateral effusions, small on the left and moderate on the right.", [LEFT, RIGHT]),
        ("Bilateral effusions: left small (stable), right moderate (new).", [f"{LEFT} (unchanged)", f"{RIGHT} (new)"]),
        ("Bilateral pleural effusions. The left is small and the right is moderate.", [LEFT, RIGHT]),
        ("Small bilateral effusions, right greater than left.", [LEFT, "small right effusion"]),
        ("Small left and right effusions.", [LEFT, "small right effusion"]),
        ("Two RUL nodules and small left and moderate right effusions.", [TWO, LEFT, RIGHT]),
        (
            "Small left effusion, increased, and two new nodules in the right upper zone.",
            [f"{LEFT} (increased)", f"{TWO} (new)"],
        ),
        ("Mild cardiomegaly with a new, small left effusion.", ["mild cardiomegaly", f"{LEFT} (new)"]),
        (
            "The small left effusion and mild cardiomegaly are unchanged.",
            [f"{LEFT} (unchanged)", "mild cardiomegaly (unchanged)"],
        ),
        ("There is a small left effusion. It has decreased since 2025-11-03.", [f"{LEFT} (decreased)"]),
        ("Small left effusion; new since the prior study of May 3, 2025.", [f"{LEFT} (new)"]),
        ("Small left effusion. The bones are unchanged.", [LEFT]),
        ("No significant change in the small left effusion.", [f"{LEFT} (unchanged)"]),
        ("Small left effusion, not seen on the prior study.", [f"{LEFT} (new)"]),
        ("The right effusion has increased from small to moderate.", [f"{RIGHT} (increased)"]),
        ("The right effusion is now moderate (previously large).", [f"{RIGHT} (decreased)"]),
        ("Moderate right effusion, slightly larger, without mediastinal shift.", [f"{RIGHT} (increased)"]),
        ("The previously seen small left pneumothorax is no longer visible.", ["left pneumothorax (resolved)"]),
        ("No pneumothorax; the left pneumothorax has resolved.", ["no pneumothorax", "left pneumothorax (resolved)"]),
        ("2 nodules (9 mm and 12 mm) in the right upper lobe, up from one.", [f"{TWO} (increased)"]),
        ("Two right upper zone nodules, one of which is new. No other nodules.", [f"{TWO} (increased)"]),
        ("Two nodules in the right upper zone and one in the left lower zone.", [TWO, "1 left lower nodules"]),
        ("Two nodules in the right upper zone and three in the lower zone.", [TWO, "3 right lower nodules"]),
        ("In the right upper zone, there are two small nodules. Recommend CT to rule out a mass.", [TWO]),
        ("A solitary nodule at the left base.", ["1 left lower nodules"]),
        ("Left mid-zone airspace opacity, concerning for pneumonia.", ["left middle consolidation"]),
        ("Patchy opacity in the left mid zone consistent with consolidation.", ["left middle consolidation"]),
        ("Consolidation in both lower zones.", ["left lower consolidation", "right lower consolidation"]),
        ("The heart is markedly enlarged (CTR 0.66), unchanged.", ["severe cardiomegaly (unchanged)"]),
        ("Cardiomegaly is mild and has improved.", ["mild cardiomegaly (decreased)"]),
        ("The heart is smaller. Mild cardiomegaly remains.", ["mild cardiomegaly (decreased)"]),
        ("The heart is larger. Mild cardiomegaly, new.", ["mild cardiomegaly (new)"]),
        ("The heart size is unchanged.", []),
        (
            "Consolidation in the left upper zone and the right lower zone has resolved.",
            ["left upper consolidation (resolved)", "right lower consolidation (resolved)"],
        ),
        (
            "There is consolidation in the left upper zone, and the right lower zone is new.",
            ["left upper consolidation", "right lower consolidation (new)"],
        ),
        ("The heart is not enlarged.", ["no cardiomegaly"]),
        ("Normal heart size and mediastinal contours.", ["no cardiomegaly"]),
        ("Heart size: normal", ["no cardiomegaly"]),
        ("No effusion or pneumothorax is seen.", ["no effusion", "no pneumothorax"]),
        ("No consolidation, effusion, edema, or pneumothorax.", ["no consolidation", "no effusion", "no pneumothorax"]),
        ("Effusion and pneumothorax are absent.", ["no effusion", "no pneumothorax"]),
        ("No pneumothorax, small left effusion.", ["no pneumothorax", LEFT]),
        ("No pneumothorax, and the heart is mildly enlarged.", ["no pneumothorax", "mild cardiomegaly"]),
        (
            "Small left effusion without pneumothorax. No right effusion.",
            [LEFT, "no pneumothorax", "no right effusion"],
        ),
        ("Pneumothorax: none. Lungs are clear.", ["no pneumothorax", "no nodules", "no consolidation"]),
        ("No pneumothorax on either side.", ["no left pneumothorax", "no right pneumothorax"]),
        ("Two right upper zone nodules; the lungs are otherwise clear.", [TWO]),
        ("## Right lung\n- Two nodules, upper zone\n\n## Left lung\n* Small effusion", [TWO, LEFT]),
        ("Pleural effusion:\n- Left: small\n- Right: moderate", [LEFT, RIGHT]),
        ("| Finding | Side | Size |\n|---|---|---|\n| Effusion | Left | Small |", [LEFT]),
        (
            "Indication: rule out pneumothorax.\nFINDINGS: Small left\neffusion, new.\nIMPRESSION:\n1. Left effusion.",
            [f"{LEFT} (new)"],
        ),
        ("Impression: 1. Two right upper zone nodules. 2. Small left effusion.", [TWO, LEFT]),
        ("Small left effusion. Left rib fracture.", [LEFT, "other"]),
        ("Possible small left effusion.", ["hedged"]),
        ("A small left effusion cannot be excluded.", ["hedged"]),
        ("Small-to-moderate left effusion.", ["hedged"]),
        ("Small left or right effusion.", ["hedged"]),
        ("Small left effusion, increased or decreased.", ["hedged"]),
        ("Two or three nodules in the right upper zone.", ["hedged"]),
        ("2-3 nodules in the right upper/middle zone.", ["hedged"]),
        ("Small left effusion or left lower consolidation.", ["hedged"]),
        ("Small left effusion. The left effusion may be large.", ["hedged"]),
        ("Small left effusion. Large left effusion.", ["contradicted"]),
        ("Small left effusion. No effusion.", ["contradicted"]),
        ("Small left effusion, new. The effusion has resolved.", ["contradicted"]),
        ("A white smudge in the left lower zone.", ["unread"]),
        ("", []),
    ],
)
def test_rewordings(text, expected):
    assert read(text) == set(expected)


def test_an_unread_sentence_is_kept():
    [unread] = statements("Comparison is made with the prior study. A white smudge in the left lower zone.")
    assert unread.sentence == "A white smudge in the left lower zone"


def test_no_jumble_of_words_raises():
    words = [
        "no",
        "not",
        "left",
        "right",
        "both",
        "bilateral",
        "small",
        "was",
        "0",
        "2",
        "one",
        "upper",
        "nodule",
        "effusion",
        "heart",
        "lungs",
        "clear",
        "and",
        "or",
        "with",
        ",",
        ":",
        ".",
        "it",
        "resolved",
        "new",
        "\n",
        "##",
        "from",
        "are",
    ]
    random = Random(0)
    for _ in range(500):
        assert all(isinstance(each, Statement) for each in statements(" ".join(random.choices(words, k=12))))
