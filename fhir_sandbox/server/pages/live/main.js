// Signing in, and polling.

const POLL_MS = 500;

function fromFragment(name) {
  // A token's + is no space.
  return new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(name);
}

function signIn(problem, signedIn) {
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  const submit = () => {
    sessionStorage.token = token.value.trim();
    signedIn();
  };
  const card = section(
    "fhir-sandbox",
    note(
      "Watch an agent at work, and approve or reject what it writes. The server printed its control token when it started.",
    ),
    form(submit, h("label", h("span", "Control token"), token), h("button.primary", "Sign in")),
    problem && h("p.bad", { role: "alert" }, problem),
  );
  fill(document.body, h("main.sign-in", card));
  token.focus();
}

function main() {
  const alert = h("div.alert", { role: "alert" });
  let [side, panel, timer, queue] = [null, null, null, Promise.resolve()];

  function signOut(problem) {
    sessionStorage.removeItem("token");
    side = panel = null;
    signIn(problem, refresh);
  }

  async function poll() {
    const listed = await control("GET", "");
    if (!side) {
      side = sidebar(() => (queue = queue.then(() => signOut())));
      fill(document.body, alert, h("div.desk", side.element, h("main")));
    }
    const waiting = listed.sandboxes.filter(({ held }) => held);
    const id = fromFragment("sandbox") || panel?.id || waiting[0]?.id || "default";
    history.replaceState(null, "", sandboxLink(id));
    if (id !== panel?.id) {
      panel = sandboxPanel(id, refresh);
      side.element.nextElementSibling.replaceWith(panel.element);
    }
    side.show(listed, id);
    document.title = `${waiting.length ? `(${waiting.reduce((total, { held }) => total + held, 0)} waiting) ` : ""}fhir-sandbox`;
    await panel.poll();
  }

  async function step() {
    clearTimeout(timer);
    if (!sessionStorage.token) return;
    try {
      await poll();
      fill(alert);
    } catch (error) {
      if (error.status === 401) return signOut("That is not this server’s token.");
      if (!alert.isConnected) document.body.prepend(alert);
      fill(alert, error.message, " What is shown may be out of date.");
    }
    timer = setTimeout(refresh, POLL_MS);
  }

  // One poll at a time.
  function refresh() {
    return (queue = queue.then(step));
  }

  function arrive() {
    const [token, id] = ["token", "sandbox"].map(fromFragment);
    if (token) {
      sessionStorage.token = token;
      history.replaceState(null, "", id ? sandboxLink(id) : location.pathname);
    }
    if (sessionStorage.token) refresh();
    else signOut();
  }

  addEventListener("hashchange", arrive);
  arrive();
}
