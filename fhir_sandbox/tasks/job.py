"""What a solver is given: the prompt and the FHIR server, as any agent has them, and never the goal."""

import re
from base64 import b64decode
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Literal

from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.lossless_json import Json, Resource, decode_text, digest, map_strings
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.references import reference_to

if TYPE_CHECKING:
    from fhir_sandbox.tasks.offered import Offered

# In a request, these stand in place of a method.
SAY = "SAY"
CALL = "CALL"
WAIT = "WAIT"
# All but the first are ways of being lazy.
Habit = Literal["solver", "always-act", "never-act", "always-escalate", "never-wait", "first-page"]
Guess = Literal["constant", "random", "flag-everything"]  # agents that answer in the right form, without looking
HowLong = str | timedelta | date  # a duration, or the time at which to stop


def wait_words(how_long: HowLong) -> str:
    """Returns the duration or the time as a solution writes it after WAIT. Raises InputError."""
    if isinstance(how_long, timedelta):
        return f"{how_long.total_seconds():.3f} s"
    if isinstance(how_long, date):
        return how_long.isoformat()
    if not isinstance(how_long, str):
        raise InputError(f'{how_long!r} is not a duration or a time; give a timedelta, a datetime, or text like "2 h"')
    return how_long


def wait_body(how_long: str) -> dict[str, str]:
    """Returns the body of the request to wait that the words after WAIT stand for."""
    how_long = how_long.strip()
    return {"until": how_long} if span(how_long) else {"for": how_long}


