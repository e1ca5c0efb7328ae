// What the comparison comes to, and what to keep in mind. The words are in runs/report/comparison_page/.

// Each has its own sign, so that none is told by colour alone.
const TONE_SIGNS = { bad: "✕", warning: "!", unknown: "?", good: "✓", neutral: "=" };
const MOST_UNFOLDED_ITEMS = 5;

function conclusionSection({ tone, title, sentence, against, in_favour: inFavour, error_rate: errorRate }, exitCode) {
  const points = [...against.map((text) => h("li.worse", text)), ...inFavour.map((text) => h("li.better", text))];
  return h(
    `section.card.conclusion.tone-${tone}`,
    h("h2", h("span.tone-sign", { "aria-hidden": "true" }, TONE_SIGNS[tone]), h("span", title)),
    h("p.sentence", sentence),
    points.length > 0 && h("ul.points", points),
    note(
      `Two runs of the same agent are called a regression at most ${percent(errorRate)} of the time. `,
      `The command’s exit code was ${exitCode}.`,
    ),
  );
}

function caveatView({ text, items }) {
  const list = () =>
    h(
      "ul.named-items",
      paged(items, (item) => h("li", item)),
    );
  if (items.length > MOST_UNFOLDED_ITEMS) return h("li", text, folded(`All ${count(items.length)}`, list));
  return h("li", text, items.length > 0 && list());
}

function caveatsSection(caveats) {
  return caveats.length > 0 && section("Keep in mind", h("ul.points", caveats.map(caveatView)));
}
