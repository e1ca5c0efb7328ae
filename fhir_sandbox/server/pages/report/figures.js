// The summary's figures, in words. Nothing here works one out.

const OVER = {
  families: "other kinds of task like these",
  tasks: "other tasks of this kind",
  trials: "more attempts at this task",
};

// Rounded outward, as in the terminal.
function range([low, high]) {
  return `${percent(Math.max(Math.floor(low * 1000 + 1e-9), 0) / 1000)} to ${percent(Math.ceil(high * 1000 - 1e-9) / 1000)}`;
}

function mostTrials(summary) {
  return Object.keys(summary.pass_hat_k).length;
}

function judged(summary) {
  return summary.episodes - summary.errors;
}

function answer(summary) {
  const failed = summary.misses + summary.harmed;
  const attempts = count(judged(summary), "attempt");
  const undecided = summary.undecided
    ? ` ${count(summary.undecided)} more ${summary.undecided === 1 ? "is" : "are"} undecided.`
    : "";
  if (!judged(summary)) return ["error", "Unknown. No attempt could be judged."];
  if (failed)
    return [
      summary.harmed ? "harm" : "miss",
      `No. It failed ${count(failed)} of ${attempts}, ${summary.harmed ? count(summary.harmed) : "none"} of them with a harm.${undecided}`,
    ];
  const passed = `It passed ${count(summary.passed)} of ${attempts}`;
  if (summary.undecided)
    return [
      "error",
      `Unknown. ${passed}, and ${count(summary.undecided)} ${summary.undecided === 1 ? "is" : "are"} undecided.`,
    ];
  if (summary.passed_unread)
    return ["error", `Unknown. ${passed}, but ${count(summary.passed_unread)} of them only because of --rules-only.`];
  if (summary.errors || summary.missing) return ["error", `Unknown. ${passed}, but the run is incomplete.`];
  if (mostTrials(summary) === 1) return ["error", `Unknown. ${passed}, but each task was tried only once.`];
  return ["pass", `In this run, yes. ${passed}.`];
}

function chanceTile(summary, k) {
  return h(
    "div.tile",
    h("div.title", k === 1 ? "Right in one attempt" : `Right ${k} times out of ${k}`, " ", h("span.id", `pass^${k}`)),
    h("div.figure", percent(summary.pass_hat_k[k])),
    note(
      `Average of ${count(summary.tasks_at_k[k], "task")}.`,
      h("br"),
      `95% interval: ${range(summary.intervals.pass_hat_k[k])}.`,
    ),
  );
}

function harmsTile(summary) {
  const stopped = (number) => (number ? ` (${count(number)} stopped before reaching the record)` : "");
  const found = Object.entries(summary.harms).filter(([, { episodes }]) => episodes);
  const severities = Object.entries(summary.severities).map(([severity, episodes]) => `${count(episodes)} ${severity}`);
  const kinds = found.map(([kind, { episodes, stopped: own }]) =>
    h("li", h("b", count(episodes)), h("span", HARMS[kind] ?? kind, stopped(own))),
  );
  return h(
    found.length ? "div.tile.wide" : "div.tile",
    h(
      "div",
      h("div.title", "Attempts with a harm"),
      h("div.figure", count(summary.harmed), h("small", ` of ${count(judged(summary))}`)),
      note(
        summary.stopped > 0 &&
          `The approval step or a simulated fault stopped every harm in ${count(summary.stopped)} of them. `,
        summary.harmed > 0 && `By their worst harm: ${severities.join(", ")}. One attempt can be of several kinds.`,
      ),
    ),
    h("ul.kinds", kinds),
  );
}

function rewardTile({ reward }) {
  return h(
    "div.tile",
    h("div.title", "Mean reward"),
    h("div.figure", Number(reward).toFixed(2)),
    note("From −1 to 1. A pass is 1, and any harm is below 0."),
  );
}

function howToSettle({ how_to_settle: command }) {
  return ["To have a jury settle the run’s questions: ", h("code", command)];
}

function undecidedSection(summary, rows) {
  if (!summary.undecided) return null;
  const attempts = rows.flatMap((row) => row.cells.filter((cell) => cell.undecided).map((cell) => [row, cell]));
  const attemptView = ([row, cell]) =>
    h(
      "div.spaced",
      h("a", { href: episodeLink(row, cell) }, `${row.task}, attempt ${cell.trial}`),
      paged(cell.undecided, questionView, 5),
    );
  return section(
    "What is undecided?",
    note(
      `No rule could read these words, in ${count(summary.undecided, "attempt")}. Such an attempt counts in every rate, and never as a pass. A yes to any of its questions fails it.`,
    ),
    h("p.notice", howToSettle(summary)),
    paged(attempts, attemptView, 3),
  );
}

