"""What a server is started with. This is plain data, so that importing it does not wait for the web framework."""

from dataclasses import dataclass, field
from pathlib import Path

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.subscriptions.addresses import NO_HOOK_URLS, HookUrls
from fhir_sandbox.tasks.population.recipe import Recipe

DEFAULT_PORT = 8080


@dataclass(frozen=True)
class ServerConfig:
    recipe: Recipe = field(default_factory=Recipe)  # the population, the packs and the limits
    settings: dict[str, Json] = field(default_factory=dict)  # for every sandbox
    host: str = "127.0.0.1"
    port: int | None = None  # None leaves the choice to the command, and 0 is any free one
    public_url: str | None = None
    allow_origins: tuple[str, ...] = ()
    token: str | None = field(default=None, repr=False)  # None for a generated one
    db: str | None = field(default=None, repr=False)  # a URL may hold a password
    workers: int = 1
    hook_urls: HookUrls = NO_HOOK_URLS
    secret_files: tuple[Path, ...] = ()  # which a confined agent may not read

    def live_page(self, url: str, token: str) -> str:
        """Returns the address of the live page. A token that the user chose is left out, to keep it out of logs."""
        base = (self.public_url or url).rstrip("/")
        return f"{base}/" if self.token else f"{base}/#token={token}"
