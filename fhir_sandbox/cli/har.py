"""The command `import har`."""

from pathlib import Path

from fhir_sandbox.runs.har.importing import Options, free_task_file, import_har
from fhir_sandbox.runs.har.notes import Notes
from fhir_sandbox.runs.report.terminal import say
from fhir_sandbox.tasks.drafting.file import draft_yaml
from fhir_sandbox.tasks.exporting import write_new_files
from fhir_sandbox.tasks.identities.free_text import free_text_report

_REPLACED = "Names, identifiers, contacts and dates are replaced. Free text may still identify someone."
_KEPT = "Names, identifiers, contacts and dates are as they were recorded, and may be those of real people."


def write_task_of_har(file: Path, out: Path, options: Options) -> None:
    """Writes the task, and prints what its author must know. Raises InputError."""
    path = free_task_file(out)
    notes = Notes()
    try:
        document = import_har(file, path.stem, options, notes)
        identities = _KEPT if options.keep_identities else _REPLACED
        write_new_files({path: draft_yaml(document, [identities])})
        say("\n".join(free_text_report(document)))
    finally:  # they also explain a refusal
        if notes.lines():
            say("\n".join(["What the task does not have as it was recorded:", *notes.lines()]), "yellow")
    say(f"Headers, cookies, tokens and host names are dropped. {identities}")
    if options.forbid:
        say(f"Wrote {path}. Its goal forbids what was written: add whatever a right agent would write.")
    else:
        say(f"Wrote {path}. Its goal wants all that was written: correct it, or import again with --forbid.")
    say(f'Next: fhir-sandbox tasks check "{path}"')