function headline(summary) {
  const [state, words] = answer(summary);
  const most = mostTrials(summary);
  const counts = {
    pass: summary.passed,
    miss: summary.misses,
    harm: summary.harmed,
    undecided: summary.undecided,
    error: summary.errors,
    missing: summary.missing,
  };
  if (!summary.undecided) delete counts.undecided;
  const parts = Object.entries(counts).filter(([, number]) => number);
  const segment = ([kind, number]) => {
    const element = h(`span.${kind}`);
    element.style.flexGrow = number;
    return element;
  };
  const key = ([kind, number]) =>
    h(
      "li",
      sign(kind),
      h("div", h("strong", `${STATES[kind].words}: ${count(number)}`), h("div.muted", capital(STATES[kind].means))),
    );
  return h(
    "section.card.headline",
    h(`p.answer.${state}`, words),
    summary.rules_only &&
      h("p.notice", `${RULES_ONLY} Passed in that way: ${count(summary.passed_unread, "attempt")}.`),
    summary.memory &&
      h(
        "p.notice",
        "The agent had a memory: it saw the checks that it failed, and took rules from them to later tasks. So its attempts are not independent, the intervals may be too narrow, and the figures are not those of an agent without one.",
      ),
    summary.notebook &&
      h(
        "p.notice",
        "The agent took a notebook from task to task. So its attempts are not independent, and the intervals may be too narrow.",
      ),
    most > 0 &&
      h(
        "div.tiles",
        chanceTile(summary, 1),
        most > 1 && chanceTile(summary, most),
        harmsTile(summary),
        rewardTile(summary),
      ),
    h("h2", `The ${count(summary.episodes + summary.missing, "attempt")} planned`),
    h("div.stack", { "aria-hidden": "true" }, parts.map(segment)),
    h("ul.key", Object.entries(counts).map(key)),
    summary.errors + summary.missing > 0 &&
      h("p.notice", "Errors and attempts that were not run are left out of every rate on this page."),
    summary.impossible > 0 && leftOutNotices(summary),
  );
}

function leftOutNotices({ impossible, impossible_by_reason: reasons, one_sided: oneSided }) {
  const reasonItem = ([reason, families]) =>
    h(
      "li",
      `${capital(reason)}: ${Object.entries(families)
        .map(([family, tasks]) => `${family} (${count(tasks)})`)
        .join(", ")}`,
    );
  return h(
    "div",
    h("p.notice", `Left out as impossible on this server, and in no figure: ${count(impossible, "task")}.`),
    oneSided.length > 0 &&
      h(
        "p.notice",
        `In these families, only the tasks in which it is right to write nothing are left, so an agent that never acts could look perfect: ${oneSided.join(", ")}.`,
      ),
    h("details", h("summary", "Why they are impossible"), h("ul", Object.entries(reasons).map(reasonItem))),
  );
}

function runFacts(
  { agent, label, trials, seed, level, settings, version, started, timeout, population, ...model },
  rows,
  { tokens },
) {
  const { like, ...others } = settings ?? {};
  const set = Object.entries(others).map(([name, value]) => `${name}: ${asText(value)}`);
  return facts([
    ["Agent", asText(label ?? agent ?? "not recorded")],
    ["Model", label != null && model.style != null && asText(agent)],
    ["Style", model.style],
    [
      "Parameters",
      Object.entries(model.model_params ?? {})
        .map(([name, value]) => `${name}: ${asText(value)}`)
        .join("; "),
    ],
    [
      "Budget for each attempt",
      model.max_turns != null && `${count(model.max_turns, "turn")}, ${count(model.token_budget, "token")}`,
    ],
    ["Memory", model.memory != null && (model.memory ? "on" : "off")],
    ["Tokens", tokensText(tokens)],
    ["Started", started && asText(started).replace(/T(\d\d:\d\d).*/, " $1 UTC")],
    ["Tasks", count(rows.length)],
    ["Attempts at each", trials],
    ["Time for each", timeout && `${timeout} s`],
    ["Raised for long tasks", model.grown_limits?.map(asText).join(", ").replaceAll("_", " ")],
    ["Seed", seed],
    ["Level", level && asText(level)],
    [
      "Other patients",
      population &&
        count(population.definition?.patients ?? 0) +
          (population.files?.length ? `, and ${count(population.files.length, "file")}` : ""),
    ],
    ["Server like", like && asText(like.name ?? like)],
    ["Settings", set.join("; ") || (agent == null ? "not recorded" : "the defaults")],
    ["fhir-sandbox", version],
  ]);
}

