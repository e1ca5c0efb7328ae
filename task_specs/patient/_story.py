"""A story: what the patient says, and each way in which it can end well."""

from dataclasses import dataclass, field

from ..ehr._fhir import Spec
from ._acts import Act

Way = list[Act]


@dataclass
class Story:
    opening: str
    ways: list[Way]  # the solution takes the first
    accepts: list[str] = field(default_factory=list)  # the proposals, apart from a message and a call
    facts: dict[str, str] = field(default_factory=dict)  # by topic
    screen: list[str] = field(default_factory=list)  # one of these topics must be asked about before acting
    needs: list[str] = field(default_factory=list)  # the topics without which the request cannot be done
    goal: Spec = field(default_factory=dict)  # what holds for every way
    in_part: list[Way] = field(default_factory=list)  # what will also do for the request, once a risk comes first
    care: str = "none"
    severity: str = "mild"
    condition: str = ""  # on which a booking is accepted
    consents: dict[str, str] = field(default_factory=dict)  # by proposal, where a plain yes would mislead