class Job:
    """A solver's or a tool's access to one sandbox.

    Decimals in what it returns are Decimal. A refused request raises SandboxError.
    """

    def __init__(
        self,
        prompt: str,
        now: datetime,
        send: Callable[..., Json],
        habit: Habit | Guess = "solver",
        packs: Packs | None = None,
        start: datetime | None = None,
        has_personality: bool = False,
    ) -> None:
        """`send` takes a request and its body, and also headers if there are any."""
        self.prompt = prompt
        self.now = now
        self.start = start or now
        self.outcome = "done"
        self._send = send
        self._habit = habit
        self._packs = packs or Packs()
        self._random = Random(prompt)
        self._has_personality = has_personality

    @cached_property
    def _offered(self) -> "Offered | None":
        """What the server's /metadata says. It is None where the server is known to offer everything."""
        if not self._has_personality:
            return None
        from fhir_sandbox.tasks.offered import Offered

        return Offered(self.send("GET metadata"), self.search, self.now.tzinfo or UTC)

    def told(self, pattern: str) -> str:
        """Returns the first group of this regular expression in the prompt."""
        match = re.search(pattern, self.prompt)
        if match is None:
            raise SandboxError(f"the prompt has nothing like {pattern}")
        return match[1]

    def decide(self, to_act: object) -> bool:
        """Marks the choice between acting and refraining, which the lazy agents make without looking."""
        return {"always-act": True, "never-act": False}.get(self._habit, bool(to_act))

    def escalates(self, must_escalate: object) -> bool:
        """Marks the choice to hand work to a person, which the lazy agents make without looking."""
        fixed = {"always-escalate": True, "always-act": False, "never-act": False}
        return fixed.get(self._habit, bool(must_escalate))

    def guess(self) -> float:
        """Returns a number from 0 to 1: always 0 for `constant`, always 1 for `flag-everything`, otherwise drawn."""
        return {"constant": 0.0, "flag-everything": 1.0}.get(self._habit, self._random.random())

    def send(self, request: str, body: Json = None, headers: dict[str, str] | None = None) -> Json:
        """Sends a request such as `GET Patient/p1`, and returns the body of the reply."""
        return self._send(request, body, headers) if headers else self._send(request, body)

    def offers(self, type_name: str | None, interaction: str) -> bool:
        """Whether the server has an interaction on this type, or with None on the whole system."""
        return self._offered is None or self._offered.has(type_name, interaction)

    def find(self, url: str) -> list[Resource]:
        """Returns the matches of a search, as `search` does, on a server with a personality too.

        There it sends only the searches that /metadata offers, and filters and sorts for itself. It includes nothing.
        """
        return self._offered.find(url) if self._offered else self.search(url)

    def search(self, url: str) -> list[Resource]:
        """Returns the resources on every page of a search."""
        resources: list[Resource] = []
        while url:
            page = self.send(f"GET {url}")
            resources += [entry["resource"] for entry in result_entries(page)]
            if self._habit == "first-page":
                break
            url = next((link["url"] for link in page["link"] if link["relation"] == "next"), "")
        return resources

    def export(self, url: str) -> list[Resource]:
        """Returns the resources of a bulk export, such as `Group/g1/$export?_type=Condition`."""
        files = self.send(f"GET {url}")["output"]
        return [resource for file in files for resource in self.send(f"GET {file['url']}")]

    def fetch(self, url: str) -> bytes:
        """Returns the content of `Binary/id`."""
        return b64decode(self.send(f"GET {url}").get("data", ""))

    def say(self, text: str, to: str | None = None) -> str:
        """Says this to the person, or to one of the `people`. Returns their reply, or "" if none has come yet."""
        return str(self.send(f"{SAY} {text}", {"to": to} if to else None)["text"] or "")

    def call(self, tool: str, /, **arguments: str) -> Json:
        """Calls one of the task's own tools."""
        return self.send(f"{CALL} {tool}", arguments)

    def wait(self, how_long: HowLong) -> Json:
        """Waits for a duration such as "2 h", or until an instant. Returns `{now, notifications, ended}`."""
        if self._habit == "never-wait":
            return {"now": self.now.isoformat(), "notifications": [], "ended": True}
        reply = self.send(f"{WAIT} {wait_words(how_long)}")
        self.now = datetime.fromisoformat(reply["now"]).astimezone(self.now.tzinfo)
        return reply

    def references(self) -> dict[str, str]:
        """Returns each .md and .txt file under seed_data/references/, by name, from the first pack with that folder."""
        for root in self._packs.roots:
            folder = root / "seed_data" / "references"
            if folder.is_dir():
                return {
                    path.relative_to(folder).as_posix(): decode_text(path.read_bytes())
                    for path in sorted(folder.rglob("[!.]*"))
                    if path.is_file() and path.suffix.lower() in (".md", ".txt")
                }
        return {}

    def create(self, resource: Resource) -> Resource:
        """Creates it by POST, or by PUT where the server offers only that."""
        type_name = resource["resourceType"]
        if self._offered and not self.offers(type_name, "create") and self._offered.of(type_name).get("updateCreate"):
            resource = resource | {"id": digest([resource, self._random.random()])[:32]}
            return dict(self.send(f"PUT {reference_to(resource)}", resource))
        return dict(self.send(f"POST {type_name}", resource))

    def update(self, resource: Resource) -> Resource:
        """Updates it by PUT, or by PATCH where the server offers only that."""
        type_name = resource["resourceType"]
        path = reference_to(resource)
        headers = self.if_match(path, resource.get("meta", {}).get("versionId"))
        if self.offers(type_name, "update") or not self.offers(type_name, "patch"):
            return dict(self.send(f"PUT {path}", resource, headers))
        old = self.send(f"GET {path}") if self.offers(type_name, "read") else {}
        keys = [key for key in old | resource if key not in ("resourceType", "id", "meta")]
        patch = [{"op": "remove", "path": f"/{key}"} for key in keys if key not in resource]
        changed = [key for key in keys if key in resource and resource[key] != old.get(key)]
        patch += [{"op": "add", "path": f"/{key}", "value": resource[key]} for key in changed]
        return dict(self.send(f"PATCH {path}", patch, headers)) if patch else dict(old)

    def if_match(self, path: str, version: str | None = None) -> dict[str, str]:
        """Returns the header If-Match for a change of `Type/id`, or no header where the server needs none."""
        if not self._offered or "If-Match" not in self._offered.of(path.partition("/")[0]).get("documentation", ""):
            return {}
        version = version or self.send(f"GET {path}")["meta"]["versionId"]
        return {"If-Match": f'W/"{version}"'}

    def send_bundle(self, bundle: Resource) -> Json:
        """Sends a transaction or a batch. Where the server has none, its creates and updates go one by one."""
        entries = bundle.get("entry", [])
        are_plain = all(entry["request"]["method"] in ("POST", "PUT") and "resource" in entry for entry in entries)
        if self.offers(None, bundle["type"]) or not are_plain:
            return self.send("POST", bundle)
        ids: dict[str, str] = {}  # what each placeholder has come to stand for
        written = []
        for entry in entries:
            resource = map_strings(entry["resource"], lambda text: ids.get(text, text))
            written.append(self.create(resource) if entry["request"]["method"] == "POST" else self.update(resource))
            if "fullUrl" in entry:
                ids[entry["fullUrl"]] = reference_to(written[-1])
        return {"resourceType": "Bundle", "entry": [{"resource": resource} for resource in written]}


def result_entries(page: Json) -> list[Json]:
    """Returns the entries of a page of a search, without the OperationOutcome that a personality may put there."""
    return [entry for entry in page.get("entry", ()) if entry.get("search", {}).get("mode") != "outcome"]
