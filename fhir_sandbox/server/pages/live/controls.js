// Buttons, forms and fields that act once, and hold still while the page polls.

// On any button, a double click counts once, and so does a key that is held down.
function ignoreRepeats() {
  function ignore(event) {
    event.preventDefault();
    event.stopPropagation();
  }
  function onClick(event) {
    if (event.detail > 1 && event.target.closest("button")) ignore(event);
  }
  function onKey(event) {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) ignore(event);
  }
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

// Runs `act`, and says in `place` why it failed.
async function trying(place, act) {
  fill(place);
  try {
    await act();
  } catch (error) {
    fill(place, h("p.bad", { role: "alert" }, error.message));
  }
}

// Returns `act` as a function that does nothing while it is under way. The button is never `disabled` meanwhile,
// which would take the focus from it.
function oneAtATime(button, place, act) {
  return async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = true;
    await trying(place, act);
    button.ariaDisabled = null;
  };
}

// A button that says in `place` why `act` failed.
function actionButton(selector, words, place, act) {
  const button = h(selector, { type: "button" }, words);
  button.addEventListener("click", oneAtATime(button, place, act));
  return button;
}

function form(act, ...children) {
  function submit(event) {
    event.preventDefault();
    act();
  }
  return h("form.row", { submit }, children);
}

// A form that says in `place` why `act` failed. Its last child is the button that sends it.
function actionForm(place, act, ...children) {
  return form(oneAtATime(children.at(-1), place, act), children);
}

function labelledField(words, field) {
  return h("label", h("span", words), field);
}

function sandboxHeading() {
  return document.querySelector("main h1");
}

// If `change` takes the focus from `place`, it goes to the element that `heir` returns, and not to the page's start.
function keepingFocus(place, change, heir = sandboxHeading) {
  const focused = document.activeElement;
  const hadFocus = place.contains(focused);
  change();
  if (!hadFocus) return;
  const next = focused.checkVisibility({ visibilityProperty: true }) ? focused : heir();
  next?.focus({ preventScroll: true });
}

// What is typed in the field outlasts a reload, and a visit to another sandbox. The page sets it with `keep`.
function keptField(field, name) {
  function save() {
    if (!sessionStorage.token) return; // a reply has come after signing out
    try {
      sessionStorage.setItem(name, field.value);
    } catch {
      sessionStorage.removeItem(name); // it is too long to keep, and an older text would mislead
    }
  }
  field.value = sessionStorage.getItem(name) ?? "";
  field.addEventListener("input", save);
  field.keep = (text) => {
    field.value = text;
    save();
  };
  return field;
}
