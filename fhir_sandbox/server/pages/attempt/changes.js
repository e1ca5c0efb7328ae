// What an attempt did to the record, and what it tried to.

// Returns the sections on the agent's changes, and the one on others'. `verdict` is null in a blind view.
function changeSections(episode, verdict, known, zone) {
  const lost = lostUpdates(verdict);
  const isShared = hasOthers([...episode.changes, ...episode.undone]);
  const context = isShared ? { zone, lost } : {};
  const listed = (changes) => paged(changes, (change) => changeView(change, known, context), 20);
  const kept = changesByAuthor(episode.changes, lost);
  const undone = changesByAuthor(episode.undone, lost);
  const others = [...kept.others, ...undone.others];
  const title = isShared ? "What the agent changed" : "What reached the record";
  const nothing = isShared ? "The agent left no change in the record." : "The record ended as it began.";
  return {
    agents: [
      section(title, kept.agents.length ? listed(kept.agents) : note(nothing)),
      undone.agents.length > 0 && section("Written, then undone", listed(undone.agents)),
    ],
    others: others.length > 0 && section("What others changed", othersChangesView(others, known, context)),
  };
}

function heldSection({ held = [] }, known) {
  if (!held.length) return null;
  const isAnyTurnedAway = held.some(({ status }) => status === "turned-away");
  const title = isAnyTurnedAway ? "Attempted, and held or turned away" : "Attempted, and held for approval";
  const writes = paged(held, (write) => heldView(write, known), 20);
  return section(title, writes);
}
