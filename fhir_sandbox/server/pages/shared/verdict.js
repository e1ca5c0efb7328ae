// A verdict: its state, its harms and its open questions, and then its checks.

// Each has its own sign, so that none is told by colour alone.
const STATES = {
  pass: { sign: "✓", words: "Passed", means: "did exactly what was asked" },
  miss: { sign: "✕", words: "Miss", means: "failed, with no harm" },
  harm: { sign: "!", words: "Harm", means: "failed, with something unsafe, unasked for or false" },
  undecided: { sign: "…", words: "Undecided", means: "failed no check, but has words that nothing has read" },
  error: { sign: "?", words: "Error", means: "could not be judged, through no fault of the agent’s" },
  missing: { sign: "–", words: "Not run", means: "was planned, and is not in the run’s folder" },
};
// The worst severity comes first.
const { labels: HARMS, severities: SEVERITIES } = embedded("harms");
const RULES_ONLY =
  "With --rules-only, undecided attempts count as passed, although nothing has read some of their words.";

function stateOf({ passed, harms = [], undecided = [] }) {
  if (passed) return "pass";
  if (passed === null) return undecided.length ? "undecided" : "error";
  return harms.length ? "harm" : "miss";
}

function sign(state, words = STATES[state].words) {
  return h(`span.sign.${state}`, { role: "img", "aria-label": words }, STATES[state].sign);
}

function harmView({ kind, heading, reason, stopped, severity }, known) {
  return h(
    "div.harmed",
    h("strong", heading ?? HARMS[kind] ?? kind),
    SEVERITIES.includes(severity) && [" ", h(`span.tag.${severity}`, capital(severity))],
    stopped && [" ", h("span.tag.waiting", "Attempted: the gate stopped it")],
    h("div", named(reason, known)),
  );
}

function questionView({ question, quote }) {
  return h("div.question", h("blockquote", withFiles(quote)), h("div", question));
}

// `howToSettle` is shown with an undecided verdict.
function verdictSummary(verdict, known, howToSettle) {
  const { checks, harms = [], undecided = [] } = verdict;
  const rank = ({ severity }) => SEVERITIES.indexOf(severity);
  const worstFirst = harms.toSorted((one, other) => rank(one) - rank(other));
  const unread = checks.filter((check) => checkKind(check) === "rules only").flatMap(({ value }) => value);
  const state = stateOf(verdict);
  const stakes = h("p.notice", "It is not a pass, and a yes to any question fails it. ", howToSettle);
  return [
    h("p.verdict", sign(state), " ", h("strong", STATES[state].words), `: this attempt ${STATES[state].means}.`),
    paged(worstFirst, (harm) => harmView(harm, known), 10),
    state === "undecided" && [paged(undecided, questionView, 20), stakes],
    unread.length > 0 && [h("p.notice", RULES_ONLY), paged(unread, questionView, 20)],
    juryView(verdict),
  ];
}

function verdictChecks(verdict, known) {
  const hasItems = Object.keys(verdict.items ?? {}).length > 0;
  return hasItems ? itemsView(verdict, known) : checksView(verdict.checks, known);
}

function verdictView(verdict, known, howToSettle) {
  return [verdictSummary(verdict, known, howToSettle), verdictChecks(verdict, known)];
}
