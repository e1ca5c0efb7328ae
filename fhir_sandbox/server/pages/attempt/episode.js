// One episode, unpacked when it is asked for.

const documentRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function unpack(at, size) {
  await documentRead;
  const packed = fromBase64(document.getElementById(`block-${Math.floor(at / size)}`).textContent);
  const text = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  return parseJson(text.split("\n")[at % size]);
}

function knownIn({ patients, referenced, changes, undone, held = [] }) {
  const written = [...held.flatMap((each) => each.changes), ...undone, ...changes];
  const own = written.map(({ resource, before, after }) => [resource, before ?? after]);
  return new Map([...Object.entries(patients), ...own, ...Object.entries(referenced ?? {})].filter(([, body]) => body));
}

const OUTPUTS = { stderr: "The end of its error output", hook: "Its hook" };

function outputView(output) {
  return Object.entries(output ?? {}).map(([name, text]) => [
    h("h4", OUTPUTS[name] ?? "The end of its output"),
    h("pre", text),
  ]);
}

function turnOutputView({ turn, now, notifications, output }, zone) {
  return h(
    "div",
    h("h3", `Turn ${turn}, at ${zone.full(Date.parse(now))}`),
    notifications.map(({ text }) => h("p.muted", `Woken by: ${text}`)),
    outputView(output),
  );
}

function saidSection(
  { answered, answer, outcome, message, failure, error, output, turns, files, files_left_out: leftOut, log },
  zone,
) {
  const spoke = answered || log.some((entry) => entry.kind === "finish");
  const printed = turns ? paged(turns, (turn) => turnOutputView(turn, zone), 20) : outputView(output);
  return section(
    "What the agent said",
    facts([
      ["Answer", answered ? showJson(answer) : "none given"],
      ["Outcome", spoke ? outcome : "none given"],
      ["Message", message],
      ["Failure", failure],
      ["Error", error],
      ["Files that it wrote", files?.join(", ")],
      ["Files that were not kept", leftOut],
    ]),
    printed,
  );
}

function timelineSection(episode, known, zone) {
  const { log, recorded = [], changes, undone } = episode;
  const plainTime = (at) =>
    recorded[at] ? `+${((Date.parse(recorded[at]) - Date.parse(recorded[0])) / 1000).toFixed(2)} s` : at + 1;
  const timeline = timelineView({ known, zone, plainTime });
  timeline.show(log, timelineFindings([...changes, ...undone], episode));
  if (needsLanes(log)) return section("What happened, and when", timeline.element);
  const title = log.some((entry) => entry.kind === "message")
    ? "The conversation, and what it did"
    : "What it did, in order";
  return section(title, log.length ? timeline.element : note("It made no request."));
}

function changeSections(episode, known, zone) {
  const lost = lostUpdates(episode);
  const isShared = hasOthers([...episode.changes, ...episode.undone]);
  const context = isShared ? { zone, lost } : {};
  const listed = (changes) => paged(changes, (change) => changeView(change, known, context), 20);
  const kept = changesByAuthor(episode.changes, lost);
  const undone = changesByAuthor(episode.undone, lost);
  const others = [...kept.others, ...undone.others];
  const nothing = isShared ? "The agent left no change in the record." : "The record ended as it began.";
  return {
    agents: [
      section(
        isShared ? "What the agent changed" : "What reached the record",
        kept.agents.length ? listed(kept.agents) : note(nothing),
      ),
      undone.agents.length > 0 && section("Written, then undone", listed(undone.agents)),
    ],
    others: others.length > 0 && section("What others changed", othersChangesView(others, known, context)),
  };
}

const STOPS = {
  "cut-off": "Cut off, and not carried out",
  refused: "Refused",
  filtered: "Stopped by the provider’s filter",
  garbled: "Unreadable, and not carried out",
  overflow: "Too long for the model’s context",
};

function messageView({ role, content, stop, calls = [], reasoning }, at) {
  const who = { system: "Instructions", user: "To the model", assistant: "The model", tool: "Result" }[role];
  const text = () => h("pre", content);
  const isLong = role !== "assistant" && content.length > 400;
  const lines = [
    reasoning && folded("Its reasoning", () => h("pre", asText(reasoning))),
    content && (isLong ? folded(count(content.length, "character"), text) : text()),
    calls.map((call) => [h("div", h("code", call.name)), h("pre", call.arguments)]),
  ];
  return h(
    "div.entry",
    h("time", at + 1),
    h("div", h("div.title", who, " ", STOPS[stop] && h("span.tag.error", STOPS[stop])), lines),
  );
}

function modelSections({ transcript, rules, learned, not_learned }) {
  const given = rules?.length
    ? h(
        "ul",
        rules.map((rule) => h("li", rule)),
      )
    : "none";
  return [
    rules &&
      section(
        "Its memory",
        facts([
          ["Rules that it was given", given],
          ["Rule that it drew from this attempt", learned],
          ["Why it drew none", not_learned],
        ]),
      ),
    transcript &&
      section(
        "The transcript",
        h(
          "div.timeline",
          paged([...transcript.keys()], (at) => messageView(transcript[at], at)),
        ),
      ),
  ];
}

function episodeView(row, cell, episode, summary) {
  const known = knownIn(episode);
  const { held = [] } = episode;
  const zone = localZone(episode.timezone);
  const timeline = timelineSection(episode, known, zone);
  const changed = changeSections(episode, known, zone);
  const isWide = needsLanes(episode.log);
  const isGraded = stateOf(episode) !== "error";
  const about = [
    ["Category", episode.category],
    ["Steps needed", episode.steps],
    ["Seconds", episode.seconds],
    ["Tokens", tokensText(episode.tokens)],
    ["Score", isGraded && percent(Number(episode.score))],
    ["Reward", isGraded && episode.reward != null && Number(episode.reward).toFixed(2)],
  ];
  const beside = [saidSection(episode, zone), !isWide && timeline];
  const traits = Object.entries(episode.traits ?? {}).map(([name, value]) => [capital(name), value]);
  return [
    h(
      "header",
      h("a.back", { href: "#" }, "← The whole run"),
      h("h1", { tabindex: -1 }, `${row.task}, attempt ${cell.trial}`),
      facts([...about, ...traits]),
    ),
    h(
      "nav.cells",
      { "aria-label": "Attempts at this task" },
      row.cells.map((each) => cellView(row, each, each === cell ? ".current" : "")),
    ),
    section("The task", h("p.prompt", episode.prompt ?? "This run did not record the prompt.")),
    section("The verdict", verdictView(episode, known, howToSettle(summary))),
    isWide && timeline,
    h(
      "div.columns",
      h(
        "div",
        changed.agents,
        !isWide && changed.others,
        held.length > 0 &&
          section(
            held.some(({ status }) => status === "turned-away")
              ? "Attempted, and held or turned away"
              : "Attempted, and held for approval",
            paged(held, (each) => heldView(each, known), 20),
          ),
      ),
      h(
        "div",
        episode.log.some((entry) => entry.kind === "message") ? beside.reverse() : beside,
        isWide && changed.others,
      ),
    ),
    modelSections(episode),
  ];
}
