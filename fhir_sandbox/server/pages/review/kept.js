// What the browser keeps for a reviewer. It outlasts a reload, a closed tab and a restart of the server.

// One JSON value, under a key that is made of `parts`.
function keptValue(...parts) {
  const key = JSON.stringify(["review", ...parts]);
  return {
    read: () => JSON.parse(localStorage.getItem(key)),
    write: (value) => localStorage.setItem(key, JSON.stringify(value)),
    forget: () => localStorage.removeItem(key),
  };
}

// A decision that is not saved yet: `values` has its kind, reason, passed, answers, harm and severity.
function draftOf({ author }, { episode, made, own = [] }) {
  const kept = keptValue("draft", author, episode);
  const draft = {
    values: kept.read() ?? {},
    change(changes) {
      Object.assign(draft.values, changes);
      kept.write(draft.values);
    },
    discard() {
      draft.values = {};
      kept.forget();
    },
  };
  // The server may have saved it, and then stopped before it could say so.
  const isSaved = made > draft.values.sentAfter && own.some(({ reason }) => reason === draft.values.reason.trim());
  if (isSaved) draft.discard();
  return draft;
}
