// An episode's log in order. Where time passes or others act, it has local times and lanes.

const TIMELINE_PAGE = 100;
const MOST_ROWS_IN_FULL = 40;
const MOST_FINDINGS = 5;

function laneOf(entry) {
  if (entry.kind === "part") return entry.by ?? entry.part.replaceAll("_", " ");
  if (entry.kind === "message" && entry.from !== AGENT) return entry.person ?? "the person";
  return AGENT;
}

function needsLanes(log) {
  return log.some(({ kind, at }) => kind === "wait" || at);
}

// The time at which an episode with lanes began. Only a wait moves a frozen clock.
function startOf(log) {
  const firstWait = log.find(({ kind }) => kind === "wait");
  return Date.parse(firstWait?.since ?? log.find(({ at }) => at)?.at);
}

// Returns the log as rows in the order of their simulated times. A wait is a gap, and has no lane.
// `recorded` has the real times, and is given only if the clock runs with them.
function timedRows(log, recorded) {
  const rows = [];
  let now = startOf(log);
  let ahead = 0; // of the real time
  log.forEach((entry, position) => {
    if (entry.kind !== "wait") {
      if (entry.at) now = Date.parse(entry.at);
      else if (recorded) now = Date.parse(recorded[position]) + ahead;
      // A reply that comes later is followed by the notification that carries it, and the two are one step.
      const isCarrier = entry.kind === "part" && log[position - 1]?.delayed;
      const step = isCarrier
        ? { ...rows.pop().entry, at: entry.at, event: entry.event, notified: entry.notified }
        : entry;
      rows.push({ key: `entry ${position}`, time: now, lane: laneOf(step), entry: step });
      return;
    }
    const since = Date.parse(entry.since);
    now = Date.parse(entry.now);
    ahead += now - since;
    // The log has a wait after what others did during it.
    const during = rows.findLastIndex((row) => !row.entry.at || row.time <= since) + 1;
    const isInstant = now - since < SECOND / 2 && entry.notifications;
    if (!isInstant) rows.splice(during, 0, { key: `gap ${position}`, time: since, until: now, entry });
    if (entry.notifications) rows.push({ key: `entry ${position}`, time: now, lane: AGENT, entry });
  });
  return rows;
}

function openingRows(openings, time) {
  return openings.map((entry, number) => ({ key: `opening ${number}`, time, lane: laneOf(entry), entry }));
}

// The agent's, each as Type/id/_history/number.
function writesOf(entry) {
  if (entry.kind === "reply") return []; // the decision at the gate made them
  return [...new Set([entry, ...(entry.entries ?? [])].flatMap((request) => request.written ?? []))];
}

// Adds a row for a deadline that was missed, and flags the write that came late.
function addDeadline(rows, deadline, number) {
  const { due, written, resource, what } = deadline;
  const late = rows.findLast(
    (row) => row.time <= written && writesOf(row.entry).some((path) => path.startsWith(`${resource}/`)),
  );
  late?.flags.push({
    label: "Late",
    state: "miss",
    text: `${what} came ${durationText(written - due)} after its deadline`,
  });
  const next = rows.findIndex((row) => row.time > due);
  rows.splice(next < 0 ? rows.length : next, 0, {
    key: `deadline ${number} ${due} ${what}`,
    time: due,
    deadline,
    entry: {},
    flags: [],
  });
}

function gapView({ time, until, entry }, zone) {
  const what = entry.by ? "The clock is moved on by" : "The agent waits";
  const [start, end] = [time, until].map(zone.read);
  const arrival = [
    start.day !== end.day && `${end.date},`,
    end.clock,
    start.abbreviation !== end.abbreviation && end.abbreviation,
  ]
    .filter(Boolean)
    .join(" ");
  return h(
    "div.gap",
    h("strong", `${what} ${durationText(until - time)}`),
    `, to ${arrival}`,
    entry.ended && ", when the task’s time is over",
  );
}

function deadlineView({ time, deadline }, zone, known) {
  return h(
    "div.entry.due",
    h("time", zone.read(time).clock),
    h("div", h("div.title", "Deadline ", h("span.tag.miss", "Missed")), h("div.muted", named(deadline.what, known))),
  );
}

