// One sandbox: what it is, what can be done to it, and its present episode.

function sandboxPanel(id, refresh) {
  const box = `/${encodeURIComponent(id)}`;
  const [title, about, problem, body] = [h("h1", id), h("div"), h("div"), h("div")];
  let [episode, number, times, gone] = [null, null, [], false];
  // These outlast a reset, with what was typed in them.
  const clock = clockPanel(box, refresh);
  const standIn = standInPanel(box, refresh);
  const world = h(
    "section.card.world",
    { hidden: true, "aria-label": "The clock, and writing as someone else" },
    clock.element,
    standIn.element,
  );
  // Above the clock, whose notifications would move a button from under the reviewer’s pointer.
  const urgent = h("div.urgent-place");
  let isFrozen = true;

  async function reset() {
    if (!confirm("Reset this sandbox? Its changes, requests and audit trail are discarded.")) return;
    await control("POST", `${box}/reset`, {});
    await refresh();
  }

  async function download() {
    const href = URL.createObjectURL(await (await send("GET", `${box}/audit`)).blob());
    h("a", { href, download: `audit-${id}.ndjson` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const grade = actionButton("button.primary", "Grade", problem, () => episode.grade());
  const buttons = h(
    "div.row",
    { hidden: true },
    grade,
    actionButton("button", "Download the audit trail", problem, download),
    actionButton("button.danger", "Reset", problem, reset),
  );

  function describe({ task, prompt, settings, fhir_url, sandbox_url, access_token }) {
    fill(title, task?.id ?? (id === "default" ? "The default sandbox" : "A sandbox with no task"));
    const details = facts([
      ["The agent’s FHIR address", h("code", fhir_url)],
      ["SMART", settings.smart && h("a", { href: `${sandbox_url}/auth/launch`, target: "_blank" }, "Launch an app")],
      ["Writes", settings.gate ? "Held for approval" : "Go straight to the record"],
      ["Server like", settings.like && asText(settings.like.name)],
      ["Simulated faults", settings.faults && asText(settings.faults)],
    ]);
    const all = folded("All settings", () => h("pre", showJson({ ...settings, access_token }, 2)));
    fill(about, h("section.card", prompt && h("p.prompt", prompt), details, all));
    [buttons.hidden, grade.hidden] = [false, !task];
  }

  async function follow() {
    // The last entry is read again, since a server that has restarted can use an episode's number again.
    const from = Math.max(times.length - 1, 0);
    const [news, held] = await Promise.all([control("GET", `${box}/log?from=${from}`), control("GET", `${box}/held`)]);
    if (news.episode !== held.episode) return follow();
    if (news.episode === number && (!times.length || news.recorded[0] === times[from])) {
      const [log, recorded] = [news.log, news.recorded].map((list) => list.slice(times.length - from));
      // Nothing moves a frozen clock without an entry in the log.
      if (log.length || !isFrozen) clock.show(await control("GET", `${box}/status`));
      await episode.update(log, recorded, held);
      times = times.concat(recorded);
      return;
    }
    const description = await control("GET", box);
    describe(description);
    clock.clear();
    clock.show(description);
    world.hidden = false;
    isFrozen = description.frozen;
    [episode, number, times] = [episodePanel(box, description, standIn.editButton, refresh), news.episode, []];
    fill(urgent, episode.urgent);
    fill(body, episode.element);
    return follow();
  }

  async function poll() {
    try {
      if (!gone) await follow();
    } catch (error) {
      if (error.status !== 404) throw error;
      gone = buttons.hidden = true;
      episode?.close();
      fill(
        problem,
        h(
          "p.notice",
          "This sandbox is gone; a run deletes each one when its episode ends. ",
          episode && "What is below may lack its last moments. ",
          "Choose another from the list.",
        ),
      );
    }
  }

  return { id, poll, element: h("main", h("header.titled", title, buttons), problem, about, urgent, world, body) };
}
