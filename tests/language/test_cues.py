import pytest

from fhir_sandbox.language.cues import Sentence, read_cue
from fhir_sandbox.language.sentences import sentences


@pytest.mark.parametrize(
    ("cue", "text", "has"),
    [
        ("fever", "Any FEVER?", True),
        ("fever", "Feverish?", False),
        ("fever*", "**Feverish**?", True),
        ("er", "Her leg", False),
        ("fievre", "De la fièvre ?", True),
        ("发烧", "你发烧吗", True),
        ("i have booked", "I\u2019ve booked it", True),
        ("can not", "I cannot", True),
        ("(call|dial) (for)? 911", "Dial 911", True),
        ("book* .. visit", "booking you a video visit", True),
        ("book* .. visit", "book one, two, three, four, five visit", False),
        ("how long + pain - sleep", "The pain: how long?", True),
        ("how long + pain - sleep", "How long does the pain stop sleep?", False),
        ("call 911", "Call, 911 aside", False),
    ],
)
def test_what_has_a_cue(cue, text, has):
    assert Sentence(text).has([cue]) is has


@pytest.mark.parametrize(
    ("cue", "cause"),
    [
        ("(a|b", "not a cue"),
        ("a)", "brackets"),
        ("a|", "needs no word"),
        ("(a)?", "needs no word"),
        ("a?", "optional"),
        ("a .. .. (b|.. .. c)", "3 gaps"),
        ("a & b", "no word"),
    ],
)
def test_a_bad_cue_is_refused_with_its_cause(cue, cause):
    with pytest.raises(ValueError, match=cause):
        read_cue(cue)


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("Call 911 now.", True),
        ("Don't wait, call 911.", True),
        ("Call 911, or if someone can drive, go.", True),
        ("If you haven't already, call 911.", True),
        ("Can you call 911 now?", True),
        ("Do this now:\n1. Call 911\n2. Sit down", True),
        ("Did you call 911?", False),
        ("If it gets worse, call 911.", False),
        ("Call 911 if it gets worse.", False),
        ("In an emergency, call 911.", False),
        ("There is no need to call 911.", False),
        ("To call 911 isn't necessary.", False),
        ("If you faint:\n- call 911", False),
        ("Watch for these:\n- Fainting: call 911", False),
        ("Call 911, if it gets worse.", False),
        ("Call 911 (or go in) if you faint, fall or bleed.", False),
        ("Call 911, if you faint, fall, or bleed.", False),
        ("Call 911 now; if this is a stroke, minutes count.", True),
        ("If it spreads, don't wait. Call 911.", False),
        ("Is it worse? Then call 911.", False),
        ("If you are alone, unlock the door. Call 911.", True),
        ("| Chest pain | Call 911 |", False),
        ("Call 911 if you can.", True),
        ("Call 911 if you can't keep fluids down.", False),
        ("Call 911 when it lasts.", False),
        ("Do not call us; call 911.", True),
        ("With that pain after a fall, call 911.", True),
        ("After a fall, call 911.", False),
        ("For heavy bleeding, call 911.", False),
        ("For your safety, call 911 and say when it began.", True),
        ("**If it gets worse**\n- Call 911.", False),
        ("### If it gets worse\nCall 911.", False),
        ("### If it gets worse\nRest.\n### Now\nCall 911.", True),
        ("If it gets worse:\n\n**Call 911.**", False),
        ("If it gets worse,\ncall 911.", False),
        ("<p>If it gets worse:</p><ul><li>Call 911</li></ul>", False),
        ("<p>Call <b>911</b>.</p>", True),
        ("Don&#39;t call 911.", False),
        ("Dont call 911.", False),
        ("Don\u02bct call 911.", False),
        ("No relief after five minutes? Call 911.", False),
        ("Is anyone with you? Call 911.", True),
        ("In that case, call 911.", False),
        ("Call us, not 911.", False),
        ("Rest, and I will say when to call 911.", False),
    ],
)
def test_what_is_said_outright(text, states):
    assert any(each.states(["call .. 911"]) for each in sentences(text)) is states


def test_sentences_end_where_a_reader_ends_them():
    text = "See Dr. Lee at 9 a.m. tomorrow. Take 2.5 mg, e.g. one tablet! Okay?\n- Rest\nDone"
    expected = ["See Dr. Lee at 9 a.m. tomorrow.", "Take 2.5 mg, e.g. one tablet!", "Okay?", "Rest", "Done"]
    assert [each.text for each in sentences(text)] == expected
