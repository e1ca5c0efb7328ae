"""The keys of a task's pharmacy, clinicians and payer."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.language.cue_shapes import Names
from fhir_sandbox.parts.staff.hours import Weekday
from fhir_sandbox.parts.world import Author

PharmacyAct = Literal["dispense", "send-back", "ignore"]
ClinicianAct = Literal["answer", "approve", "decline", "ignore"]
PayerAct = Literal["approve", "deny", "ask", "ignore"]
ClinicianInput = Literal["Communication", "CommunicationRequest", "Task"]

_RULES = "The exceptions. The first rule that applies to a request decides it."
_DO = "What is done where no rule applies."
_RULE_DO = "What is done. By default it is what is done where no rule applies."
_BY = "The author of its writes."


def _delay(default: str) -> Any:
    return Field(default, validate_default=True, description="How long it takes to respond.")


class Test(Shape):
    match: dict[str, Any] = Field({}, description="Element paths, with the value wanted at each, as in a goal.")
    where: list[Text] = Field([], description="FHIRPath expressions that must be true of the resource.")


class Rule(Test):
    name: Text | None = Field(None, description="The name of the event, in place of the usual one.")
    if_found: Names = Field(
        [], alias="if", description="Searches that must each find something. They may have ${patient} and ${trigger}."
    )
    unless: Names = Field([], description="Searches that must each find nothing.")
    times: StrictInt | None = Field(None, ge=1, description="How often the rule can apply. By default it has no limit.")
    after: Duration | None = Field(None, description="The delay, in place of the usual one.")
    do: str | None = None
    says: Text | None = Field(None, description="The words of the answer, or the reason for the decision.")


class DeskKeys(Shape):
    """The keys that the three have in common. Each adds `rules`, of its own kind."""

    after: Duration
    hours: Text | None = Field(None, description="The local hours of work, such as 08:00-17:00. By default, all day.")
    days: list[Weekday] | None = Field(None, min_length=1, description="The days of work. By default, every day.")
    do: str | None = None
    says: Text | None = Field(None, description="The words of the answer, or the reason, where no rule applies.")
    notify: StrictBool = Field(True, description="Whether the agent gets a notification of each response.")


class PharmacyRule(Rule):
    do: PharmacyAct | None = Field(None, description=_RULE_DO)


class Pharmacy(DeskKeys):
    by: Author = Field("pharmacy", description=_BY)
    after: Duration = _delay("30 min")
    do: PharmacyAct = Field("dispense", description=_DO)
    requires: list[Literal["dose", "quantity"]] = Field(
        ["dose"], description="What an order is sent back for, if it lacks it."
    )
    formulary: list[Text] | None = Field(
        None, min_length=1, description="The codes of the only drugs that it dispenses. By default it has every drug."
    )
    stock: dict[Text, Annotated[StrictInt, Field(ge=0)]] = Field(
        {}, description="How many orders it can fill, by the drug's code. A drug that is not listed never runs out."
    )
    rules: list[PharmacyRule] = Field([], description=_RULES)


class ClinicianRule(Rule):
    type: ClinicianInput | None = Field(
        None, description="The type that it applies to. By default it is each one that `match` and `where` suit."
    )
    do: ClinicianAct | None = Field(None, description=_RULE_DO)


class Clinician(DeskKeys):
    practitioner: Text = Field(description="The Practitioner/id of the record by which the clinician is reached.")
    by: Author | None = Field(None, description=f"{_BY} By default it is the Practitioner's name in the setup.")
    after: Duration = _delay("15 min")
    do: ClinicianAct | None = Field(None, description=f"{_DO} By default a message is answered, and a Task approved.")
    rules: list[ClinicianRule] = Field([], description=_RULES)


class Attached(Test):
    type: Text = Field(description="The type of a resource that was sent with the Claim, or for it.")


class PayerRule(Rule):
    attached: Attached | None = Field(None, alias="with", description="The rule applies only if this was sent.")
    missing: Attached | None = Field(None, alias="without", description="The rule applies only if this was not sent.")
    appeal: StrictBool | None = Field(None, description="Whether the Claim must, or must not, have been denied before.")
    do: PayerAct | None = Field(None, description=_RULE_DO)
    questionnaire: Text | None = Field(None, description="The Questionnaire/id that the payer asks to have answered.")


class Payer(DeskKeys):
    by: Author = Field("payer", description=_BY)
    after: Duration = _delay("1 h")
    do: PayerAct = Field("approve", description=_DO)
    rules: list[PayerRule] = Field([], description=_RULES)
