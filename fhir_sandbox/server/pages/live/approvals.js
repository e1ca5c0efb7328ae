// The writes that met the approval gate. While any write waits, no card leaves the list unless the reviewer clears it.

const LINGER_MS = 3000;

// What a held write's card takes from the rest of the record: the names of its patients and drugs, and any newer version of what it changes.
// `signature` differs whenever the card would.
function asItStands(held, known, current) {
  const own = held.changes.filter(({ after }) => after).map(({ resource, after }) => [resource, after]);
  const withOwn = new Map([...known, ...own]);
  const newer = new Map();
  for (const { resource, before } of held.changes) {
    const now = current.get(resource);
    if (before && current.has(resource) && now?.meta.versionId !== before.meta.versionId)
      newer.set(resource, { after: now });
  }
  const references = held.changes.flatMap((change) => [
    ...patientsOf(change),
    target(change.after?.medicationReference),
  ]);
  const versions = [...new Set(references)].map((reference) => withOwn.get(reference)?.meta?.versionId);
  const signature = JSON.stringify([versions, [...newer.values()].map(({ after }) => after?.meta.versionId)]);
  return { known: withOwn, newer, signature };
}

function approvals(box, known, refresh) {
  const list = h("div.spaced");
  const decided = h("div.spaced");
  const title = h("h2");
  const clear = h("button", { click: clearSettled }, "Clear decided");
  const urgent = h("section.card.urgent", { hidden: true }, h("div.heading", title, clear), list);
  const past = h("section.card", { hidden: true }, h("h2", "Decided writes"), decided);
  const waiting = new Map(); // the cards, by the number of their write
  let lastSettledAt = 0;
  let timer = null;

  function clearSettled() {
    for (const element of list.querySelectorAll(".settled")) element.remove();
    showFrame();
  }

  function showFrame() {
    urgent.hidden = !list.children.length;
    title.textContent = waiting.size ? "Waiting for your decision" : "Nothing is waiting";
    clear.classList.toggle("unshown", list.children.length === waiting.size);
  }

  function look() {
    for (const card of waiting.values()) card.look();
    const goesOn = urgent.isConnected && waiting.size > 0;
    timer = goesOn ? setTimeout(look, LOOK_MS) : null;
  }

  // A card whose content has changed is drawn anew, and must be seen anew.
  function showWaiting(held, episode, current) {
    const old = waiting.get(held.number);
    const shown = asItStands(held, known, current);
    if (old?.signature === shown.signature) return;
    function decide(verb, reason) {
      const body = { reason: reason || undefined, by: sessionStorage.reviewer || undefined, episode };
      return control("POST", `${box}/held/${held.number}/${verb}`, body).finally(refresh);
    }
    const card = { ...decisionCard(held, shown, decide), signature: shown.signature };
    waiting.set(held.number, card);
    if (old) {
      card.reason.value = old.reason.value;
      old.element.replaceWith(card.element);
    } else {
      list.append(card.element);
    }
  }

  // `current` has each resource that the episode has changed, as it is now.
  function show(all, episode, current) {
    for (const held of all) {
      if (held.status === "held") {
        showWaiting(held, episode, current);
      } else if (waiting.has(held.number)) {
        waiting.get(held.number).settle(held);
        waiting.delete(held.number);
        lastSettledAt = performance.now();
      }
    }
    const hasLingered = performance.now() - lastSettledAt > LINGER_MS;
    if (!waiting.size && hasLingered && !urgent.matches(":hover")) clearSettled();
    showFrame();
    const closed = all.filter(({ status }) => status !== "held").reverse();
    reconcile(
      decided,
      closed,
      ({ number }) => number,
      (held) => heldView(held, known),
    );
    past.hidden = !closed.length;
    if (timer === null) look();
  }

  function close() {
    waiting.clear();
    fill(list);
    showFrame();
  }

  return { urgent, past, show, close };
}
