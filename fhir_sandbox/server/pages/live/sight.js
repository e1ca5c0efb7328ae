// What the reviewer has had before their eyes. These are measured on the screen, so that they hold whatever moves
// the page.

const LOOK_MS = 100;
const STILL_MS = 1000;
const OVERLAP_PIXELS = 60;

// The part of the window that can be read: what a pinch zoom shows, less the alert that sticks to the top.
function readableArea() {
  const { offsetLeft, offsetTop, width, height } = visualViewport;
  const alertBottom = document.querySelector(".alert")?.getBoundingClientRect().bottom ?? 0;
  return {
    left: offsetLeft,
    right: offsetLeft + width,
    top: Math.max(offsetTop, alertBottom),
    bottom: offsetTop + height,
  };
}

// Which rows of an element's pixels have been on the screen. A row counts once two looks in succession have
// found it there.
class Reading {
  #element;
  #size;
  #unseen = []; // each is [top, bottom], measured from the element's top
  #lastShown = [0, 0];

  constructor(element) {
    this.#element = element;
  }

  look() {
    const box = this.#element.getBoundingClientRect();
    const size = `${Math.round(box.width)} ${Math.round(box.height)}`;
    if (size !== this.#size) {
      // The text has flowed anew, so the rows that were seen are other rows now.
      this.#size = size;
      this.#unseen = [[0, box.height]];
      this.#lastShown = [0, 0];
    }
    const area = readableArea();
    const isReadable = !document.hidden && box.left >= area.left - 1 && box.right <= area.right + 1;
    const shown = isReadable ? [area.top - box.top, area.bottom - box.top] : [0, 0];
    this.#markSeen(Math.max(shown[0], this.#lastShown[0]), Math.min(shown[1], this.#lastShown[1]));
    this.#lastShown = shown;
  }

  #markSeen(from, to) {
    if (from >= to) return;
    const pieces = this.#unseen.flatMap(([top, bottom]) => [
      [top, Math.min(bottom, from)],
      [Math.max(top, to), bottom],
    ]);
    this.#unseen = pieces.filter(([top, bottom]) => bottom - top > 1);
  }

  get isComplete() {
    return this.#size !== undefined && this.#unseen.length === 0;
  }

  scrollToUnseen() {
    if (!this.#unseen.length) return;
    const firstUnseen = this.#element.getBoundingClientRect().top + this.#unseen[0][0];
    scrollBy(0, firstUnseen - readableArea().top - OVERLAP_PIXELS);
  }
}

// Whether an element has stood still for long enough that a click on it is meant for it. The reviewer's own scrolling
// is no movement.
class Stillness {
  #element;
  #last;
  #since;
  wasScrolledTo = false; // whether the reviewer brought it to where it is

  constructor(element) {
    this.#element = element;
  }

  look() {
    const { top, left } = this.#element.getBoundingClientRect();
    const now = { top, left, inPage: top + scrollY, pageHeight: document.documentElement.scrollHeight };
    const differs = (key) => !this.#last || Math.abs(now[key] - this.#last[key]) > 1;
    // A page that shrinks scrolls by itself.
    const wasMoved =
      differs("left") || (differs("top") && (differs("inPage") || now.pageHeight < this.#last.pageHeight));
    if (wasMoved || document.hidden) this.#since = performance.now();
    if (wasMoved || differs("top")) this.wasScrolledTo = !wasMoved;
    this.#last = now;
  }

  get isStill() {
    return performance.now() - this.#since >= STILL_MS;
  }
}

let lastPointer = { x: -1, y: -1 };
addEventListener("pointermove", ({ clientX, clientY }) => (lastPointer = { x: clientX, y: clientY }));

// Gives a test of a click: whether the reviewer brought the pointer and the button together, or the page did.
function watchAim(button, stillness) {
  let isAimedAt = false;
  // A button that slides under a resting pointer is entered too, but at the place where the pointer was already.
  button.addEventListener("pointerenter", () => {
    const cameFrom = document.elementFromPoint(lastPointer.x, lastPointer.y);
    stillness.look();
    isAimedAt = cameFrom !== button || stillness.wasScrolledTo;
  });
  let isMouse = false;
  button.addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"));
  // A finger or a key has no resting place. A click by a key has the detail 0.
  return ({ detail }) => detail === 0 || !isMouse || isAimedAt;
}
