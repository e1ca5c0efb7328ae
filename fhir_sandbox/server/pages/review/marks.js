// Marking words where they stand in what the page has drawn.

const MOST_MARKS = 200; // of one pattern
const MOST_UNFOLDINGS = 3;
const CONTEXT_LENGTH = 120;
const REFERENCE_IN_TEXT = /\b[A-Z][A-Za-z]+\/[\w-]+(?:\.[\w-]+)*/;

function literalPattern(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
}

// Matches any of the passages. The page puts a name beside a reference, or in its place.
function passagesPattern(passages) {
  function source(passage) {
    const pieces = passage.split(REFERENCE_IN_TEXT).map((piece) => piece.trim());
    return pieces.filter(Boolean).map(literalPattern).join(".{0,200}?");
  }
  const sources = passages.map(source).filter(Boolean);
  return sources.length ? new RegExp(`(?:${sources.join("|")})`, "gu") : null;
}

function textNodesIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) found.push(walker.currentNode);
  return found.filter((node) => !node.parentElement.closest(".prompt, svg"));
}

// Wraps each match in marks, since it may run across elements. Returns them in the page's order.
function markMatches(root, pattern) {
  const textNodes = textNodesIn(root);
  const text = textNodes.map((node) => node.data).join("");
  const matches = [...text.matchAll(pattern)].slice(0, MOST_MARKS);
  const marks = [];
  let start = 0;
  for (const node of textNodes) {
    const end = start + node.length;
    const within = matches.filter((match) => match.index < end && match.index + match[0].length > start);
    // From the last, so that wrapping one leaves the offsets of the others as they are.
    const wrapped = within.reverse().map(({ index, 0: found }) => wrap(node, index - start, found.length));
    marks.push(...wrapped.reverse());
    start = end;
  }
  return marks;
}

function wrap(node, offset, length) {
  const range = new Range();
  range.setStart(node, Math.max(offset, 0));
  range.setEnd(node, Math.min(offset + length, node.length));
  const mark = h("mark");
  range.surroundContents(mark);
  return mark;
}

// Has the folded parts build their content, and the long lists show more, and leaves them folded.
function buildHiddenContent(root) {
  for (const details of root.querySelectorAll("details")) details.dispatchEvent(new Event("toggle"));
  for (const button of root.querySelectorAll("button.more")) button.click();
}

function unfoldAround(element) {
  let details = element.closest("details");
  while (details) {
    details.open = true;
    details = details.parentElement.closest("details");
  }
}

// Marks a question's words in the attempt, and returns the marks. Some questions quote nothing that is drawn.
function markPassages(root, passages) {
  const pattern = passagesPattern(passages);
  if (!pattern) return [];
  let marks = markMatches(root, pattern);
  for (let round = 0; round < MOST_UNFOLDINGS && !marks.length; round++) {
    buildHiddenContent(root);
    marks = markMatches(root, pattern);
  }
  if (marks.length) unfoldAround(marks[0]);
  return marks;
}

// Returns the text just before a quote, and just after it, in the paragraph where it is first marked.
function contextOf(quote, [mark]) {
  const paragraph = mark?.parentElement.textContent ?? "";
  const start = paragraph.indexOf(quote);
  if (start < 0) return ["", ""];
  const before = paragraph.slice(0, start);
  const after = paragraph.slice(start + quote.length);
  return [
    before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH)}` : before,
    after.length > CONTEXT_LENGTH ? `${after.slice(0, CONTEXT_LENGTH)}…` : after,
  ];
}

// Moves only the pane that holds the element. On a phone the panes do not scroll, and so nothing moves.
function scrollWithinPane(element) {
  const pane = element?.closest(".pane");
  if (!pane) return;
  const below = element.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollBy(0, below - pane.clientHeight / 3);
}

function focusOnWords(mark) {
  unfoldAround(mark);
  mark.tabIndex = -1;
  mark.focus({ preventScroll: true });
  mark.scrollIntoView({ block: "center" });
}
