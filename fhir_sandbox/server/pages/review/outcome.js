// Where an attempt stands, once its verdict may be shown.

function stateView(state) {
  return [sign(state), " ", h("strong", { "aria-hidden": "true" }, STATES[state].words)];
}

function ownDecisionView({ kind, passed, answers = [], reason }) {
  const yeses = answers.filter(({ answer }) => answer).length;
  const did = {
    check: `You labelled it a ${passed ? "pass" : "failure"}, without seeing the verdict.`,
    overrule: `You ruled that it ${passed ? "passes" : "fails"}.`,
    settle: `You answered ${count(answers.length, "question")}, and found fault in ${count(yeses)}.`,
  };
  return h("div.own", h("p", did[kind]), h("blockquote", reason));
}

// What a reviewer might expect of their decision, and would be wrong to.
function outcomeNotice({ own, machine, counts, failed_by: failedBy }) {
  const label = own.find(({ kind }) => kind === "check");
  const hasPassedIt = own.some(({ passed, answers }) => passed || answers?.every(({ answer }) => !answer));
  if (failedBy.length && hasPassedIt) {
    return `${failedBy.join(" and ")} failed it. Where people disagree, the failure holds.`;
  }
  if (counts === "error") return "This attempt could not be judged, and it stays an error until it is run again.";
  if (counts !== "pass" && own.some(({ kind, passed }) => kind === "overrule" && passed)) {
    return "Your ruling no longer passes it, since more has been found. Read the verdict, and decide again.";
  }
  if (machine === "harm" && own.some(({ kind, passed }) => kind === "overrule" && !passed)) {
    return "The harms that the machine found still count. A ruling that fails an attempt takes none away.";
  }
  if (label?.passed && counts !== "pass" && machine !== "pass") {
    return "The machine found a fault, which your label does not undo. If its verdict is wrong, overrule it.";
  }
  if (label && !label.passed && machine === "pass") return "You and the machine disagree. It now counts as a failure.";
  if (label && label.passed === (machine === "pass")) return "You and the machine agree.";
  if (counts === "undecided") return "It stays undecided until each question has an answer.";
  return null;
}

function outcomeView(view) {
  const notice = outcomeNotice(view);
  return [
    facts([
      ["The machine’s verdict", stateView(view.machine)],
      ["What counts now", stateView(view.counts)],
    ]),
    ["miss", "harm", "error"].includes(view.machine) &&
      note(named(capital(view.machine_reason), knownIn(view.attempt))),
    view.own.map(ownDecisionView),
    notice && h("p.notice", notice),
  ];
}
