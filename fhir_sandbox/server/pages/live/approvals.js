// The writes that met the approval gate. While any write waits, no card leaves the list unless the reviewer clears it.

const LINGER_MS = 3000;

// By Type/id, what has become of each resource that has changed since the write was held.
function newerVersions(held, current) {
  const newer = new Map();
  for (const { resource, before } of held.changes) {
    if (!before || !current.has(resource)) continue;
    const now = current.get(resource);
    if (now?.meta.versionId !== before.meta.versionId) newer.set(resource, { after: now });
  }
  return newer;
}

// What a held write's card takes from the rest of the record: the names of its patients and drugs, and any newer
// version of what it changes. `signature` differs whenever the card would.
function asItStands(held, known, current) {
  const withOwn = new Map(known);
  for (const { resource, after } of held.changes) {
    if (after) withOwn.set(resource, after);
  }
  const newer = newerVersions(held, current);
  const namedIn = (change) => [...patientsOf(change), target(change.after?.medicationReference)];
  const references = new Set(held.changes.flatMap(namedIn));
  const versions = [...references].map((reference) => withOwn.get(reference)?.meta?.versionId);
  const signature = JSON.stringify([versions, [...newer.values()].map(({ after }) => after?.meta.versionId)]);
  return { known: withOwn, newer, signature };
}

function approvals(box, known, refresh) {
  const list = h("div.spaced");
  const decided = h("div.spaced");
  const title = h("h2", { tabindex: -1 });
  const clear = h("button", { click: clearSettled }, "Clear decided");
  const urgent = h("section.card.urgent", { hidden: true }, h("div.heading", title, clear), list);
  const past = h("section.card", { hidden: true }, h("h2", "Decided writes"), decided);
  const waiting = new Map(); // the cards, by the number of their write
  let lastSettledAt = 0;
  let timer = null;

  // The focus goes to where the next Tab leads on to a waiting write, and never to a button that decides one.
  function clearSettled() {
    function removeSettled() {
      for (const element of list.querySelectorAll(".settled")) element.remove();
      showFrame();
    }
    keepingFocus(urgent, removeSettled, () => (urgent.hidden ? sandboxHeading() : title));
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
      const by = sessionStorage.reviewer?.trim() || undefined;
      const body = { reason: reason || undefined, by, episode };
      return control("POST", `${box}/held/${held.number}/${verb}`, body).finally(refresh);
    }
    const card = { ...decisionCard(held, shown, decide), signature: shown.signature };
    waiting.set(held.number, card);
    if (old) {
      card.reason.value = old.reason.value;
      const redraw = () => old.element.replaceWith(card.element);
      keepingFocus(old.element, redraw, () => card.reason);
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
    const isAttended = urgent.matches(":hover, :has(:focus-visible)"); // by the pointer, or by the keyboard
    if (!waiting.size && hasLingered && !isAttended) clearSettled();
    showFrame();
    const closed = all.filter(({ status }) => status !== "held").reverse();
    const numberOf = ({ number }) => number;
    reconcile(decided, closed, numberOf, (held) => heldView(held, known));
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
