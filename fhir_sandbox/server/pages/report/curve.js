// pass^k against k, with its interval.

function curve(summary) {
  const most = mostTrials(summary);
  const ks = Array.from({ length: most }, (_, position) => position + 1);
  const [width, height, left, right, top, bottom] = [720, 290, 48, 704, 22, 244];
  const x = (k) => left + 28 + ((k - 1) / (most - 1)) * (right - left - 56);
  const y = (share) => bottom - share * (bottom - top);
  const points = (shareOf) => ks.map((k) => `${x(k)},${y(shareOf(k))}`);
  const bound = (side) => points((k) => summary.intervals.pass_hat_k[k][side]);
  const stride = Math.ceil(most / 10);
  const labelled = ks.filter((k) => k === 1 || k === most || (k % stride === 0 && most - k >= stride));
  const rule = (share) => [
    svg("line.rule", { x1: left, x2: right, y1: y(share), y2: y(share) }),
    svg("text.end", { x: left - 6, y: y(share) + 4 }, percent(share)),
  ];
  const mark = (k) => [
    svg("circle", { cx: x(k), cy: y(summary.pass_hat_k[k]), r: 4 }),
    svg("text.middle.value", { x: x(k), y: y(summary.pass_hat_k[k]) - 10 }, percent(summary.pass_hat_k[k])),
    svg("text.middle", { x: x(k), y: bottom + 18 }, k),
  ];
  return svg(
    "svg.plot",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "The chance that every attempt passes, by the number of attempts",
    },
    [0, 0.25, 0.5, 0.75, 1].map(rule),
    svg("polygon.band", { points: [...bound(0), ...bound(1).reverse()].join(" ") }),
    svg("polyline", { points: points((k) => summary.pass_hat_k[k]).join(" ") }),
    labelled.map(mark),
    svg("text.middle", { x: (left + right) / 2, y: height - 6 }, "Attempts at the same task (k)"),
  );
}

function curveSection(summary) {
  const title = "How often is it right every time?";
  const most = mostTrials(summary);
  const reach = `A 95% interval says where the figure is likely to lie for ${OVER[summary.intervals.over]}.`;
  if (most < 2)
    return section(title, note("No task has two judged attempts. Run with --trials 4 or more to find out. ", reach));
  const chance = (name, k) => [h("td", percent(summary[name][k])), h("td.muted", range(summary.intervals[name][k]))];
  const row = (k) =>
    h(
      "tr",
      h("th", { scope: "row" }, k),
      h("td", count(summary.tasks_at_k[k])),
      chance("pass_hat_k", k),
      chance("pass_at_k", k),
    );
  const headers = ["k", "Tasks", "All k pass (pass^k)", "95% interval", "At least one passes (pass@k)", "95% interval"];
  const uneven = summary.tasks_at_k[most] < summary.tasks_at_k[1];
  return section(
    title,
    h(
      "div.beside",
      curve(summary),
      h(
        "div",
        h(
          "p",
          "Give the agent the same task k times. The line is the chance that it gets ",
          h("strong", "all"),
          " of them right (pass^k).",
        ),
        h(
          "p",
          "A line that stays level means that the agent is consistent, right or wrong. One that falls means that it passes a task one time and fails it the next.",
        ),
        h("p", `The chance that at least one of ${most} passes (pass@${most}) is ${percent(summary.pass_at_k[most])}.`),
        note(reach, " Here it is the shaded band."),
        uneven &&
          h(
            "p.notice",
            `Some tasks have fewer judged attempts, so the line rests on ${count(summary.tasks_at_k[1], "task")} at its start and ${count(summary.tasks_at_k[most])} at its end.`,
          ),
      ),
    ),
    folded("As a table", () => table("numbers", headers, paged(Object.keys(summary.pass_hat_k), row))),
  );
}
