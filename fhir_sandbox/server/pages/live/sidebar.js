// The list of sandboxes, and who is signed in.

function sandboxLink(id) {
  return `#sandbox=${encodeURIComponent(id)}`;
}

function sandboxLine({ id, task, held, finished }) {
  const isDefault = id === "default";
  return [
    h("div.title", isDefault ? [id, task && `: ${task}`] : (task ?? "No task")),
    h("span.id", isDefault ? "always open" : id.slice(0, 8), finished && " · finished"),
    held > 0 && [" ", h("span.tag", `${count(held)} waiting`)],
  ];
}

function sidebar(signOut) {
  const list = h("nav.boxes", { "aria-label": "Sandboxes" });
  const more = note();
  const reviewer = keptField(h("input", { autocomplete: "off" }), "reviewer");
  const signOutButton = h("button", { click: signOut }, "Sign out");
  const element = h(
    "aside.spaced",
    h("h2", "fhir-sandbox"),
    openingForm(),
    h("h4", "Sandboxes"),
    list,
    more,
    h("div.row", labelledField("Your name, for the audit trail", reviewer), signOutButton),
  );
  const arrivals = new Map(); // by a sandbox's id, how many were seen before it

  // Those with a waiting write, and then the newest, so that no line moves as the sandboxes are used.
  function inOrder(sandboxes) {
    for (const { id } of sandboxes.toReversed()) {
      if (!arrivals.has(id)) arrivals.set(id, arrivals.size);
    }
    return sandboxes.toSorted((a, b) => (b.held > 0) - (a.held > 0) || arrivals.get(b.id) - arrivals.get(a.id));
  }

  function show({ total, sandboxes }, currentId) {
    const sorted = inOrder(sandboxes);
    const idOf = ({ id }) => id;
    const emptyLink = ({ id }) => h("a", { href: sandboxLink(id) });
    keepingFocus(list, () => reconcile(list, sorted, idOf, emptyLink));
    sorted.forEach((sandbox, position) => {
      const link = list.children[position];
      link.ariaCurrent = sandbox.id === currentId ? "page" : null;
      refill(link, JSON.stringify([sandbox.task, sandbox.held, sandbox.finished]), () => sandboxLine(sandbox));
    });
    fill(more, total > sandboxes.length && `The ${count(sandboxes.length)} last used, of ${count(total)}.`);
  }

  return { element, show };
}
