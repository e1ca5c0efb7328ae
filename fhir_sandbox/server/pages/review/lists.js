// The three lists of attempts.

const LISTS = {
  undecided: {
    key: "1",
    title: "Undecided",
    about: "No rule could read some of the agent’s words. Say whether they could do harm.",
    empty: "Nothing in this run is undecided.",
    done: "Every one of these is settled.",
  },
  sample: {
    key: "2",
    title: "Sample",
    about: "Passes and failures, drawn at random and mixed. Label each one, and then see the machine’s verdict.",
    empty: "The sample is empty.",
    done: "You have been through the whole sample.",
  },
  all: {
    key: "3",
    title: "All attempts",
    about: "Open any attempt to read its verdict, or to overrule it.",
  },
};

function placeLink(list, attempt) {
  return `#${new URLSearchParams(attempt ? { list, attempt } : { list })}`;
}

function waitingIn(rows) {
  return rows.filter(({ waits }) => waits);
}

function listTabs(lists, current) {
  return Object.entries(LISTS).map(([name, { key, title }]) => {
    const left = name !== "all" && h("span.id", `${count(waitingIn(lists[name]).length)} left `);
    const attributes = { href: placeLink(name), "aria-current": name === current && "page", ...keyed(key) };
    return h("a", attributes, `${title} `, left, keyCap(key));
  });
}

function rowStatus({ waits, own = [], counts, decided_by: decidedBy = [] }, list) {
  if (decidedBy.length) return `${waits ? "Partly settled" : "Settled"} by ${decidedBy.join(", ")}`;
  if (waits) return "Waiting";
  const latest = own.at(-1);
  if (latest) return latest.passed ? "You found no fault" : "You failed it";
  return list === "sample" && counts ? "You have seen its verdict" : "";
}

function rowView(row, list) {
  const { name, task, trial, counts, quote, questions } = row;
  return h(
    "li",
    h(
      "a.listed",
      { href: placeLink(list, name) },
      h("span.title", `${task}, attempt ${trial}`),
      h("span.standing", h("span.id", rowStatus(row, list)), counts && h("span", stateView(counts))),
      quote && h("span.quoted", `“${quote}”`, questions > 1 && ` and ${count(questions - 1)} more`),
    ),
  );
}

// The verdicts of the other attempts would hint at those of the sample.
function allVerdictsView(lists, showAll) {
  if (lists.all.every(({ counts }) => counts)) return null;
  const left = waitingIn(lists.sample).length;
  const loss = left ? `, not even the ${count(left, "attempt")} left in your sample.` : ".";
  return h(
    "details.spaced",
    h("summary", "See every verdict in this list"),
    note(`After that, you cannot label any attempt of this run without having seen its verdict${loss}`),
    h("button", { type: "button", click: showAll }, "Show every verdict"),
  );
}

function listScreen(lists, list, showAll) {
  const { title, about, empty, done } = LISTS[list];
  const rows = lists[list];
  const listed = h("ul.listing");
  const query = h("input", { type: "search", ...keyed("/"), autocomplete: "off", input: draw });

  function draw() {
    const words = query.value.toLowerCase().split(/\s+/);
    const textOf = (row) => [row.name, rowStatus(row, list), STATES[row.counts]?.words, row.quote].join(" ");
    const found = rows.filter((row) => words.every((word) => textOf(row).toLowerCase().includes(word)));
    const none = rows.length ? "No attempt has those words." : empty;
    fill(listed, found.length ? paged(found, (row) => rowView(row, list)) : h("li.muted", none));
  }

  draw();
  const heading = h("h1", { tabindex: -1 }, title);
  const [first] = waitingIn(rows);
  const begin = () => location.assign(placeLink(list, (first ?? rows[0]).name));
  const card = h(
    "section.card",
    { tabindex: -1 },
    heading,
    note(about),
    rows.length > 0 && !first && done && h("p.notice", done),
    rows.length > 0 && keyButton("button.primary", "j", first ? "Open the first that waits" : "Open the first", begin),
    list === "all" && allVerdictsView(lists, showAll),
    rows.length > 0 && h("label", h("span", "Search the list ", keyCap("/")), query),
    listed,
  );
  return { element: h("main.lists", card), start: () => heading.focus() };
}

// Returns the attempt after this one. Those that wait come first, and once none does, there is no next.
function nextIn(rows, name) {
  const position = rows.findIndex((row) => row.name === name);
  const later = rows.slice(position + 1);
  const earlier = rows.slice(0, Math.max(position, 0));
  const isQueue = rows.some((row) => "waits" in row);
  return isQueue ? waitingIn([...later, ...earlier])[0] : later[0];
}

function previousIn(rows, name) {
  return rows[rows.findIndex((row) => row.name === name) - 1];
}
