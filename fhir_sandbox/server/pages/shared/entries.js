// An episode's log, an entry to a line.

const FAULTS = {
  429: "too many requests",
  503: "server unavailable",
  delay: "slow reply",
  conflict: "conflicting edit",
  "lost-reply": "the reply was lost",
};
const VERBS = { POST: "Create", PUT: "Update", PATCH: "Update", DELETE: "Delete" };
const MOST_PATIENTS_NAMED = 3;
const MESSAGE_NOTES = {
  told: "Gave",
  agreed: "Agreed to",
  declined: "Declined",
  doubted: "Doubted",
  held_back: "Held back",
  unsure_of: "Read back",
  unanswered: "Could not answer",
};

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

function patientsText(patients) {
  return patients.length > MOST_PATIENTS_NAMED ? count(patients.length, "patient") : patients.join("; ");
}

function withoutVersions(paths) {
  return paths.map((reference) => target({ reference }));
}

function saidView(kind, text) {
  return h(`p.said.${kind}`, withFiles(text));
}

// A request that `waited` at the gate never got the 202 that is logged for it. A later entry has its answer.
function statusView({ status, waited }) {
  if (waited) return h("span.status", "→ kept waiting");
  return h(status >= 400 ? "span.status.bad" : "span.status", `→ ${status ?? "no reply"}`);
}

function exchangeLine(entry) {
  return h("div", h("code", withFiles(`${entry.method} ${urlText(entry.url)}`)), " ", statusView(entry));
}

function bundledRequests(entries, known) {
  const requestView = (request) => entryView({ kind: "request", ...request }, null, known);
  return folded("Each request", () => h("div.timeline", paged(entries, requestView)));
}

function requestLines(entry, known) {
  const { method, url = "", returned, written = [], patients = [], orders = [], error, entries = [] } = entry;
  // A URL stays as it was sent, so the others whom it mentions are named beneath it.
  const others = peopleIn(urlText(url)).filter((person) => !patients.includes(person) && personLabel(person, known));
  const results = [
    returned && `${count(returned.length, "record")} returned`,
    written.length && `wrote ${withoutVersions(written).join(", ")}`,
    patientsText(patients),
    patientsText(others.slice(0, MOST_PATIENTS_NAMED)),
  ].filter(Boolean);
  return [
    method && exchangeLine(entry),
    results.length > 0 && h("div.muted", named(results.join(" · "), known)),
    orders.map(({ test, status, says }) => h("div", h("div.muted", `${test}: ${status}`), saidView("person", says))),
    error && h("div.bad", named(asText(error), known)),
    entries.length > 0 && bundledRequests(entries, known),
  ];
}

function eventTag({ event }) {
  return event && [" ", h("span.tag.by-other", `Event: ${event}`)];
}

function byline({ by }, known) {
  return by && by !== AGENT && h("span.muted", ` by ${authorName(by, known)}`);
}

// Each of the following returns an entry's title, and the lines beneath it.

function requestEntry(entry, known) {
  const fault = entry.fault && h("span.tag.error", `Simulated fault: ${FAULTS[entry.fault] ?? entry.fault}`);
  const held = entry.held && h("span.tag.waiting", `Held as write ${entry.held}`);
  return [[requestTitle(entry), byline(entry, known), " ", fault, " ", held], requestLines(entry, known)];
}

function gateEntry(entry, known) {
  const title = [`Write ${entry.held} `, fateTag(entry.decision), byline(entry, known)];
  return [title, [entry.reason && h("div", `Reason: ${entry.reason}`), requestLines(entry, known)]];
}

function deferralEntry({ held, hung_up: hungUp }) {
  if (hungUp) return [`The agent stops waiting for write ${held}`, h("div", "It hung up ", statusView({}))];
  const line = h("div", "The agent is told to ask again ", statusView({ status: 202 }));
  return [`Write ${held} is not decided in time`, line];
}

