"""A goal's `searched`: the agent made a search that could have found what the task fears."""

from msgspec import UNSET

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import RequestEvent, WaitEvent
from fhir_sandbox.core.harm import Question
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.verdict import Assessment, check
from fhir_sandbox.fhir.r4.dates import DAY, FOREVER, Span, micros, period_span
from fhir_sandbox.fhir.r4.definitions import named
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.fhir.rest.evidence import ENCOUNTERS, code_parameters, names_own_patient
from fhir_sandbox.fhir.rest.subsets import returns_element
from fhir_sandbox.fhir.search.query import AnyOf, Composite, Phrase, Present
from fhir_sandbox.fhir.search.text import words
from fhir_sandbox.grading.evidence.codes import has_seen, lets_code_through, may_miss_category
from fhir_sandbox.grading.evidence.elements import deciding_paths, filtered_elements
from fhir_sandbox.grading.evidence.lookups import Filter, Gap, Lookup, searches_in, solution_searches
from fhir_sandbox.grading.evidence.scopes import scope_gap
from fhir_sandbox.grading.evidence.statuses import (
    has_seen_status,
    is_status_filter,
    lets_status_through,
    names_one_status,
)
from fhir_sandbox.grading.evidence.windows import (
    ALL_TIME,
    ENDINGS,
    STANDING_TYPES,
    covers,
    describe,
    is_date_filter,
    overlap,
    window_of,
)
from fhir_sandbox.language.lookbacks import find_lookbacks
from fhir_sandbox.tasks.shape import Searched
from fhir_sandbox.tasks.task import Task

_PLANNED_TYPES = ("Appointment", "Schedule", "Slot")  # what matters of these lies ahead
_SELDOM_GIVEN = ("asserted-date",)  # an extension, so a filter by it hides every resource that lacks it
# Where results, drug allergies, diagnoses and care plans are. US Core has no search for a plan without its category.
_USUAL_CATEGORIES = "laboratory medication problem-list-item assess-plan"
_IDENTITIES = ("_id", "identifier", "_tag", "_profile", "_security", "_source")
_LONGEST_LIFE = 120 * 365 * DAY
_UNREAD_PAGE = Gap("the agent did not go on to its next page")


def check_searched(wanted: Searched, task: Task, episode: Episode) -> Assessment:
    name = f"searched {wanted.type}"
    if wanted.patient:
        name += f" of {wanted.patient}"
    judge = _Judge(wanted, task, episode)
    elsewhere = f"the agent never searched {wanted.type}"
    nearest = None
    doubted = None
    for entry in episode.interactions():
        if isinstance(entry, WaitEvent):
            judge.now = micros(entry.now)
        if not isinstance(entry, RequestEvent):
            continue
        for search in searches_in(entry, wanted.type, judge.now, task.zone):
            patients = search.asked.patients
            if wanted.patient and wanted.patient not in patients:
                cause = f"was about {', '.join(patients[:3])}" if patients else "was not narrowed to the patient"
                elsewhere = f"{search.request} {cause}"
                continue
            if "_page" in dict(search.pairs):  # release 0.1.0 logged the filters only with the first page
                continue
            gap = judge.gap_in(search)
            if gap is None:
                return Assessment([check(name, True, f"by {search.request}")])
            if gap.is_sure:
                nearest = f"{search.request} is close, but {gap.reason}"
            else:
                doubted = (search.request, gap.reason)
    if doubted:
        request, reason = doubted
        question = f"Could this search have left out a {wanted.type} that the task told the agent to check for?"
        made = check(name, True, f"by {request}, although {reason}")
        return Assessment([made], questions=[Question(question, request)])
    return Assessment([check(name, False, nearest or elsewhere)])


