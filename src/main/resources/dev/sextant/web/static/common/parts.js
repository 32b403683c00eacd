// Fetches the parts of a page that are slow or that change.

const RETRY_MILLISECONDS = 5000;

/**
 * Replaces an element with the HTML at its `data-load` address, after `data-after` milliseconds. The new element may
 * ask for the same, which is how progress stays live. A lost connection is said, and tried again.
 *
 * @param {HTMLElement} element
 * @param {number} delay
 */
async function load(element, delay = Number(element.dataset.after ?? 0)) {
  const address = element.dataset.load;
  if (address === undefined) {
    return;
  }
  await new Promise((resolve) => setTimeout(resolve, delay));
  const template = document.createElement("template");
  try {
    const response = await fetch(address);
    if (!response.ok) {
      say(element, `The server could not answer (${response.status}). Reload the page to try again.`);
      return;
    }
    template.innerHTML = await response.text();
  } catch {
    say(element, "The server is not answering. Trying again…");
    void load(element, RETRY_MILLISECONDS);
    return;
  }
  const fresh = template.content.firstElementChild;
  if (fresh instanceof HTMLElement) {
    element.replaceWith(fresh);
    void load(fresh);
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} message
 */
function say(element, message) {
  element.querySelector("[role=status]")?.replaceChildren(message);
}

/**
 * Loads the parts within markup that has just been put into the page, once it is painted.
 *
 * @param {ParentNode} root
 */
export function loadParts(root) {
  // A frame's callback runs just before the paint, and the timer in `load` just after it.
  requestAnimationFrame(() => {
    for (const element of root.querySelectorAll("[data-load]")) {
      if (element instanceof HTMLElement) {
        void load(element);
      }
    }
  });
}

loadParts(document);

// A branch of a tree fetches its own branches when it is first opened. This event does not bubble.
document.addEventListener(
  "toggle",
  (event) => {
    const element = event.target instanceof Element && event.target.querySelector(":scope > [data-load-opened]");
    if (element instanceof HTMLElement) {
      element.dataset.load = element.dataset.loadOpened;
      delete element.dataset.loadOpened;
      void load(element);
    }
  },
  { capture: true },
);
