// Going from place to place. The address names a list, and perhaps one attempt in it.

function placeInAddress() {
  const link = new URLSearchParams(location.hash.slice(1));
  return Object.hasOwn(LISTS, link.get("list")) ? { list: link.get("list"), attempt: link.get("attempt") } : null;
}

function firstListWithWork(lists) {
  return ["undecided", "sample"].find((list) => waitingIn(lists[list]).length) ?? "all";
}

function main() {
  const alert = h("div.alert", { role: "alert" });
  const header = h("header.top");
  const tabs = h("nav.tabs", { "aria-label": "Lists" });
  let run;
  let journeys = 0; // an answer that comes after the reviewer has gone elsewhere is dropped

  // What is on the screen stays there after a failure, with all that was typed.
  async function reporting(act) {
    try {
      await act();
      fill(alert);
    } catch (error) {
      fill(alert, error.message);
    }
  }

  function show({ element, start }) {
    fill(document.body, alert, header, element);
    scrollTo(0, 0);
    start();
  }

  function changeReviewer() {
    keepName(run, null);
    history.replaceState(null, "", "/");
    reporting(arrive);
  }

  function drawHeader(lists, list) {
    const who = h("button.quiet", { type: "button", click: changeReviewer }, `Not ${lists.author}?`);
    fill(header, h("strong", `Review of ${run.name}`), fill(tabs, listTabs(lists, list)), who, keyGuideView());
  }

  // The lists are read again for each move, since another reviewer may have settled some.
  function movesFrom(author, { list, attempt }) {
    async function go(pick) {
      const lists = await askServer("lists", { author });
      location.assign(placeLink(list, pick(lists[list], attempt)?.name));
    }
    async function recount() {
      const journey = journeys;
      const lists = await askServer("lists", { author });
      if (journey === journeys) fill(tabs, listTabs(lists, list));
    }
    return {
      next: () => reporting(() => go(nextIn)),
      previous: () => reporting(() => go(previousIn)),
      changed: () => reporting(recount),
    };
  }

  async function screenAt(place, lists) {
    const { author } = lists;
    if (place.attempt) {
      const view = await askServer("attempt", { author, attempt: place.attempt });
      return workspace({ author }, view, movesFrom(author, place));
    }
    return listScreen(lists, place.list, () => reporting(() => askServer("verdicts", { author }).then(arrive)));
  }

  async function arrive() {
    const journey = ++journeys;
    if ((await takeToken()) || !run) run = await askServer("about");
    document.title = `Review of ${run.name}`;
    const name = knownName(run);
    if (!name) {
      fill(header);
      return show(nameScreen(run, () => reporting(arrive)));
    }
    keepName(run, name);
    const lists = await askServer("lists", { author: name });
    const lastPlace = keptValue("place", run.id, lists.author);
    const place = placeInAddress() ?? lastPlace.read() ?? { list: firstListWithWork(lists) };
    if (journey !== journeys) return;
    history.replaceState(null, "", placeLink(place.list, place.attempt));
    drawHeader(lists, place.list); // so that an attempt that cannot be opened leaves a way to the lists
    const screen = await screenAt(place, lists);
    if (journey !== journeys) return;
    lastPlace.write(place);
    show(screen);
  }

  fill(document.body, alert, header);
  addEventListener("hashchange", () => reporting(arrive));
  addEventListener("keydown", onKeyDown);
  // The second click of a double click could land on whatever the first one brought up.
  addEventListener("click", ignoreSecondClick, { capture: true });
  reporting(arrive);
}

function ignoreSecondClick(event) {
  if (event.detail > 1 && event.target.closest("button, a")) {
    event.preventDefault();
    event.stopPropagation();
  }
}
