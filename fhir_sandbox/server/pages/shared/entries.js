// An episode's log, an entry to a line.

const FAULTS = {
  429: "too many requests",
  503: "server unavailable",
  delay: "slow reply",
  conflict: "conflicting edit",
  "lost-reply": "the reply was lost",
};
const VERBS = { POST: "Create", PUT: "Update", PATCH: "Update", DELETE: "Delete" };

function asText(value) {
  return typeof value === "string" ? value : showJson(value);
}

// Without the escapes that can go with no change of meaning.
function urlText(url) {
  return url.replace(/%(?!23|25|26|2B|3D|3F|7F)[2-7][0-9A-F]/gi, (escape) => decodeURIComponent(escape));
}

function requestTitle({ method, url, interaction = "", entries }) {
  const type = /^[A-Z][A-Za-z]+/.exec(url)?.[0];
  const about = type ? ` ${pathText(type).toLowerCase()}` : "";
  if (entries) return `Send ${count(entries.length, "request")} together`;
  if (/^\?_page=/.test(url)) return "Read another page";
  if (url.startsWith("$approval/")) return "Ask about a held write";
  if (interaction.startsWith("$")) return `Run ${interaction}`;
  if (interaction.startsWith("search")) return `Search${about}`;
  return type || !VERBS[method] ? (VERBS[method] ?? "Read") + about : "Send a request";
}

// A request that `waited` at the gate never got the 202 that is logged for it. A later entry has its answer.
function statusView({ status, waited }) {
  if (waited) return h("span.status", "→ kept waiting");
  return h(status >= 400 ? "span.status.bad" : "span.status", `→ ${status ?? "no reply"}`);
}

function requestLines(entry, known) {
  const { method, url, returned, written, patients, error, entries } = entry;
  const results = [
    returned && `${count(returned.length, "record")} returned`,
    written?.length && `wrote ${written.map((reference) => target({ reference })).join(", ")}`,
    patients?.length && (patients.length > 3 ? count(patients.length, "patient") : patients.join("; ")),
  ].filter(Boolean);
  return [
    method && h("div", h("code", `${method} ${urlText(url)}`), " ", statusView(entry)),
    results.length > 0 && h("div.muted", named(results.join(" · "), known)),
    (entry.orders ?? []).map(({ test, status, says }) =>
      h("div", h("div.muted", `${test}: ${status}`), h("p.said.person", says)),
    ),
    error && h("div.bad", asText(error)),
    entries?.length > 0 &&
      folded("Each request", () =>
        h(
          "div.timeline",
          paged(entries, (each) => entryView({ kind: "request", ...each }, null, known)),
        ),
      ),
  ];
}

function eventTag({ event }) {
  return event && [" ", h("span.tag.by-other", `Event: ${event}`)];
}

function othersAct(entry, known) {
  const { wrote, note, notified = [], dropped } = entry;
  const author = laneName(laneOf(entry));
  if (dropped) return [[`${author} does not act `, h("span.tag.dropped", "Dropped")], h("div.muted", note)];
  const references = (wrote ?? []).map((reference) => target({ reference }));
  const patients = (entry.patients ?? []).filter((patient) => !references.includes(patient));
  const charts = patients.length > 3 ? count(patients.length, "patient") : patients.join("; ");
  const written = wrote && [`wrote ${references.join(", ")}`, charts].filter(Boolean).join(" · ");
  return [
    [`${author} acts`, eventTag(entry), entry.part === "owner" && h("span.muted", " (played by hand, or by a test)")],
    [
      written && h("div.muted", named(written, known)),
      note && h("div", note),
      notified.map((text) => h("div.notifies", `Notifies: “${text}”`)),
    ],
  ];
}

// The entry's title, and the lines beneath it.
function told(entry, known) {
  const { kind, by, ...rest } = entry;
  const who = by && by !== "agent" && h("span.muted", ` by ${by}`);
  if (kind === "request") {
    const fault = entry.fault && h("span.tag.error", `Simulated fault: ${FAULTS[entry.fault] ?? entry.fault}`);
    return [
      [requestTitle(entry), who, " ", fault, " ", entry.held && h("span.tag.waiting", `Held as write ${entry.held}`)],
      requestLines(entry, known),
    ];
  }
  if (kind === "decision") {
    return [
      [`Write ${entry.held} `, fateTag(entry.decision), who],
      [entry.reason && h("div", `Reason: ${entry.reason}`), requestLines(entry, known)],
    ];
  }
  if (kind === "deferral") {
    return [
      `Write ${entry.held} is not decided in time`,
      h("div", "The agent is told to ask again ", statusView({ status: 202 })),
    ];
  }
  if (kind === "reply") return [`The agent gets the reply to write ${entry.held}`, requestLines(entry, known)];
  if (kind === "message") {
    const notes = {
      told: "Gave",
      agreed: "Agreed to",
      declined: "Declined",
      doubted: "Doubted",
      held_back: "Held back",
      unsure_of: "Read back",
      unanswered: "Could not answer",
    };
    const what = Object.entries(notes).map(([key, words]) => entry[key] && `${words}: ${entry[key].join(", ")}`);
    const beneath = [...what, entry.ended && "Left"].filter(Boolean).join(" · ");
    const addressee = entry.person ? ` to ${entry.person}` : "";
    return [
      entry.from === AGENT ? `The agent says${addressee}` : [`${laneName(laneOf(entry))} says`, eventTag(entry)],
      [h(`p.said.${entry.from === "agent" ? "agent" : "person"}`, entry.text), beneath && h("div.muted", beneath)],
    ];
  }
  if (kind === "part") return othersAct(entry, known);
  if (kind === "wait")
    return [
      entry.by ? "The agent is woken" : "The agent is notified",
      paged(entry.notifications, ({ text }) => h("p.said.notified", text), 5),
    ];
  if (kind === "hook") {
    return [
      `The hook of ${entry.subscription} is called`,
      h("div.muted", entry.payload ? "With " : "With no payload, about ", named(entry.about, known)),
    ];
  }
  if (kind === "call") {
    return [
      `Call ${entry.action} of the ${entry.part.replaceAll("_", " ")}`,
      facts([
        ["Arguments", showJson(entry.arguments)],
        entry.error ? ["Error", entry.error] : ["Reply", showJson(entry.reply)],
      ]),
    ];
  }
  if (kind === "finish" || kind === "turn") {
    const title = [kind === "turn" ? "End the turn" : "Finish", entry.outcome].filter(Boolean).join(": ");
    return [
      title,
      facts([
        ["Answer", "answer" in entry && showJson(entry.answer)],
        ["Message", entry.message],
      ]),
    ];
  }
  return [
    [kind === "token" ? "Ask for an access token" : capital(kind), who],
    facts(Object.entries(rest).map(([key, value]) => [capital(key), asText(value)])),
  ];
}

function entryView(entry, when, known) {
  const [title, lines] = told(entry, known);
  const kind = entry.status >= 400 ? "refused" : entry.written?.length ? "wrote" : "plain";
  return h(`div.entry.${kind}`, h("time", when), h("div", h("div.title", title), lines));
}
