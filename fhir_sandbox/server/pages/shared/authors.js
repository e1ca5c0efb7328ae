// Whose change is whose, where others write beside the agent.

const AGENT = "agent";
const MICROSECONDS_IN_A_MILLISECOND = 1000;
const MOST_UNFOLDED = 5; // of others' changes

// A change with no versions is the agent's alone.
function authorsOf({ versions = [] }) {
  return versions.length ? [...new Set(versions.map(({ author }) => author))] : [AGENT];
}

function isByAgent(change) {
  return authorsOf(change).includes(AGENT);
}

function authorTag(author, known) {
  return h(author === AGENT ? "span.tag.by-agent" : "span.tag.by-other", `by ${authorName(author, known)}`);
}

// Returns a Map for each version.
// From the path of each field in which the agent undid another's change, it gives that author.
function undoneFields({ before, versions = [] }) {
  const othersEdits = new Map(); // by path: who changed it last, and from what
  let previous = before;
  return versions.map(({ author, body }) => {
    const undone = new Map();
    // To make a resource is not to edit each of its fields.
    const edited = previous && body ? fieldsOf(previous, body).filter(({ same }) => !same) : [];
    for (const field of edited) {
      const edit = othersEdits.get(field.path);
      if (author !== AGENT) {
        othersEdits.set(field.path, { author, earlier: [...(edit?.earlier ?? []), field.before] });
        continue;
      }
      if (edit?.earlier.includes(field.after)) undone.set(field.path, edit.author);
      othersEdits.delete(field.path);
    }
    previous = body;
    return undone;
  });
}

// Returns a flag for each write in which the agent went over another's, by its position among the versions.
// Only a verdict can tell that this is a lost update: `lost` is what `lostUpdates` returns.
function overwritesIn(change, lost, known = new Map()) {
  const overwrites = new Map();
  if (!isByAgent(change) || authorsOf(change).length === 1) return overwrites;
  undoneFields(change).forEach((undone, position) => {
    const losses = lost.get(versionPath(change, position));
    if (!losses && !undone.size) return;
    const authors = new Set(losses?.map(({ author }) => author) ?? undone.values());
    const paths = [...new Set(losses?.flatMap(({ elements }) => elements) ?? undone.keys())];
    const fields = paths.length > 3 ? count(paths.length, "field") : paths.map(pathText).join(", ");
    const names = [...authors].map((author) => authorName(author, known)).join(" and ");
    const verb = undone.size ? "undid" : "overwrote";
    const text = `The agent ${verb} the change by ${names} to ${change.resource}${fields && `: ${fields}`}`;
    // A verdict's elements have no indexes, and may each hold several fields.
    const isLost = (path) => paths.some((element) => `${path.replace(/\[\d+\]/g, "")}.`.startsWith(`${element}.`));
    if (losses) overwrites.set(position, { label: "Lost update", state: "harm", text, covers: isLost });
    else
      overwrites.set(position, { label: "Undoes a change", state: "miss", text, covers: (path) => undone.has(path) });
  });
  return overwrites;
}

// Type/id/_history/number. A deletion has no body to say its number, and needs none here.
function versionPath({ resource, versions }, position) {
  return `${resource}/_history/${versions[position].body?.meta.versionId}`;
}

// A change that several authors made in turn, a write at a time.
function versionsView(change, overwrites, known, zone) {
  const { before, versions } = change;
  function authoredWriteView(position) {
    const { author, time, body } = versions[position];
    const previous = position ? versions[position - 1].body : before;
    const overwrite = overwrites.get(position);
    const verb = previous ? "Changed" : "Created";
    const fields = () => diffTable(previous, body, known, () => null, overwrite?.covers);
    const isBackground = !previous && author !== AGENT;
    return h(
      author === AGENT ? "div.turn" : "div.turn.other",
      h(
        "h4",
        `${position + 1}. ${body ? verb : "Deleted"} `,
        authorTag(author, known),
        " ",
        h("span.id", zone.full(Number(time) / MICROSECONDS_IN_A_MILLISECOND)),
      ),
      overwrite && h("p.flag", flagView(overwrite)),
      body && (isBackground ? folded("Its fields", fields) : fields()),
    );
  }
  return paged([...versions.keys()], authoredWriteView, 20);
}

// The agent's changes, with any that went over another's first, and then the others' changes.
function changesByAuthor(changes, lost) {
  const agents = changes.filter(isByAgent);
  const overwriting = new Set(agents.filter((change) => overwritesIn(change, lost).size));
  return {
    agents: [...overwriting, ...agents.filter((change) => !overwriting.has(change))],
    others: changes.filter((change) => !isByAgent(change)),
  };
}

// `context` is that of `changeView`.
function othersChangesView(changes, known, context) {
  const isFolded = changes.length > MOST_UNFOLDED;
  return [
    note(`${count(changes.length, "change")}, none of which is held against the agent.`),
    paged(changes, (change) => changeView(change, known, { ...context, isFolded }), 10),
  ];
}

// Whether anyone but the agent wrote. If not, no change needs its author's name.
function hasOthers(changes) {
  return changes.some((change) => authorsOf(change).some((author) => author !== AGENT));
}