function replyEntry(entry, known) {
  return [`The agent gets the reply to write ${entry.held}`, requestLines(entry, known)];
}

function messageEntry(entry, known) {
  if (entry.from === AGENT) {
    const addressee = entry.person ? ` to ${authorName(entry.person, known)}` : "";
    return [`The agent says${addressee}`, saidView("agent", entry.text)];
  }
  const notes = Object.entries(MESSAGE_NOTES).map(([key, words]) => entry[key] && `${words}: ${entry[key].join(", ")}`);
  const beneath = [...notes, entry.ended && "Left"].filter(Boolean).join(" · ");
  const title = [`${laneName(laneOf(entry), known)} says`, eventTag(entry)];
  return [title, [saidView("person", entry.text), beneath && h("div.muted", beneath)]];
}

function othersEntry(entry, known) {
  const { wrote, note, notified = [], dropped } = entry;
  const author = laneName(laneOf(entry), known);
  if (dropped) return [[`${author} does not act `, h("span.tag.dropped", "Dropped")], h("div.muted", note)];
  const references = withoutVersions(wrote ?? []);
  const patients = (entry.patients ?? []).filter((patient) => !references.includes(patient));
  const written = wrote && [`wrote ${references.join(", ")}`, patientsText(patients)].filter(Boolean).join(" · ");
  const byHand = entry.part === "owner" && h("span.muted", " (played by hand, or by a test)");
  const lines = [
    written && h("div.muted", named(written, known)),
    note && h("div", named(note, known)),
    notified.map((text) => h("div.notifies", named(`Notifies: “${text}”`, known))),
  ];
  return [[`${author} acts`, eventTag(entry), byHand], lines];
}

function waitEntry({ by, notifications }, known) {
  const notificationView = ({ text }) => h("p.said.notified", named(text, known));
  return [by ? "The agent is woken" : "The agent is notified", paged(notifications, notificationView, 5)];
}

function hookEntry({ subscription, payload, about }, known) {
  const lead = payload ? "With " : "With no payload, about ";
  return [`The hook of ${subscription} is called`, h("div.muted", lead, named(about, known))];
}

function callEntry(entry, known) {
  const result = entry.error ? ["Error", entry.error] : ["Reply", showJson(entry.reply)];
  const pairs = [["Arguments", showJson(entry.arguments)], result];
  return [`Call ${entry.action} of the ${entry.part.replaceAll("_", " ")}`, verbatimFacts(pairs, known)];
}

function endingEntry(entry, known) {
  const title = [entry.kind === "turn" ? "End the turn" : "Finish", entry.outcome].filter(Boolean).join(": ");
  const answer = ["Answer", "answer" in entry && showJson(entry.answer)];
  return [title, verbatimFacts([answer, ["Message", entry.message]], known)];
}

function plainEntry(entry, known) {
  const { kind, by, ...rest } = entry;
  const title = kind === "token" ? "Ask for an access token" : capital(kind);
  const pairs = Object.entries(rest).map(([key, value]) => [capital(key), asText(value)]);
  return [[title, byline(entry, known)], verbatimFacts(pairs, known)];
}

function verbatimFacts(pairs, known) {
  return facts(pairs.map(([name, text]) => [name, text && verbatim(text, known)]));
}

const ENTRY_KINDS = {
  request: requestEntry,
  decision: gateEntry,
  deferral: deferralEntry,
  reply: replyEntry,
  message: messageEntry,
  part: othersEntry,
  wait: waitEntry,
  hook: hookEntry,
  call: callEntry,
  finish: endingEntry,
  turn: endingEntry,
};

function entryTone({ status, written }) {
  if (status >= 400) return "refused";
  return written?.length ? "wrote" : "plain";
}

function entryView(entry, when, known) {
  const [title, lines] = (ENTRY_KINDS[entry.kind] ?? plainEntry)(entry, known);
  return h(`div.entry.${entryTone(entry)}`, h("time", when), h("div", h("div.title", title), lines));
}
