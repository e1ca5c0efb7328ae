"""What the steps of the pipeline know of the request that is passing through them."""

from dataclasses import dataclass, field

from fhir_sandbox.fhir.rest.messages import Request
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.faults import Faults
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.reactions import Reactions


@dataclass
class RequestContext:
    base: FhirBase
    sandbox: LoadedSandbox
    request: Request
    access: Access | None = None  # what its SMART token allows
    faults: Faults = field(default_factory=Faults)
    turned_away: list[str] = field(default_factory=list)  # the resources that it was kept from writing
    reactions: Reactions | None = None  # what the parts did about it
