// One attempt, with the way back to the run and to the task's other attempts.

function episodeView(row, cell, episode, summary) {
  const back = h("a.back", { href: "#" }, "← The whole run");
  const attempts = row.cells.map((other) => cellView(row, other, other === cell ? ".current" : ""));
  return [
    h("header", back, h("h1", { tabindex: -1 }, `${row.task}, attempt ${cell.trial}`)),
    h("nav.cells", { "aria-label": "Attempts at this task" }, attempts),
    attemptView(episode, { howToSettle: howToSettle(summary) }),
  ];
}
