// The page while someone is signed in: polling the server, and saying when it does not answer.

const POLL_MS = 500;
const SLOW_POLL_MS = 4000; // after this long, the page says that the server is not answering
const LONGEST_LISTING_MS = 6000; // after this long, it asks again

// `refuseToken` is called if the server does not take the token.
function startSession({ signOut, refuseToken }) {
  const alert = h("div.alert", { role: "alert" });
  const side = sidebar(signOut);
  const desk = h("div.desk", side.element, h("main"));
  let panel = null;
  let waitingWrites = 0;
  let isOver = false;
  let timer = null;
  let lastPoll = Promise.resolve();

  // The tab's title says it too, since a reviewer may be waiting in another tab.
  function showHealth(problem) {
    if (isOver) return;
    if (!alert.isConnected && problem) document.body.prepend(alert);
    refill(alert, problem, () => problem && `${problem} What is shown may be out of date.`);
    let news = "";
    if (problem) news = "(out of date) ";
    else if (waitingWrites) news = `(${waitingWrites} waiting) `;
    document.title = `${news}fhir-sandbox`;
  }

  function showSandboxes(listing) {
    if (!desk.isConnected) fill(document.body, alert, desk);
    const waiting = listing.sandboxes.filter(({ held }) => held);
    waitingWrites = waiting.reduce((total, { held }) => total + held, 0);
    const id = fromFragment("sandbox") || panel?.id || waiting[0]?.id || "default";
    history.replaceState(null, "", sandboxLink(id));
    if (id !== panel?.id) {
      panel = sandboxPanel(id, refresh);
      keepingFocus(desk.lastChild, () => desk.lastChild.replaceWith(panel.element));
    }
    side.show(listing, id);
  }

  async function poll() {
    clearTimeout(timer);
    if (isOver) return;
    const watchdog = setTimeout(showHealth, SLOW_POLL_MS, HUNG);
    try {
      const listing = await control("GET", "/sandboxes", undefined, LONGEST_LISTING_MS);
      if (isOver) return;
      showSandboxes(listing);
      await panel.poll();
      showHealth(null);
    } catch (error) {
      if (error.status === 401 && !isOver) refuseToken();
      else showHealth(error.message);
    } finally {
      clearTimeout(watchdog);
    }
    timer = setTimeout(refresh, POLL_MS);
  }

  // One poll at a time.
  function refresh() {
    lastPoll = lastPoll.then(poll);
    return lastPoll;
  }

  function end() {
    isOver = true;
  }

  return { refresh, end };
}
