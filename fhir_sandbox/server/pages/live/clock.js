// The sandbox's clock, and moving it.

function clockPanel(box, refresh) {
  const reading = h("div");
  const pending = h("div");
  const problem = h("div");
  const outcome = h("p.muted", { role: "status" });
  const length = keptField(h("input", { required: true, placeholder: "1 h 30 min" }), `${box} for`);
  const instant = keptField(h("input", { required: true, type: "datetime-local" }), `${box} until`);
  const instantLabel = h("span");
  let shown = {};
  let zone = null;

  async function move(asked) {
    fill(outcome);
    const had = shown.notifications.length;
    const { now, notifications, ended } = await control("POST", `${box}/clock`, asked);
    const fresh = Math.max(0, notifications.length - had);
    const end = shown.until ? " The task’s time is over." : " Nothing more is due.";
    fill(outcome, `It is now ${zone.full(Date.parse(now))}, with ${count(fresh, "new notification")}.`, ended && end);
    await refresh();
  }

  const controls = h(
    "fieldset.moves",
    { "aria-label": "Move the clock" },
    actionForm(
      problem,
      () => move({ for: length.value }),
      h("label", h("span", "By a duration"), length),
      h("button", "Move by"),
    ),
    actionForm(
      problem,
      () => move({ until: instant.value }),
      h("label", instantLabel, instant),
      h("button", "Move to"),
    ),
    actionButton("button", "Move to the next notification", problem, () => move({ until: "notification" })),
  );

  // `status` is the reply of the control route of that name.
  function show(status) {
    const { now, until, timezone, notifications, finished } = status;
    if (timezone !== shown.timezone) zone = localZone(timezone);
    const left = until && Math.max(0, Date.parse(until) - Date.parse(now));
    const times = facts([
      ["The sandbox’s time", h("strong", zone.full(Date.parse(now)))],
      ["The clock stops at", until && `${zone.full(Date.parse(until))} (${durationText(left)} left)`],
      ["Time zone", zone.name],
    ]);
    refill(reading, times.textContent, () => times);
    fill(instantLabel, `To a time in ${timezone}`);
    const line = ({ at, text }) => h("p.said.notified", h("span.id", zone.full(Date.parse(at))), " ", text);
    const title = h("h4", `${count(notifications.length, "notification")} that the agent has not had yet`);
    refill(pending, showJson(notifications), () => notifications.length > 0 && [title, paged(notifications, line, 3)]);
    controls.disabled = finished;
    if (finished) fill(outcome, "The episode has finished, so no more time passes.");
    shown = status;
  }

  const mover = h("details", h("summary", "Move the clock"), controls, problem, outcome);
  return {
    show,
    clear: () => [outcome, problem].forEach((place) => fill(place)),
    element: h("div.clock", reading, pending, mover),
  };
}
