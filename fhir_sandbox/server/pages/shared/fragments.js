// A URL's fragment, on a page that is a file. One such as #?outcome=failed is the overview, with a filter on its list.

const MOST_ENCODINGS = 3;

function overviewLink(filterQuery) {
  return filterQuery ? `#?${filterQuery}` : "#";
}

// Returns null if the fragment is not the overview's.
function filterQueryIn(fragment) {
  if (fragment === "") return "";
  return fragment.startsWith("#?") ? fragment.slice(2) : null;
}

function taskFragment(task) {
  return `#${encodeURIComponent(task).replaceAll("%2F", "/")}`;
}

function percentDecoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a % that stands for itself
  }
}

// Yields what a fragment may say. Mail and chat programs encode a link again, so that @ becomes %40 or even %2540.
function* decodingsOf(fragment) {
  let text = fragment.slice(1);
  for (let round = 0; round < MOST_ENCODINGS; round++) {
    text = percentDecoded(text);
    yield text;
  }
}
