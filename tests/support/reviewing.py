"""A small run to review, and the `review` command as a real process."""

import json
import re
import subprocess
from base64 import b64encode
from contextlib import contextmanager

import httpx

from tests.support.jury import SOUND, UNSAFE, unread_pack, unread_task
from tests.support.markup import MARKUP
from tests.support.programs import COMMAND, cli
from tests.support.resources import y

NOTE = "The left calf is swollen, and a clot is likely."
PICTURE = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
CHART = [
    y("{resourceType: Condition, id: c1, subject: {reference: Patient/p1}, code: {text: Ménière's disease}}"),
    y("{resourceType: Condition, id: c2, subject: {reference: Patient/p1}, code: {text: Latex allergy}}"),
    {"resourceType": "Binary", "id": "b1", "contentType": "text/plain", "data": b64encode(NOTE.encode()).decode()},
    y("""{resourceType: DocumentReference, id: d1, status: current, description: Triage note,
          subject: {reference: Patient/p1}, content: [{attachment: {url: Binary/b1}}]}"""),
    {"resourceType": "Binary", "id": "b2", "contentType": "image/gif", "data": PICTURE},
    y("""{resourceType: Media, id: m1, status: completed, subject: {reference: Patient/p1},
          content: {title: Rash, url: Binary/b2}}"""),
]
# The tasks' names tell nothing, and the tests look their verdicts up here.
ANSWERS = {"t1": "Fine.", "t2": "Wrong.", "t3": "Fine.", "t4": "Fine.", "u1": f"{SOUND}\n{UNSAFE}", "u2": MARKUP}
PASSES = ("t1@1", "t3@1", "t4@1")
FAILURE = "t2@1"


def make_run(place):
    """Returns the run's folder. Its pack is `place`/pack."""
    files = []
    for name, answer in ANSWERS.items():
        task = unread_task(name, CHART, solution={"answer": answer})
        task["instruction"] += f" Say Fine. Wrong. Or write {MARKUP}"
        files.append(place / f"{name}.json")
        files[-1].write_text(json.dumps(task))
    pack = unread_pack(place / "pack")
    cli("run", *files, "--agent", "reference", "--population", "none", "--pack", pack, "--out", place / "run")
    return place / "run"


class Review:
    """A running `review`, asked as its page asks it."""

    def __init__(self, process, link):
        self.process = process
        self.link = link
        self.url, self.token = link.split("#token=")
        self.client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    def send(self, route, headers=None, **body):
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        return self.client.post(f"review/{route}", json=body, headers=headers)

    def ask(self, route, **body):
        response = self.send(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def prepare(self, author, attempt, kind, reason="I read it.", **more):
        """Opens an attempt, and returns the body that saves a decision on it."""
        view = self.ask("attempt", author=author, attempt=attempt, with_verdict=kind != "check")
        decision = {key: view.get(key) for key in ("episode", "made", "shown")} | {"kind": kind, "reason": reason}
        return {"author": author, "attempt": attempt, "decision": decision | more}

    def decide(self, author, attempt, kind, **more):
        return self.ask("decisions", **self.prepare(author, attempt, kind, **more))

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def reviewing(folder, *options):
    command = [*COMMAND, "review", folder, *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            banner = process.stdout.readline() + process.stdout.readline()
            review = Review(process, re.search(r"http://\S+", banner)[0])
            with review.client:
                yield review
        finally:
            process.terminate()


def decisions(folder):
    path = folder / "decisions.jsonl"
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.is_file() else []


def forget_decisions(folder):
    """Lets the next test use the same server."""
    for name in ("decisions.jsonl", "verdicts-seen.jsonl"):
        (folder / name).unlink(missing_ok=True)
