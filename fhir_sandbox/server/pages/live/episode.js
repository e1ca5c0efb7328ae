// One episode of a sandbox, from one reset to the next.

const HOW_TO_SETTLE =
  "To have such questions settled, start the server with --jury openai:MODEL, or give the sandbox the setting jury.";

function clockTime(time) {
  return time && new Date(time).toLocaleTimeString("en-GB");
}

// `about` is the sandbox's description. `editButton` makes the button with which the owner edits a resource.
function episodePanel(box, about, editButton, refresh) {
  const known = new Map();
  const zone = localZone(about.timezone);
  const gate = approvals(box, known, refresh);
  const patients = patientsPanel(box, known, editButton);
  const wholeLog = [];
  const realTimes = [];
  const timeline = timelineView({
    known,
    zone,
    plainTime: (position) => clockTime(realTimes[position]),
    follows: true,
  });
  const [changed, changedByOthers, verdict] = [h("div.spaced"), h("div.spaced"), h("div")];
  const [quiet, unchanged] = [note("No request yet."), note("The record is as it began.")];
  const requestsSection = section("Requests", quiet, timeline.element);
  const agentsSection = section("Changes to the record", unchanged, changed);
  const othersSection = Object.assign(section("What others changed", changedByOthers), { hidden: true });
  const stale = h("p.notice", "The episode has gone on since this verdict. Grade it again.");
  const read = new Set();
  const current = new Map(); // each resource that the episode has changed, as it is now; null if it is gone
  let diff = null;
  let graded = null;
  let gradedAt = 0;

  function showTimeline() {
    const findings = timelineFindings([...diff.changes, ...diff.undone], graded);
    timeline.show(wholeLog, { ...findings, recorded: about.frozen ? null : realTimes });
    requestsSection.firstChild.textContent = needsLanes(wholeLog) ? "What happened, and when" : "Requests";
  }

  function showChanges() {
    const all = [...diff.changes, ...diff.undone];
    const lost = lostUpdates(graded);
    const isShared = hasOthers(all);
    const context = isShared ? { zone, lost, editButton } : { editButton };
    const { agents, others } = changesByAuthor(all, lost);
    // What the reader has unfolded in one list stays so while only the other changes.
    refill(changed, showJson([agents, isShared, [...lost]]), () =>
      paged(agents, (change) => changeView(change, known, context), 20),
    );
    refill(changedByOthers, showJson(others), () => othersChangesView(others, known, context));
    agentsSection.firstChild.textContent = isShared ? "What the agent changed" : "Changes to the record";
    fill(unchanged, isShared ? "The agent has left no change in the record." : "The record is as it began.");
    unchanged.hidden = agents.length > 0;
    othersSection.hidden = !others.length;
  }

  // It changes nothing until every reply is in, so a poll that fails can be made again.
  async function update(log, recorded, { held, episode }) {
    const latest = diff && !log.length ? diff : { undone: [], ...(await control("GET", `${box}/diff`)) };
    const agentsFirst = [...latest.changes, ...latest.undone].sort((a, b) => isByAgent(b) - isByAgent(a));
    const written = [...held.filter(({ status }) => status === "held"), { changes: agentsFirst }, ...held].flatMap(
      (write) => write.changes,
    );
    // A search that found many patients is about none of them.
    const mentioned = log
      .flatMap((entry) => [entry, ...(entry.entries ?? [])])
      .flatMap(({ patients = [] }) => (patients.length > 3 ? [] : patients));
    const charts = written.flatMap(patientsOf);
    await learn(box, known, "Patient", [...charts, ...mentioned]);
    await learn(
      box,
      known,
      "Medication",
      written.flatMap(({ before, after }) => [before, after].map((body) => target(body?.medicationReference))),
    );
    // A resource that is changed and then changed back leaves the list of changes.
    for (const { resource, before } of diff?.changes ?? []) current.set(resource, before);
    for (const { resource, after } of latest.changes) current.set(resource, after);
    for (const [resource, body] of current) if (body && known.has(resource)) known.set(resource, body);

    log.forEach((entry, position) => {
      wholeLog.push(entry);
      realTimes.push(recorded[position]);
    });
    for (const patient of mentioned) read.add(patient);
    const differs = latest !== diff && showJson(latest) !== showJson(diff);
    diff = latest;
    if (log.length) showTimeline();
    if (differs) showChanges();
    gate.show(held, episode, current);
    patients.show([...new Set([...charts, ...read])], differs && diff.changes);
    quiet.hidden = wholeLog.length > 0;
    stale.hidden = wholeLog.length <= gradedAt;
  }

  async function grade() {
    await refresh();
    const upTo = wholeLog.length;
    graded = await control("POST", `${box}/grade`, {});
    gradedAt = upTo;
    stale.hidden = true;
    fill(verdict, section(`The verdict at ${clockTime(Date.now())}`, stale, verdictView(graded, known, HOW_TO_SETTLE)));
    showTimeline();
    showChanges();
    verdict.scrollIntoView({ block: "nearest" });
  }

  const activity = h("div", requestsSection, agentsSection, othersSection, gate.past);
  const element = h("div.spaced", verdict, h("div.columns", activity, h("div", patients.element)));
  return { urgent: gate.urgent, element, update, grade, close: gate.close };
}
