// One attempt at one task, as `Attempts.prepare` in runs/report/attempts.py gives it.

// With `blind`, it leaves out all that tells or hints at the verdict. `howToSettle` goes with an undecided verdict.
// It has no title, and lays itself out for the width that it is given.
function attemptView(episode, { blind = false, howToSettle } = {}) {
  const verdict = blind ? null : episode;
  const known = knownIn(episode);
  const zone = localZone(episode.timezone);
  // A conversation has many checks, which make sense only to someone who has read it.
  const hasChecksLast = isConversation(episode) && !needsLanes(episode.log);
  const checks = verdict && verdictChecks(verdict, known);
  return h(
    "div.attempt-view",
    verdict && attemptFacts(episode),
    section(
      "The task",
      promptView(episode.prompt ?? "This run did not record the prompt.", isConversation(episode), known),
      verdict && traitsView(episode),
    ),
    verdict && decisionsSection(episode, known),
    verdict && section("The verdict", verdictSummary(verdict, known, howToSettle), !hasChecksLast && checks),
    conductView(episode, verdict, known, zone),
    verdict && hasChecksLast && section("The checks", checks),
    verdict && memorySection(episode),
    transcriptSection(episode),
  );
}

// The resources that are at hand, by their Type/id.
function knownIn({ people = {}, referenced = {}, changes, undone, held = [] }) {
  const written = [...held.flatMap((write) => write.changes), ...undone, ...changes];
  const own = written.map(({ resource, before, after }) => [resource, before ?? after]);
  const all = [...Object.entries(people), ...own, ...Object.entries(referenced)];
  return new Map(all.filter(([, body]) => body));
}

function isConversation({ openings = [], log }) {
  return openings.length > 0 || log.some((entry) => entry.kind === "message");
}

function attemptFacts(episode) {
  const isGraded = stateOf(episode) !== "error";
  return facts([
    ["Category", episode.category],
    ["Steps needed", episode.steps],
    ["Seconds", episode.seconds],
    ["Tokens", tokensText(episode.tokens)],
    ["Score", isGraded && percent(Number(episode.score))],
    ["Reward", isGraded && episode.reward != null && Number(episode.reward).toFixed(2)],
  ]);
}

// Beside the score, a trait such as "Severity: mild" or "Risk: none" would be taken for a part of the verdict.
function traitsView({ traits = {} }) {
  const pairs = Object.entries(traits).map(([name, value]) => [capital(name), value]);
  return pairs.length > 0 && folded("What kind of case this is", () => facts(pairs));
}

// What the agent did. The wider column, which is the first on a phone, has what matters most in this kind of task.
function conductView(episode, verdict, known, zone) {
  const timeline = timelineSection(episode, verdict, known, zone);
  const changed = changeSections(episode, verdict, known, zone);
  const writes = [changed.agents, heldSection(episode, known)];
  const said = saidSection(episode, known, zone);
  const columns = (wide, narrow) => h("div.columns", h("div", wide), h("div", narrow));
  if (needsLanes(episode.log)) return [timeline, columns(writes, [said, changed.others])];
  if (isConversation(episode)) return columns(timeline, [writes, changed.others, said]);
  return columns([writes, changed.others], [said, timeline]);
}

function timelineSection(episode, verdict, known, zone) {
  const { log, recorded = [], changes, undone, openings = [] } = episode;
  function plainTime(position) {
    if (!recorded[position]) return position + 1;
    const elapsed = Date.parse(recorded[position]) - Date.parse(recorded[0]);
    return `+${(elapsed / SECOND).toFixed(2)} s`;
  }
  const timeline = timelineView({ known, zone, plainTime, openings });
  timeline.show(log, timelineFindings([...changes, ...undone], verdict, known));
  if (needsLanes(log)) return section("What happened, and when", timeline.element);
  if (isConversation(episode)) return section("The conversation, and what it did", timeline.element);
  return section("What it did, in order", log.length ? timeline.element : note("It made no request."));
}
