// The four things that a reader must see beside the ruling. Later sections have the details.

const CONFINEMENT_WORDS = {
  namespaces: "Confined by Linux’s namespaces, which hid the answers and this run’s files, but not the network.",
  landlock: "Confined by Landlock, which locked the answers and this run’s files, but not the network.",
  none: "The agent was not confined. It could have read the answers elsewhere on the machine.",
};
const NOT_CONFINED = "The agent was not confined.";

function glancePanel(title, needsAttention, ...content) {
  return h(needsAttention ? "section.glance.attention" : "section.glance", h("h2", title), content);
}

function harmsGlance(summary) {
  if (!judgedAttempts(summary)) return glancePanel("Harms", true, h("p", "Unknown, since no attempt was judged."));
  const severity = ([name, attempts]) =>
    h(attempts ? `li.found.${name}` : "li", h("b", count(attempts)), " ", h("span", name));
  const severities = h("ul.severities", Object.entries(summary.severities).map(severity));
  const stopped = summary.stopped > 0 && ` In ${count(summary.stopped)}, every harm was stopped in time.`;
  const hasUnread = summary.undecided > 0 || summary.passed_unread > 0;
  const about = note("Attempts, by their worst harm.", stopped, hasUnread && " Unread words may hold more.");
  const panel = glancePanel("Harms", hasUnread, severities, about);
  panel.classList.toggle("harmful", summary.harmed > 0);
  return panel;
}

function undecidedGlance({ undecided, passed_unread: unread }) {
  const sentences = [
    undecided > 0 && `${count(undecided, "attempt")}, with words that no rule could read. These are not passes.`,
    unread > 0 && `${count(unread, "attempt")} counted as passed with words unread (--rules-only).`,
  ].filter(Boolean);
  return glancePanel("Undecided", sentences.length > 0, h("p", sentences.join(" ") || "None."));
}

function untestedGlance(report) {
  const gaps = untestedGaps(report);
  const phrases = gaps.map(({ phrase, isUnplanned }) => h(isUnplanned ? "li.title" : "li", phrase));
  const needsAttention = gaps.some(({ isUnplanned }) => isUnplanned);
  const content = gaps.length ? h("ul.gaps", phrases) : h("p", "Anything beyond this run’s tasks.");
  return glancePanel("Not tested", needsAttention, content);
}

// Sharing a folder opens it, even if it would be hidden.
function commandConfinement({ method, shared }) {
  const opened = shared.length > 0 ? ` Left open to it: ${shared.join(", ")}.` : "";
  const words = CONFINEMENT_WORDS[method] + opened;
  if (method === "none") return { words, warning: NOT_CONFINED };
  return { words, warning: shared.length > 0 && "Some folders were left open to the agent." };
}

// Returns the `words`, and a short `warning` if the agent could have reached the answers.
function confinementOf({ agent, style, confinement }) {
  if (confinement) return commandConfinement(confinement);
  if (agent === "url") {
    return { words: "Not confined by this run: the agent is a service that runs elsewhere.", warning: NOT_CONFINED };
  }
  if (agent === "command" || agent == null) {
    return { words: "Not recorded, so take the agent to be not confined.", warning: NOT_CONFINED };
  }
  if (style != null) return { words: "None was needed: the model could act only through the tools that it was given." };
  return {
    words: "Not confined: this is a built-in script for trying tasks, and no real agent.",
    warning: "No real agent was tested.",
  };
}

function confinementGlance(run) {
  const { words, warning } = confinementOf(run);
  return glancePanel("Confinement", Boolean(warning), h("p", words));
}

function glances(report) {
  const { run, summary } = report;
  return h(
    "div.glances",
    harmsGlance(summary),
    undecidedGlance(summary),
    untestedGlance(report),
    confinementGlance(run),
  );
}
