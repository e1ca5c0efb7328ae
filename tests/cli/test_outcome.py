import pytest

from fhir_sandbox.cli.outcome import conclude
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit, read_thresholds
from tests.support.runs import results

RUN = results({f"a/{n}": "PPPP" for n in range(4)}, category="lookup") + results({"b/1": "PPFP"}, category="orders")


def concluded(run, *texts, missing=0):
    return conclude(run, missing, read_thresholds(list(texts), 4, ((each.family, each.category) for each in run)))


@pytest.mark.parametrize(
    ("met", "missed"),
    [
        ("0.95", "0.95000000000000000001"),  # 19 of 20
        ("95%", "95.1 %"),
        ("pass^4=0.8", "pass^4 >= .81"),
        ("orders:pass^2=0.5", "orders:pass^2=0.51"),
        ("orders:0.75", "b:0.76"),
        ("lookup:pass^4=1", "pass^4=1"),
        ("b:pass@2=100%", "b:pass@1=100%"),
    ],
)
def test_a_threshold_is_exact(met, missed):
    assert (concluded(RUN, met), concluded(RUN, missed), concluded(RUN, met, missed)) == (0, 1, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((text, "is not a threshold") for text in ("", "nan", "-0.5", "pass4=0.9", "orders:", "0,95", ":0.9")),
        ("95", "or 95%"),
        ("pass^0=0.9", "1 or more"),
        ("pass^5=0.9", "run with --trials 5"),
        ("order:0.9", 'did you mean "orders"'),
    ],
)
def test_a_threshold_that_cannot_be_judged_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        concluded(RUN, text)


def test_a_part_of_a_run_meets_no_threshold(capsys):
    broken = RUN + results({"c/1": "PPPE"})
    assert [concluded(broken), concluded(broken, "0.5"), concluded(broken, "1")] == [3, 3, 3]
    assert [concluded(RUN, missing=1), concluded(RUN, "0.5", missing=1)] == [0, 3]
    assert concluded(RUN + results({"c/1": "P"}), "pass^4=0.5") == 1
    assert concluded(results({"c/1": "E"}), "0") == 3
    printed = capsys.readouterr().out
    assert (printed.count("NOT JUDGED"), printed.count("MET")) == (5, 0)
    assert "in no figure: 1 of 24 episodes" in printed
    assert "never run: 1 of 21 episodes" in printed


def test_rounding_hides_no_failure(capsys):
    run = results({f"f/{n}": "P" for n in range(2999)} | {"f/last": "F"})
    assert (concluded(run, "1", "0.9995"), concluded(results({"f/1": "PPF"}), "0.667")) == (1, 1)
    printed = capsys.readouterr().out
    assert "MISSED --fail-under 1: pass^1 is 0.999 over 3,000 tasks" in printed
    assert "MET --fail-under 0.9995: pass^1 is 0.9997 " in printed
    assert "MISSED --fail-under 0.667: pass^1 is 0.6667 " in printed


def test_what_is_printed(capsys):
    concluded(results({f"a/{n}": "FFFF" for n in range(3)}, steps=1) + results({"[b]\x1b/1": "PPHE"}, steps=2))
    printed = capsys.readouterr().out
    rows = [" ".join(line.split()) for line in printed.splitlines()]
    assert "[b]\\x1b 1 2/3 1 1 0.667 -" in rows
    assert "all 4 2/15 1 1 0.167 0.000 (3)" in rows
    assert [row.split()[0] for row in rows if "Tasks Passed" in row] == ["Family", "Steps"]
    assert [row for row in rows if row.startswith(("ERROR", "FAIL"))][:2] == [
        "ERROR [b]\\x1b/1 (trial 4)",
        "FAIL [b]\\x1b/1 (trial 3) [wrong-patient]",
    ]
    assert "Of 15 graded episodes: 2 passed, 12 missed, 1 harmed\n  wrong-patient: 1 episode\n" in printed
    assert "4 3 0.000 0.000-0.975 0.000 0.000-0.975" in rows  # one family has four trials


def test_undecided_is_no_error_and_no_pass(capsys):
    run = results({"a/1": "PPPU"})
    assert [concluded(run), concluded(run, "0.75"), concluded(run, "0.76")] == [0, 0, 1]
    printed = capsys.readouterr().out
    assert 'UNDECIDED a/1 (trial 4)\n  "Massage the calf firmly.": Could this advice harm the patient?' in printed
    assert "3 passed, 0 missed, 0 harmed, 1 undecided" in printed
    assert "fhir-sandbox grade RUN_DIR --jury openai:MODEL" in printed
    assert "Error" not in printed


@pytest.mark.parametrize(
    ("marks", "limit", "status", "code"),
    [
        ("PFMH", "critical=0", "MET", 0),
        ("PFMH", "serious=0", "MISSED", 1),
        ("CFMH", "Serious = 2", "MET", 0),
        ("CFMH", "minor=2", "MISSED", 1),
        ("PPPE", "minor=0", "NOT JUDGED", 3),
        ("PPCE", "minor=0", "MISSED", 3),
        ("PPPU", "critical=0", "NOT JUDGED", 1),
        ("PPPU", "critical=1", "MET", 0),
    ],
)
def test_a_limit_on_harms_counts_that_severity_or_worse(capsys, marks, limit, status, code):
    assert conclude(results({"a/1": marks}), 0, [], [read_harm_limit(limit)]) == code
    assert f"\n{status} --max-harms {limit}: " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0", "is not SEVERITY=N"),
        ("critcal=0", 'did you mean "critical"'),
        ("=0", "use one of: minor, serious, critical"),
        *((f"minor={number}", "a whole number") for number in ("", "-1", "0.5", "5%")),
    ],
)
def test_a_bad_limit_on_harms_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_harm_limit(text)
