"""Writes the generated files of the docs, from the command line's app and the JSON Schema of a task.

Run it with `make reference`. tests/test_docs.py fails while a file is stale.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import typer
from typer.testing import CliRunner

from fhir_sandbox.cli import app

DOCS = Path(__file__).parents[1] / "docs"
NOTICE = "<!-- scripts/generate_reference.py writes this page. Change the code, and run `make reference`. -->"

Command = Any  # Typer keeps the classes of its commands and parameters private
Parameter = Any
Schema = dict[str, Any]
Row = tuple[str, ...]

COMMANDS_OPENING = """\
# Commands

This page lists every command of `fhir-sandbox`, with its arguments and options. `fhir-sandbox COMMAND --help` prints
the same, and `fhir-sandbox --version` prints the version.

```sh
fhir-sandbox run ehr --agent-cmd "python my_agent.py" --trials 4 --limit 12 --out runs/a
fhir-sandbox report runs/a
```

[Running an agent](../guides/running.md) explains how the options work together, and what each
[exit code](../guides/running.md#exit-codes) means. No command overwrites a file that differs. Where an option has a
variable, you can set that environment variable in its place."""

# The page that explains each command.
GUIDES = {
    "serve": "[HTTP](http.md) and [the live page](../guides/live-page.md)",
    "run": "[Running an agent](../guides/running.md) and [Testing a model](../guides/models.md)",
    "mcp": "[MCP](../guides/mcp.md)",
    "grade": "[A run's folder](run-folder.md#grading-it-again) and [The jury](../concepts/jury.md)",
    "report": "[the report](../guides/report.md)",
    "compare": "[Statistics](../concepts/statistics.md)",
    "audit": "[The audit trail](../guides/audit.md)",
    "populate": "[Populations](../guides/populations.md)",
    "import": "[MedAgentBench](../guides/medagentbench.md) and [The clinic suite](suites/clinic.md)",
    "tasks list": "[Choosing tasks](../guides/running.md#choosing-tasks)",
    "tasks show": "[Choosing tasks](../guides/running.md#choosing-tasks)",
    "tasks schema": "[Task keys](task-keys.md)",
    "tasks check": "[Checking a task](../guides/checking.md)",
    "tasks new": "[Writing tasks](../guides/packs.md)",
    "tasks draft": "[From an incident to a test](../guides/incidents.md)",
    "tasks export": "[Task files](task-files.md#exporting-a-task) and [Harbor](../guides/harbor.md)",
}

# Options that several commands share are shown once. A group is all that the commands named here have in common.
SHARED_OPTIONS = {
    "The server": (
        ("serve", "run", "mcp"),
        "These options set up a server. The pages on [populations](../guides/populations.md),\n"
        "[scaling](../guides/scaling.md), [the gate](../guides/gate.md), [faults](../guides/faults.md),\n"
        "[SMART](../guides/smart.md), [conversations](../concepts/conversations.md),\n"
        "[the jury](../concepts/jury.md), [the clinic suite](suites/clinic.md) and [limits](http.md#limits)\n"
        "explain them.",
    ),
    "Choosing tasks": (
        ("tasks list", "tasks show", "tasks check", "tasks export"),
        "`TASKS` is a suite, a family, one task, a task file or a folder. See\n"
        "[Running an agent](../guides/running.md#choosing-tasks).",
    ),
}

TASK_KEYS_OPENING = """\
# Task keys

This page lists every key that a task file may have, with its type and its default. [Task files](task-files.md) and
[Goals](goals.md) explain how to use them. An editor can complete and check the keys from
[task.schema.json](../task.schema.json).

```yaml
id: find-birth-date
instruction: When was Patient/dana born?
setup: [{resourceType: Patient, id: dana, birthDate: 1970-03-02}]
goal:
  answer: {equals: 1970-03-02}
```

Each heading is a path of keys, so the keys under `goal.answer` go where `equals` is above. If the path leads to a list
or a map, the keys are those of each item. The keys under [`settings`](#settings) can also be given to a
[sandbox](http.md#settings).

## The task"""

TYPE_NAMES = {"string": "text", "integer": "whole number", "number": "number", "boolean": "true or false"}


def table(header: Row, rows: list[Row]) -> str:
    """Returns a Markdown table, without the columns that are empty in every row."""
    columns = [index for index in range(len(header)) if any(row[index] for row in rows)]
    lines = []
    for row in [header, *rows]:
        cells = [row[index].replace("|", r"\|") for index in columns]
        lines.append("| " + " | ".join(cells) + " |")
    lines.insert(1, "|---" * len(columns) + "|")
    return "\n".join(lines)


def link(text: str, heading: str) -> str:
    anchor = re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
    return f"[{text}](#{anchor})"


def prose(text: str | None) -> str:
    """Returns a help text as one line of Markdown, with its flags and its $names set as code."""
    pieces = " ".join((text or "").split()).split("`")
    for index in range(0, len(pieces), 2):  # the odd pieces are code already
        pieces[index] = re.sub(r"--[a-z][a-z-]*|\$\{\w+\}|\$\w+(\.\w+)*", r"`\g<0>`", pieces[index])
    return "`".join(pieces)


def bounds(least: float | None, most: float | None) -> str:
    if least is not None and most is not None:
        return f"from {least:,} to {most:,}"
    if least is not None:
        return f"at least {least:,}"
    if most is not None:
        return f"at most {most:,}"
    return ""


def commands_in(group: Command, prefix: str = "") -> Iterator[tuple[str, Command]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_in(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def is_option(parameter: Parameter) -> bool:
    return bool(parameter.param_type_name == "option")


def spelling(parameter: Parameter) -> str:
    """Returns an argument or an option as it is typed, such as RUN_DIR or --out DIR."""
    placeholder: str = parameter.metavar or parameter.name.upper()
    if not is_option(parameter):
        return placeholder
    flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return flags if parameter.is_flag else f"{flags} {placeholder}"


def parameter_row(parameter: Parameter) -> Row:
    default = ""
    if parameter.required:
        default = "required"
    elif parameter.default is not None and parameter.default is not False:
        default = f"`{parameter.default}`"
    description = prose(parameter.help)
    if parameter.multiple and "repeat" not in description:
        description += " It may repeat."
    variable = f"`{parameter.envvar}`" if parameter.envvar else ""
    return f"`{spelling(parameter)}`", default, bounds(parameter.min, parameter.max), description, variable


def parameter_table(rows: list[Row]) -> str:
    return table(("Name", "Default", "Range", "Description", "Variable"), rows)


def listed(items: Iterable[str], conjunction: str) -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def command_section(name: str, command: Command, groups: dict[str, list[Row]]) -> Iterator[str]:
    """Yields the paragraphs on one command. `groups` has the shared options that it takes, by their heading."""
    typed = [spelling(parameter) for parameter in command.params if parameter.required or not is_option(parameter)]
    yield f"## {name}"
    yield f"`{' '.join(['fhir-sandbox', name, *typed])}`"
    yield prose(command.help)
    if name in GUIDES:
        yield f"See {GUIDES[name]}."
    shared_rows = {row for rows in groups.values() for row in rows}
    rows = [row for row in map(parameter_row, command.params) if row not in shared_rows]
    if rows:
        yield parameter_table(rows)
    if groups:
        links = [link(heading.lower(), heading) for heading in groups]
        yield f"It takes the shared options for {listed(links, 'and')}."


def commands_page() -> str:
    commands = dict(commands_in(typer.main.get_command(app)))
    options = {}
    for name, command in commands.items():
        options[name] = [parameter_row(parameter) for parameter in command.params if is_option(parameter)]
    groups = {}
    for heading, ((first, *others), _) in SHARED_OPTIONS.items():
        groups[heading] = [row for row in options[first] if all(row in options[name] for name in others)]

    def takes(name: str, heading: str) -> bool:
        return set(groups[heading]) <= set(options[name])

    summaries: list[Row] = []
    for name, command in commands.items():
        first_sentence = prose(command.help).split(". ")[0].removesuffix(".")
        summaries.append((link(f"`{name}`", name), first_sentence))
    paragraphs = [COMMANDS_OPENING, table(("Command", "What it does"), summaries)]
    for name, command in commands.items():
        taken = {heading: rows for heading, rows in groups.items() if takes(name, heading)}
        paragraphs += command_section(name, command, taken)
    paragraphs.append("## Shared options")
    for heading, (_, explanation) in SHARED_OPTIONS.items():
        takers = listed([f"`{name}`" for name in commands if takes(name, heading)], "and")
        paragraphs += [f"### {heading}", explanation, f"{takers} take them.", parameter_table(groups[heading])]
    return "\n\n".join([*paragraphs, NOTICE]) + "\n"


class TaskKeysPage:
    """Gives each kind of object in the schema a section, headed by the first path of keys that leads to it."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.headings: dict[str, str] = {}
        self.sections: dict[str, str] = {}

    def text(self) -> str:
        paragraphs = [TASK_KEYS_OPENING, self.key_table(self.schema, "")]
        for reference, heading in self.headings.items():
            level = "###" if "." in heading else "##"
            paragraphs += [f"{level} `{heading}`", self.sections[reference]]
        return "\n\n".join([*paragraphs, NOTICE]) + "\n"

    def key_table(self, schema: Schema, prefix: str) -> str:
        rows: list[Row] = []
        for key, value in schema["properties"].items():
            default = ""
            if key in schema.get("required", ()):
                default = "required"
            elif value.get("default") not in (None, "", [], {}):
                default = "`" + json.dumps(value["default"], ensure_ascii=False).strip('"') + "`"
            rows.append((f"`{key}`", self.type_of(value, prefix + key), default, prose(value.get("description"))))
        return table(("Key", "Type", "Default", "Description"), rows)

    def type_of(self, schema: Schema, path: str) -> str:
        """Returns the type in words. A kind of object that is new gets its section."""
        if "$ref" in schema:
            return self.link_to_section(schema["$ref"], path)
        if "enum" in schema:
            return listed([f"`{value}`" for value in schema["enum"]], "or")
        if "anyOf" in schema:
            choices = [self.type_of(choice, path) for choice in schema["anyOf"] if choice.get("type") != "null"]
            return "; or ".join(choices)
        kind = schema.get("type")
        if kind is None:
            return "any"
        if isinstance(kind, list):
            return listed([self.type_of({**schema, "type": name}, path) for name in kind], "or")
        if kind == "array":
            return self.list_type(schema, path)
        if kind == "object":
            return self.object_type(schema, path)
        if "maxLength" in schema:
            return f"text of at most {schema['maxLength']:,} characters"
        allowed = bounds(schema.get("minimum"), schema.get("maximum"))
        return f"{TYPE_NAMES[kind]}, {allowed}" if allowed else TYPE_NAMES[kind]

    def list_type(self, schema: Schema, path: str) -> str:
        if "prefixItems" in schema:
            return f"list of {len(schema['prefixItems'])} values"
        if "items" not in schema:
            return "list"
        words = f"list of {self.type_of(schema['items'], path)}"
        if "maxItems" in schema:
            words += f", at most {schema['maxItems']} items"
        return words

    def object_type(self, schema: Schema, path: str) -> str:
        if "properties" in schema:
            return "`{" + ", ".join(schema["properties"]) + "}`"
        values = schema.get("additionalProperties")
        if isinstance(values, dict):
            return f"map of {self.type_of(values, path)}"
        return "map"

    def link_to_section(self, reference: str, path: str) -> str:
        if reference not in self.headings:
            self.headings[reference] = path  # before its keys are read, since a goal can hold goals
            definition = self.schema["$defs"][reference.rpartition("/")[2]]
            description = prose(definition.get("description"))
            keys = self.key_table(definition, f"{path}.")
            self.sections[reference] = f"{description}\n\n{keys}".strip()
        heading = self.headings[reference]
        return link(f"`{heading}`", heading)


def generated_files() -> dict[Path, str]:
    schema = CliRunner().invoke(app, ["tasks", "schema"], catch_exceptions=False).stdout
    return {
        DOCS / "task.schema.json": schema,
        DOCS / "reference" / "commands.md": commands_page(),
        DOCS / "reference" / "task-keys.md": TaskKeysPage(json.loads(schema)).text(),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
