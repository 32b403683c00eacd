// Shows the lines around a result without loading the page again. The address follows, so Back finds them open.

import { fieldsOf } from "./dom.js";
import { ask } from "./requests.js";

/** Each expansion builds on the address that the one before it left. */
let queue = Promise.resolve();

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function expand(form, button) {
  const selector = `[data-card="${CSS.escape(button.closest("section")?.dataset.card ?? "")}"]`;
  const fields = fieldsOf(form);
  fields.append(button.name, button.value);
  const address = `${form.action}?${fields}`;
  const answer = await ask(address);
  if (!form.isConnected) {
    return;
  }
  const fresh = answer?.page.querySelector(selector);
  const old = form.closest("main")?.querySelector(selector);
  if (!fresh || !old) {
    location.assign(address); // which says what went wrong
    return;
  }
  const line = `[data-line="${parseInt(button.value)}"]`;
  const top = old.querySelector(line)?.getBoundingClientRect().top ?? 0;
  old.replaceWith(fresh);
  scrollBy(0, (fresh.querySelector(line)?.getBoundingClientRect().top ?? top) - top);
  const number = fresh.querySelector(`${line} .number`);
  if (number instanceof HTMLElement) {
    number.focus({ preventScroll: true });
  }
  form.append(
    Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value }),
  );
  history.replaceState(history.state, "", address);
}

// The form is the button's nearest: under live results, a hidden page may have one with the same id.
document.addEventListener("click", (event) => {
  const button = event.target;
  if (button instanceof HTMLButtonElement && button.name === "around") {
    const form = button.closest("main")?.querySelector("#around");
    if (form instanceof HTMLFormElement) {
      event.preventDefault();
      queue = queue.then(() => expand(form, button));
    }
  }
});
