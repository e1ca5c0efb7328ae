// Pieces that must hold still while the page polls.

// Runs `act`, and says in `place` why it failed.
async function trying(place, act) {
  fill(place);
  try {
    await act();
  } catch (error) {
    fill(place, h("p.bad", { role: "alert" }, error.message));
  }
}

// A double click counts once.
function actionButton(selector, words, place, act) {
  async function click({ detail, currentTarget: button }) {
    if (detail > 1) return;
    button.disabled = true;
    await trying(place, act);
    button.disabled = false;
    if (document.activeElement === document.body) button.focus({ preventScroll: true }); // which it lost while disabled
  }
  return h(selector, { type: "button", click }, words);
}

function form(submit, ...children) {
  const handle = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form.row", { submit: handle }, children);
}

// A form that says in `place` why `act` failed. Sent again while `act` is under way, or by a double click, it counts once.
function actionForm(place, act, ...children) {
  let isBusy = false;
  async function submit() {
    if (isBusy) return;
    isBusy = true;
    await trying(place, act);
    isBusy = false;
  }
  const element = form(submit, children);
  element.addEventListener(
    "click",
    (event) => event.detail > 1 && event.target.matches("button") && event.preventDefault(),
  );
  return element;
}

// What is typed in the field outlasts a reload, and a visit to another sandbox. The page sets it with `keep`.
function keptField(field, name) {
  function save() {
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
