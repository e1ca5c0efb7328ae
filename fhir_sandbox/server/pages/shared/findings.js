// What a verdict has to say about single writes and times, for the diff and the timeline to show.

// Returns the lost updates as {author, elements}, by the Type/id/_history/number of the agent's write.
function lostUpdates(verdict) {
  const checks =
    verdict?.checks.filter(({ name, value }) => name === "others' changes" && Array.isArray(value?.lost)) ?? [];
  return Map.groupBy(
    checks.flatMap(({ value }) => value.lost),
    ({ write }) => write,
  );
}

// Returns the `flags` and the `deadlines` of a timeline. Without a verdict, it has only what the changes show.
function timelineFindings(changes, verdict, known) {
  const lost = lostUpdates(verdict);
  const flags = new Map();
  for (const change of changes) {
    for (const [position, overwrite] of overwritesIn(change, lost, known))
      flags.set(versionPath(change, position), overwrite);
  }
  const lateChecks = verdict?.checks.filter((check) => isAboutWrite(check) && check.value?.late) ?? [];
  const deadlines = lateChecks.map(({ item, name, value: { resource, late } }) => ({
    due: Date.parse(late.due),
    written: Date.parse(late.written),
    resource,
    what: [item, capital(name)].filter(Boolean).join(": "),
  }));
  return { flags, deadlines };
}

function flagView({ label, state, text }) {
  return [h(`span.tag.${state}`, label), " ", text];
}
