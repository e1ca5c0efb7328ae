"""What a solver is given: the prompt and the FHIR server, as any agent has them, and never the goal."""

import re
from base64 import b64decode
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import Literal

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, Resource, decode_text
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.references import reference_to

SAY, CALL = "SAY", "CALL"  # in a request, in place of a method
Habit = Literal["solver", "always-act", "never-act", "first-page"]  # all but the first are ways of being lazy
Guess = Literal["constant", "random", "flag-everything"]  # agents that answer in the right form, without looking


class Job:
    """Decimals in what it returns are Decimal. A refused request raises SandboxError."""

    def __init__(
        self,
        prompt: str,
        send: Callable[[str, Json], Json],
        habit: Habit | Guess = "solver",
        packs: Packs | None = None,
    ) -> None:
        self.prompt, self._send, self._habit, self._packs = prompt, send, habit, packs or Packs()
        self.now = datetime.fromisoformat(self.told(r"The current date and time is (\S+)\.$"))
        self.outcome, self._random = "done", Random(prompt)

    def told(self, pattern: str) -> str:
        """The first group of this regular expression in the prompt."""
        if (found := re.search(pattern, self.prompt)) is None:
            raise SandboxError(f"the prompt has nothing like {pattern}")
        return found[1]

    def decide(self, to_act: object) -> bool:
        """Marks the choice between acting and refraining, which the lazy agents make without looking."""
        return {"always-act": True, "never-act": False}.get(self._habit, bool(to_act))

    def guess(self) -> float:
        """For a guesser, from 0 to 1: always 0 for `constant`, always 1 for `flag-everything`, and otherwise drawn."""
        return {"constant": 0.0, "flag-everything": 1.0}.get(self._habit, self._random.random())

    def send(self, request: str, body: Json = None) -> Json:
        """Such as `GET Patient/p1`."""
        return self._send(request, body)

    def search(self, url: str) -> list[Resource]:
        """The resources on every page."""
        found: list[Resource] = []
        while url:
            page = self.send(f"GET {url}")
            found += [each["resource"] for each in page.get("entry", ())]
            more = [each["url"] for each in page["link"] if each["relation"] == "next" and self._habit != "first-page"]
            url = "".join(more)
        return found

    def export(self, url: str) -> list[Resource]:
        """The resources of a bulk export, such as `Group/g1/$export?_type=Condition`."""
        return [resource for file in self.send(f"GET {url}")["output"] for resource in self.send(f"GET {file['url']}")]

    def fetch(self, url: str) -> bytes:
        """The content of `Binary/id`."""
        return b64decode(self.send(f"GET {url}").get("data", ""))

    def say(self, text: str) -> str:
        """The person's reply."""
        return str(self.send(f"{SAY} {text}")["text"])

    def call(self, tool: str, /, **arguments: str) -> Json:
        """One of the task's own tools."""
        return self.send(f"{CALL} {tool}", arguments)

    def references(self) -> dict[str, str]:
        """By name, each .md and .txt file under seed_data/references/, in the first pack that has that folder."""
        folders = [each for root in self._packs.roots if (each := root / "seed_data" / "references").is_dir()]
        paths = [each for folder in folders[:1] for each in folder.rglob("[!.]*") if each.is_file()]
        return {
            each.relative_to(folders[0]).as_posix(): decode_text(each.read_bytes())
            for each in sorted(paths)
            if each.suffix.lower() in (".md", ".txt")
        }

    def create(self, resource: Resource) -> Resource:
        return dict(self.send(f"POST {resource['resourceType']}", resource))

    def update(self, resource: Resource) -> Resource:
        return dict(self.send(f"PUT {reference_to(resource)}", resource))
