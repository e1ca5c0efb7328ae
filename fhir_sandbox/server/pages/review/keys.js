// The keyboard. An element with `data-key` is pressed or focused by that key, so every key is shown where it acts.

const KEY_GUIDE = [
  ["1 2 3", "Go to a list"],
  ["J K", "Go to the next attempt, or the previous one"],
  ["N Y U", "Answer a question: no, yes, or unable to tell"],
  ["P F", "Pass the attempt, or fail it"],
  ["R", "Write the reason"],
  ["Ctrl Enter", "Save the decision"],
  ["O W", "Overrule the verdict, or withdraw your decision"],
  ["Q", "Answer the questions again"],
  ["G", "Go to the words in question"],
  ["D A C", "Go to your decision, the attempt or the chart, and then scroll it with the arrows"],
  ["E", "Show the chart at the end of the attempt, or at its start again"],
  ["/", "Search the chart, or the list"],
  ["Esc", "Leave a text box, so that the other keys work again"],
  ["?", "Show or hide these keys"],
];
const singleKeysAreOff = keptValue("single keys are off");

function keyCap(key) {
  return h("kbd", { "aria-hidden": "true" }, key.length === 1 ? key.toUpperCase() : key);
}

function keyed(key) {
  return { "data-key": key, "aria-keyshortcuts": key };
}

function keyButton(selector, key, words, click) {
  return h(selector, { type: "button", ...keyed(key), click }, words, " ", keyCap(key));
}

function keyGuideView() {
  const row = ([keys, meaning]) =>
    h(
      "tr",
      h(
        "td",
        keys.split(" ").map((key) => h("kbd", key)),
      ),
      h("td", meaning),
    );
  const change = ({ target }) => singleKeysAreOff.write(!target.checked);
  const toggle = h("input", { type: "checkbox", checked: !singleKeysAreOff.read(), change });
  return h(
    "details.key-guide",
    h("summary", keyed("?"), "Keys ", keyCap("?")),
    h("div.card", table("keys", ["Key", "What it does"], KEY_GUIDE.map(row)), h("label", toggle, " Use single keys")),
  );
}

function isTextBox(element) {
  return element.matches("textarea, select, input:not([type=radio], [type=checkbox])");
}

// Each question has the same keys, which act on the one that is current.
function elementWithKey(key) {
  const candidates = [...document.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)];
  return candidates.find((element) => !element.closest(".asked:not(.current)"));
}

function onKeyDown(event) {
  if (event.isComposing) return;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    document.querySelector("form.decision")?.requestSubmit();
    return;
  }
  if (event.key === "Escape") {
    document.querySelector(".key-guide")?.removeAttribute("open");
    event.target.closest("[tabindex]")?.focus({ preventScroll: true });
    return;
  }
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (hasModifier || event.repeat || isTextBox(event.target) || singleKeysAreOff.read()) return;
  const element = elementWithKey(event.key.toLowerCase());
  if (!element) return;
  event.preventDefault();
  element.focus();
  if (!isTextBox(element)) element.click();
  element.dispatchEvent(new Event("shortcut"));
}
