// Links to the line in the reader's own editor. The editor is remembered for all projects, and a folder for each.

import { find } from "../common/dom.js";
import { desk, the } from "./page.js";
import { topLine } from "./source.js";

const EDITOR = "sextant-editor";

const [project, ...inProject] = (desk.dataset.file ?? "").split("/");
const rootKey = `sextant-root:${project}`;
const dialog = find("#editor", HTMLDialogElement);
const editors = find("select", HTMLSelectElement, dialog);
const template = find("[name=template]", HTMLInputElement, dialog);
const root = find("[name=root]", HTMLInputElement, dialog);
const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a.in-editor"));

/** @type {number | undefined} */
let selectedLine;
let openWhenChosen = false;

/** @param {string} key */
function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function address() {
  const [pattern, folder] = [remembered(EDITOR), remembered(rootKey)];
  if (!pattern || !folder) {
    return null;
  }
  const segments = [...folder.split(/[/\\]/).filter(Boolean), ...inProject];
  const path = `/${segments.map(encodeURIComponent).join("/")}`.replace(/^(\/[a-z])%3A/i, "$1:");
  return pattern.replaceAll("{line}", `${selectedLine ?? Math.max(1, topLine())}`).replaceAll("{path}", path);
}

/** @param {number | undefined} line none for the first in view */
export function linkEditor(line) {
  selectedLine = line;
  const href = address();
  links.forEach((link) => (link.href = href ?? "#editor"));
}

/** @param {boolean} thenOpen */
function choose(thenOpen) {
  openWhenChosen = thenOpen;
  editors.value = template.value = remembered(EDITOR) ?? editors.value;
  editors.value ||= "";
  root.value = remembered(rootKey) ?? "";
  dialog.showModal();
}

for (const link of links) {
  link.addEventListener("click", (event) => {
    linkEditor(selectedLine);
    if (!address()) {
      event.preventDefault();
      choose(true);
    }
  });
}

the("#ask-editor").addEventListener("click", () => choose(false));
editors.addEventListener("change", () => (template.value = editors.value));

dialog.addEventListener("submit", () => {
  localStorage.setItem(EDITOR, template.value);
  localStorage.setItem(rootKey, root.value);
  linkEditor(selectedLine);
  if (openWhenChosen) {
    links[0].click();
  }
});
