// What people decided about an attempt, beside what the machine had found.

function decisionDeed({ kind, passed, answers = [] }) {
  const label = passed ? "passed" : "failed";
  if (kind === "overrule") return `${label} it, having seen the verdict`;
  if (kind === "check") return `${label} it, without having seen the verdict`;
  if (kind === "withdraw") return "withdrew their earlier decisions";
  return answers.some(({ answer }) => answer) ? "found fault with the words" : "found no fault with the words";
}

function settledAnswerView({ question, quote, answer }) {
  return h("li", h("blockquote", withFiles(quote)), h("span.muted", question), " ", h("strong", answer ? "Yes" : "No"));
}

// Its time is the real one, so it is given in UTC and not in the task's zone.
function savedDecisionView(decision) {
  const { kind, author, at, reason, harm, severity = "serious", answers = [], stands = true } = decision;
  const time = Date.parse(at);
  const isReplaced = !stands && kind !== "withdraw";
  return h(
    "div.saved-decision",
    h("div", h("strong", author), ` ${decisionDeed(decision)}. `, isReplaced && h("span.tag.dropped", "Taken back")),
    h("time.id", { datetime: at }, Number.isNaN(time) ? at : localZone().full(time)),
    harm && h("div", `${HARMS[harm]} (${severity})`),
    h("ul", paged(answers, settledAnswerView, 10)),
    h("p.prompt", `Reason: ${reason}`),
  );
}

function decisionsSection(episode, known) {
  const { decisions, machine } = episode;
  if (!decisions?.length) return null;
  const state = stateOf(machine);
  const isChanged = state !== stateOf(episode);
  const findings = () => h("div.spaced", verdictView(machine, known));
  return section(
    "What people decided",
    h(
      "p.machine-verdict",
      "The machine’s verdict: ",
      sign(state),
      " ",
      h("strong", STATES[state].words),
      isChanged ? ". People changed it, and the verdict that counts is theirs." : ". It stands.",
    ),
    folded("What the machine found", findings),
    paged(decisions, savedDecisionView, 20),
  );
}
