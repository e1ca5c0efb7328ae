"""Which addresses `--hook-url` allows. No test here makes a request."""

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.fhir.subscriptions.addresses import HookUrls

URLS = HookUrls.read(["https://agent.example/hooks/", "http://[::1]:9000", "http://localhost:9000/a/b"])
ALLOWED = [
    "https://agent.example/hooks",
    "https://agent.example/hooks/",
    "HTTPS://Agent.Example:443/hooks/lab/caf%C3%A9?key=a%2Fb&next=/../x",
    "https://agent.example/hooks/Patient/a.b-c",
    "http://[::1]:9000",
    "http://[::1]:9000/any?x",
    "http://localhost:9000/a/b/c",
]
REFUSED = {
    "is not under any --hook-url": [
        "http://agent.example/hooks",
        "http://agent.example:443/hooks",
        "https://agent.example:4430/hooks",
        "https://agent.example.other.example/hooks",
        "https://other.agent.example/hooks",
        "https://agent.example./hooks",
        "https://agent.example/hooks-other",
        "https://agent.example/Hooks",
        "https://agent.example/%68ooks",
        "https://agent.example?/hooks",
        "https://other.example/https:/agent.example/hooks",
        "http://[::1]:90",
        "http://127.0.0.1:9000/a/b",
        "http://localhost:9000/a",
        "http://localhost/a/b",
    ],
    "a user or a password": ["https://agent.example@other.example/hooks", "https://me:secret@agent.example/hooks"],
    "backslash": ["https://agent.example\\@other.example/hooks", "https://agent.example/hooks/..\\admin"],
    '"." or ".."': [f"https://agent.example/hooks/{step}/admin" for step in ("..", ".", "%2e%2E", ".%2e", "", "..%20", "%EF%BC%8E%EF%BC%8E")],
    "encoded separator": [f"https://agent.example/hooks/{step}" for step in ("..%2fx", "..%5Cx", "%252e%252e", "..%3B", "%00", "a%0d%0ab", "%c0%ae")],
    "fragment": ["https://other.example#agent.example/hooks", "https://agent.example/hooks#x"],
    "ASCII": ["https://agent.example/hooks\n", "https://agent.example/hooks/a b", "https://agent\u3002example/hooks", "https://\u212a.example"],
    "must start with": ["", "/hooks", "//agent.example/hooks", "file:///hooks", " https://agent.example/hooks", "https:agent.example/hooks"],
    "plain URL": ["https://agent.example/hooks/..;/x", "https://agent.example:0443/hooks", "https://agent.example:/hooks", "https://agent%2Eexample/hooks", "https://agent.example/hooks/%zz", "https:///hooks"],
    "65535": ["https://agent.example:65979/hooks"],
    "at most": ["https://agent.example/hooks/" + "x" * 2000],
}  # fmt: skip


def test_only_what_lies_plainly_under_a_prefix_is_allowed():
    for url in ALLOWED:
        URLS.require_callable(url)
    for fault, urls in REFUSED.items():
        for url in urls:
            with pytest.raises(ValueError, match=fault) as refusal:
                URLS.require_callable(url)
            assert "secret" not in str(refusal.value)


def test_nothing_is_callable_with_no_prefix_or_in_a_rehearsal():
    rehearsal = HookUrls(is_rehearsal=True)
    rehearsal.require_writable(ALLOWED[0])
    for urls in (HookUrls(), rehearsal):
        with pytest.raises(ValueError, match="--hook-url"):
            urls.require_callable(ALLOWED[0])


@pytest.mark.parametrize("prefix", ["", "*", "localhost:9000", "http://a/b?c=d", "http://me@a/", "http://a/b/.."])
def test_a_bad_prefix_is_named_by_its_place(prefix):
    with pytest.raises(InputError, match="--hook-url number 2 "):
        HookUrls.read(["http://localhost", prefix])
