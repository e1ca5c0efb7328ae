// Signing in and out.

function fromFragment(name) {
  // A token's + is no space.
  return new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(name);
}

function showSignIn(problem, signIn) {
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  const card = section(
    "fhir-sandbox",
    note(
      "Watch an agent at work, and approve or reject what it writes. ",
      "The server printed its control token when it started.",
    ),
    form(() => signIn(token.value.trim()), labelledField("Control token", token), h("button.primary", "Sign in")),
    problem && h("p.bad", { role: "alert" }, problem),
  );
  fill(document.body, h("main.sign-in", card));
  token.focus();
}

function main() {
  let session = null;

  function signIn(token) {
    if (!token) return;
    sessionStorage.token = token;
    session ??= startSession({ signOut, refuseToken });
    session.refresh();
  }

  function endSession(problem) {
    session?.end();
    session = null;
    document.title = "fhir-sandbox";
    showSignIn(problem, signIn);
  }

  // The next person at this tab finds nothing of the last: no token, no name, nothing typed, and no sandbox.
  function signOut() {
    sessionStorage.clear();
    history.replaceState(null, "", location.pathname);
    endSession();
  }

  // The server may have restarted with another token, so what was typed is kept.
  function refuseToken() {
    sessionStorage.removeItem("token");
    endSession("That is not this server’s token.");
  }

  function arrive() {
    const linkedToken = fromFragment("token");
    const id = fromFragment("sandbox");
    if (linkedToken) history.replaceState(null, "", id ? sandboxLink(id) : location.pathname);
    const token = linkedToken || sessionStorage.token;
    if (token) signIn(token);
    else endSession();
  }

  ignoreRepeats();
  addEventListener("hashchange", arrive);
  arrive();
}
