"""What the review page can ask of a run's folder. Any number of reviewers and servers may share that folder."""

import threading
import unicodedata
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, digest
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.review.charts import Charts
from fhir_sandbox.runs.review.loading import LoadedRun
from fhir_sandbox.runs.review.queue import Queue
from fhir_sandbox.runs.review.sampling import draw_sample
from fhir_sandbox.runs.review.seen import SeenVerdicts
from fhir_sandbox.runs.review.standing import Standing
from fhir_sandbox.runs.review.submission import new_decision, read_submission

_LONGEST_NAME = 100


@dataclass(frozen=True)
class ReviewOptions:
    sample: int
    seed: int
    author: str | None  # whom the page takes the reviewer to be
    packs: Packs


def reviewer_name(typed: str) -> str:
    """Returns a name as it is saved. Raises InputError."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    has_controls = any(unicodedata.category(character) in ("Cc", "Cs") for character in name)
    if not any(map(str.isalnum, name)) or has_controls or len(name) > _LONGEST_NAME:
        raise InputError(f"a reviewer's name must be 1 to {_LONGEST_NAME} printable characters, with a letter or digit")
    return name


class ReviewService:
    """Each method raises InputError. `stack` removes the record that is built for the charts."""

    def __init__(
        self, folder: RunFolder, options: ReviewOptions, stack: ExitStack, warn: Callable[[str], None]
    ) -> None:
        self._folder = folder
        self._options = options
        self._warn = warn
        self._seen = SeenVerdicts(folder.seen)
        self._lock = threading.Lock()
        self._load()
        self._charts = Charts(folder, self._run.saved.description, options.packs, stack)
        if self._standing.read():  # a kill may have come between a decision and its summary
            self._summarize()

    @property
    def undecided(self) -> int:
        """How many episodes have questions that nobody has settled."""
        return sum(row["waits"] for row in self._queue_of("").lists()["undecided"])

    @property
    def sample_size(self) -> int:
        return len(self._sample)

    def about(self) -> Json:
        path = self._folder.path.resolve()
        return {"name": path.name, "id": digest(str(path)), "author": self._options.author}

    def lists(self, author: str) -> Json:
        with self._lock:
            queue = self._queue_of(reviewer_name(author))
            return {"author": queue.author} | queue.lists()

    def open(self, author: str, attempt: str, with_verdict: bool) -> Json:
        """An attempt that waits for the author's blind label comes with its verdict only if they ask for that."""
        with self._lock:
            queue = self._queue_of(reviewer_name(author))
            episode = self._run.find(attempt)
            if queue.is_blind(episode) and not with_verdict:
                return queue.blind_view(episode)
            self._seen.add(queue.author, [episode.fingerprint])
            return queue.open_view(episode)

    def show_all_verdicts(self, author: str) -> Json:
        """The author can then label nothing blind."""
        with self._lock:
            queue = self._queue_of(reviewer_name(author))
            self._seen.add(queue.author, [episode.fingerprint for episode in self._run.episodes])
        return self.lists(author)

    def decide(self, author: str, attempt: str, sent: Json) -> Json:
        """Returns the attempt with its verdict, once the decision is on the disk."""
        submission = read_submission(sent)
        with self._lock:
            queue = self._queue_of(reviewer_name(author))
            episode = self._run.find(attempt)
            decision = new_decision(submission, episode, queue)
            if decision:
                self._folder.decide(decision)
            self._summarize()
            return self._queue_of(queue.author).open_view(self._run.find(attempt))

    def chart(self, attempt: str, patient: str | None) -> Json:
        with self._lock:
            episode = self._run.find(attempt)
            document = self._run.document_of(episode)
        return self._charts.read(document, episode.record, patient)

    def _load(self) -> None:
        self._run = LoadedRun(self._folder)
        self._standing = Standing(self._folder, self._run)
        self._sample = draw_sample(self._run.episodes, self._options.sample, self._options.seed)

    def _keep_up(self) -> None:
        if self._run.is_stale:
            self._load()

    def _queue_of(self, name: str) -> Queue:
        """A name in other capitals is the same person's, who keeps their first spelling."""
        self._keep_up()
        decided = self._standing.read()
        seen = self._seen.by_author()
        known = [decision.author for episode in decided.values() for decision in episode.decisions]
        author = next((other for other in [*known, *seen] if other.casefold() == name.casefold()), name)
        return Queue(self._run, self._sample, decided, author, seen.get(author, set()))

    def _summarize(self) -> None:
        """Under the folder's lock, so that the last summary to be written has every server's decisions."""
        try:
            with self._folder.deciding():
                self._keep_up()
                saved = self._run.saved
                self._folder.summarize(self._standing.results(), len(saved.missing), saved.left_out)
        except InputError as error:
            self._warn(f"The decisions are saved, but summary.json does not have them yet: {error}")
