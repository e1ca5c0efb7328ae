// Who is reviewing. Each tab has its own reviewer, and a new tab starts with the last one.

const lastName = keptValue("name");

// A name that was typed in this tab comes before --author, unless that has changed since.
function knownName(run) {
  const typed = JSON.parse(sessionStorage.reviewer ?? "null");
  if (typed && typed.offered === run.author) return typed.name;
  return run.author ?? lastName.read();
}

// With null, the page asks again.
function keepName(run, name) {
  sessionStorage.reviewer = JSON.stringify({ name, offered: run.author });
  lastName.write(name);
}

function nameScreen(run, named) {
  const name = h("input", { required: true, autocomplete: "name" });
  const problem = h("p.bad", { role: "alert" });
  async function submit(event) {
    event.preventDefault();
    try {
      const { author } = await askServer("lists", { author: name.value });
      keepName(run, author);
    } catch (error) {
      fill(problem, error.message);
      return;
    }
    named();
  }
  const card = section(
    `Review of ${run.name}`,
    note("Each decision is saved with your name, the time and your reason."),
    h("form.row", { submit }, h("label", h("span", "Your name"), name), h("button.primary", "Start")),
    problem,
  );
  return { element: h("main.naming", card), start: () => name.focus() };
}
