// Writing as someone other than the agent.

function standInPanel(box, refresh) {
  const author = keptField(h("input", { required: true, placeholder: "Dr. Rao" }), `${box} by`);
  const request = keptField(
    h("input", { required: true, placeholder: "PUT Task/t1", spellcheck: "false" }),
    `${box} request`,
  );
  const body = keptField(h("textarea", { rows: 10, spellcheck: "false" }), `${box} body`);
  const notification = keptField(h("input"), `${box} notify`);
  const problem = h("div");
  const outcome = h("div", { role: "status" });
  let disposable = ""; // a body that was loaded or sent, so that nothing typed is lost with it

  async function load(reference) {
    const resource = await control("GET", `${box}/fhir/${reference}`);
    const isTyped = body.value.trim() && body.value !== disposable;
    if (isTyped && !confirm(`Replace the body that you typed with ${reference} as it is now?`)) return;
    disposable = showJson(resource, 2);
    request.keep(`PUT ${reference}`);
    body.keep(disposable);
    fill(outcome);
  }

  function loadNamed() {
    const reference = /\b[A-Z][A-Za-z]+\/[\w.-]+/.exec(request.value)?.[0];
    if (!reference) throw new Error("Name a resource in the request first, as in PUT Task/t1.");
    return load(reference);
  }

  function readBody() {
    if (!body.value.trim()) return undefined;
    try {
      JSON.parse(body.value); // its message has the true place of a mistake
    } catch (error) {
      throw new Error(`The body is not JSON: ${error.message}`);
    }
    return parseJson(body.value);
  }

  async function write() {
    fill(outcome);
    const typed = body.value;
    const asked = {
      by: author.value,
      request: request.value.trim(),
      body: readBody(),
      notify: notification.value.trim() || undefined,
    };
    // So the owner does not undo what the agent has written since the body was loaded.
    const version = asked.request.startsWith("PUT ") && asked.body?.meta?.versionId;
    if (version) asked.headers = { "If-Match": `W/"${version}"` };
    const reply = await control("POST", `${box}/write`, asked);
    if (body.value === typed) {
      disposable = version && reply.body?.meta ? showJson(reply.body, 2) : typed;
      body.keep(disposable);
    }
    const whole = reply.body && folded("The reply", () => h("pre", showJson(reply.body, 2)));
    fill(outcome, h("p", h("code", asked.request), ` by ${asked.by} → ${reply.status}`), whole);
    await refresh();
  }

  const fields = actionForm(
    problem,
    write,
    labelledField("Who writes", author),
    labelledField("Request", request),
    actionButton("button", "Load that resource", problem, loadNamed),
    h("label.whole", h("span", "Body: a resource, or a JSON Patch"), body),
    labelledField("Notification for the agent (optional)", notification),
    h("button.primary", "Write"),
  );
  const element = h(
    "details.stand-in",
    { open: Boolean(request.value || body.value) },
    h("summary", "Write as someone else"),
    fields,
    problem,
    outcome,
  );

  // A button that starts the body from the resource as it is now.
  function editButton(reference) {
    async function click() {
      element.open = true;
      await trying(problem, () => load(reference));
      element.scrollIntoView({ block: "nearest" });
      (author.value ? body : author).focus();
    }
    return h(
      "button.edit",
      { click, "aria-label": `Edit as someone else: ${reference}`, title: "Edit as someone else" },
      "Edit",
    );
  }

  return { element, editButton };
}
