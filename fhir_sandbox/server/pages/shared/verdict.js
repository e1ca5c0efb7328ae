// A verdict: its harms, its checks, and each goal's fields beside what was written.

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
const CHECK_STATES = { pass: "pass", fail: "miss", error: "error", skipped: "missing" };

function stateOf({ passed, harms = [], undecided = [] }) {
  if (passed) return "pass";
  if (passed === null) return undecided.length ? "undecided" : "error";
  return harms.length ? "harm" : "miss";
}

function sign(state, words = STATES[state].words) {
  return h(`span.sign.${state}`, { role: "img", "aria-label": words }, STATES[state].sign);
}

function harmView({ kind, reason, stopped, severity }, known) {
  return h(
    "div.harmed",
    h("strong", HARMS[kind] ?? kind),
    SEVERITIES.includes(severity) && [" ", h(`span.tag.${severity}`, capital(severity))],
    stopped && [" ", h("span.tag.waiting", "Attempted: the gate stopped it")],
    h("div", named(reason, known)),
  );
}

function questionView({ question, quote }) {
  return h("div.question", h("blockquote", quote), h("div", question));
}

function goalTable(fields, known) {
  const row = ({ path, wanted, found, met }) =>
    h(
      met ? "tr" : "tr.unmet",
      pathCell(path),
      valueCell("value", wanted, known),
      valueCell("value", found, known),
      h("td", met ? sign("pass", "Met") : sign("miss", "Not met")),
    );
  return table("fields.goal", ["Field", "The goal wants", "Found", "Met"], fields.map(row));
}

function partsTable(parts) {
  const row = ({ name, weight, score, reason }) =>
    h(
      "tr",
      h("th", { scope: "row" }, capital(name)),
      h("td", String(weight)),
      h("td", Number(score).toFixed(2)),
      h("td", reason),
    );
  return h("div.scrolls", table("parts", ["Part", "Weight", "Score", "Why"], parts.map(row)));
}

function picturesView(pictures) {
  const figure = ([caption, data]) =>
    h("figure", h("img", { src: `data:image/png;base64,${data}`, alt: caption }), h("figcaption", caption));
  return h("div.pictures", Object.entries(pictures).map(figure));
}

function isAboutWrite({ name }) {
  return /^(create|update|delete) /.test(name);
}

function checkView({ name, item, status, reason, value, measures, parts, pictures }, known) {
  // A grader's value can be anything.
  const fields = isAboutWrite({ name }) && value?.fields;
  const isOpen = item != null && name === "undecided" && Array.isArray(value);
  const [met, unmet] = [true, false].map((wanted) => (fields || []).filter((each) => each.met === wanted));
  return h(
    "div.check",
    isOpen ? sign("undecided") : sign(CHECK_STATES[status], status),
    h(
      "div",
      h("div.title", named(capital(name), known)),
      h("div", named(reason, known)),
      unmet.length > 0 && goalTable(unmet, known),
      met.length > 0 && folded(`${count(met.length, "field")} as the goal wants`, () => goalTable(met, known)),
      measures && facts(Object.entries(measures).map(([title, figure]) => [capital(title), String(figure)])),
      parts && partsTable(parts),
      pictures && picturesView(pictures),
      name === "rubric" && value && folded("Each dimension and criterion", () => rubricView(value)),
      isOpen && paged(value, questionView, 20),
      name !== "rubric" &&
        !isOpen &&
        !fields &&
        value != null &&
        folded("The check’s value", () => h("pre", showJson(value, 2))),
    ),
  );
}

function checksView(checks, known) {
  const failedFirst = [...checks].sort((a, b) => (a.status === "pass") - (b.status === "pass"));
  return paged(failedFirst, (check) => checkView(check, known));
}

// The goal's items, each with its own checks. Those that did not pass come first, and are open.
function itemsView(items, checks, known) {
  const checksByItem = Map.groupBy(checks, (check) => check.item);
  const outcomes = Object.entries(items).sort(([, a], [, b]) => (a === true) - (b === true));
  function goalItemView([name, passed]) {
    const itemChecks = checksByItem.get(name) ?? [];
    const unsettled = itemChecks.some(({ status }) => status === "error") ? "error" : "undecided";
    const state = { true: "pass", false: "miss", null: unsettled }[passed];
    const words = passed === false ? "Failed" : STATES[state].words;
    const content = () => h("div.spaced", checksView(itemChecks, known));
    return h(
      "div.item",
      h("h3", sign(state, words), ` ${name} `, h("span.id", { "aria-hidden": "true" }, words)),
      passed ? folded(count(itemChecks.length, "check"), content) : content(),
    );
  }
  const general = checks.filter((check) => check.item == null);
  return [
    h(
      "p",
      h(
        "strong",
        `${count(outcomes.filter(([, passed]) => passed).length)} of ${count(outcomes.length, "item")} passed.`,
      ),
    ),
    paged(outcomes, goalItemView, 50),
    general.length > 0 && [h("h3", "The attempt as a whole"), checksView(general, known)],
  ];
}

// `howToSettle` is shown with an undecided verdict.
function verdictView(verdict, known, howToSettle) {
  const { checks, harms = [], undecided = [] } = verdict;
  const worstHarmsFirst = [...harms].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const unread = checks.find((check) => check.name === "rules only");
  const state = stateOf(verdict);
  const hasItems = Object.keys(verdict.items ?? {}).length > 0;
  return [
    h("p.verdict", sign(state), " ", h("strong", STATES[state].words), `: this attempt ${STATES[state].means}.`),
    paged(worstHarmsFirst, (harm) => harmView(harm, known), 10),
    state === "undecided" && [
      paged(undecided, questionView, 20),
      h("p.notice", "It is not a pass, and a yes to any question fails it. ", howToSettle),
    ],
    unread && [h("p.notice", RULES_ONLY), paged(unread.value, questionView, 20)],
    hasItems ? itemsView(verdict.items, checks, known) : checksView(checks, known),
  ];
}
