// Building elements. A string always becomes a text node, so nothing that an agent wrote can be markup.

// These cannot be seen, or would let text reorder its own digits on the screen.
// The two joiners are part of ordinary writing.
const INVISIBLE = /(?![\t\n\r\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

function nodes(children) {
  const shown = children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
  const spelled = (mark) => `\\u${mark.codePointAt(0).toString(16).padStart(4, "0")}`;
  return shown.map((child) => (child instanceof Node ? child : String(child).replace(INVISIBLE, spelled)));
}

function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

// Fills the element anew only if `signature` is not the last one, so that it keeps its focus and what is unfolded in it.
function refill(element, signature, content) {
  if (signature !== element.signature) fill(element, content());
  element.signature = signature;
}

function build(create, selector, children) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

// h("a.cell", {href, click() {}}, "text"). The attributes are optional, so never pass data as the first child.
function h(selector, ...children) {
  return build((tag) => document.createElement(tag), selector, children);
}

function svg(selector, ...children) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, children);
}

function table(kind, headers, rows) {
  const head = h(
    "tr",
    headers.map((header) => h("th", { scope: "col" }, header)),
  );
  return h(`table.${kind}`, h("thead", head), h("tbody", rows));
}

// From [name, value] pairs. One with no value is left out.
function facts(pairs) {
  const given = pairs.filter(([, value]) => nodes([value]).length);
  return h(
    "dl.facts",
    given.map(([name, value]) => h("div", h("dt", name), h("dd", [value]))),
  );
}

function section(title, ...children) {
  return h("section.card", h("h2", title), children);
}

function note(...children) {
  return h("p.muted", children);
}

// Its content is built when it is first opened.
function folded(summary, content) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => details.append(...nodes([content()])), { once: true });
  return details;
}

// The first items, and a button for more: an episode can have 50,000 changes.
function paged(items, draw, size = 100) {
  const more = (event) => event.target.replaceWith(...paged(items.slice(size), draw, size * 2));
  const rest = items.length - size;
  return nodes([
    items.slice(0, size).map(draw),
    rest > 0 && h("button.more", { click: more }, `Show more (${count(rest)} left)`),
  ]);
}

// Makes the children those of `items`.
// A child whose key is still there is kept, with its focus and what was typed in it.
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

function count(number, noun) {
  return number.toLocaleString("en") + (noun ? ` ${noun}${number === 1 ? "" : "s"}` : "");
}

function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
