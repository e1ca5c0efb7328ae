"""The keys of a task's events."""

from datetime import timedelta
from typing import Any, Self

from pydantic import Field, StrictInt, field_validator, model_validator

from fhir_sandbox.core.durations import Duration
from fhir_sandbox.core.shapes import Shape, Text
from fhir_sandbox.core.steps import Step
from fhir_sandbox.parts.world import Author


class AgentsWrite(Shape):
    type: Text | None = Field(None, description="The type of the resource, such as ServiceRequest.")
    resource: Text | None = Field(None, description="The one Type/id that is meant, in place of `type`.")
    match: dict[str, Any] = Field({}, description="Element paths, with the value wanted at each, as in a goal.")
    where: list[Text] = Field([], description="FHIRPath expressions that must be true of the resource.")

    @model_validator(mode="after")
    def _names_a_type(self) -> Self:
        if self.type is None and self.resource is None:
            raise ValueError("needs a type, or a resource as Type/id")
        return self


class When(Shape):
    create: AgentsWrite | None = Field(None, description="The agent creates such a resource.")
    update: AgentsWrite | None = Field(None, description="The agent changes a resource, which is then such a one.")
    read: Text | None = Field(None, description="A request of the agent's returns this Type/id.")
    event: Text | None = Field(None, description="The event with this name happens.")

    @model_validator(mode="after")
    def _has_one_cause(self) -> Self:
        if sum(cause is not None for cause in (self.create, self.update, self.read, self.event)) != 1:
            raise ValueError("needs exactly one of create, update, read and event; for the task's start, leave it out")
        return self


class TaskEvent(Shape):
    name: Text | None = Field(None, description="The name by which other events and the goal refer to it.")
    by: Author = Field("staff", description="The author of its writes.")
    when: When | None = Field(None, description="What sets it off. By default it is the task's start.")
    after: Duration = Field(
        default_factory=timedelta,
        description="The delay from `when`, or from the start. With none, it happens before the agent's next request.",
    )
    unless: Text | None = Field(
        None, description="A search. If it finds anything when the event is due, it is dropped."
    )
    times: StrictInt = Field(1, ge=1, description="How often it can be set off.")
    requests: list[Step] = Field([], description="What is done. ${trigger} is what set it off, and ${now} is the time.")
    notify: Text | None = Field(None, description="A message for the agent, which ends its wait.")
    optional: bool = Field(False, description="Whether it is there only for an agent that departs from the solution.")

    @field_validator("notify", mode="before")
    @classmethod
    def _is_no_switch(cls, notify: object) -> object:
        if isinstance(notify, bool):  # the staff's `notify` is one, and as text it would be sent to the agent
            raise ValueError('is the text that the agent gets, such as "A result is back."; for none, leave it out')
        return notify