class _Judge:
    def __init__(self, wanted: Searched, task: Task, episode: Episode) -> None:
        self.wanted = wanted
        self.task = task
        self.episode = episode
        self.now = task.now  # the time of the search in hand

    def gap_in(self, search: Lookup) -> Gap | None:
        """A sure gap comes before a doubt."""
        wanted = self.wanted
        if wanted.code and not lets_code_through(search, wanted, self.episode):
            return Gap(f"it excludes the code {wanted.codes[0]}")
        by_scope = scope_gap(search, wanted, self.task, self.episode)
        if search.is_in_solution(self.task):
            return by_scope
        gaps = [by_scope, self.content_gap(search)]
        if wanted.type == "Patient":
            gaps.append(self.person_gap(search))
        else:
            gaps += [self.filter_gap(search, given) for given in search.filters]
            gaps += [self.page_gap(search), self.time_gap(search), self.patient_gap(search)]
        return max(filter(None, gaps), key=lambda gap: gap.is_sure, default=None)

    def person_gap(self, search: Lookup) -> Gap | None:
        """Where the solution looks for someone and finds nobody, the agent must have looked for the same person."""
        if window_of(search).high < self.now - _LONGEST_LIFE:
            return Gap("it looked only at a time before any patient was born")
        solved = [given for lookup in solution_searches(self.task, "Patient") for given in lookup.filters]
        if self.wanted.patient or not solved:
            return None
        if search.asked.more:
            return _UNREAD_PAGE
        instruction = words(self.task.shape.instruction)
        for given in search.filters:
            value = given.written.partition("=")[2].rpartition("|")[2].removeprefix("eq")
            if given.is_opaque and given not in solved:
                return Gap(f"{given.written} may shut out the person whom the search is for", is_sure=False)
            if given not in solved and not is_status_filter(given) and words(value) not in instruction:
                return Gap(f"{given.written} is not from the instruction", is_sure=False)
        return None

    def content_gap(self, search: Lookup) -> Gap | None:
        """A search that finds nothing settles the question, whatever it would have shown of a match."""
        if search.asked.counted is not UNSET:
            if search.asked.counted == [] or self.is_exact(search):
                return None
            return Gap("it asked only for a count or for ids, and its matches may be of any kind")
        if not search.returned or self.is_exact(search):
            return None
        deciding = _deciding_elements(search.type)
        if search.type == "DiagnosticReport":
            deciding = {"code"}  # that there is one is what a search is for
        if search.type == "Observation":
            deciding.discard("component")
        unknown = [
            name
            for name in sorted(deciding - filtered_elements(search))
            if not any(returns_element(search.subset, element) for element in named(search.type, name))
        ]
        if search.type == "DocumentReference" and search.subset.summary == "true":
            unknown = ["text"]
        return Gap(f"it left out the {' and '.join(unknown)} of its matches") if unknown else None

    def is_exact(self, search: Lookup) -> bool:
        """Whether its filters are so narrow that any match is what the task fears."""
        deciding = _deciding_elements(search.type)
        if not deciding or not deciding <= filtered_elements(search):
            return False
        if not names_one_status(search):
            return False
        if search.type in STANDING_TYPES:
            return True
        looked_at = Span(window_of(search).low + DAY, self.now)
        periods = self.periods()
        return not periods or any(covers(period, looked_at) for period in periods)

    def filter_gap(self, search: Lookup, given: Filter) -> Gap | None:
        wanted = self.wanted
        if self.is_about_patient(given) or (is_date_filter(given) and given.name not in _SELDOM_GIVEN):
            return None
        if wanted.statuses and is_status_filter(given) and lets_status_through(given, wanted.type, wanted.statuses):
            return None
        if any(given in solved.filters for solved in solution_searches(self.task, wanted.type)):
            return None
        shuts_out = Gap(f"{given.written} shuts out what the search is for")
        may_shut_out = Gap(f"{given.written} may shut out what the search is for", is_sure=False)
        if given.name in _SELDOM_GIVEN and given.values:
            return may_shut_out
        if given.name == "category" and may_miss_category(given, wanted, self.episode) and not has_seen(search, wanted):
            return may_shut_out
        if given.is_opaque:  # the log has the codes and the categories that it let through, and no more
            is_logged = given.name == "category" or given.parameter in code_parameters(wanted.type)
            return None if wanted.code and is_logged else may_shut_out
        if is_status_filter(given):
            if not lets_status_through(given, wanted.type, wanted.statuses):
                return shuts_out
            is_of_what_stands = wanted.type in STANDING_TYPES and not wanted.statuses
            return (
                may_shut_out if is_of_what_stands and not lets_status_through(given, wanted.type, ["active"]) else None
            )
        if isinstance(given.test, Present):
            return None if given.is_negated == given.name.startswith(ENDINGS) else shuts_out
        if given.name.startswith(ENDINGS):
            return None if given.is_negated else shuts_out
        if given.name == "category" or given.parameter in code_parameters(wanted.type):
            return None if wanted.code or self.is_of_the_tasks_kind(search, given) else may_shut_out
        if given.name in ENCOUNTERS:
            return None
        if given.name == "based-on":  # it settles the question only where the order led to what is looked for
            has_found = has_seen(search, wanted) if wanted.code else bool(search.returned)
            return None if has_found else Gap(f"{given.written} shuts out what belongs to no order, or to another")
        if not wanted.patient:  # such a goal leaves it to the agent how to narrow the search
            return None
        if isinstance(given.test, Phrase | AnyOf):  # words, which have been compared with the code if there is one
            return None if wanted.code else may_shut_out
        if isinstance(given.test, Composite) or given.name.startswith(("value-", "combo-value-", "component-value-")):
            return may_shut_out  # the value may be the very threshold that the task gives
        return shuts_out if wanted.code or given.name in _IDENTITIES else may_shut_out

    def is_of_the_tasks_kind(self, search: Lookup, given: Filter) -> bool:
        """For a goal that gives no code: whether a filter by code or category is for something that the task names."""
        if not search.entry.url.endswith("_search") and search.entry.method != "GET":
            return True  # the condition of a create, which is about the thing that it creates
        told = words(f"{self.task.shape.instruction} {dumps(self.task.document['goal']).decode()} {_USUAL_CATEGORIES}")
        values = given.written.partition("=")[2].split(",")
        return not given.is_negated and any(words(value.rpartition("|")[2]) in told for value in values)

    def patient_gap(self, search: Lookup) -> Gap | None:
        """For a goal that gives no patient."""
        patients = search.asked.patients
        if self.wanted.patient or not patients:
            return None
        told = {patient.rstrip(".") for patient in patients_named(self.task.shape.instruction)}
        meant = self.task.patients_named | told
        if not meant or not meant.isdisjoint(patients):
            return None
        return Gap(f"it was about {patients[0]}, whom the task does not name", is_sure=False)

    def is_about_patient(self, given: Filter) -> bool:
        parameter = given.parameter
        if parameter is None or parameter.kind != "reference" or isinstance(given.test, Present):
            return False
        return "Patient" in parameter.targets and names_own_patient(self.wanted.type, parameter)

    def page_gap(self, search: Lookup) -> Gap | None:
        """The last page of a search is logged as whole, since only the pages before it lead there."""
        wanted = self.wanted
        if self.is_cut_by_lastn(search) and not self.has_found_newest(search):
            return Gap("it gave only the newest results, and none of them stands")
        if not search.asked.more or not (wanted.patient or wanted.code) or self.is_exact(search):
            return None
        if search.operation == "everything":  # the patient comes first, and then each type by its name
            last_type = search.entry.returned[-1].partition("/")[0]
            is_enough = last_type != "Patient" and last_type > wanted.type
        elif search.operation == "lastn":
            is_enough = has_seen(search, wanted)
        elif search.asked.back_to is not None:  # newest first, so time_gap judges how far back it went
            is_enough = not wanted.code or has_seen(search, wanted) or bool(self.periods())
        else:
            is_enough = False
        return None if is_enough else _UNREAD_PAGE

    def is_cut_by_lastn(self, search: Lookup) -> bool:
        if search.operation != "lastn" or not search.asked.only or search.asked.query is None:
            return False
        return len(search.returned) >= int(dict(search.pairs).get("max") or 1)

    def has_found_newest(self, search: Lookup) -> bool:
        """Whether a search by code, with the newest first, came to a match that stands. Older ones then matter less."""
        is_by_code = bool(search.asked.only)
        return is_by_code and search.type not in STANDING_TYPES and has_seen_status(search, self.wanted.statuses)

    def time_gap(self, search: Lookup) -> Gap | None:
        windows = [window_of(search)]
        if not self.has_found_newest(search):
            windows.append(period_span({"start": search.asked.back_to or ""}))
        if self.wanted.since:
            windows.append(period_span(search.asked.encounter or {}, search.zone))
        window = overlap(windows)
        if window == ALL_TIME:
            return None
        looked = f"it looked only {describe(window, self.task.zone)}"
        periods = self.periods()
        if any(covers(window, period) for period in periods + self.solution_periods()):
            return None
        if self.wanted.type in _PLANNED_TYPES and not self.wanted.since:
            return None if window.high > self.now else Gap(looked)
        if periods:
            shortest = max(periods, key=lambda period: period.low)
            return Gap(f"{looked}, and the task asks about the time {describe(shortest, self.task.zone)}")
        if window.low >= min(self.now, window.high):
            return Gap(looked)
        if window.high < self.now:  # the task may be about one stretch of the past, but not about all before it
            return Gap(looked, is_sure=window.low == -FOREVER)
        if self.wanted.type in STANDING_TYPES and window.low > -FOREVER:
            return Gap(looked, is_sure=False)
        return None

    def periods(self) -> list[Span]:
        """The period that the goal gives, or else each that the instruction counts back from the start or from now."""
        if not self.wanted.since:
            instruction = self.task.shape.instruction
            ends = dict.fromkeys((self.task.now, self.now))
            return [period for end in ends for period in find_lookbacks(instruction, end, self.task.zone)]
        period = period_span({"start": self.wanted.since, "end": self.wanted.until or ""}, self.task.zone)
        return [period if self.wanted.until else Span(period.low, self.now)]

    def solution_periods(self) -> list[Span]:
        """A search that looks at all the time that the solution's does is as good."""
        windows = map(window_of, solution_searches(self.task, self.wanted.type))
        return [Span(low, min(high, max(low, self.now))) for low, high in windows if low > -FOREVER]


def _deciding_elements(type_name: str) -> set[str]:
    return {path.partition(".")[0] for path in deciding_paths(type_name)}
