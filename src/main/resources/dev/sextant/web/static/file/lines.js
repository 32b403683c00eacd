// Selects lines, goes to them, and copies them.

import { find } from "../common/dom.js";
import { here, linesIn, parseLines, push, replace, withLines, written } from "./address.js";
import { linkEditor } from "./editor.js";
import { desk, onButton, say, the } from "./page.js";
import { anchorOf, copyOf, reveal, source } from "./source.js";

/** @typedef {import("./address.js").Lines} Lines */

const chip = the("#selection");
const lineCount = Number(desk.dataset.lines);

/** The line that was picked first, from which a range grows. */
let origin = 0;
let tapped = 0;

/** @param {Lines | null} lines */
function withinFile(lines) {
  return lines && { first: Math.min(lines.first, lineCount), last: Math.min(lines.last, lineCount) };
}

function selected() {
  return withinFile(linesIn(here()));
}

/** Makes the page agree with its address. */
export function showLines() {
  const lines = selected();
  source.querySelectorAll(".on").forEach((anchor) => anchor.classList.remove("on"));
  for (let line = lines?.first ?? 1; lines && line <= lines.last && anchorOf(line); line++) {
    anchorOf(line)?.classList.add("on");
  }
  source.classList.add("marked");
  desk.classList.toggle("plain", lines !== null || here().searchParams.has("plain"));
  chip.hidden = !lines;
  if (lines) {
    the("span", chip).textContent =
      lines.first < lines.last ? `Lines ${lines.first}–${lines.last}` : `Line ${lines.first}`;
    origin = origin === lines.last ? origin : lines.first;
  }
  linkEditor(lines?.first);
}

/**
 * @param {Lines | null} lines
 * @param {(url: URL) => void} record
 */
function select(lines, record = replace) {
  const url = withLines(here(), lines);
  if (desk.querySelector(".to-source")) {
    url.searchParams.set("plain", "true");
  }
  record(url);
  showLines();
}

export function clearLines() {
  if (selected()) {
    select(null);
  }
}

/**
 * For a click on a line's number. A finger has no Shift key, so its second tap makes a range.
 *
 * @param {number} line
 * @param {boolean} shift
 * @param {boolean} touch
 */
export function pick(line, shift, touch) {
  const lines = selected();
  const extend = lines && (shift || (touch && tapped === lines.first && tapped === lines.last));
  tapped = extend ? 0 : line;
  origin = extend ? origin : line;
  select({ first: Math.min(origin, line), last: Math.max(origin, line) });
}

/**
 * Back returns from it.
 *
 * @param {Lines} asked
 */
export function jump(asked) {
  const lines = withinFile(asked) ?? asked;
  if (anchorOf(lines.first)) {
    select(lines, push);
    reveal(lines.first);
  } else {
    const otherPart = withLines(here(), lines);
    otherPart.searchParams.set("from", `${lines.first}`);
    location.assign(written(otherPart));
  }
}

/**
 * @param {string} text
 * @param {string} done
 */
async function copy(text, done) {
  try {
    if (isSecureContext) {
      await navigator.clipboard.writeText(text);
    } else {
      // Plain HTTP from another machine has only the old way.
      document.oncopy = (event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
      };
      const copied = document.execCommand("copy");
      document.oncopy = null;
      done = copied ? done : "The browser refused to copy.";
    }
    say(done);
  } catch {
    say("The browser refused to copy.");
  }
}

onButton(chip, "clear", clearLines);

onButton(chip, "link", () => {
  // git.js keeps that link on the commit's numbers for the selected lines, if the commit has them.
  const link = document.querySelector("a[data-key=y]:not([hidden])");
  const pinned = link instanceof HTMLAnchorElement && linesIn(new URL(link.href));
  const url = pinned ? new URL(link.href) : here();
  ["pin", "panel"].forEach((name) => url.searchParams.delete(name));
  if (here().searchParams.has("from")) {
    url.searchParams.set("from", `${linesIn(url)?.first}`);
  }
  void copy(written(url), pinned ? "Copied a link to this commit's lines." : "Copied a link.");
});

onButton(chip, "code", () => {
  const { first, last } = selected() ?? { first: 1, last: lineCount };
  const code = copyOf(first, last);
  const cuts = code.querySelectorAll("small");
  cuts.forEach((note) => note.remove());
  const whole = cuts.length === 0 && anchorOf(last);
  void copy(code.textContent ?? "", whole ? "Copied the code." : "Copied what is shown; Raw has the rest.");
});

const dialog = find("#go-to-line", HTMLDialogElement);
const input = find("input", HTMLInputElement, dialog);

the("#ask-line").addEventListener("click", () => {
  input.value = "";
  dialog.showModal();
});

dialog.addEventListener("submit", () => {
  const lines = parseLines(input.value.replace(/\s/g, ""));
  if (lines) {
    jump(lines);
  }
});
