// Paper has no "Show more", so every long list is drawn to its end before printing.

const MOST_DOUBLINGS = 30; // each press of a list's button doubles what it shows

function showAllOfLongLists() {
  for (let round = 0; round < MOST_DOUBLINGS; round++) {
    const buttons = document.querySelectorAll("main:not([hidden]) button.more:not([hidden])");
    for (const button of buttons) button.click();
  }
}

function prepareForPrinting() {
  addEventListener("beforeprint", showAllOfLongLists);
  // Programs that only switch to the print style send no such event.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && showAllOfLongLists());
}
