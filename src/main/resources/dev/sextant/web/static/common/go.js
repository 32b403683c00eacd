// Go to anything: the list follows each keystroke, in the dialog and on the page of that name.

import { dialogFrom, fieldsOf, find } from "./dom.js";
import { Listbox } from "./listbox.js";
import { Latest, complaintIn } from "./requests.js";

/**
 * @param {Element} root holds the form, and the list after it
 * @param {(address: string) => void} onListed
 */
function enliven(root, onListed = () => {}) {
  const form = find("form", HTMLFormElement, root);
  const field = find("[name=q]", HTMLInputElement, form);
  const listbox = new Listbox(field, `places-${root.localName}`);
  const requests = new Latest();
  let listing = Promise.resolve();

  function offer() {
    listbox.show(root.querySelector(".places"));
    listbox.choose(listbox.options[0]);
  }

  async function list() {
    const fields = fieldsOf(form);
    const answer = await requests.ask(`${form.dataset.places}?${fields}`);
    if (answer) {
      const complaint = Object.assign(document.createElement("p"), { textContent: complaintIn(answer) });
      form.nextElementSibling?.replaceWith(answer.ok ? find("body > div", HTMLElement, answer.page) : complaint);
      offer();
      onListed(`${form.action}?${fields}`);
    }
  }

  field.addEventListener("input", () => (listing = list()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await listing; // Enter may come before the answer to the last letter
    listbox.chosen?.click();
  });
  offer();
  return field;
}

/** @type {HTMLDialogElement | undefined} */
let dialog;

function makeDialog() {
  const made = dialogFrom("#go-dialog");
  enliven(made).dispatchEvent(new Event("input"));
  // A link within this page loads nothing, and Back may bring this page as it was left.
  made.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a") && !event.ctrlKey && !event.metaKey) {
      made.close();
    }
  });
  return made;
}

find("#go", HTMLElement).addEventListener("click", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    dialog ??= makeDialog();
    dialog.showModal();
    find("[name=q]", HTMLInputElement, dialog).select();
  }
});

const page = document.querySelector("main .go");
if (page) {
  enliven(page, (address) => history.replaceState(history.state, "", address));
}
