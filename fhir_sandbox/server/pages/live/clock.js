// The sandbox's clock, and moving it.

function clockReading({ now, until }, zone) {
  const start = Date.parse(now);
  const end = Date.parse(until);
  const stop = until && `${zone.full(end)} (${durationText(Math.max(0, end - start))} left)`;
  return facts([
    ["The sandbox’s time", h("strong", zone.full(start))],
    ["The clock stops at", stop],
    ["Time zone", zone.name],
  ]);
}

function pendingNotificationsView(notifications, zone) {
  if (!notifications.length) return null;
  const line = ({ at, text }) => h("p.said.notified", h("span.id", zone.full(Date.parse(at))), " ", text);
  const title = h("h4", `${count(notifications.length, "notification")} that the agent has not had yet`);
  return [title, paged(notifications, line, 3)];
}

function clockPanel(box, refresh) {
  const reading = h("div");
  const pending = h("div");
  const problem = h("div");
  const outcome = h("p.muted", { role: "status" });
  const length = keptField(h("input", { required: true, placeholder: "1 h 30 min" }), `${box} for`);
  const instant = keptField(h("input", { required: true, type: "datetime-local" }), `${box} until`);
  const instantLabel = h("span");
  const moveBy = () => move({ for: length.value });
  const moveTo = () => move({ until: instant.value });
  const controls = h(
    "fieldset.moves",
    { "aria-label": "Move the clock" },
    actionForm(problem, moveBy, labelledField("By a duration", length), h("button", "Move by")),
    actionForm(problem, moveTo, h("label", instantLabel, instant), h("button", "Move to")),
    actionButton("button", "Move to the next notification", problem, () => move({ until: "notification" })),
  );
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

  // `status` is the reply of the control route of that name.
  function show(status) {
    const { timezone, notifications, finished } = status;
    if (timezone !== shown.timezone) zone = localZone(timezone);
    const times = clockReading(status, zone);
    refill(reading, times.textContent, () => times);
    fill(instantLabel, `To a time in ${timezone}`);
    refill(pending, showJson(notifications), () => pendingNotificationsView(notifications, zone));
    controls.disabled = finished;
    if (finished) fill(outcome, "The episode has finished, so no more time passes.");
    shown = status;
  }

  function clear() {
    fill(outcome);
    fill(problem);
  }

  const mover = h("details", h("summary", "Move the clock"), controls, problem, outcome);
  return { show, clear, element: h("div.clock", reading, pending, mover) };
}
