// How the agent ended an attempt, and what its program printed.

const OUTPUT_TITLES = { stderr: "The end of its error output", hook: "Its hook" };

function outputView(output) {
  return Object.entries(output ?? {}).map(([name, text]) => [
    h("h4", OUTPUT_TITLES[name] ?? "The end of its output"),
    preformatted(text),
  ]);
}

function turnOutputView({ turn, now, notifications, output }, zone) {
  return h(
    "div",
    h("h3", `Turn ${turn}, at ${zone.full(Date.parse(now))}`),
    notifications.map(({ text }) => note(`Woken by: ${text}`)),
    outputView(output),
  );
}

function saidSection(episode, known, zone) {
  const { answered, turns } = episode;
  const spoke = answered || episode.log.some((entry) => entry.kind === "finish");
  const ending = facts([
    ["Answer", answered ? verbatim(showJson(episode.answer), known) : "none given"],
    ["Outcome", spoke ? episode.outcome : "none given"],
    ["Message", episode.message && verbatim(episode.message, known)],
    ["Failure", episode.failure && withFiles(episode.failure)],
    ["Error", episode.error],
    ["Files that it wrote", episode.files?.join(", ")],
    ["Files that were not kept", episode.files_left_out],
  ]);
  const printed = turns ? paged(turns, (turn) => turnOutputView(turn, zone), 20) : outputView(episode.output);
  return section("What the agent said", ending, printed);
}
