// Pieces that must hold still while the page polls.

// Makes the children those of `items`. A child whose key is still there is kept, with its focus and what was typed in it.
function reconcile(parent, items, keyOf, draw) {
  const wanted = new Map(items.map((item) => [keyOf(item), item]));
  for (const child of [...parent.children]) if (!wanted.has(child.key)) child.remove();
  const kept = new Map([...parent.children].map((child) => [child.key, child]));
  let next = parent.firstElementChild;
  for (const [key, item] of wanted) {
    const child = kept.get(key) ?? Object.assign(draw(item), { key });
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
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

// A double click counts once.
function actionButton(selector, words, place, act) {
  async function click({ detail, currentTarget: button }) {
    if (detail > 1) return;
    button.disabled = true;
    await trying(place, act);
    button.disabled = false;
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
