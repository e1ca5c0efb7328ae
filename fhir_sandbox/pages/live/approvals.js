// The writes that met the approval gate.

function approvals(box, known, refresh) {
  const [waiting, decided, problem] = [h("div.spaced"), h("div.spaced"), h("div")];
  const urgent = h("section.card.urgent", { hidden: true }, h("h2", "Waiting for your decision"), waiting);
  const past = h("section.card", { hidden: true }, h("h2", "Decided writes"), decided);

  function decision(held, episode) {
    const reason = h("input", { name: "reason", autocomplete: "off" });
    const button = (selector, words, verb) =>
      actionButton(selector, words, problem, async () => {
        const body = { reason: reason.value.trim() || undefined, by: sessionStorage.reviewer || undefined, episode };
        const result = await control("POST", `${box}/held/${held.number}/${verb}`, body).finally(refresh);
        if (result.status === "failed") throw new Error(`Write ${held.number} could not be applied: ${result.reason}`);
      });
    // Enter decides nothing.
    return form(() => {}, h("label", h("span", "Reason (the agent is told it if you reject)"), reason), button("button.primary", "Approve", "approve"), button("button.danger", "Reject", "reject"));
  }

  function show(all, episode) {
    const keyOf = (held) => `${episode} ${held.number} ${held.status}`;
    const [open, closed] = [true, false].map((wanted) => all.filter((held) => (held.status === "held") === wanted));
    reconcile(waiting, open, keyOf, (held) => heldView(held, known, decision(held, episode)));
    reconcile(decided, closed.reverse(), keyOf, (held) => heldView(held, known));
    [urgent.hidden, past.hidden] = [!open.length, !closed.length];
  }

  return { top: [problem, urgent], past, show };
}
