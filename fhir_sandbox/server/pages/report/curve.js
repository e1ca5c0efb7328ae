// pass^k against k, with its interval.

const CURVE_FRAME = { width: 720, height: 300, left: 64, right: 704, top: 26, bottom: 244, inset: 34 };
const INTERVALS_ARE_FOR = {
  families: "other kinds of task like these",
  tasks: "other tasks of this kind",
  trials: "more attempts at this task",
};

// At most about ten, with the first and the last among them.
function labelledTrials(ks) {
  const most = ks.length;
  const stride = Math.ceil(most / 10);
  return ks.filter((k) => k === 1 || k === most || (k % stride === 0 && most - k >= stride));
}

function curvePlot(summary) {
  const { width, height, left, right, top, bottom, inset } = CURVE_FRAME;
  const ks = Object.keys(summary.pass_hat_k).map(Number);
  const x = (k) => left + inset + ((k - 1) / (ks.length - 1)) * (right - left - 2 * inset);
  const y = (share) => bottom - share * (bottom - top);
  const points = (shareOf) => ks.map((k) => `${x(k)},${y(shareOf(k))}`);
  const lows = points((k) => summary.intervals.pass_hat_k[k][0]);
  const highs = points((k) => summary.intervals.pass_hat_k[k][1]);
  const rule = (share) => [
    svg("line.rule", { x1: left, x2: right, y1: y(share), y2: y(share) }),
    svg("text.end", { x: left - 6, y: y(share) + 4 }, percent(share)),
  ];
  const mark = (k) => [
    svg("circle", { cx: x(k), cy: y(summary.pass_hat_k[k]), r: 4 }),
    svg("text.middle.value", { x: x(k), y: y(summary.pass_hat_k[k]) - 10 }, percent(summary.pass_hat_k[k])),
    svg("text.middle", { x: x(k), y: bottom + 22 }, k),
  ];
  const label = "The chance that every attempt passes, by the number of attempts";
  return svg(
    "svg.plot.curve",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    [0, 0.25, 0.5, 0.75, 1].map(rule),
    svg("polygon.band", { points: [...lows, ...highs.reverse()].join(" ") }),
    svg("polyline", { points: points((k) => summary.pass_hat_k[k]).join(" ") }),
    labelledTrials(ks).map(mark),
    svg("text.middle", { x: (left + right) / 2, y: height - 6 }, "Attempts at the same task (k)"),
  );
}

function curveTable(summary) {
  const chance = (name, k) => [percent(summary[name][k]), intervalText(summary.intervals[name][k])];
  const row = (k) => [`k = ${k}`, count(summary.tasks_at_k[k]), ...chance("pass_hat_k", k), ...chance("pass_at_k", k)];
  const headers = ["k", "Tasks", "All k pass (pass^k)", "95% interval", "At least one passes (pass@k)", "95% interval"];
  return stackingTable("numbers", headers, Object.keys(summary.pass_hat_k).map(row));
}

function intervalsExplained({ intervals }) {
  return `A 95% interval says where the figure is likely to lie for ${INTERVALS_ARE_FOR[intervals.over]}.`;
}

function curveExplained(summary) {
  const most = mostTrials(summary);
  const atStart = summary.tasks_at_k[1];
  const atEnd = summary.tasks_at_k[most];
  const meaning = "Give the agent the same task k times. The line is the chance that it gets ";
  const slope =
    "A line that stays level means that the agent is consistent, right or wrong. " +
    "One that falls means that it passes a task one time and fails it the next.";
  const uneven =
    "Some tasks have fewer judged attempts, " +
    `so the line rests on ${count(atStart, "task")} at its start and ${count(atEnd)} at its end.`;
  return h(
    "div",
    h("p", meaning, h("strong", "all"), " of them right (pass^k)."),
    h("p", slope),
    h("p", `The chance that at least one of ${most} passes (pass@${most}) is ${percent(summary.pass_at_k[most])}.`),
    note(intervalsExplained(summary), " Here it is the shaded band."),
    atEnd < atStart && h("p.notice", uneven),
  );
}

function curveSection(summary) {
  const title = "How often is it right every time?";
  if (mostTrials(summary) < 2) {
    const tooFew = "No task has two judged attempts. Run with --trials 4 or more to find out. ";
    return section(title, note(tooFew, intervalsExplained(summary)));
  }
  const asTable = folded("As a table", () => curveTable(summary));
  return section(title, h("div.beside", curvePlot(summary), curveExplained(summary)), asTable);
}
