// The figures of each group of tasks.

const STEPS_LABELS = { 1: "1 step", 2: "2 steps", "3+": "3 or more steps", unknown: "Not stated" };
const ACCESS_LABELS = { write: "Must change the record", read: "Need not change the record" };

function chanceBar(share, [low, high]) {
  const at = (value) => `${value * 100}%`;
  const whisker = (end) => svg("line", { x1: at(end), x2: at(end), y1: 2, y2: 12 });
  return svg(
    "svg.bar",
    { "aria-hidden": "true" },
    svg("rect.track", { width: "100%", height: 8, y: 3, rx: 2 }),
    svg("rect.share", { width: at(share), height: 8, y: 3, rx: 2 }),
    svg("line", { x1: at(low), x2: at(high), y1: 7, y2: 7 }),
    whisker(low),
    whisker(high),
  );
}

function chanceView(group, k) {
  const share = group.pass_hat_k[k];
  if (share === undefined) return h("span.muted", "too few attempts");
  const interval = group.intervals.pass_hat_k[k];
  const fewer = group.tasks_at_k[k] < group.tasks && `, on ${count(group.tasks_at_k[k], "task")}`;
  const bounds = h("span.id", intervalText(interval), fewer);
  return h("div.chance", h("b", percent(share)), chanceBar(share, interval), bounds);
}

// Each column is its header, and the function that gives a group's cell.
function breakdownColumns(summary) {
  const ks = [...new Set([1, mostTrials(summary)])];
  const tally = (key) => (group) => h(group[key] ? "span" : "span.muted", count(group[key]));
  return [
    ["Tasks", (group) => count(group.tasks)],
    ["Passed", (group) => `${count(group.passed)} of ${count(judgedAttempts(group))}`],
    ...ks.map((k) => [chanceTitle(k), (group) => chanceView(group, k)]),
    ["Misses", tally("misses")],
    ["Harms", tally("harmed")],
    summary.undecided > 0 && ["Undecided", tally("undecided")],
    ["Errors", tally("errors")],
    summary.rubric && ["Rubric", (group) => group.rubric && scoreText(group.rubric.score)],
  ].filter(Boolean);
}

function breakdownTable(title, groups, columns, label = capital) {
  const headers = [title, ...columns.map(([header]) => header)];
  const row = ([name, group]) => [label(name), ...columns.map(([, cellOf]) => cellOf(group))];
  return stackingTable("by-group", headers, Object.entries(groups).map(row));
}

function breakdownsSection(summary) {
  const columns = breakdownColumns(summary);
  const byTrait = ([name, groups]) => breakdownTable(`By ${name}`, groups, columns);
  return section(
    "Where does it fail?",
    note(
      "A step is one request that a right solution needs, and a family is one kind of task with different patients. ",
      "The thin lines are 95% intervals: the fewer the tasks, and the fewer their kinds, the wider.",
    ),
    Object.entries(summary.traits ?? {}).map(byTrait),
    breakdownTable("By steps", summary.steps, columns, (name) => STEPS_LABELS[name] ?? `${name} steps`),
    breakdownTable("By reading or writing", summary.access, columns, (name) => ACCESS_LABELS[name]),
    breakdownTable("By category", summary.categories, columns),
    breakdownTable("By family", summary.families, columns, String),
  );
}
