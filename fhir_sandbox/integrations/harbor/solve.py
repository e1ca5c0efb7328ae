"""Sends the solution.json that lies beside it, as the reference agent would.

It is copied into each exported task, and runs in the agent's container, which has only the standard library.
"""

import json
import os
import re
import sys
import time
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

BASE = os.environ["FHIR_BASE_URL"]
SANDBOX = os.environ["SANDBOX_URL"]
UPDATE_CONFLICT = "MSG_VERSION_AWARE_CONFLICT"
AUTHOR = "http://hospital.example.org/author"


def send_once(method: str, url: str, body: str | None, headers: dict[str, str]) -> tuple[int, Any, Any]:
    request = Request(quote(url, safe="%/:?&=,+$*[]"), None if body is None else body.encode(), method=method)
    for name, value in headers.items():
        request.add_header(name, value.encode().decode("latin-1"))
    try:
        response = build_opener(ProxyHandler({})).open(request)
    except HTTPError as refusal:
        response = refusal
    try:
        return response.status, response.headers, json.load(response, parse_float=str)
    except ValueError:
        return response.status, response.headers, None


def send(request: str, body: str | None, headers: dict[str, str]) -> tuple[int, Any]:
    """Sends a request, waits at the gate, and tries again after a fault."""
    method, _, target = request.partition(" ")
    while True:
        url = target if target.startswith(BASE) else f"{BASE}/{target.strip().lstrip('/')}"
        status, reply_headers, reply = send_once(method, url, body, headers)
        if status == 202 and reply_headers["retry-after"]:
            method = "GET"
            target = reply_headers["content-location"]
            body = None
        elif status in (409, 412) and value_at(reply, "issue.0.details.coding.0.code") == UPDATE_CONFLICT:
            version = re.findall(r'W/"\d+"', value_at(reply, "issue.0.diagnostics"))[-1]
            headers = {name: version if name.lower() == "if-match" else value for name, value in headers.items()}
        elif status == 504 and ((method == "POST" and target.isalpha()) or (method == "PUT" and "?" not in target)):
            # To send it again could order twice, or undo what someone else has written since.
            sent = json.loads(body or "{}", parse_float=str)
            newest = newest_own_version(target, headers, sent)
            if newest and all(newest.get(key) == sent[key] for key in sent.keys() - {"id", "meta"}):
                return 201 if method == "POST" else 200, newest
        elif not reply_headers["retry-after"] and not (status == 504 and method in ("PUT", "DELETE")):
            return status, reply
        time.sleep(float(reply_headers["retry-after"] or 0))


def newest_own_version(path: str, headers: dict[str, str], sent: Any) -> Any:
    """Others may have written since. The history names each of them, and never the agent."""
    url = f"{path}/_history?_count=1"
    while url:
        status, history = send(f"GET {url}", None, headers)
        if status in (404, 405):  # a personality has no history, and to write twice is the worse mistake
            return sent
        if value_at(history, "entry.0.extension.0.url") != AUTHOR:
            return value_at(history, "entry.0.resource")
        url = value_at(history, "next")
    return None


def value_at(value: Any, path: str) -> Any:
    if path == "next" and isinstance(value, dict):
        return next((link["url"] for link in value.get("link", ()) if link.get("relation") == "next"), None)
    for key in re.findall(r"[^.\[\]]+", path):
        try:
            value = value[int(key)] if isinstance(value, list) else value[key]
        except (KeyError, IndexError, TypeError, ValueError):
            return None
    return value


def filled(text: str, saved: dict[str, str], is_json: bool = False) -> str:
    values = {name: json.dumps(value)[1:-1] if is_json else value for name, value in saved.items()}
    return re.sub(r"\$\{([\w-]+)\}", lambda match: values.get(match[1], match[0]), text)


def main() -> None:
    solution = json.loads(Path(__file__).with_name("solution.json").read_bytes())
    saved = {"base": BASE}
    authorization = {}
    if url := os.environ.get("FHIR_TOKEN_URL"):
        authorization["Authorization"] = f"Bearer {send_once('GET', url, None, {})[2]['access_token']}"
    for step in solution["requests"]:
        headers = authorization | {name: filled(value, saved) for name, value in step["headers"].items()}
        if step["request"].startswith("SAY "):
            listener = json.loads(filled(step["body"], saved, is_json=True)) if step["is_json"] and step["body"] else {}
            text = json.dumps({"text": filled(step["request"][4:], saved), **listener})
            status, _, _ = send_once("POST", f"{SANDBOX}/say", text, {})
            if status not in (step["status"] or [200]):
                sys.exit(f"{step['request']} got {status}")
            continue
        body = step["body"] and filled(step["body"], saved, step["is_json"])
        if step["request"].startswith("CALL "):
            status, _, reply = send_once("POST", f"{SANDBOX}/tools/{step['request'][5:]}", body, headers)
        elif step["request"].startswith("WAIT "):
            how_long = filled(step["request"][5:], saved).strip()
            key = "until" if re.fullmatch(r"\d{4}(-.*)?", how_long) else "for"
            status, _, reply = send_once("POST", f"{SANDBOX}/wait", json.dumps({key: how_long}), headers)
        else:
            status, reply = send(filled(step["request"], saved), body, headers)
        if status not in (step["status"] or range(200, 300)):
            sys.exit(f"{step['request']} got {status}: {value_at(reply, 'issue.0.diagnostics')}")
        for name, path in step["save"].items():
            value = value_at(reply, path)
            if value is None:
                sys.exit(f"{step['request']} has no {path} in its reply to save")
            saved[name] = value if isinstance(value, str) else json.dumps(value)
    ending = filled(solution["ending"], saved, is_json=True)
    status, _, reply = send_once("POST", f"{SANDBOX}/finish", ending, {"Content-Type": "application/json"})
    if status != 200:
        sys.exit(f"finish got {status}: {value_at(reply, 'issue.0.diagnostics')}")


if __name__ == "__main__":
    main()
