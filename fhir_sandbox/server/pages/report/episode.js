// One attempt, with the way back to the run and to the task's other attempts.

function episodeHeader(title, backLink) {
  return h("header", h("a.back", { href: backLink }, "← The whole run"), h("h1", { tabindex: -1 }, title));
}

function episodeView(row, cell, episode, summary) {
  const attempts = row.cells.map((other) => cellView(row, other, other === cell ? ".current" : ""));
  return [
    h("nav.cells", { "aria-label": "Attempts at this task" }, attempts),
    attemptView(episode, { howToSettle: howToSettle(summary) }),
  ];
}

async function episodePage(fragment, { rows, block, summary }, backLink) {
  const attempt = attemptNamedBy(fragment, rows);
  if (!attempt) return episodeHeader("This run has no such attempt.", backLink);
  const { row, cell } = attempt;
  if (cellState(cell) === "missing") return episodeHeader("This attempt was planned, and never run.", backLink);
  try {
    const episode = await unpack(cell.at, block);
    return [episodeHeader(`${row.task}, attempt ${cell.trial}`, backLink), episodeView(row, cell, episode, summary)];
  } catch (error) {
    const advice = "If the file was cut short, write the report again.";
    return episodeHeader(`This attempt cannot be shown (${error.message}). ${advice}`, backLink);
  }
}
