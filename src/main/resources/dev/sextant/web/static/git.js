// A file's buttons that lead into history: blame comes and goes in place, and links follow the selected lines.

import { loadParts } from "./common/parts.js";
import { here, linesIn, replace, withLines, written } from "./file/address.js";

/** @typedef {import("./file/address.js").Lines} Lines */

/** @param {string} id */
function link(id) {
  const element = document.getElementById(id);
  return element instanceof HTMLAnchorElement ? element : null;
}

const blame = link("blame");
const permalink = link("permalink");
const lineHistory = link("line-history");
const forge = link("forge");

/**
 * The commit's numbers for some lines of a file that has uncommitted changes; null if it has none of them.
 *
 * @param {Lines} lines
 * @param {string} kept as DraftPart.java writes it
 * @returns {Lines | null}
 */
function committed({ first, last }, kept) {
  const runs = /** @type {number[][]} */ (JSON.parse(kept)).filter(([at, , count]) => at <= last && first < at + count);
  if (runs.length === 0) {
    return null;
  }
  const [[startsHere, startsThere], [endsHere, endsThere, count]] = [runs[0], runs[runs.length - 1]];
  return {
    first: startsThere + Math.max(0, first - startsHere),
    last: endsThere + Math.min(count - 1, last - endsHere),
  };
}

function pointLinks() {
  const lines = linesIn(here());
  const kept = document.querySelector("[data-kept]")?.getAttribute("data-kept");
  const pinned = lines && kept ? committed(lines, kept) : lines;
  if (permalink) {
    permalink.href = written(withLines(new URL(permalink.href), pinned));
    permalink.hidden = kept === "";
  }
  if (forge) {
    const range = pinned && pinned.last > pinned.first ? `${forge.dataset.range}${pinned.last}` : "";
    forge.hash = pinned ? `L${pinned.first}${range}` : "";
    forge.hidden = kept === "";
  }
  if (lineHistory) {
    lineHistory.hidden = !lines;
    if (lines) {
      const url = new URL(lineHistory.href);
      const asked = lines.last > lines.first ? `${lines.first}-${lines.last}` : `${lines.first}`;
      url.searchParams.set("lines", asked);
      if (lineHistory.href !== url.href) {
        lineHistory.href = url.href;
        lineHistory.textContent = `of L${asked.replace("-", "–")}`;
      }
    }
  }
  if (blame) {
    blame.href = written(withBlame(here(), !blame.hasAttribute("aria-current")));
  }
}

/**
 * @param {URL} url
 * @param {boolean} shown
 */
function withBlame(url, shown) {
  if (shown) {
    url.searchParams.set("a", "true");
  } else {
    url.searchParams.delete("a");
  }
  return url;
}

blame?.addEventListener("click", (event) => {
  const sheet = document.querySelector(".sheet");
  // A rendered file has its source hidden, and the link leads to that.
  if (!sheet?.checkVisibility() || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  const shown = !blame.hasAttribute("aria-current");
  sheet.querySelectorAll(".blame").forEach((strip) => strip.remove());
  blame.ariaCurrent = shown ? "true" : null;
  if (shown) {
    const waiting = Object.assign(document.createElement("div"), { className: "blame" });
    waiting.dataset.load = blame.dataset.part;
    waiting.append(Object.assign(document.createElement("p"), { role: "status", textContent: "Asking git…" }));
    sheet.append(waiting);
    loadParts(sheet);
  }
  replace(withBlame(here(), shown));
});

// No event tells of every change to the address, so the links are pointed before and after whatever a reader does.
for (const type of ["click", "keydown", "focusin", "pointerover", "submit", "hashchange", "popstate"]) {
  addEventListener(
    type,
    () => {
      pointLinks();
      setTimeout(pointLinks);
    },
    { capture: true },
  );
}
new MutationObserver(pointLinks).observe(permalink?.parentNode ?? document.head, { childList: true });
pointLinks();
