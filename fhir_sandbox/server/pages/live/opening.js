// The form that opens a new sandbox.

const LEVELS = ["easy", "normal", "hard"];
const SAME_PRESS_MS = 1000;

function openingForm() {
  const suggestions = h("datalist", { id: "task-ids" });
  const task = h("input", { placeholder: "ehr/replace-potassium/7", list: suggestions.id, autocomplete: "off" });
  const level = h(
    "select",
    LEVELS.map((name) => h("option", { selected: name === "normal" }, name)),
  );
  const gate = h("input", { type: "checkbox", checked: true });
  const problem = h("div");
  let levelsByTask = null;
  let lastOpened = {};

  // Listing the tasks makes the server load every suite, so it waits until someone turns to the field.
  async function suggestTasks() {
    if (levelsByTask) return;
    const listing = await control("GET", "/tasks").catch(() => null); // an id can be typed without them
    if (!listing) return;
    levelsByTask = new Map(listing.tasks.map(({ id, levels }) => [id, levels]));
    fill(
      suggestions,
      listing.tasks.map(({ id }) => h("option", { value: id })),
    );
    offerLevels();
  }

  // A level that was chosen stays so, and the server then says that the task lacks it.
  function offerLevels() {
    const levels = levelsByTask?.get(task.value.trim()) ?? LEVELS;
    for (const option of level.options) option.disabled = !levels.includes(option.value);
  }

  async function open() {
    const id = task.value.trim();
    if (!id && level.value !== "normal") throw new Error("A level is for a task. Name one, or choose normal.");
    // The gate is always named, since the server or the task may have switched it on.
    const asked = { task: id || undefined, level: level.value, settings: { gate: gate.checked } };
    // A sandbox can open between the two halves of a double tap, or of a double press of Enter.
    const signature = showJson(asked);
    if (signature === lastOpened.signature && performance.now() - lastOpened.at < SAME_PRESS_MS) return;
    const opened = await control("POST", "/sandboxes", asked);
    lastOpened = { signature, at: performance.now() };
    if (problem.isConnected) location.hash = sandboxLink(opened.id);
  }

  task.addEventListener("focus", suggestTasks);
  task.addEventListener("input", offerLevels);
  const fields = actionForm(
    problem,
    open,
    labelledField("Task", task),
    labelledField("Level", level),
    h("label.tick", gate, " Hold writes for approval"),
    h("button", "Open a sandbox"),
  );
  return h("div.opening", h("h4", "A new sandbox"), fields, suggestions, problem);
}
