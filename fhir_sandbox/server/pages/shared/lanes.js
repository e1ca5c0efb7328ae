// An episode at a glance: a lane for each author, with time running from left to right.

const LANE_SLOTS = 150; // rows that fall in one slot of a lane share a mark
const MOST_LANES = 16; // beyond these, the list alone names the authors
const MOST_TICKS = 4;
// The weightiest comes first, and is the one that a shared mark shows.
const MARKS = {
  flagged: "Needs a look",
  wrote: "Wrote",
  notified: "Notification",
  dropped: "Dropped event",
  plain: "Read or said",
};

function markOf({ entry, flags }) {
  if (flags.length) return "flagged";
  if (entry.written?.length || entry.wrote?.length) return "wrote";
  if (entry.notified?.length || entry.notifications?.length) return "notified";
  return entry.dropped ? "dropped" : "plain";
}

// Round local times between the two, each with its label.
function ticksBetween(start, end, zone) {
  const least = (end - start) / MOST_TICKS;
  const steps = [
    [1, 5, 15, 30].map((minutes) => minutes * MINUTE),
    [1, 2, 3, 6, 12].map((hours) => hours * HOUR),
    [1, 2, 7].map((days) => days * DAY),
  ];
  const step = steps.flat().find((size) => size >= least) ?? Math.ceil(least / DAY) * DAY;
  const unit = Math.min(step, DAY);
  // When the clocks change, a step ends an hour off.
  function rounded(time) {
    const past = zone.read(time).sinceMidnight % unit;
    return past > unit / 2 ? time - past + unit : time - past;
  }
  const ticks = [];
  const first = start - (zone.read(start).sinceMidnight % unit);
  for (let time = first; time <= end; time += step) {
    const tick = rounded(time);
    const { date, clock, sinceMidnight } = zone.read(tick);
    if (tick >= start && tick <= end && tick !== ticks.at(-1)?.time)
      ticks.push({ time: tick, label: sinceMidnight ? clock : date });
  }
  return ticks;
}

// `rows` are those of the timeline. The marks are for the eye and the pointer; the list has all that they show.
function laneTrack(rows, spanning, share, goTo) {
  const percent = (time) => `${(100 * share(time)).toFixed(2)}%`;
  const kinds = Object.keys(MARKS);
  const slots = new Map();
  for (const row of rows) {
    const slot = Math.round(share(row.time) * LANE_SLOTS);
    const rival = slots.get(slot);
    if (!rival || kinds.indexOf(markOf(row)) < kinds.indexOf(markOf(rival))) slots.set(slot, row);
  }
  function click({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (row) => Math.abs(share(row.time) - (clientX - left) / width);
    const [nearest] = [...slots.values()].sort((a, b) => distance(a) - distance(b));
    if (nearest) goTo(nearest);
  }
  const weightiestLast = [...slots.values()].sort((a, b) => kinds.indexOf(markOf(b)) - kinds.indexOf(markOf(a)));
  return svg(
    "svg.track",
    { "aria-hidden": "true", click },
    svg("line.rail", { x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
    spanning.map(({ time, kind }) => svg(`line.${kind}`, { x1: percent(time), x2: percent(time), y1: 0, y2: "100%" })),
    weightiestLast.map((row) => svg("svg", { x: percent(row.time), y: "50%" }, markShape(markOf(row)))),
  );
}

// Each has its own shape, so that none is told by colour alone.
function markShape(kind) {
  const paths = {
    flagged: "M0 -8 L8 6 H-8 Z",
    wrote: "M-4.5 -4.5 h9 v9 h-9 Z",
    notified: "M0 -6 L6 0 L0 6 L-6 0 Z",
    dropped: "M-4 -4 L4 4 M-4 4 L4 -4",
    plain: "M-4 0 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0",
  };
  return svg(`path.mark.${kind}`, { d: paths[kind] });
}

function laneName(lane, known) {
  return capital(authorName(lane, known));
}

// `choose` is told the lane whose button was pressed, and `goTo` the row whose mark was.
function lanesView(zone, known, choose, goTo) {
  const span = note();
  const list = h("div", { role: "group", "aria-label": "Show one author’s lane alone" });
  const axis = h("div.lane.axis", { "aria-hidden": "true" });
  const key = h("p.legend.id", { "aria-hidden": "true" });
  const unshown = note();

  function draw(rows, chosen) {
    const start = Math.floor(rows[0].time / SECOND) * SECOND;
    const end = rows.reduce((latest, row) => Math.max(latest, row.until ?? row.time), start);
    const hasPassed = end - start >= SECOND;
    // Where no time passes, the order is all that there is to show.
    const acts = rows.filter((row) => row.lane);
    const placed = hasPassed ? acts : acts.map((row, position) => ({ ...row, time: position }));
    const share = hasPassed
      ? (time) => (time - start) / (end - start)
      : (position) => position / Math.max(acts.length - 1, 1);
    const ticks = hasPassed ? ticksBetween(start, end, zone) : [];
    const deadlines = hasPassed ? rows.filter((row) => row.deadline).slice(0, LANE_SLOTS) : [];
    const spanning = [
      ...ticks.map(({ time }) => ({ time, kind: "tick" })),
      ...deadlines.map(({ time }) => ({ time, kind: "deadline" })),
    ];
    const lanes = new Map([[AGENT, []], ...Map.groupBy(placed, (row) => row.lane)]);

    // The buttons stay while the tracks are drawn anew, so that none loses the focus.
    const laneView = (lane) =>
      h(lane === AGENT ? "div.lane" : "div.lane.other", h("button", { click: () => choose(lane) }), h("div"));
    reconcile(list, [...lanes.keys()].slice(0, MOST_LANES), String, laneView);
    for (const {
      key: lane,
      children: [button, track],
    } of list.children) {
      const steps = lanes.get(lane);
      fill(button, h("span", laneName(lane, known)), " ", h("span.id", count(steps.length)));
      button.ariaLabel = `${button.firstChild.textContent}: ${count(steps.length, "step")}`;
      button.title = button.ariaLabel;
      button.ariaPressed = lane === chosen;
      fill(track, laneTrack(steps, spanning, share, goTo));
    }

    const labels = ticks.map(({ time, label }) => svg("text", { x: `${100 * share(time)}%`, y: 13 }, label));
    fill(axis, h("span"), h("div", svg("svg.track", labels)));
    axis.hidden = !hasPassed;
    const extent = hasPassed
      ? `${durationText(end - start)} from ${zone.full(start)}`
      : `No time passes: all is at ${zone.full(start)}`;
    fill(span, extent, zone.name !== "UTC" && ` (${zone.name})`);
    const used = new Set(acts.map(markOf));
    const sample = (shape, words) => h("span", svg("svg.sample", { viewBox: "-9 -9 18 18" }, shape), words);
    const samples = Object.entries(MARKS).map(([kind, words]) => used.has(kind) && sample(markShape(kind), words));
    fill(key, samples, deadlines.length > 0 && sample(svg("line.deadline", { y1: -9, y2: 9 }), "Missed deadline"));
    unshown.hidden = lanes.size <= MOST_LANES;
    fill(unshown, `The list below also has ${count(lanes.size - MOST_LANES, "more author")}.`);
  }

  return { draw, element: h("div.lanes", span, list, axis, key, unshown) };
}
