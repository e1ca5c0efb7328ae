// What a verdict has to say about single writes and times, for the diff and the timeline to show.

function lostResources(verdict) {
  return new Set();
}

// Returns the `flags` and the `deadlines` of a timeline. Without a verdict, it has only what the changes show.
function timelineFindings(changes, verdict) {
  const lost = lostResources(verdict);
  const flags = new Map();
  const flag = (path, finding) => flags.set(path, [...(flags.get(path) ?? []), finding]);
  for (const change of changes) {
    for (const [position, overwrite] of overwritesIn(change, lost)) flag(versionPath(change, position), overwrite);
  }
  return { flags, deadlines: [] };
}
