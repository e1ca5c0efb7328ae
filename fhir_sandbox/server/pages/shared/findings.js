// What a verdict has to say about single writes and times, for the diff and the timeline to show.

// Returns the lost updates as {author, elements}, by the Type/id/_history/number of the agent's write.
function lostUpdates(verdict) {
  const checks = verdict?.checks.filter(({ name, value }) => name === "others' changes" && Array.isArray(value?.lost)) ?? [];
  return Map.groupBy(checks.flatMap(({ value }) => value.lost), ({ write }) => write);
}

// Returns the `flags` and the `deadlines` of a timeline. Without a verdict, it has only what the changes show.
function timelineFindings(changes, verdict) {
  const lost = lostUpdates(verdict);
  const flags = new Map();
  const flag = (path, finding) => flags.set(path, [...(flags.get(path) ?? []), finding]);
  for (const change of changes) {
    for (const [position, overwrite] of overwritesIn(change, lost)) flag(versionPath(change, position), overwrite);
  }
  const deadlines = [];
  for (const check of verdict?.checks ?? []) {
    if (!isAboutWrite(check) || !check.value?.late) continue;
    const due = Date.parse(check.value.late.due);
    const written = Date.parse(check.value.late.written);
    const what = [check.item, capital(check.name)].filter(Boolean).join(": ");
    deadlines.push({ time: due, what });
    const change = changes.find(({ resource }) => resource === check.value.resource);
    if (!change) continue;
    // The live page has no versions of what the agent alone wrote, so there the last write stands in.
    const position = change.versions?.findIndex((version) => version.author === AGENT && timeOf(version) === written) ?? -1;
    const path = position < 0 ? `${change.resource}/_history/${change.after?.meta.versionId}` : versionPath(change, position);
    flag(path, { label: "Late", state: "miss", text: `${what} came ${durationText(written - due)} after its deadline` });
  }
  return { flags, deadlines };
}

function flagView({ label, state, text }) {
  return [h(`span.tag.${state}`, label), " ", text];
}
