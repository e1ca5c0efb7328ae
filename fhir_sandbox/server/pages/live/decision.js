// The card of one write that waits for a decision. It approves only what has been in view.

const MOST_DRAWN_AT_ONCE = 500;
const HINTS = {
  unseen: "You can approve once all of this write has been on your screen.",
  moving: "The buttons work once they have stood still for a second.",
  unaimed: "This button came under the pointer by itself. Move off it and back, then click.",
  ready: "All of this write has been on your screen.",
};

// Every hint takes up its room all the time, so that a change of hint moves nothing.
function hintLine() {
  const lines = new Map(Object.entries(HINTS).map(([name, words]) => [name, h("span", words)]));
  function show(current) {
    for (const [name, line] of lines) line.classList.toggle("unshown", name !== current);
  }
  return { element: h("p.hints.muted", { role: "status" }, [...lines.values()]), show };
}

function heldJsonView({ changes }) {
  const bodies = changes.map(({ resource, before, after }) => ({ resource, before, after }));
  return h("pre", showJson(bodies, 2));
}

// `decide` takes "approve" or "reject", and the reason. `shown` is from `asItStands`.
function decisionCard(held, shown, decide) {
  const tag = fateTag("held");
  const changes = h("div.spaced");
  const content = h("div.content", heldTitle(held, tag), heldSummary(held, shown.known), changes);
  const reason = h("input", { name: "reason", autocomplete: "off" });
  const stillness = new Stillness(reason); // the buttons move with it
  const approve = decisionButton("button.primary", "Approve", "approve");
  const reject = decisionButton("button.danger", "Reject", "reject");
  const showRest = h("button", { type: "button", click: showUnseen }, "Show what I have not seen");
  const hint = hintLine();
  const problem = h("div");
  const reasonField = labelledField("Reason (the agent is told it if you reject)", reason);
  const controls = h("div.row.deciding", { tabindex: -1 }, reasonField, approve, reject, showRest);
  const json = folded("As JSON", () => heldJsonView(held));
  // A long card names its patients again where the decision is made.
  const reminder = held.changes.length > 1 && heldSummary(held, shown.known);
  const element = h("article.held", content, reminder, controls, hint.element, problem, json);
  const reading = new Reading(content);
  let isDrawn = false;
  let isSending = false;
  let isSettled = false;
  let missedButton = null;

  function drawChanges() {
    isDrawn = true;
    const draw = (change) => wholeChangeView(change, shown.known, shown.newer.get(change.resource));
    const drawAll = () => fill(changes, held.changes.map(draw));
    keepingFocus(changes, drawAll, () => showRest);
  }

  function showUnseen() {
    if (!isDrawn) drawChanges();
    reading.look();
    reading.scrollToUnseen();
  }

  function decisionButton(selector, words, verb) {
    const button = h(selector, { type: "button", "aria-disabled": "true", click, pointerleave }, words);
    const isAimed = watchAim(button, stillness);
    function pointerleave() {
      missedButton = null;
    }
    async function click(event) {
      look();
      if (button.ariaDisabled === "true") return;
      if (!isAimed(event)) {
        missedButton = button;
        return;
      }
      isSending = true;
      await trying(problem, () => decide(verb, reason.value.trim()));
      isSending = false;
    }
    return button;
  }

  // The buttons are never `disabled`, which would take the focus from them.
  function look() {
    if (isSettled) return;
    reading.look();
    stillness.look();
    const isSeen = isDrawn && reading.isComplete;
    const canDecide = stillness.isStill && !isSending;
    approve.ariaDisabled = !(canDecide && isSeen);
    reject.ariaDisabled = !canDecide;
    const hideIfSeen = () => showRest.classList.toggle("unshown", isSeen);
    keepingFocus(showRest, hideIfSeen, () => controls);
    if (missedButton) hint.show("unaimed");
    else if (!isSeen) hint.show("unseen");
    else hint.show(stillness.isStill ? "ready" : "moving");
  }

  // The card keeps its height, so that the next one does not take its place.
  function showDecided(decided, outcome) {
    element.style.height = `${element.getBoundingClientRect().height}px`;
    element.className = "settled";
    tag.replaceWith(fateTag(decided.status));
    approve.ariaDisabled = true;
    reject.ariaDisabled = true;
    reason.readOnly = true;
    showRest.classList.add("unshown");
    // Whoever is tabbing through these controls must not land on the next write's.
    const isInUse = !isSending && controls.contains(document.activeElement);
    controls.hidden = !isInUse;
    hint.element.replaceWith(outcome);
    problem.remove();
    json.remove();
  }

  // The outcome takes the focus, so that a second press decides nothing, and Tab leads to the next write.
  function settle(decided) {
    isSettled = true;
    const words = [fateTag(decided.status), " ", decisionText(decided)];
    const outcome = h("p.outcome", { role: "status", tabindex: -1 }, words);
    const redraw = () => showDecided(decided, outcome);
    keepingFocus(element, redraw, () => outcome);
  }

  if (held.changes.length <= MOST_DRAWN_AT_ONCE) drawChanges();
  else fill(changes, h("button", { click: showUnseen }, `Show all ${count(held.changes.length, "change")}`));
  return { element, look, settle, reason };
}