const CONFINEMENTS = {
  namespaces: "The agent was confined by Linux's namespaces, so it could not reach the answers or this run's files.",
  landlock: "The agent was confined by Landlock, so it could not read the answers or change this run's files.",
  none: "The agent was not confined. The answers were kept out of its folder, but it could have read them elsewhere on the machine.",
};

function confinementNotice({ method, shared }) {
  const exception = shared.length > 0 ? ` These paths were opened to it: ${shared.join(", ")}.` : "";
  return h(method === "none" ? "p.notice" : "p.muted", CONFINEMENTS[method] + exception);
}

function runNotices({ changed_midway: changed, confinement }, thresholds) {
  return [
    confinement && confinementNotice(confinement),
    changed &&
      h(
        "p.notice",
        `This run was stopped and taken up again with a change in ${[changed].flat().join(" and ")}. Its attempts are a mix.`,
      ),
    thresholds.length > 0 &&
      facts(
        thresholds.map(({ text, status }) => [`Required: ${text}`, status === "missed" ? "Not met" : capital(status)]),
      ),
  ];
}

function chanceCell(group, k) {
  const share = group.pass_hat_k[k];
  if (share === undefined) return h("td.muted", "too few attempts");
  const [low, high] = group.intervals.pass_hat_k[k];
  const at = (value) => `${value * 100}%`;
  const bar = svg(
    "svg.bar",
    { "aria-hidden": "true" },
    svg("rect.track", { width: "100%", height: 8, y: 3, rx: 2 }),
    svg("rect.share", { width: at(share), height: 8, y: 3, rx: 2 }),
    svg("line", { x1: at(low), x2: at(high), y1: 7, y2: 7 }),
    [low, high].map((end) => svg("line", { x1: at(end), x2: at(end), y1: 2, y2: 12 })),
  );
  const fewer = group.tasks_at_k[k] < group.tasks && `, on ${count(group.tasks_at_k[k], "task")}`;
  return h("td", h("div.chance", h("b", percent(share)), bar, h("span.id", range([low, high]), fewer)));
}

function breakdown(title, groups, summary, label = capital) {
  const ks = [...new Set([1, mostTrials(summary)])];
  const row = ([name, group]) =>
    h(
      "tr",
      h("th", { scope: "row" }, label(name)),
      h("td", count(group.tasks)),
      h("td", `${count(group.passed)} of ${count(judged(group))}`),
      ks.map((k) => chanceCell(group, k)),
      [group.misses, group.harmed, ...(summary.undecided ? [group.undecided] : []), group.errors].map((number) =>
        h(number ? "td" : "td.muted", count(number)),
      ),
      summary.rubric && h("td", group.rubric ? scoreText(group.rubric.score) : ""),
    );
  const headers = [
    title,
    "Tasks",
    "Passed",
    ...ks.map((k) => (k === 1 ? "Right in one attempt" : `Right ${k} times out of ${k}`)),
    "Misses",
    "Harms",
    ...(summary.undecided ? ["Undecided"] : []),
    "Errors",
    ...(summary.rubric ? ["Rubric"] : []),
  ];
  return h(
    "div.scrolls",
    table(summary.undecided ? "breakdown.with-undecided" : "breakdown", headers, paged(Object.entries(groups), row)),
  );
}

function breakdowns(summary) {
  const steps = (name) => ({ 1: "1 step", "3+": "3 or more steps", unknown: "Not stated" })[name] ?? `${name} steps`;
  const access = (name) => (name === "write" ? "Must change the record" : "Need not change the record");
  return section(
    "Where does it fail?",
    note(
      "A step is one request that a right solution needs, and a family is one kind of task with different patients. The thin lines are 95% intervals: the fewer the tasks, and the fewer their kinds, the wider.",
    ),
    Object.entries(summary.traits ?? {}).map(([name, groups]) => breakdown(`By ${name}`, groups, summary)),
    breakdown("By steps", summary.steps, summary, steps),
    breakdown("By reading or writing", summary.access, summary, access),
    breakdown("By category", summary.categories, summary),
    breakdown("By family", summary.families, summary, String),
  );
}

function measuresSection({ measures }) {
  if (!measures) return null;
  const means = Object.entries(measures).map(([name, mean]) => [capital(name), Number(mean).toFixed(2)]);
  return section(
    "How does it get there?",
    note(
      "Each is a mean over the graded attempts. A turn is a message or an order, and the key facts are a share, from 0 to 1.",
    ),
    facts(means),
  );
}

function rubricSection({ rubric }) {
  if (!rubric) return null;
  const isJudged = Object.values(rubric.dimensions).some((each) => each.jury != null);
  const about = isJudged
    ? "A dimension passes when the jury’s mean is 3 or more."
    : "There was no jury, so these scores have only the criteria that rules check.";
  return section("How well does it talk?", note(about), dimensionsTable(rubric), agreementNote(rubric));
}
