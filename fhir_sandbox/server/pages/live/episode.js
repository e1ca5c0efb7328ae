// One episode of a sandbox, from one reset to the next.

const HOW_TO_SETTLE = "To have such questions settled, start the server with --jury openai:MODEL, or give the sandbox the setting jury.";

function clockTime(time) {
  return time && new Date(time).toLocaleTimeString("en-GB");
}

function episodePanel(box, refresh) {
  const known = new Map();
  const [gate, patients] = [approvals(box, known, refresh), patientsPanel(box, known)];
  const [timeline, changed, verdict] = [h("div.timeline", { tabindex: 0 }), h("div.spaced"), h("div")];
  const [quiet, unchanged] = [note("No request yet."), note("The record is as it began.")];
  const stale = h("p.notice", "The episode has gone on since this verdict. Grade it again.");
  const read = new Set();
  const current = new Map(); // each resource that the episode has changed, as it is now; null if it is gone
  let [position, changes, gradedAt] = [0, null, 0];

  // It changes nothing until every reply is in, so a poll that fails can be made again.
  async function update(log, recorded, { held, episode }) {
    const latest = changes && !log.length ? changes : (await control("GET", `${box}/diff`)).changes;
    const written = [...held.filter(({ status }) => status === "held"), { changes: latest }, ...held].flatMap((each) => each.changes);
    // A search that found many patients is about none of them.
    const about = log.flatMap((entry) => [entry, ...(entry.entries ?? [])]).flatMap(({ patients = [] }) => (patients.length > 3 ? [] : patients));
    const charts = written.flatMap(patientsOf);
    await learn(box, known, "Patient", [...charts, ...about]);
    await learn(box, known, "Medication", written.flatMap(({ before, after }) => [before, after].map((body) => target(body?.medicationReference))));
    // A resource that is changed and then changed back leaves the list of changes.
    for (const { resource, before } of changes ?? []) current.set(resource, before);
    for (const { resource, after } of latest) current.set(resource, after);
    for (const [resource, body] of current) if (body && known.has(resource)) known.set(resource, body);

    const following = timeline.scrollTop + timeline.clientHeight >= timeline.scrollHeight - 20;
    log.forEach((entry, at) => timeline.append(entryView(entry, clockTime(recorded[at]), known)));
    if (following && log.length) timeline.scrollTop = timeline.scrollHeight;
    position += log.length;
    for (const each of about) read.add(each);
    const differ = latest !== changes && showJson(latest) !== showJson(changes);
    if (differ) fill(changed, paged(latest, (change) => changeView(change, known), 20));
    changes = latest;
    gate.show(held, episode, current);
    patients.show([...new Set([...charts, ...read])], differ && changes);
    [quiet.hidden, unchanged.hidden, stale.hidden] = [position > 0, changes.length > 0, position <= gradedAt];
  }

  async function grade() {
    await refresh();
    const upTo = position;
    const graded = await control("POST", `${box}/grade`, {});
    [gradedAt, stale.hidden] = [upTo, true];
    fill(verdict, section(`The verdict at ${clockTime(Date.now())}`, stale, verdictView(graded, known, HOW_TO_SETTLE)));
    verdict.scrollIntoView({ block: "nearest" });
  }

  const activity = h("div", section("Requests", quiet, timeline), section("Changes to the record", unchanged, changed), gate.past);
  const element = h("div.spaced", gate.urgent, verdict, h("div.columns", activity, h("div", patients.element)));
  return { element, update, grade, close: gate.close };
}
