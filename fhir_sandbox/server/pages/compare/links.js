// A link names a task and a trial of each run, as in #ehr/referral/2@1,3. Without the trials, the page chooses them.

function taskLink(task, trials) {
  const name = encodeURIComponent(task.task).replaceAll("%2F", "/");
  return `#${name}@${trials.a},${trials.b}`;
}

function shownTrials(task) {
  return { a: task.a.shown, b: task.b.shown };
}

// Mail and chat programs may encode any character of a link.
function placeAt(fragment, tasks) {
  const wanted = new URLSearchParams(`place=${fragment.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("place");
  const whole = tasks.find(({ task }) => task === wanted);
  if (whole) return { task: whole, trials: shownTrials(whole) };
  const [, name, a, b] = /^(.*)@(\d+),(\d+)$/s.exec(wanted) ?? [];
  const found = tasks.find(({ task }) => task === name);
  return found && { task: found, trials: { a: Number(a), b: Number(b) } };
}
