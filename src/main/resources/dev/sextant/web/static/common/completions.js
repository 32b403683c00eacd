// The row under the search box: completions of the word at the caret, or why the query cannot run yet.

import { fieldsOf, find } from "./dom.js";
import { Listbox } from "./listbox.js";
import { Latest } from "./requests.js";

const form = find("#search", HTMLFormElement);
const box = find("[name=q]", HTMLInputElement, form);
const row = find(".hints", HTMLElement);
const listbox = new Listbox(box, "completions");
const requests = new Latest();

/** @type {Element} */
let list = row.appendChild(document.createElement("div"));
const message = row.appendChild(Object.assign(document.createElement("p"), { role: "status" }));

/** The text before the caret for which the options were made. */
let completed = "";

function beforeCaret() {
  return box.value.slice(0, box.selectionStart ?? undefined);
}

/** @param {Element} fresh */
function show(fresh = document.createElement("div")) {
  list.replaceWith(fresh);
  list = fresh;
  row.ariaBusy = "false";
  listbox.show(list);
  say(message.textContent ?? "");
}

/** @param {string} text */
export function say(text) {
  message.textContent = text;
  row.hidden = text === "" && listbox.options.length === 0;
}

/** Whether there was anything to close. */
export function closeCompletions() {
  const wasOpen = listbox.options.length > 0;
  requests.cancel();
  show();
  return wasOpen;
}

async function complete() {
  const typed = beforeCaret();
  const fields = fieldsOf(form);
  fields.set("q", typed);
  row.ariaBusy = "true";
  const answer = await requests.ask(`${form.dataset.completions}?${fields}`);
  if (answer) {
    completed = typed;
    show(answer.ok ? find("body > div", HTMLElement, answer.page) : undefined);
  }
}

/** @param {HTMLElement} option */
function accept(option) {
  const { text = "", replaced } = option.dataset;
  const caret = beforeCaret().length;
  const restOfWord = /^\w*/.exec(box.value.slice(caret))?.[0] ?? "";
  box.setSelectionRange(Math.min(caret, completed.length - Number(replaced)), caret + restOfWord.length);
  // Unlike a new value, this can be undone, and it sends the event that typing does.
  document.execCommand("insertText", false, text);
  if (!/[:/]$/.test(text)) {
    closeCompletions();
  }
}

box.addEventListener("input", () => {
  listbox.choose(undefined);
  void complete();
});

new ResizeObserver(() => (row.style.paddingLeft = `${form.offsetLeft}px`)).observe(form);

box.addEventListener("blur", closeCompletions);

box.addEventListener("keydown", (event) => {
  const isCurrent = completed === beforeCaret();
  const first = /\S$/.test(completed) ? listbox.options[0] : undefined;
  const tab = event.key === "Tab" && !event.shiftKey;
  const option = tab ? (listbox.chosen ?? first) : event.key === "Enter" ? listbox.chosen : undefined;
  if (option && isCurrent && !event.isComposing) {
    event.preventDefault();
    accept(option);
  } else if (event.key === "ArrowDown" && (listbox.options.length === 0 || !isCurrent)) {
    event.preventDefault();
    void complete();
  }
});

row.addEventListener("mousedown", (event) => {
  event.preventDefault(); // the box keeps the focus
  const option = listbox.options.find((it) => event.composedPath().includes(it));
  if (option) {
    accept(option);
  }
});
