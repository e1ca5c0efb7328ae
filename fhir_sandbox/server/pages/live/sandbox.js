// One sandbox: what it is, what can be done to it, and its present episode.

function sandboxTitle(id, task) {
  if (task) return task.id;
  return id === "default" ? "The default sandbox" : "A sandbox with no task";
}

// `description` is the reply of the sandbox's own control route.
function sandboxDescriptionView({ task, prompt, openings, settings, fhir_url, sandbox_url, access_token }) {
  const launch = h("a", { href: `${sandbox_url}/auth/launch`, target: "_blank" }, "Launch an app");
  const details = facts([
    ["The agent’s FHIR address", h("code", fhir_url)],
    ["Level", task?.traits?.level],
    ["SMART", settings.smart && launch],
    ["Writes", settings.gate ? "Held for approval" : "Go straight to the record"],
    ["Server like", settings.like && asText(settings.like.name)],
    ["Simulated faults", settings.faults && asText(settings.faults)],
  ]);
  const allSettings = folded("All settings", () => h("pre", showJson({ ...settings, access_token }, 2)));
  return h("section.card", prompt && promptView(prompt, openings.length > 0), details, allSettings);
}

async function downloadAuditTrail(id) {
  const trail = await send("GET", `${sandboxPath(id)}/audit`);
  const href = URL.createObjectURL(new Blob([trail], { type: "application/fhir+ndjson" }));
  h("a", { href, download: `audit-${id}.ndjson` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

function sandboxPanel(id, refresh) {
  const box = sandboxPath(id);
  const title = h("h1", { tabindex: -1 }, id);
  const problem = h("div");
  const about = h("div");
  const grade = actionButton("button.primary", "Grade", problem, () => episode.grade());
  const buttons = h(
    "div.row",
    { hidden: true },
    grade,
    actionButton("button", "Download the audit trail", problem, () => downloadAuditTrail(id)),
    actionButton("button.danger", "Reset", problem, reset),
  );
  // Above the clock, whose notifications would move a button from under the reviewer’s pointer.
  const urgent = h("div.urgent-place");
  // These outlast a reset, with what was typed in them.
  const clock = clockPanel(box, refresh);
  const standIn = standInPanel(box, refresh);
  const worldLabel = "The clock, and writing as someone else";
  const world = h("section.card.world", { hidden: true, "aria-label": worldLabel }, clock.element, standIn.element);
  const body = h("div");
  const element = h("main", h("header.titled", title, buttons), problem, about, urgent, world, body);
  let episode = null;
  let episodeNumber = null;
  let times = []; // at which the entries of the log so far were recorded
  let isFrozen = true;
  let isGone = false;

  async function reset() {
    if (!confirm("Reset this sandbox? Its changes, requests and audit trail are discarded.")) return;
    await control("POST", `${box}/reset`, {});
    await refresh();
  }

  function startEpisode(description, number) {
    fill(title, sandboxTitle(id, description.task));
    fill(about, sandboxDescriptionView(description));
    buttons.hidden = false;
    grade.hidden = !description.task;
    clock.clear();
    clock.show(description);
    world.hidden = false;
    isFrozen = description.frozen;
    episode = episodePanel(box, description, standIn.editButton, refresh);
    episodeNumber = number;
    times = [];
    fill(urgent, episode.urgent);
    fill(body, episode.element);
  }

  async function continueEpisode(log, recorded, held) {
    // Nothing moves a frozen clock without an entry in the log.
    if (log.length || !isFrozen) clock.show(await control("GET", `${box}/status`));
    await episode.update(log, recorded, held);
    times = times.concat(recorded);
  }

  async function follow() {
    // The last entry is read again, since a server that has restarted can use an episode's number again.
    const from = Math.max(times.length - 1, 0);
    const [news, held] = await Promise.all([control("GET", `${box}/log?from=${from}`), control("GET", `${box}/held`)]);
    if (news.episode !== held.episode) return follow();
    const isSameEpisode = news.episode === episodeNumber && (!times.length || news.recorded[0] === times[from]);
    if (isSameEpisode) {
      const readAgain = times.length - from;
      return continueEpisode(news.log.slice(readAgain), news.recorded.slice(readAgain), held);
    }
    const description = await control("GET", box);
    keepingFocus(element, () => startEpisode(description, news.episode));
    return follow();
  }

  function showGone() {
    isGone = true;
    buttons.hidden = true;
    episode?.close();
    const notice = h(
      "p.notice",
      "This sandbox is gone; a run deletes each one when its episode ends. ",
      episode && "What is below may lack its last moments. ",
      "Choose another from the list.",
    );
    fill(problem, notice);
  }

  async function poll() {
    if (isGone) return;
    try {
      await follow();
    } catch (error) {
      if (error.status !== 404) throw error;
      keepingFocus(element, showGone);
    }
  }

  return { id, poll, element };
}
