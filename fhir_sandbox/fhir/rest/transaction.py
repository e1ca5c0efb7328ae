"""transaction: deletes, creates, updates and then reads, all or nothing (R4 http.html#trules)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urlencode

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.validation import MAX_ISSUES
from fhir_sandbox.fhir.rest.batch import BundleReply
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.conformance import Conformance, is_held_to_profiles
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.placeholders import replace_in_query, replace_placeholders
from fhir_sandbox.fhir.rest.versions import only_match
from fhir_sandbox.fhir.rest.writes import changes_nothing, check_write, commit, localize_links
from fhir_sandbox.fhir.search.parsing import Pairs, read_pairs
from fhir_sandbox.fhir.store.writing import Draft

_ORDER = {"DELETE": 0, "POST": 1, "PUT": 2, "PATCH": 2}


def transaction(context: Context, call: Call) -> Response:
    with context.atomic():
        return _Transaction(context, call).run()


@contextmanager
def _in_entry(position: int) -> Iterator[None]:
    try:
        yield
    except FhirError as error:
        raise error.within(f"Bundle.entry[{position}]") from None


def _is_conditional(call: Call) -> bool:
    return "if-none-exist" in call.request.headers if call.write_method == "POST" else call.id is None


class _Transaction:
    def __init__(self, context: Context, outer: Call) -> None:
        self.context = context
        self.calls = [entry.call for entry in outer.entries if isinstance(entry.call, Call)]
        self.full_urls = [entry.full_url for entry in outer.entries]
        self.writes: dict[int, Write] = {}
        self.writers: dict[str, int] = {}  # which entry writes each resource
        self.assigned: dict[str, str] = {}  # what each fullUrl stands for
        self.resolved: dict[str, str] = {}  # what each conditional reference found
        self.claiming: dict[int, Response] = {}  # the replies that wait for their writes' profiles to be checked
        self.reply = BundleReply(context, outer)

    def run(self) -> Response:
        writing = [position for position, call in enumerate(self.calls) if call.route.plan]
        # Plain creates go first, so that a condition can name their placeholders.
        writing.sort(
            key=lambda position: (_ORDER[self.calls[position].write_method], _is_conditional(self.calls[position]))
        )
        deletes = [position for position in writing if self.calls[position].request.method == "DELETE"]
        for position in deletes:
            self.plan(position)
        for position in deletes:
            self.commit(position)
        self.identify(writing[len(deletes) :])
        for position in sorted(writing[len(deletes) :], key=lambda position: self.writes[position].exists_already):
            self.commit(position)
        known: set[str] = set()
        for position in writing:
            with _in_entry(position):
                check_write(self.context, self.calls[position], self.writes[position], known)
        if self.claiming:
            self.check_profiles()
        for position, call in enumerate(self.calls):
            if not call.route.plan:
                call.pairs = self.with_ids(call.pairs)
                with _in_entry(position):
                    response = perform(self.context, call)
                self.reply.add(position, response)
        return self.reply.response()

    def identify(self, positions: list[int]) -> None:
        """Gives each entry its id, and each link its target.

        A condition must see what other entries write, but those cannot be written until their own links are
        resolved. So the types that some condition searches are written on trial, and taken back.
        """
        calls = [self.calls[position] for position in positions]
        searched = {call.type for call in calls if _is_conditional(call)}
        conditions = [references.conditional(link.text) for call in calls for link in call.links]
        searched |= {condition[0] for condition in conditions if condition}
        before = replace(self.context, records=self.context.records.at(self.context.records.view))
        with self.context.records.savepoint(keep=False):
            waiting: list[int] = []
            for position in positions:
                if _is_conditional(self.calls[position]):
                    self.try_out(waiting)
                if self.plan(position).type in searched:
                    waiting.append(position)
                # An entry that changes what a condition searches by must not hide that both mean one resource.
                call = self.calls[position]
                if call.write_method != "POST" and _is_conditional(call):
                    with _in_entry(position):
                        meant = only_match(before, call.type, call.pairs)
                        if meant:
                            self.claim(meant.reference, position)
            self.try_out(waiting)
            # Whether an entry makes a new version is known only once its own links are resolved.
            for position in sorted(positions, key=self.names_a_version):
                with _in_entry(position):
                    self.resolve(position)

    def names_a_version(self, position: int) -> bool:
        return any("/_history/" in link.text for link in self.writes[position].links)

    def version_of(self, reference: str, named: str) -> int:
        """A version that the resource had already stays. Any other means the resource as this transaction leaves it."""
        type_name, _, id = reference.partition("/")
        write = None
        if reference in self.writers:
            write = self.writes[self.writers[reference]]
            previous = write.previous
        else:  # a conditional create found it
            previous = self.context.records.peek(type_name, id)
        if previous is None:
            return 1
        # The sender's numbers are this server's only if the sender named the resource by its id here.
        is_named_by_id = any((url or "").endswith(f"/{reference}") for url in self.full_urls)
        is_earlier = references.is_version_number(named) and int(named) <= previous.number
        if is_named_by_id and is_earlier and self.context.records.exists(type_name, id, int(named)):
            return int(named)
        if write is None:
            return previous.number
        localize_links(self.context, write)
        if changes_nothing(write):
            return previous.number
        return previous.number + 1

    def try_out(self, waiting: list[int]) -> None:
        drafts = []
        for position in waiting:
            write = self.writes[position]
            if write.resource is not None:
                urns = [link for link in write.links if link.text.startswith("urn:")]
                faults = replace_placeholders(urns, self.assigned.get, None, self.version_of)
                if faults:
                    raise FhirError(422, faults).within(f"Bundle.entry[{position}]")
                drafts.append(Draft(write.type, write.id, write.resource, self.context.clock.now(), write.previous))
        self.context.records.append(drafts)
        waiting.clear()

    def plan(self, position: int) -> Write:
        call = self.calls[position]
        assert call.route.plan
        with _in_entry(position):
            self.context.admit_write()
            call.pairs = self.with_ids(call.pairs)
            condition = call.request.headers.get("if-none-exist", "")
            if "urn" in condition:
                is_url = "?" in condition.partition("=")[0]  # and not a bare query
                start, mark, query = condition.rpartition("?") if is_url else ("", "", condition)
                call.request.headers["if-none-exist"] = start + mark + urlencode(self.with_ids(read_pairs(query)))
            write = self.writes[position] = call.route.plan(self.context, call)
            if write.id and not write.exists_already:
                self.claim(write.reference, position)
            full_url = self.full_urls[position] if call.request.method != "DELETE" else None
            if full_url and self.assigned.setdefault(full_url, write.reference) != write.reference:
                raise FhirError(400, f"another entry has the fullUrl {shorten(full_url)} too (bdl-7)")
        return write

    def claim(self, reference: str, position: int) -> None:
        first = self.writers.setdefault(reference, position)
        if first != position:
            raise FhirError(400, f"entry[{first}] writes {reference} too; a transaction writes a resource once")

    def with_ids(self, pairs: Pairs) -> list[tuple[str, str]]:
        return [(key, replace_in_query(value, self.assigned)) for key, value in pairs]

    def resolve(self, position: int) -> None:
        links = self.writes[position].links
        faults = replace_placeholders(links, self.assigned.get, self.full_urls[position], self.version_of)
        for link in links:
            condition = references.conditional(link.text) if link.is_reference else None
            if condition:
                if link.text not in self.resolved:
                    found = only_match(self.context, condition[0], self.with_ids(read_pairs(condition[1])))
                    if found is None:
                        faults.append(Issue("not-found", f"{shorten(link.text)} matches nothing", link.path))
                        continue
                    self.resolved[link.text] = found.reference
                link.point_at(self.resolved[link.text])
        if faults:
            raise FhirError(422, faults)

    def commit(self, position: int) -> None:
        response = commit(self.context, self.calls[position], self.writes[position])
        if is_held_to_profiles(self.context, self.writes[position]):
            self.claiming[position] = response
        else:
            self.reply.add(position, response)

    def check_profiles(self) -> None:
        """It comes after every write, since a profile or the target of a reference may be in any entry."""
        conformance = Conformance(self.context)
        faults: list[Issue] = []
        for position, response in self.claiming.items():
            try:
                response.warn(conformance.check_write(self.calls[position], self.writes[position]))
            except FhirError as error:
                if error.status != 422:
                    raise
                faults += error.within(f"Bundle.entry[{position}]").issues
            if len(faults) >= MAX_ISSUES:
                break
            self.reply.add(position, response)
        if faults:
            raise FhirError(422, faults[:MAX_ISSUES])
