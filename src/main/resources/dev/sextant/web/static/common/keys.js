// Any element with a `data-key` is a key: a field takes the focus, and anything else is clicked. See Keys.java.

import { dialogFrom, find } from "./dom.js";
import { visibleMain } from "./overlay.js";

/** What `j` and `k` step through. Any page can add to them with `data-step`. */
const STEPS = ".row:not(.dim) .number, .bare > header > a:first-child, .listing td:first-child > a, [data-step]";

function keyed() {
  return [...document.querySelectorAll("[data-key]:not(:disabled, main[hidden] *)")].filter(
    (element) => element instanceof HTMLElement,
  );
}

/** @param {number} direction */
function step(direction) {
  const all = [...visibleMain().querySelectorAll(STEPS)].filter((it) => it.checkVisibility());
  const focused = all.findIndex((it) => it === document.activeElement);
  const next = all[focused < 0 ? all.findIndex((it) => it.getBoundingClientRect().top >= 0) : focused + direction];
  if (next instanceof HTMLElement) {
    next.focus();
  }
}

/** @param {Event} event */
function isTyping({ target }) {
  return (
    target instanceof Element &&
    target.matches("input:not([type=checkbox]), textarea, select, dialog, dialog *") &&
    !target.closest("dialog:not([open])") // which keeps the focus until the next frame
  );
}

document.addEventListener("keydown", (event) => {
  // Some layouts need AltGr, which Windows reports as Ctrl and Alt, to type a slash or a bracket.
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (isShortcut || event.defaultPrevented || isTyping(event)) {
    return;
  }
  const owners = keyed().filter((it) => it.dataset.key === event.key);
  const owner = owners.find((it) => it.checkVisibility()) ?? owners[0];
  if (owner instanceof HTMLInputElement) {
    owner.focus();
    owner.select();
  } else if (owner) {
    owner.click();
  } else if (event.key === "j" || event.key === "k") {
    step(event.key === "j" ? 1 : -1);
  } else {
    return;
  }
  event.preventDefault();
});

find("#keys", HTMLElement).addEventListener("click", () => {
  const sheet = dialogFrom("#keys-dialog");
  const listed = [...sheet.querySelectorAll("kbd")].map((it) => it.textContent);
  const own = new Map(keyed().map((it) => [it.dataset.key ?? "", it.title]));
  const list = document.createElement("dl");
  for (const [key, title] of own) {
    if (!listed.includes(key)) {
      list.append(holding("dt", holding("kbd", key)), holding("dd", title));
    }
  }
  if (list.hasChildNodes()) {
    find(".keys", HTMLElement, sheet).append(holding("div", holding("strong", "On this page"), list));
  }
  sheet.addEventListener("close", () => sheet.remove());
  sheet.showModal();
});

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function holding(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
