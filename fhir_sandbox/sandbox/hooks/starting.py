"""Starting a server's courier only once it is needed, so that a server with no hooks pays nothing for it."""

import threading
from typing import TYPE_CHECKING

from fhir_sandbox.sandbox.lifecycle import Sandboxes

if TYPE_CHECKING:
    from fhir_sandbox.sandbox.hooks.courier import Courier


class LazyCourier:
    def __init__(self, sandboxes: Sandboxes) -> None:
        self._sandboxes = sandboxes
        self._lock = threading.Lock()
        self._courier: Courier | None = None
        self._is_closed = False
        urls = sandboxes.hook_service.urls
        if not urls.is_rehearsal:
            sandboxes.hook_service.alert = self._alert
        if urls.prefixes:
            self._started()

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._courier:
            self._courier.close()

    def _alert(self, sandbox_id: str, subscription_id: str) -> None:
        """With no --hook-url, a Subscription from an earlier start still needs a courier, to be told that it failed."""
        with self._lock:
            if not self._is_closed:
                self._started().alert(sandbox_id, subscription_id)

    def _started(self) -> "Courier":
        from fhir_sandbox.sandbox.hooks.courier import Courier

        if self._courier is None:
            self._courier = Courier(self._sandboxes)
        return self._courier
