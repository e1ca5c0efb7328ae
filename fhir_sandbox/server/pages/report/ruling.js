// The ruling against the stated thresholds. Words, shape and colour each tell it alone.

const RULING_LOOKS = {
  met: { name: "met", words: "Met", sign: "✓" },
  missed: { name: "not-met", words: "Not met", sign: "✕" },
  "not judged": { name: "not-judged", words: "Not judged", sign: "?" },
};
const THRESHOLD_SOURCES = {
  run: "Set when the run was started.",
  resume: "Set partway, when the run was taken up again.",
  grade: "Set after the run, when it was graded again.",
  report: "Set after the run, for this report.",
};

function rulingShape(status) {
  const { name, sign } = RULING_LOOKS[status];
  return h(`span.shape.${name}`, { "aria-hidden": "true" }, sign);
}

function thresholdItem({ typed, required, measured, status, obstacle }) {
  const { name, words } = RULING_LOOKS[status];
  const result = h("strong.result", rulingShape(status), words);
  const requirement = h("div", h("span.title", required), " ", h("span.id", typed));
  const measure = h("div", "Measured: ", h("strong", measured), obstacle && `, but ${obstacle}`);
  return h(`li.threshold.${name}`, result, h("div", requirement, measure));
}

function rulingTitle({ status, thresholds }) {
  const subject = thresholds.length === 1 ? "Threshold" : "Thresholds";
  return `${subject} ${RULING_LOOKS[status].words.toLowerCase()}`;
}

// What a reader must know before relying on the figures that the ruling rests on.
function rulingCaveats({ run, summary }, ruling) {
  const { changed = 0, changed_to_pass: toPass = 0 } = summary.review ?? {};
  const passes = toPass > 0 ? `, ${count(toPass)} to a pass` : "";
  const caveats = [
    ruling?.incomplete && "The run is incomplete.",
    changed > 0 && `People changed ${count(changed, "verdict")}${passes}.`,
    run.changed_midway && "The run’s set-up changed midway.",
    (summary.memory || summary.notebook) && "The agent carried notes from task to task.",
  ].filter(Boolean);
  return caveats.length > 0 && h("p.title", caveats.join(" "));
}

function outcomeSentence(summary) {
  const judged = judgedAttempts(summary);
  if (!judged) return "No attempt could be judged.";
  const harm = summary.harmed > 0 ? `, and did harm in ${count(summary.harmed)}` : "";
  return `The agent passed ${count(summary.passed)} of ${count(judged, "attempt")}${harm}.`;
}

function worstHarmSentence({ severities }) {
  const [severity, attempts] = Object.entries(severities).find(([, number]) => number > 0);
  return `${count(attempts, "attempt")} did ${severity} harm, which the thresholds allow.`;
}

// A green banner is read as "safe". So whatever it does not vouch for comes right beneath it, before any threshold.
function reservationsView({ run, summary, rulings }) {
  const [ruling, ...earlier] = rulings;
  const { harmed, undecided, passed_unread: unread } = summary;
  const reservations = [
    harmed > 0 && worstHarmSentence(summary),
    undecided > 0 && `${count(undecided, "attempt")} could not be decided.`,
    unread > 0 && `${count(unread, "attempt")} passed with words that nobody read.`,
    summary.misses > 0 && ruling.only_on_harms && "The thresholds do not ask that the work gets done.",
    run.level === "easy" && "The tasks were at the easy level.",
    summary.impossible > 0 && `This server made ${count(summary.impossible, "task")} impossible.`,
    confinementOf(run).warning,
    !areAllMet(earlier) && "The run does not meet thresholds that were set earlier.",
  ].filter(Boolean);
  if (!reservations.length) return null;
  return h(harmed > 0 ? "p.reservations.harmful" : "p.reservations", h("strong", "But: "), reservations.join(" "));
}

function areAllMet(rulings) {
  return rulings.every(({ status }) => status === "met");
}

function noRulingSection(report) {
  const heading = h("h1", "No threshold was set");
  const explanation = h("p", "So this report gives figures, and no ruling.");
  const outcome = h("p.answer", outcomeSentence(report.summary));
  const banner = h("div.banner", h("div", heading, explanation, outcome, rulingCaveats(report)));
  return h("section.ruling", banner);
}

function rulingSection(report) {
  const [ruling, ...earlier] = report.rulings;
  if (!ruling) return noRulingSection(report);
  const outcome = h("p.answer", outcomeSentence(report.summary));
  const words = h("div", h("h1", rulingTitle(ruling)), outcome, rulingCaveats(report, ruling));
  return h(
    `section.ruling.${RULING_LOOKS[ruling.status].name}`,
    h("div.banner", rulingShape(ruling.status), words),
    ruling.status === "met" && reservationsView(report),
    h("ul.thresholds", ruling.thresholds.map(thresholdItem)),
    h("p.source", THRESHOLD_SOURCES[ruling.command], earlierRulingsWarning(earlier)),
  );
}

function earlierRulingsWarning(earlier) {
  if (!earlier.length) return null;
  if (areAllMet(earlier)) return " Earlier thresholds are listed below.";
  return h("strong.bad", " The run does not meet earlier thresholds, which are listed below.");
}

function earlierRulingsSection([, ...earlier]) {
  if (!earlier.length) return null;
  const listed = ({ command, thresholds }) => [
    h("h3", THRESHOLD_SOURCES[command]),
    h("ul.thresholds", thresholds.map(thresholdItem)),
  ];
  const about = note("The ruling above leaves these out. Each is measured here on the verdicts as they now stand.");
  return section("Earlier thresholds", about, earlier.map(listed));
}
