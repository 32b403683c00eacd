// The card that describes the name under the pointer, or the one that has the keyboard's focus.

import { complaintIn, Latest } from "../common/requests.js";
import { glow, isPinned } from "./lights.js";
import { desk, the } from "./page.js";
import { ceiling, placeOf, source } from "./source.js";

const REST_MILLISECONDS = 300;
const GAP = 4;

export const card = the("#hover");

const indexed = desk.hasAttribute("data-indexed");
const body = the("div", card);
const requests = new Latest();
let timer = 0;

/** @type {HTMLElement | null} */
export let subject = null;

/**
 * Adds to an address what names the symbol: its place or, in a text that is not indexed, its spelling.
 *
 * @param {string | undefined} address
 * @param {HTMLElement} name
 */
export function about(address, name) {
  const url = new URL(address ?? "", location.href);
  const { line, column } = placeOf(name);
  if (indexed) {
    url.searchParams.set("at", `${desk.dataset.file}:${line}:${column}`);
  } else {
    url.searchParams.set("name", name.textContent ?? "");
  }
  return url;
}

/** @param {EventTarget | null} target */
function nameAt(target) {
  // In a text that is not indexed, the spelling of a local would find some other symbol.
  const known = indexed ? "[data-link]" : "[data-link=references]";
  return target instanceof HTMLElement && target.matches(`${known}:not(.include)`) ? target : null;
}

/** @param {HTMLElement} name */
export function hasCard(name) {
  return nameAt(name) !== null;
}

export function hideCard() {
  clearTimeout(timer);
  requests.cancel();
  if (subject) {
    glow(null);
  }
  subject = null;
  card.hidden = true;
}

/** @param {HTMLElement} name */
export async function showCard(name) {
  hideCard();
  subject = name;
  glow(name);
  const answer = await requests.ask(about(card.dataset.address, name).href);
  if (!answer) {
    return;
  }
  body.replaceChildren(answer.ok ? the("body > div", answer.page) : complaintIn(answer));
  the("[name=follow]", card).hidden = !/definition|several/.test(name.dataset.link ?? "");
  the("[name=pin] span", card).textContent = isPinned(name) ? "Unpin" : "Pin";
  card.hidden = false;
  place(name);

  const tally = body.querySelector("[data-counts]");
  const counted = tally && (await requests.ask(tally.getAttribute("data-counts") ?? ""));
  if (counted) {
    tally.textContent = counted.page.querySelector(".tally")?.textContent ?? complaintIn(counted);
  }
}

/** @param {HTMLElement} name */
function place(name) {
  const box = name.getBoundingClientRect();
  const [above, below] = [box.top - ceiling(), innerHeight - box.bottom];
  card.style.cssText = "";
  const under = card.offsetHeight + 2 * GAP < below || below > above;
  card.style.maxHeight = `${(under ? below : above) - 2 * GAP}px`;
  card.style[under ? "top" : "bottom"] = `${under ? box.bottom + GAP : innerHeight - box.top + GAP}px`;
  const room = document.documentElement.clientWidth - card.offsetWidth - GAP;
  card.style.left = `${Math.max(GAP, Math.min(box.left - 3 * GAP, room))}px`;
}

/**
 * Waits, so that the pointer can cross other names on its way to the card.
 *
 * @param {HTMLElement | null} name
 */
function soon(name) {
  clearTimeout(timer);
  if (name !== subject) {
    timer = setTimeout(() => (name ? showCard(name) : hideCard()), REST_MILLISECONDS);
  }
}

// Not pointerover, which also comes when a jump moves the code under a pointer at rest.
document.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType !== "touch" && target instanceof Node) {
    soon(card.contains(target) ? subject : buttons === 0 && source.contains(target) ? nameAt(target) : null);
  }
});

source.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(":focus-visible")) {
    soon(nameAt(target));
  }
});

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && target !== subject && !card.contains(target)) {
    hideCard();
  }
});

addEventListener("scroll", () => subject && hideCard());
