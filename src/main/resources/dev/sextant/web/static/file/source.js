// Finds lines and places in the markup that Listing.java writes. Every line is equally high.

import { the } from "./page.js";

export const source = the(".source");

const firstBlock = the("pre", source);
const firstLine = Number(the("[id]", source).id);

/** @param {number} line */
export function anchorOf(line) {
  return document.getElementById(`${line}`);
}

export function lineHeight() {
  return parseFloat(getComputedStyle(firstBlock).lineHeight);
}

/** Where the bars above the code end. */
export function ceiling() {
  return the("#stuck").getBoundingClientRect().top;
}

/** The first line in view, or less than 1 while the code starts lower down. */
export function topLine() {
  return firstLine + Math.round((ceiling() - firstBlock.getBoundingClientRect().top) / lineHeight());
}

/** @param {Element} name */
export function placeOf(name) {
  let column = 1;
  let node = name.previousSibling;
  for (; node && !(node instanceof Element && node.id); node = node.previousSibling) {
    column += node.textContent?.length ?? 0;
  }
  return { line: Number(/** @type {Element} */ (node).id), column };
}

/**
 * A copy of the lines' markup.
 *
 * @param {number} first
 * @param {number} last
 */
export function copyOf(first, last) {
  const range = new Range();
  range.selectNodeContents(source);
  const [start, end] = [anchorOf(first), anchorOf(last + 1)];
  if (start) {
    range.setStartAfter(start);
  }
  if (end) {
    range.setEndBefore(end);
  }
  return range.cloneContents();
}

/**
 * Scrolls to the line, unless it is well in view already: then the reader keeps their place.
 *
 * @param {number} line
 */
export function reveal(line) {
  const height = lineHeight();
  const top = firstBlock.getBoundingClientRect().top + (line - firstLine) * height;
  const panel = the("#panel").getBoundingClientRect();
  const floor = panel.height > 0 && panel.left === 0 ? panel.top : innerHeight;
  if (top < ceiling() + 4 * height || top > floor - 4 * height) {
    scrollTo(0, scrollY + top - ceiling() - 8 * height);
  }
}
