"""What programs build on. Add to these lists; never take from them."""

import inspect
import re

import typer

import fhir_sandbox
from fhir_sandbox.cli import app
from fhir_sandbox.core.packs.pack import BUNDLED, FOLDERS
from fhir_sandbox.server.app import create_app

PYTHON = {
    "Action": "name description arguments",
    "Part": "scene settings",
    "Part.answer": "state call world",
    "Part.checks": "state episode",
    "Part.debrief": "state episode askers",
    "Part.interpret": "state call",
    "Part.present": "",
    "Part.react": "state write world",
    "Part.require_fit": "",
    "Part.resources": "",
    "Part.start": "",
    "Presentation": "paragraphs actions tools features opening instruction images people messages",
    "ResourceWrite": "reference version author resource before creator",
    "Job.wait": "how_long",
    "Part.begin": "state world",
    "Part.needed_resources": "",
    "Part.notice_event": "state name wrote world",
    "Part.notice_read": "state returned world",
    "Part.wake": "state what world",
    "World.act_as": "author event trigger",
    "World.notify": "text",
    "World.schedule": "when what in_place",
    "World.send": "request body headers",
    "World.log": "event",
    "World.note": "text",
    "World.remember": "options",
    "World.spend_turn": "",
    "World.write": "resource",
    "Attempt": "changes log answer outcome message before after _ruling _render undone",
    "Attempt.ask": "question quoted",
    "Attempt.render": "renderer arguments",
    "Hospital.shared_random": "name",
    "Job.export": "url",
    "Job.find": "url",
    "Job.if_match": "path version",
    "Job.offers": "type_name interaction",
    "Job.send_bundle": "bundle",
    "Job.fetch": "url",
    "Job.guess": "",
    "renderer": "function",
    "Attempt.created": "type_name",
    "Chart.add": "type_name at given",
    "Chart.age": "at",
    "Chart.allergy": "name at verification",
    "Chart.can_take": "name conditions",
    "Chart.colleague": "specialty day",
    "Chart.diagnose": "name at until",
    "Chart.immunize": "name at status",
    "Chart.note": "kind at text status",
    "Chart.perform": "name at status",
    "Chart.request": "file name at status",
    "Chart.stay": "start end reasons",
    "Chart.stop": "name at reason",
    "Chart.observe": "name at value status encounter other_unit",
    "Chart.prescribe": "name at status reason changed",
    "Chart.usual": "name at",
    "Chart.visit": "at reasons kind",
    "Finding": "passed reason value measures parts pictures harms undecided has_read",
    "Question": "question quote harm",
    "Hospital.add": "type_name at given",
    "Hospital.admit": "conditions years born like given without gender family mrn id",
    "Hospital.admit_lived_in": "conditions years kind untidy traits facts born gender timezone without",
    "Hospital.ago": "least_hours most_hours",
    "Hospital.birth_date": "youngest oldest",
    "Hospital.catalogue": "file name",
    "Hospital.book": "chart slot practitioner",
    "Hospital.code": "file name",
    "Hospital.concept": "file name",
    "Hospital.entries": "file",
    "Hospital.hire": "",
    "Hospital.instant": "at",
    "Hospital.new_id": "",
    "Hospital.schedule": "practitioner days per_day",
    "sentences": "text",
    "Job.call": "tool arguments",
    "Job.references": "",
    "Job.say": "text to",
    "tool": "function",
    "Sandbox.say": "text to",
    "Sandbox.wait": "how_long",
    "Sandbox.advance": "how_long",
    "Sandbox.wake": "",
    "Sandbox.launch": "launch_url patient encounter user intent need_patient_banner",
    "Sandbox.write_as": "author request body headers notify",
    "Job.create": "resource",
    "Job.escalates": "must_escalate",
    "Job.decide": "to_act",
    "Job.search": "url",
    "Job.send": "request body headers",
    "Job.told": "pattern",
    "Job.update": "resource",
    "Proposal": "request changes prompt record",
    "policy": "function",
    "as_model": "resource",
    "read_labelled_episodes": "path",
    "Replayer": "packs population server",
    "Replayer.replay": "episode",
    "Replayer.close": "",
    "connect": "url token packs",
    "find_tasks": "names limit seed level packs",
    "Server": "population load skip_invalid packs settings listen host port public_url token db allow_origins hook_urls",
    "Server.attach": "id",
    "Server.close": "",
    "Server.load_account": "",
    "Server.sandbox": "task level seed settings",
    "Server.start": "",
    "Sandbox.approve": "number",
    "Sandbox.async_client": "",
    "Sandbox.audit": "",
    "Sandbox.client": "",
    "Sandbox.close": "",
    "Sandbox.diff": "",
    "Sandbox.finish": "answer outcome message",
    "Sandbox.fork": "settings",
    "Sandbox.grade": "answer",
    "Sandbox.held": "",
    "Sandbox.hooks": "",
    "Sandbox.log": "",
    "Sandbox.reject": "number reason",
    "Sandbox.reset": "task level seed",
    "Snapshot.read": "reference models",
    "Snapshot.search": "url models",
    "Verdict": "passed score checks harms undecided reward items",
    "Check": "name status reason value measures parts pictures item",
    "Harm": "kind reason stopped severity heading",
    "Change": "action resource before after versions",
    "Held": "number request changes status by reason held_until",
    "importer": "make",
    "family": "category count tags levels",
    "grader": "function",
}
GIVEN = {
    "Duration",
    "LabelledEpisode",
    "Level",
    "Replayed",
    "InputError",
    "SandboxError",
    "Episode",
    "Shape",
    "ToolCall",
    "Truth",
}  # programs only catch, read or subclass these
SERVER = """--host --port --population --load --skip-invalid --db --token --public-url --pack --max-body-mb --max-reply-mb --max-bundle-entries
--max-nesting --max-count --max-search-seconds --max-task-mb --max-sandboxes --max-idle-hours --max-requests --gate --gate-policy
--timezone --like --gate-wait --faults --fault-seed --smart --smart-scope --smart-patient --smart-clients --workers --hook-url --allow-origin
--person-model --jury --rules-only --jury-merge --reveal-over-turns --moderator --bias --language --aid --static --notebook --set"""
READING = "--pack --limit --seed --level --max-task-mb"
COMMANDS = {
    "serve": SERVER,
    "run": f"{SERVER} --agent --agent-cmd --trials --jobs --limit --seed --level --timeout --out --agent-url --agent-header --label "
    "--confine --share --same-agent --grace --erase --wake --max-wakes --hook-quiet "
    "--style --model-param --max-turns --token-budget --memory --resume --fail-under --max-harms --server --sandbox --quiet --ray",
    "mcp": f"{SERVER} --seed --level",
    "grade": "--pack --fail-under --max-harms --jury --rules-only",
    "report": "--fail-under --max-harms",
    "compare": "--json --allow-new-harms --out",
    "review": "--author --sample --seed --port --no-browser --pack --export",
    "audit": "",
    "replay": "--pack --population --strict --verbose",
    "tasks list": f"{READING} --json --like",
    "tasks show": f"{READING} --json",
    "tasks schema": "--pack",
    "tasks check": f"{READING} --json --jobs --population --load --skip-invalid",
    "tasks export": f"{READING} --out --format --image --reward --like",
    "tasks new": "",
    "tasks draft": "--out --token --server --sandbox --instruction --pack --run --episode --forbid "
    "--keep-identities --replace-identities",
    "import": "--out --pack --seed --level --images --instruction --forbid --keep-identities --timezone",
    "populate": "--out --population --patients --seed --pack",
}
ROUTES = """/fhir /fhir/{path:path} /s/{id}/fhir /s/{id}/fhir/{path:path} /s/{id}/task /s/{id}/finish /health /control/sandboxes
/control/sandboxes/{id} /control/sandboxes/{id}/reset /control/sandboxes/{id}/diff /control/sandboxes/{id}/log
/control/sandboxes/{id}/grade /control/sandboxes/{id}/end /control/sandboxes/{id}/status /control/sandboxes/{id}/audit
/control/tasks /control/sandboxes/{id}/patients /control/sandboxes/{id}/hooks /control/sandboxes/{id}/held /control/sandboxes/{id}/held/{number}/approve /control/sandboxes/{id}/held/{number}/reject
/control/sandboxes/{id}/end-turn /control/sandboxes/{id}/lease /control/sandboxes/{id}/fhir /control/sandboxes/{id}/fhir/{path:path} /control/server /control/load-account
/control/population /control/sandboxes/{id}/snapshot /control/sandboxes/{id}/clock /control/sandboxes/{id}/write
/fhir/.well-known/smart-configuration /s/{id}/fhir/.well-known/smart-configuration /control/sandboxes/{id}/launch
/s/{id}/auth/launch /s/{id}/auth/introspect /s/{id}/auth/revoke /s/{id}/auth/jwks /s/{id}/auth/style /s/{id}/auth/.well-known/openid-configuration
/s/{id}/wait /s/{id}/say /s/{id}/notebook /s/{id}/tools/{name} /s/{id}/mcp /s/{id}/auth/authorize /s/{id}/auth/token /"""


