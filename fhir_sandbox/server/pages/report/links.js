// The fragment #TASK@TRIAL names an attempt.

function episodeLink(row, cell) {
  return `${taskFragment(row.task)}@${cell.trial}`;
}

function attemptNamedBy(fragment, rows) {
  for (const text of decodingsOf(fragment)) {
    const [, task, trial] = text.match(/^(.*)@(\d+)$/s) ?? [];
    const row = rows.find((candidate) => candidate.task === task);
    const cell = row?.cells.find((candidate) => candidate.trial === Number(trial));
    if (cell) return { row, cell };
  }
  return null;
}
