// The URL's fragment: #TASK@TRIAL names an attempt, and #?outcome=failed is the whole run with a filter on its grid.

const MOST_ENCODINGS = 3;

function episodeLink(row, cell) {
  return `#${encodeURIComponent(row.task).replaceAll("%2F", "/")}@${cell.trial}`;
}

function overviewLink(filterQuery) {
  return filterQuery ? `#?${filterQuery}` : "#";
}

// Returns null if the fragment is not the overview's.
function filterQueryIn(fragment) {
  if (fragment === "") return "";
  return fragment.startsWith("#?") ? fragment.slice(2) : null;
}

function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a % that stands for itself
  }
}

// Mail and chat programs encode a link again, so that @ becomes %40 or even %2540.
function attemptNamedBy(fragment, rows) {
  let text = fragment.slice(1);
  for (let round = 0; round < MOST_ENCODINGS; round++) {
    text = percentDecoded(text);
    const [, task, trial] = text.match(/^(.*)@(\d+)$/s) ?? [];
    const row = rows.find((candidate) => candidate.task === task);
    const cell = row?.cells.find((candidate) => candidate.trial === Number(trial));
    if (cell) return { row, cell };
  }
  return null;
}
