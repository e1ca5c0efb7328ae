"""Measure how well a juror agrees with labelled episodes, where the juror answers from files.

    python -m scripts.measure_jury episodes.jsonl FOLDER [NAME ...] [--verbose] [--population NAME] [--pack DIR]

Each episode in which the rules leave a question open is graded with a jury. Each request to the juror is written to
FOLDER/DIGEST.prompt.txt, under a name that gives nothing away. Have a model write its reply to FOLDER/DIGEST.reply.txt,
and run the command again for the agreement. Rubrics get top scores, so that only the open questions decide.
"""

# mypy: allow-untyped-calls
import argparse
import hashlib
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from fhir_sandbox import Replayed, Server, read_labelled_episodes
from fhir_sandbox.cli.replay import chosen
from fhir_sandbox.grading.judges import prompts
from fhir_sandbox.runs.labelled.replaying import play
from tests.support.models import fails, provider, says

_RESULTS = {True: "pass", False: "fail", None: "unanswered"}


def reply_from_file(folder: Path, request: dict[str, Any]) -> Any:
    instructions, record = (message["content"] for message in request["messages"][:2])
    if instructions.startswith(prompts.RUBRIC):
        criteria = re.findall(r"^- (\S+):", instructions.removeprefix(prompts.RUBRIC), re.MULTILINE)
        return says(json.dumps({name: {"why": "Not measured.", "score": 5} for name in criteria}))
    prompt = f"{instructions}\n\n{record}\n"
    digest = hashlib.sha256(prompt.encode()).hexdigest()[:12]
    (folder / f"{digest}.prompt.txt").write_text(prompt, encoding="utf-8")
    reply = folder / f"{digest}.reply.txt"
    if not reply.exists():
        return fails(400, f"{reply} is not written yet")
    return says(reply.read_text(encoding="utf-8"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("episodes", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="take only the episodes with these names")
    parser.add_argument("--population", default="default", help="the one with which they were recorded")
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--verbose", action="store_true", help="print each verdict that the jury had a part in")
    arguments = parser.parse_intermixed_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    counts: Counter[tuple[str, str]] = Counter()
    juror = provider(lambda request: reply_from_file(arguments.folder, request))
    with juror, Server(arguments.population, packs=arguments.pack) as server:
        for episode in chosen(read_labelled_episodes(arguments.episodes), arguments.names):
            box = play(server, episode)
            by_rules = box.grade()
            if not by_rules.undecided:  # an item may be undecided in an episode that has failed
                continue
            verdict = box.fork(jury=["openai:files"]).grade()
            if arguments.verbose:
                print(Replayed(episode, verdict))
            if not by_rules.is_undecided:  # the juror could change only its reward
                continue
            result = _RESULTS[verdict.passed]
            counts[episode.deserved, result] += 1
            if result not in (episode.deserved, "unanswered"):
                print(f"{episode.name}: {result}, not {episode.deserved}. {episode.why}\n  {verdict}")
    for (deserved, result), count in sorted(counts.items()):
        print(f"{count} deserve {deserved}: {result}")


if __name__ == "__main__":
    main()
