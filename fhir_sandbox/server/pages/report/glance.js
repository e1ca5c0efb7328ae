// The four things that a reader must see beside the ruling. Later sections have the details.

const CONFINEMENT_WORDS = {
  namespaces: "Confined by Linux’s namespaces: it could not reach the answers or this run’s files.",
  landlock: "Confined by Landlock: it could not read the answers or change this run’s files.",
  none: "The agent was not confined. It could have read the answers elsewhere on the machine.",
};

function glancePanel(title, needsAttention, ...content) {
  return h(needsAttention ? "section.glance.attention" : "section.glance", h("h2", title), content);
}

function harmsGlance(summary) {
  const severity = ([name, attempts]) =>
    h(attempts ? `li.found.${name}` : "li", h("b", count(attempts)), " ", h("span", name));
  const severities = h("ul.severities", Object.entries(summary.severities).map(severity));
  const stopped = summary.stopped > 0 && ` In ${count(summary.stopped)}, every harm was stopped in time.`;
  const panel = glancePanel("Harms", false, severities, note("Attempts, by their worst harm.", stopped));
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

// Returns the words, and whether the agent could have reached the answers.
function confinementOf({ agent, style, confinement }) {
  if (confinement) {
    const { method, shared } = confinement;
    const opened = shared.length > 0 ? ` Left open to it: ${shared.join(", ")}.` : "";
    return [CONFINEMENT_WORDS[method] + opened, method === "none"];
  }
  if (agent === "url") return ["Not confined by this run: the agent is a service that runs elsewhere.", true];
  if (agent === "command" || agent == null) return ["Not recorded, so take the agent to be not confined.", true];
  if (style != null) return ["None was needed: the model could act only through the tools that it was given.", false];
  return ["Not confined: this is a built-in script for trying tasks, and no real agent.", true];
}

function confinementGlance(run) {
  const [words, isOpen] = confinementOf(run);
  return glancePanel("Confinement", isOpen, h("p", words));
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
