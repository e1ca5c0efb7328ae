// What the built-in agent's model was sent, what it replied, and what it remembered.

const LONGEST_UNFOLDED_MESSAGE = 400;
const MESSAGE_ROLES = { system: "Instructions", user: "To the model", assistant: "The model", tool: "Result" };
const STOPS = {
  "cut-off": "Cut off, and not carried out",
  refused: "Refused",
  filtered: "Stopped by the provider’s filter",
  garbled: "Unreadable, and not carried out",
  overflow: "Too long for the model’s context",
};

function transcriptMessageView({ role, content, stop, calls = [], reasoning }, position) {
  const text = () => preformatted(content);
  const isLong = role !== "assistant" && content.length > LONGEST_UNFOLDED_MESSAGE;
  const title = h("div.title", MESSAGE_ROLES[role], " ", STOPS[stop] && h("span.tag.error", STOPS[stop]));
  const lines = [
    reasoning && folded("Its reasoning", () => preformatted(asText(reasoning))),
    content && (isLong ? folded(count(content.length, "character"), text) : text()),
    calls.map((call) => [h("div", h("code", call.name)), preformatted(call.arguments)]),
  ];
  return h("div.entry", h("time", position + 1), h("div", title, lines));
}

function transcriptSection({ transcript }) {
  if (!transcript) return null;
  const messages = paged([...transcript.keys()], (position) => transcriptMessageView(transcript[position], position));
  return section("The transcript", h("div.timeline", messages));
}

function memorySection({ rules, learned, not_learned: notLearned }) {
  if (!rules) return null;
  const given = rules.map((rule) => h("li", rule));
  const memory = facts([
    ["Rules that it was given", given.length ? h("ul", given) : "none"],
    ["Rule that it drew from this attempt", learned],
    ["Why it drew none", notLearned],
  ]);
  return section("Its memory", memory);
}
