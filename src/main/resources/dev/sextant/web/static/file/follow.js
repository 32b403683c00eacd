// As the file scrolls, marks the place in its outline, and keeps the enclosing classes and function at the top.

import { here, linesIn } from "./address.js";
import { keepInView, the } from "./page.js";
import { anchorOf, ceiling, copyOf, lineHeight, source, topLine } from "./source.js";

const MOST_STUCK = 4;

/** A jump leaves its line this far below the top, so that is where the reader looks. */
const READING_LINES = 8;

const stuck = the("#stuck");
const pane = document.getElementById("outline");
const entries = [...(pane?.querySelectorAll("a") ?? [])].map((link) => {
  const id = link.getAttribute("href")?.slice(1) ?? "";
  return { link, id, line: Number(id), end: Number(link.dataset.end ?? id) };
});

let stuckLines = "";
let waiting = false;

/** @type {HTMLElement | undefined} */
let marked;

/** @param {number} top */
function stick(top) {
  /** @type {number[]} */
  const lines = [];
  for (const { line, end } of entries) {
    const covered = top + lines.length;
    if (line < covered && covered < end && line !== lines.at(-1) && lines.length < MOST_STUCK) {
      lines.push(line);
    }
  }
  if (`${lines}` !== stuckLines) {
    stuckLines = `${lines}`;
    stuck.replaceChildren(...lines.filter(anchorOf).map(stuckLine));
  }
  stuck.style.setProperty("--shift", `${source.getBoundingClientRect().left - source.scrollLeft - stuck.offsetLeft}px`);
}

/** @param {number} line */
function stuckLine(line) {
  const code = document.createElement("pre");
  code.append(copyOf(line, line));
  // The last line of a block comes wrapped in a copy of the block.
  code.querySelectorAll("pre").forEach((block) => block.replaceWith(...block.childNodes));
  code.querySelectorAll("a").forEach((name) => ["href", "class"].forEach((it) => name.removeAttribute(it)));
  code.dataset.number = `${line}`;
  const link = Object.assign(document.createElement("a"), { href: `#${line}`, tabIndex: -1 });
  link.append(code);
  return link;
}

/** @param {number} top */
function entryAt(top) {
  const chosen = linesIn(here())?.first ?? 0;
  const line = chosen >= top && chosen < top + (innerHeight - ceiling()) / lineHeight() ? chosen : top + READING_LINES;
  return entries.findLast((entry) => entry.line <= line);
}

function headingInView() {
  const above = ceiling() + innerHeight / 6;
  return entries.findLast(({ id }) => (document.getElementById(id)?.getBoundingClientRect().top ?? above) < above);
}

function update() {
  waiting = false;
  const top = source.checkVisibility() ? topLine() : null;
  stick(top ?? 0);
  const link = (top === null ? headingInView() : entryAt(top))?.link;
  if (pane && link !== marked) {
    marked?.removeAttribute("aria-current");
    link?.setAttribute("aria-current", "location");
    marked = link;
    keepInView(the(".scroller", pane), link);
  }
}

export function follow() {
  if (!waiting) {
    waiting = true;
    requestAnimationFrame(update);
  }
}

for (const target of [window, source]) {
  target.addEventListener("scroll", follow);
}
new ResizeObserver(follow).observe(source);

const filter = pane?.querySelector("input");
filter?.addEventListener("input", () => {
  const wanted = filter.value.trim().toLowerCase();
  entries.forEach(({ link }) => (link.hidden = !link.textContent?.toLowerCase().includes(wanted)));
});
filter?.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    entries.find(({ link }) => !link.hidden)?.link.click();
    filter.value = "";
    filter.dispatchEvent(new Event("input"));
    source.focus({ preventScroll: true });
  }
});
