// One episode of a sandbox, from one reset to the next.

const HOW_TO_SETTLE =
  "To have such questions settled, start the server with --jury openai:MODEL, or give the sandbox the setting jury.";
const MOST_PATIENTS_OF_A_REQUEST = 3; // a search that found more is about none of them

function clockTime(time) {
  return time && new Date(time).toLocaleTimeString("en-GB");
}

function patientsMentionedIn(log) {
  const requests = log.flatMap((entry) => [entry, ...(entry.entries ?? [])]);
  return requests.flatMap(({ patients = [] }) => (patients.length > MOST_PATIENTS_OF_A_REQUEST ? [] : patients));
}

// The changes that wait for a decision, then the agent's, then others', and last those that were decided.
function changesByInterest({ changes, undone }, held) {
  const waiting = held.filter(({ status }) => status === "held");
  const made = [...changes, ...undone].sort((a, b) => isByAgent(b) - isByAgent(a));
  const changesOf = (write) => write.changes;
  return [...waiting.flatMap(changesOf), ...made, ...held.flatMap(changesOf)];
}

function drugsOrderedIn(changes) {
  const bodies = changes.flatMap(({ before, after }) => [before, after]);
  return bodies.map((body) => target(body?.medicationReference));
}

// What the agent changed, and apart from it what others did.
function changesPanel(known, zone, editButton) {
  const unchanged = note("The record is as it began.");
  const agentsList = h("div.spaced");
  const othersList = h("div.spaced");
  const agentsSection = section("Changes to the record", unchanged, agentsList);
  const othersSection = section("What others changed", othersList);
  othersSection.hidden = true;

  function show(changes, verdict) {
    const lost = lostUpdates(verdict);
    const isShared = hasOthers(changes);
    const context = isShared ? { zone, lost, editButton } : { editButton };
    const { agents, others } = changesByAuthor(changes, lost);
    const draw = (change) => changeView(change, known, context);
    // What the reader has unfolded in one list stays so while only the other changes.
    refill(agentsList, showJson([agents, isShared, [...lost]]), () => paged(agents, draw, 20));
    refill(othersList, showJson(others), () => othersChangesView(others, known, context));
    agentsSection.firstChild.textContent = isShared ? "What the agent changed" : "Changes to the record";
    fill(unchanged, isShared ? "The agent has left no change in the record." : "The record is as it began.");
    unchanged.hidden = agents.length > 0;
    othersSection.hidden = !others.length;
  }

  return { sections: [agentsSection, othersSection], show };
}

// `about` is the sandbox's description. `editButton` makes the button with which the owner edits a resource.
function episodePanel(box, about, editButton, refresh) {
  const known = new Map();
  const zone = localZone(about.timezone);
  const gate = approvals(box, known, refresh);
  const patients = patientsPanel(box, known, editButton);
  const changes = changesPanel(known, zone, editButton);
  const wholeLog = [];
  const realTimes = [];
  const plainTime = (position) => clockTime(realTimes[position]);
  const timeline = timelineView({ known, zone, plainTime, openings: about.openings, follows: true });
  const quiet = note("No request yet.");
  const requestsSection = section("Requests", quiet, timeline.element);
  const plainTitle = about.openings.length ? "The conversation, and the requests" : "Requests";
  const verdictPlace = h("div");
  const stale = h("p.notice", "The episode has gone on since this verdict. Grade it again.");
  const patientsRead = new Set();
  const current = new Map(); // each resource that the episode has changed, as it is now; null if it is gone
  let diff = null;
  let verdict = null;
  let entriesGraded = 0;

  function showTimeline() {
    const findings = timelineFindings([...diff.changes, ...diff.undone], verdict, known);
    timeline.show(wholeLog, { ...findings, recorded: about.frozen ? null : realTimes });
    requestsSection.firstChild.textContent = needsLanes(wholeLog) ? "What happened, and when" : plainTitle;
  }

  function showChanges() {
    changes.show([...diff.changes, ...diff.undone], verdict);
  }

  // Nothing changes the record without an entry in the log.
  async function readDiff(newEntries) {
    if (diff && !newEntries.length) return diff;
    return { undone: [], ...(await control("GET", `${box}/diff`)) };
  }

  function keepCurrent(latest) {
    // A resource that is changed and then changed back leaves the list of changes.
    for (const { resource, before } of diff?.changes ?? []) current.set(resource, before);
    for (const { resource, after } of latest.changes) current.set(resource, after);
    for (const [resource, body] of current) {
      if (body && known.has(resource)) known.set(resource, body);
    }
  }

  // It changes nothing until every reply is in, so a poll that fails can be made again.
  async function update(log, recorded, { held, episode }) {
    const latest = await readDiff(log);
    const written = changesByInterest(latest, held);
    const patientsWritten = written.flatMap(patientsOf);
    const mentioned = patientsMentionedIn(log);
    await learn(box, known, "Patient", [...patientsWritten, ...mentioned]);
    await learn(box, known, "Medication", drugsOrderedIn(written));
    await learnPeople(box, known, [latest !== diff && latest, held]);
    await learnPeopleInLog(box, known, [...about.openings, ...log]);

    keepCurrent(latest);
    for (const entry of log) wholeLog.push(entry);
    for (const time of recorded) realTimes.push(time);
    for (const patient of mentioned) patientsRead.add(patient);
    const differs = latest !== diff && showJson(latest) !== showJson(diff);
    diff = latest;
    if (log.length || !wholeLog.length) showTimeline();
    if (differs) showChanges();
    gate.show(held, episode, current);
    patients.show([...new Set([...patientsWritten, ...patientsRead])], differs && diff.changes);
    quiet.hidden = wholeLog.length > 0;
    stale.hidden = wholeLog.length <= entriesGraded;
  }

  async function grade() {
    await refresh();
    const entries = wholeLog.length;
    verdict = await control("POST", `${box}/grade`, {});
    await learnPeople(box, known, verdict);
    entriesGraded = entries;
    stale.hidden = true;
    const title = `The verdict at ${clockTime(Date.now())}`;
    fill(verdictPlace, section(title, stale, verdictView(verdict, known, HOW_TO_SETTLE)));
    showTimeline();
    showChanges();
    verdictPlace.scrollIntoView({ block: "nearest" });
  }

  const activity = h("div", requestsSection, changes.sections, gate.past);
  const element = h("div.spaced", verdictPlace, h("div.columns", activity, h("div", patients.element)));
  return { urgent: gate.urgent, element, update, grade, close: gate.close };
}