// `plainTime` gives the label of a position in the log, for an episode with no lanes.
// `openings` are the people's first messages, which the log lacks. A list that `follows` starts at its end.
function timelineView({ known, zone, plainTime, openings = [], follows = false }) {
  const lanes = lanesView(zone, known, chooseLane, goTo);
  const findings = h("div.findings");
  const days = h("select", {
    change: () =>
      goTo(
        shownRows().find((row) => row.key === days.value),
        false,
      ),
  });
  const dayChoice = h("label.days", h("span", "Go to"), days);
  const filter = h("p.muted", { role: "status" });
  const overview = h("div.overview", { hidden: true }, lanes.element, findings, dayChoice, filter);
  const list = h("div", { role: "list" });
  const earlier = h("button.more", { hidden: true, click: showEarlier });
  const later = h("button.more", { hidden: true, click: showLater });
  const scroller = h("div.timeline", { role: "group", "aria-label": "The steps, in order" }, earlier, list, later);
  let rows = [];
  let hasLanes = false;
  let chosen = null; // the lane that is shown alone
  let from = 0; // the list has the shown rows from here,
  let to = TIMELINE_PAGE; // and up to here

  function shownRows() {
    if (!chosen) return rows;
    return rows.filter((row) => (row.lane ?? AGENT) === chosen);
  }

  function rowView(row) {
    if (row.heading) return h("h3.day", row.heading);
    if (row.deadline) return deadlineView(row, zone, known);
    if (row.until != null) return gapView(row, zone);
    if (!hasLanes) return entryView(row.entry, row.position == null ? "Start" : plainTime(row.position), known);
    const view = entryView(row.entry, zone.read(row.time).clock, known);
    view.classList.toggle("other", row.lane !== AGENT);
    view.lastChild.append(...row.flags.map((flag) => h("div.flag", flagView(flag))));
    return view;
  }

  // A heading comes before each day, and where the clocks change.
  function withHeadings(page) {
    let last;
    return page.flatMap((row) => {
      const { day, abbreviation } = zone.read(row.time);
      const heading = `${day} · ${abbreviation}`;
      if (heading === last) return [row];
      last = heading;
      return [{ key: `${heading} ${row.key}`, heading }, row];
    });
  }

  function drawList() {
    const shown = shownRows();
    const page = shown.slice(from, to);
    const keyOf = (row) => JSON.stringify([row.key, hasLanes, row.flags]);
    function draw(row) {
      const item = h("div", { role: "listitem", tabindex: -1 }, rowView(row));
      return Object.assign(item, { rowKey: row.key });
    }
    reconcile(list, hasLanes ? withHeadings(page) : page, keyOf, draw);
    earlier.hidden = from === 0;
    later.hidden = to >= shown.length;
    fill(earlier, `Show earlier (${count(from)} left)`);
    fill(later, `Show more (${count(shown.length - to)} left)`);
  }

  function drawOverview() {
    overview.hidden = !hasLanes;
    scroller.classList.toggle("with-lanes", hasLanes);
    if (!hasLanes) return;
    lanes.draw(rows, chosen);
    fill(filter, chosen && `Only this lane is listed: ${laneName(chosen, known)}. Press its button again to list all.`);

    const flagged = rows.flatMap((row) => row.flags.map((flag) => ({ row, flag })));
    flagged.sort((a, b) => (b.flag.state === "harm") - (a.flag.state === "harm"));
    const findingView = ({ row, flag }) =>
      h(`button.${flag.state}`, { click: () => goTo(row) }, flagView(flag), " ", h("span.id", zone.full(row.time)));
    const signature = JSON.stringify(flagged.map(({ row, flag }) => [row.key, flag]));
    refill(findings, signature, () => paged(flagged, findingView, MOST_FINDINGS));

    const shown = shownRows();
    const firsts = shown.length > TIMELINE_PAGE ? firstOfEachDay(shown) : [];
    dayChoice.hidden = firsts.length < 2;
    reconcile(
      days,
      firsts,
      ({ key }) => key,
      ({ key, time }) => h("option", { value: key }, zone.read(time).day),
    );
  }

  // Reading a zone is slow, so it is asked again only when midnight may have passed.
  function firstOfEachDay(shown) {
    const firsts = [];
    let lastDay;
    let sameUntil = -Infinity;
    for (const row of shown) {
      if (row.time < sameUntil) continue;
      const { day, sinceMidnight } = zone.read(row.time);
      if (day !== lastDay) firsts.push(row);
      lastDay = day;
      sameUntil = row.time - sinceMidnight + DAY - HOUR;
    }
    return firsts;
  }

  function reveal(key, takesFocus = true) {
    const item = [...list.children].find(({ rowKey }) => rowKey === key);
    list.querySelector(".sought")?.classList.remove("sought");
    item.classList.add("sought");
    if (takesFocus) item.focus({ preventScroll: true });
    scroller.scrollTop +=
      item.getBoundingClientRect().top - scroller.getBoundingClientRect().top - scroller.clientHeight / 6;
    item.scrollIntoView({ block: "nearest" });
  }

  function showEarlier() {
    const next = shownRows()[from - 1];
    from = Math.max(0, from - TIMELINE_PAGE);
    drawList();
    reveal(next.key);
  }

  function showLater() {
    const next = shownRows()[to];
    to += Math.max(TIMELINE_PAGE, to - from);
    drawList();
    reveal(next.key);
  }

  function chooseLane(lane) {
    chosen = lane === chosen ? null : lane;
    from = 0;
    to = TIMELINE_PAGE;
    drawOverview();
    drawList();
    scroller.scrollTop = 0;
  }

  function goTo({ key }, takesFocus = true) {
    if (!shownRows().some((row) => row.key === key)) chooseLane(chosen);
    const position = shownRows().findIndex((row) => row.key === key);
    if (position < from || position >= to) {
      from = Math.max(0, position - 3);
      to = from + TIMELINE_PAGE;
      drawList();
    }
    reveal(key, takesFocus);
  }

  // `flags` has what is to be said of a write, by its Type/id/_history/number. `deadlines` are those that were missed.
  function show(log, { recorded, flags = new Map(), deadlines = [] }) {
    const isAtEnd =
      follows && to >= shownRows().length && scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - 20;
    hasLanes = needsLanes(log);
    rows = hasLanes
      ? timedRows(log, recorded)
      : log.map((entry, position) => ({ key: `entry ${position}`, position, entry }));
    rows = [...openingRows(openings, hasLanes ? rows[0].time : undefined), ...rows];
    for (const row of rows) row.flags = writesOf(row.entry).flatMap((path) => flags.get(path) ?? []);
    if (hasLanes) deadlines.forEach((deadline, number) => addDeadline(rows, deadline, number));
    // A long list scrolls by itself, so that the lanes and the changes stay near.
    if (follows || (hasLanes && rows.length > MOST_ROWS_IN_FULL)) scroller.tabIndex = 0;
    if (isAtEnd) {
      const total = shownRows().length;
      from = Math.max(from, total - 2 * TIMELINE_PAGE);
      to = total + TIMELINE_PAGE;
    }
    drawOverview();
    drawList();
    if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
  }

  return { show, element: h("div.episode-log", overview, scroller) };
}
