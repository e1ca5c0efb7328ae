// The list of sandboxes, and opening another.

function sandboxLink(id) {
  return `#sandbox=${encodeURIComponent(id)}`;
}

function sidebar(signOut) {
  const [list, more, problem] = [h("nav.boxes", { "aria-label": "Sandboxes" }), note(), h("div")];
  const task = h("input", { placeholder: "ehr/replace-potassium/7" });
  const level = h(
    "select",
    ["normal", "easy", "hard"].map((name) => h("option", name)),
  );
  const gate = h("input", { type: "checkbox", checked: true });
  const reviewer = h("input", {
    value: sessionStorage.reviewer,
    input: () => (sessionStorage.reviewer = reviewer.value.trim()),
  });
  const open = () =>
    trying(problem, async () => {
      const { id } = await control("POST", "", {
        task: task.value.trim() || undefined,
        level: level.value,
        settings: gate.checked ? { gate: true } : undefined,
      });
      location.hash = sandboxLink(id);
    });
  const element = h(
    "aside.spaced",
    h("h2", "fhir-sandbox"),
    form(
      open,
      h("label", h("span", "Task"), task),
      h("label", h("span", "Level"), level),
      h("label.tick", gate, " Hold writes for approval"),
      h("button", "Open a sandbox"),
    ),
    problem,
    h("h4", "Sandboxes"),
    list,
    more,
    h(
      "div.row",
      h("label", h("span", "Your name, for the audit trail"), reviewer),
      h("button", { click: signOut }, "Sign out"),
    ),
  );
  const seen = new Map();

  // In the order first seen, the newest on top, so that no line moves as the sandboxes are used.
  function show({ total, sandboxes }, current) {
    for (const { id } of sandboxes.toReversed()) if (!seen.has(id)) seen.set(id, seen.size);
    const sorted = sandboxes.toSorted((a, b) => (b.held > 0) - (a.held > 0) || seen.get(b.id) - seen.get(a.id));
    const line = ({ id, task, held, finished }) =>
      h(
        "a",
        { href: sandboxLink(id), "aria-current": id === current && "page" },
        h("div.title", id === "default" ? [id, task && `: ${task}`] : (task ?? "No task")),
        h("span.id", id === "default" ? "always open" : id.slice(0, 8), finished && " · finished"),
        held > 0 && [" ", h("span.tag", `${count(held)} waiting`)],
      );
    reconcile(
      list,
      sorted,
      ({ id, task, held, finished }) => JSON.stringify([id, task, held, finished, id === current]),
      line,
    );
    fill(more, total > sandboxes.length && `The ${count(sandboxes.length)} last used, of ${count(total)}.`);
  }

  return { element, show };
}
