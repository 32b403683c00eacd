// Lights up every place of a symbol: faintly under the pointer, in yellow after a click, in a colour of its own if pinned.

import { find } from "../common/dom.js";
import { here, replace } from "./address.js";
import { onButton, say, the } from "./page.js";
import { placeOf, reveal, source } from "./source.js";

const MOST_PINS = 7;

const chip = the("#lit");

/** A pin's place in the list is its colour, so one that is taken out leaves a gap. */
const pins = here().searchParams.getAll("pin");

/** @type {Map<string, HTMLElement[]> | undefined} */
let placesByKey;

/** The key that has each class. @type {Map<string, string>} */
const painted = new Map(pins.map((key, slot) => [`s${slot + 1}`, key]));

/** The place that the arrows move from. @type {HTMLElement | null} */
let current = null;

/** @param {HTMLElement} name */
function keyOf(name) {
  const namesake = name.getAttribute("data-s");
  return `${name.textContent}${namesake ? `~${namesake}` : ""}`;
}

/** @param {string} key */
function placesOf(key) {
  if (key && !placesByKey) {
    const names = /** @type {NodeListOf<HTMLElement>} */ (source.querySelectorAll("[data-link]:not(.include)"));
    placesByKey = new Map();
    for (const name of names) {
      const its = keyOf(name);
      (placesByKey.get(its) ?? placesByKey.set(its, []).get(its))?.push(name);
    }
  }
  return placesByKey?.get(key) ?? [];
}

/**
 * @param {string} style
 * @param {string} key empty for none
 */
function paint(style, key) {
  placesOf(painted.get(style) ?? "").forEach((name) => name.classList.remove(style));
  placesOf(key).forEach((name) => name.classList.add(style));
  painted.set(style, key);
}

/** @param {HTMLElement | null} name */
export function glow(name) {
  paint("near", name ? keyOf(name) : "");
}

/** @param {HTMLElement | null} name */
export function light(name) {
  const key = name ? keyOf(name) : "";
  const places = placesOf(key);
  current?.classList.remove("here");
  current = places.length > 0 ? name : null;
  paint("s0", key);
  chip.hidden = !current;
  if (current) {
    current.classList.add("here");
    the("mark", chip).textContent = current.textContent;
    the("span", chip).textContent = `${places.indexOf(current) + 1} of ${places.length}`;
    the("[name=pin]", chip).textContent = isPinned(current) ? "Unpin" : "Pin";
  }
}

/**
 * @param {number} line
 * @param {string} text
 */
export function lightOnLine(line, text) {
  let name = document.getElementById(`${line}`)?.nextElementSibling;
  for (; name instanceof HTMLElement && !name.id; name = name.nextElementSibling) {
    if (name.dataset.link && name.textContent === text) {
      light(name);
      return;
    }
  }
}

/**
 * @param {string} key
 * @param {1 | -1} by
 */
function step(key, by) {
  const places = placesOf(key);
  const name = places.at(((current ? places.indexOf(current) : -1) + by) % places.length);
  if (name) {
    light(name);
    reveal(placeOf(name).line);
    name.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @param {HTMLElement} name */
export function isPinned(name) {
  return pins.includes(keyOf(name));
}

/** @param {string} key */
function toggle(key) {
  const pinned = pins.includes(key);
  const slot = pinned ? pins.indexOf(key) : [...pins, ""].indexOf("");
  if (slot >= MOST_PINS) {
    say(`${MOST_PINS} names are pinned already; take one out first.`);
    return;
  }
  pins[slot] = pinned ? "" : key;
  paint(`s${slot + 1}`, pins[slot]);
  light(current && keyOf(current) === key ? null : current);
  showPins();
}

/** @param {HTMLElement} name */
export function togglePin(name) {
  toggle(keyOf(name));
}

/** Writes the pins into the address, as after Back, which is for places and leaves them be. */
export function showPins() {
  const url = here();
  if (pins.length > 0) {
    url.searchParams.delete("pin");
    pins.slice(0, pins.findLastIndex(Boolean) + 1).forEach((key) => url.searchParams.append("pin", key));
    replace(url);
  }
  the("#pins").replaceChildren(...pins.flatMap((key, slot) => (key ? [chipOf(key, slot)] : [])));
}

/**
 * @param {string} key
 * @param {number} slot
 */
function chipOf(key, slot) {
  const text = key.replace(/(.)~\d+$/, "$1");
  const pin = the(".chip", document.importNode(find("#pin", HTMLTemplateElement).content, true));
  Object.assign(the("mark", pin), { className: `s${slot + 1}`, textContent: text });
  the("span", pin).textContent = `${placesOf(key).length}`;
  the("[name=clear]", pin).ariaLabel = `Unpin ${text}`;
  onButton(pin, "next", () => step(key, 1));
  onButton(pin, "clear", () => toggle(key));
  return pin;
}

onButton(chip, "next", () => current && step(keyOf(current), 1));
onButton(chip, "previous", () => current && step(keyOf(current), -1));
onButton(chip, "pin", () => current && togglePin(current));
onButton(chip, "clear", () => light(null));
