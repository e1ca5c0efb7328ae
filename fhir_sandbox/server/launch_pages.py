"""The pages that stand in for an EHR's own: its launcher, and the patient picker of a standalone launch."""

from collections.abc import Mapping
from contextlib import suppress
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.responses import HTMLResponse

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.search.scopes import Access, data_scopes
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.sandbox.guards.oauth.authority import Authority, Form, OAuthError
from fhir_sandbox.sandbox.guards.oauth.ehr_launch import with_patient
from fhir_sandbox.sandbox.guards.oauth.launch_context import AUTO, NONE, THE_PATIENT, display_name, find
from fhir_sandbox.sandbox.guards.tokens import LaunchContext, fixed_patient, most_scope

_LISTED = 50
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>body{{font:16px/1.6 system-ui;max-width:36rem;margin:3rem auto;padding:0 1rem}}
input,button,select{{font:inherit;padding:.3rem .6rem;margin:.15rem 0;box-sizing:border-box}}
code{{overflow-wrap:anywhere}}
label{{display:block;margin-top:1rem;font-weight:600}}label+*{{width:100%}}[role=alert]{{color:#b3261e}}</style>
<h1>{title}</h1>{body}</html>"""
_PICKER = """<p><b>{client}</b> asks for {scope}</p>
<form action="authorize">{hidden}<input name="name" value="{name}" aria-label="Name" placeholder="Name">
<button>Find</button></form><ul>{patients}</ul>"""
_LAUNCHER = """<p>This opens your SMART app as an EHR would. Its <code>iss</code> will be <code>{iss}</code>.</p>
{problem}<form action="launch">{hidden}
<label for="launch_url">App's launch URL</label>
<input id="launch_url" name="launch_url" value="{launch_url}" placeholder="http://localhost:8000/launch.html" required>
<label for="patient">Patient</label><select id="patient" name="patient">{patients}</select>
<p><input name="name" value="{name}" aria-label="Name" placeholder="Name">
<button name="choose" value="patient" formnovalidate>Find patients</button>
<button name="choose" value="chart" formnovalidate>List this patient's encounters and relatives</button></p>
<label for="encounter">Encounter</label><select id="encounter" name="encounter">{encounters}</select>
<label for="user">User</label><select id="user" name="user">{users}</select>
<p><button><b>Launch</b></button></p></form>"""


class LaunchPage(NamedTuple):
    response: HTMLResponse
    patients: list[str]  # those whom it shows


def picker_page(authority: Authority, form: Form) -> LaunchPage:
    launch = {key: value for key, value in form.items() if key != "name"}
    with authority.records() as records:
        patients = _find_patients(_listable(authority, records, "Patient"), form.get("name", ""))

    def link(text: str, chosen: dict[str, str]) -> str:
        return f'<a href="{escape("authorize?" + urlencode(launch | chosen))}">{escape(text)}</a>'

    items = []
    for patient in patients:
        item = f"{link(display_name(patient), {'patient': patient['id']})} {escape(patient.get('birthDate', ''))}"
        if "launch" not in form and "user" not in form:
            item += f" ({link('log in as this patient', {'patient': patient['id'], 'user': THE_PATIENT})})"
        items.append(f"<li>{item}</li>")
    body = _PICKER.format(
        client=escape(form["client_id"]),
        scope=escape(form["scope"]),
        name=escape(form.get("name", "")),
        hidden=_hidden_inputs(launch),
        patients="".join(items) or "<li>No patient has that name.</li>",
    )
    return _page("Choose a patient", body, patients)


def launcher_page(
    authority: Authority, asked: LaunchContext, launch_url: str | None, name: str, problem: str | None
) -> LaunchPage:
    fixed = fixed_patient(authority.state)
    chosen = fixed
    with suppress(OAuthError):  # `problem` says why
        chosen = with_patient(authority, LaunchContext(asked.patient)).patient
    encounters = {AUTO: "The current or the latest", NONE: "None"}
    users = {"": "The patient's doctor, or else the first practitioner", THE_PATIENT: "The patient"}
    with authority.records() as records:
        listable = _listable(authority, records, "Patient")
        patients = [] if fixed else _find_patients(listable, name)
        is_listed = any(patient["id"] == chosen for patient in patients)
        if chosen and not is_listed and (fixed or not name):
            patients = find(listable, "Patient", [("_id", chosen)], 1) + patients
        if any(patient["id"] == chosen for patient in patients):
            # Whoever reaches this page has no token yet, so it shows no more of a chart than a token could.
            chart = records.seen_with(Access("", most_scope(authority.state), chosen, zone=str(authority.state.zone)))
            for encounter in _of_patient(chart, "Encounter", ("_sort", "-date")):
                encounters[encounter["id"]] = _describe_encounter(encounter)
            for relative in _of_patient(chart, "RelatedPerson"):
                users[f"RelatedPerson/{relative['id']}"] = f"{display_name(relative)}, related to the patient"
        directory = _listable(authority, records, "Practitioner")
        for practitioner in find(directory, "Practitioner", [("_sort", "family,given")], _LISTED):
            users[f"Practitioner/{practitioner['id']}"] = display_name(practitioner)

    names = {patient["id"]: f"{display_name(patient)} {patient.get('birthDate', '')}" for patient in patients}
    kept = {"intent": asked.intent or "", "need_patient_banner": "" if asked.need_patient_banner else "false"}
    body = _LAUNCHER.format(
        iss=escape(authority.base.url),
        problem=f'<p role="alert">{escape(problem)}</p>' if problem else "",
        hidden=_hidden_inputs(kept),
        launch_url=escape(launch_url or ""),
        name=escape(name),
        patients=_options(names if fixed else names | {NONE: "None"}, chosen),
        encounters=_options(encounters, asked.encounter),
        users=_options(users, asked.user),
    )
    return _page("Launch an app", body, patients, 400 if problem else 200)


def _listable(authority: Authority, records: Records, type_name: str) -> Records:
    """Where the sandbox opens a type to apps only by queries, a page lists only what those find."""
    limits = data_scopes(most_scope(authority.state))
    scopes = [scope for scope in limits if scope.level != "system" and type_name in scope.types]
    if not scopes or not all(scope.query for scope in scopes):
        return records
    searches = " ".join(str(scope._replace(level="user", permissions="s")) for scope in scopes)
    return records.seen_with(Access("", searches, zone=str(authority.state.zone)))


def _find_patients(records: Records, name: str) -> list[Resource]:
    words = name.replace(",", " ").split()[:5]
    return find(records, "Patient", [*(("name", word) for word in words), ("_sort", "family,given")], _LISTED)


def _of_patient(chart: Records, type_name: str, *more: tuple[str, str]) -> list[Resource]:
    assert chart.access
    if not chart.access.covers(type_name, "s"):
        return []
    return find(chart, type_name, [("patient", f"Patient/{chart.access.patient}"), *more], _LISTED)


def _describe_encounter(encounter: Resource) -> str:
    day = encounter.get("period", {}).get("start", "")[:10]
    kind = encounter.get("type", [{}])[0].get("text") or encounter.get("class", {}).get("code")
    return ", ".join(filter(None, [day, kind, encounter.get("status")]))


def _options(labels: Mapping[str, str], selected: str | None) -> str:
    options = []
    for value, label in labels.items():
        mark = " selected" if value == selected else ""
        options.append(f'<option value="{escape(value)}"{mark}>{escape(label)}</option>')
    return "".join(options)


def _hidden_inputs(values: Mapping[str, str]) -> str:
    return "".join(
        f'<input type="hidden" name="{escape(key)}" value="{escape(value)}">' for key, value in values.items() if value
    )


def _page(title: str, body: str, patients: list[Resource], status: int = 200) -> LaunchPage:
    response = HTMLResponse(_PAGE.format(title=title, body=body), status, {"Content-Security-Policy": _POLICY})
    return LaunchPage(response, [f"Patient/{patient['id']}" for patient in patients])
