// A link names a task and a trial of each run, as in #ehr/referral/2@1,3. Without the trials, the page chooses them.

function taskLink(task, trials) {
  return `${taskFragment(task.task)}@${trials.a},${trials.b}`;
}

function shownTrials(task) {
  return { a: task.a.shown, b: task.b.shown };
}

function placeAt(fragment, tasks) {
  const taskNamed = (name) => tasks.find(({ task }) => task === name);
  for (const text of decodingsOf(fragment)) {
    const [, name, a, b] = text.match(/^(.*)@(\d+),(\d+)$/s) ?? [];
    const withTrials = taskNamed(name);
    if (withTrials) return { task: withTrials, trials: { a: Number(a), b: Number(b) } };
    const alone = taskNamed(text);
    if (alone) return { task: alone, trials: shownTrials(alone) };
  }
  return null;
}