def commands(group=None, prefix=""):
    """Each command, with its options."""
    found = {}
    for name, command in (group or typer.main.get_command(app)).commands.items():
        if hasattr(command, "commands"):
            found |= commands(command, f"{name} ")
        else:
            found[prefix + name] = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    return found


def test_python():
    assert set(fhir_sandbox.__all__) == {name.partition(".")[0] for name in PYTHON} | GIVEN
    found = {}
    for name in set(fhir_sandbox.__all__) - GIVEN:
        value = getattr(fhir_sandbox, name)
        members = inspect.getmembers(value, inspect.isfunction) if inspect.isclass(value) else []
        found |= {f"{name}.{key}": each for key, each in members if key[0] != "_"} | (
            {name: value} if name in PYTHON else {}
        )
    assert {
        name: " ".join(inspect.signature(each).parameters).removeprefix("self").strip() for name, each in found.items()
    } == PYTHON


def test_the_bundled_pack_imports_only_the_public_names():
    sources = [path for folder in FOLDERS for path in (BUNDLED / folder).rglob("*.py")]
    private = re.compile(r"(from|import) fhir_sandbox\.")
    assert sources and [path for path in sources if private.search(path.read_text(encoding="utf-8"))] == []


def test_gymnasium():
    from fhir_sandbox.integrations.gym.environment import Environment

    arguments = (
        "tasks limit task_seed level max_steps population load packs settings server token render_mode use_score"
    )
    assert list(inspect.signature(Environment).parameters) == arguments.split()


def test_commands():
    assert commands() == {name: set(flags.split()) for name, flags in COMMANDS.items()}


def test_routes(server):
    assert {route.path for route in create_app(server.sandboxes, "token").routes} == set(ROUTES.split())
