// Whose change is whose, where others write beside the agent.

const AGENT = "agent";
const MOST_UNFOLDED = 5; // of others' changes

// A change with no versions is the agent's alone.
function authorsOf({ versions = [] }) {
  return versions.length ? [...new Set(versions.map(({ author }) => author))] : [AGENT];
}

function isByAgent(change) {
  return authorsOf(change).includes(AGENT);
}

function authorTag(author) {
  return author === AGENT ? h("span.tag.by-agent", "by the agent") : h("span.tag.by-other", `by ${author}`);
}

// Returns a Map for each version. From the path of each field in which the agent undid another's change, it gives that author.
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

// Returns what is to be said of each write in which the agent went over another's, by its position among the versions.
// Only a verdict can tell that this is a lost update: `lost` has the resources for which it did.
function overwritesIn(change, lost) {
  const overwrites = new Map();
  if (!isByAgent(change) || authorsOf(change).length === 1) return overwrites;
  const isLost = lost.has(change.resource);
  const tag = () => (isLost ? h("span.tag.harm", "Lost update") : h("span.tag.miss", "Undoes a change"));
  undoneFields(change).forEach((undone, position) => {
    if (!undone.size) return;
    const authors = [...new Set(undone.values())].join(" and ");
    const paths = [...undone.keys()];
    const fields = paths.length > 3 ? count(paths.length, "field") : paths.map(pathText).join(", ");
    overwrites.set(position, { tag, undone, text: `The agent undid the change by ${authors} to ${change.resource}: ${fields}` });
  });
  if (isLost && !overwrites.size) {
    const { versions } = change;
    const position = versions.findIndex(({ author }, at) => author === AGENT && at > 0 && versions[at - 1].author !== AGENT);
    if (position > 0) overwrites.set(position, { tag, text: `The agent overwrote the change by ${versions[position - 1].author} to ${change.resource}` });
  }
  return overwrites;
}

// Type/id/_history/number. A deletion has no body, so its number follows from the one before it.
function versionPath({ resource, before }, position) {
  return `${resource}/_history/${Number(before?.meta?.versionId ?? 0) + position + 1}`;
}

// A change that several authors made in turn, a write at a time.
function turnsView(change, overwrites, known, zone) {
  const { before, versions } = change;
  function turnView(position) {
    const { author, time, body } = versions[position];
    const previous = position ? versions[position - 1].body : before;
    const overwrite = overwrites.get(position);
    const verb = previous ? "Changed" : "Created";
    const fields = () => diffTable(previous, body, known, () => null, overwrite?.undone);
    const isBackground = !previous && author !== AGENT;
    return h(
      author === AGENT ? "div.turn" : "div.turn.other",
      h("h4", `${position + 1}. ${body ? verb : "Deleted"} `, authorTag(author), " ", h("span.id", zone.full(Math.floor(Number(time) / 1000)))),
      overwrite && h("p.flag", overwrite.tag(), " ", overwrite.text),
      body && (isBackground ? folded("Its fields", fields) : fields()),
    );
  }
  return paged([...versions.keys()], turnView, 20);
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
