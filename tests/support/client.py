"""The server as its users meet it: over HTTP."""

import json
from urllib.parse import quote

import httpx

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.tasks.job import wait_body


class Box:
    """One sandbox."""

    def __init__(self, server, opened):
        self.server = server
        self.id, self.prompt = opened["id"], opened["prompt"]
        self.fhir_url, self.sandbox_url = opened["fhir_url"], opened["sandbox_url"]
        self.access_token = opened.get("access_token")

    def send(self, request, body=None, headers=None):
        """`request` is a method and a URL. A body that is bytes or text goes as it is."""
        method, _, target = request.partition(" ")
        if method == "WAIT":
            return self.server.http.post(f"{self.sandbox_url}/wait", content=dumps(wait_body(target)))
        url = target if target.startswith(self.server.url) else f"{self.fhir_url}/{target}"
        if self.access_token:
            headers = {"Authorization": f"Bearer {self.access_token}"} | (headers or {})
        if body is not None:
            kind = "application/json-patch+json" if isinstance(body, list) else "application/fhir+json"
            headers = {"Content-Type": kind} | (headers or {})
            body = body if isinstance(body, bytes | str) else dumps(body)
        return self.server.http.request(method, quote(url, safe="%/:?&=,+$*"), content=body, headers=headers)

    def ok(self, request, body=None, headers=None):
        response = self.send(request, body, headers)
        assert response.is_success, f"{request}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def refusal(self, status, request, body=None, headers=None):
        """The refusal's text."""
        return refusal_text(self.send(request, body, headers), status)

    def put(self, *resources):
        entries = [entry(f"PUT {each['resourceType']}/{each['id']}", each) for each in resources]
        return self.ok("POST", bundle("transaction", *entries))

    def pages(self, url):
        while url:
            page = self.ok(f"GET {url}")
            yield page
            url = link(page, "next")

    def ids(self, url):
        """Of every page, in order."""
        return [id for page in self.pages(url) for id in ids_in(page)]

    def say(self, text, **to):
        return self.server.http.post(f"{self.sandbox_url}/say", content=dumps({"text": text, **to}))

    def hear(self, text, **to):
        """The person's reply."""
        response = self.say(text, **to)
        assert response.status_code == 200, response.text
        return response.json()["text"]

    def tool(self, name, /, **arguments):
        headers = {"Authorization": f"Bearer {self.access_token}"} if self.access_token else {}
        return self.server.http.post(f"{self.sandbox_url}/tools/{name}", content=dumps(arguments), headers=headers)

    def wait(self, how_long):
        return self.ok(f"WAIT {how_long}")

    def write_as(self, author, request, body=None, **more):
        return self.control("POST", "write", {"by": author, "request": request, "body": body} | more)["body"]

    def finish(self, **ending):
        return self.server.http.post(f"{self.sandbox_url}/finish", content=dumps(ending))

    def control(self, method, action, body=None):
        response = self.server.control(method, f"/{self.id}/{action}", body)
        assert response.is_success, response.text
        return response.json()

    def grade(self, **body):
        return self.control("POST", "grade", body)

    def reset(self, **body):
        return self.control("POST", "reset", body)

    def diff(self):
        return self.control("GET", "diff")["changes"]

    def log(self):
        return self.control("GET", "log")["log"]

    def held(self):
        return self.control("GET", "held")["held"]

    def approve(self, number):
        return self.control("POST", f"held/{number}/approve")

    def reject(self, number, reason=None):
        return self.control("POST", f"held/{number}/reject", {"reason": reason})

    def fork(self):
        return self.server.open(**{"from": self.id})

    def delete(self):
        assert self.server.control("DELETE", f"/{self.id}").status_code == 204


class Server:
    def __init__(self, url, token, sandboxes=None):
        self.url, self.token, self.sandboxes = url, token, sandboxes
        # A bounded pool may close an idle connection that another thread has just taken.
        self.http = httpx.Client(trust_env=False, timeout=120, limits=httpx.Limits())

    def control(self, method, path="", body=None):
        return self.http.request(
            method,
            f"{self.url}/control/sandboxes{path}",
            content=None if body is None else dumps(body),
            headers={"Authorization": f"Bearer {self.token}"},
        )

    def open(self, **body):
        response = self.control("POST", body=body)
        assert response.status_code == 201, response.text
        return Box(self, response.json())

    def empty(self, **settings):
        return self.open(settings={"background": False} | settings)

    @property
    def default(self):
        return Box(
            self,
            {"id": "default", "prompt": None, "fhir_url": f"{self.url}/fhir", "sandbox_url": f"{self.url}/s/default"},
        )


def refusal_text(response, status):
    assert response.status_code == status, f"{response.status_code} {response.text}"
    outcome = json.loads(response.text)
    assert outcome["resourceType"] == "OperationOutcome"
    return "\n".join(issue["diagnostics"] for issue in outcome["issue"])


def entry(request, resource=None, full_url=None, **conditions):
    method, _, url = request.partition(" ")
    parts = {"fullUrl": full_url, "resource": resource, "request": {"method": method, "url": url} | conditions}
    return {key: value for key, value in parts.items() if value is not None}


def bundle(kind, *entries):
    return {"resourceType": "Bundle", "type": kind, "entry": list(entries)}


def link(page, relation):
    return next((each["url"] for each in page.get("link", ()) if each["relation"] == relation), None)


def ids_in(page):
    return [each["resource"]["id"] for each in page.get("entry", ()) if "resource" in each]
