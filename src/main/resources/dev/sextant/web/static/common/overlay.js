// Shows results in the place of the page on which their query is typed. That page is only hidden, and the results take
// one entry of the history, so Back finds it as it was left.

import { find } from "./dom.js";

const searchPath = new URL(find("#search", HTMLFormElement).action).pathname;

/** @typedef {{main: HTMLElement, title: string, width: string, query: string}} View */

const box = find("#search [name=q]", HTMLInputElement);
const own = viewOf(document);
const ownPlace = place();
/** @type {View | undefined} */
let live;

/**
 * @param {Document} page
 * @returns {View}
 */
function viewOf(page) {
  const query = find("#search [name=q]", HTMLInputElement, page).defaultValue;
  return { main: find("main", HTMLElement, page), title: page.title, width: page.body.className, query };
}

/** Equal for the addresses that one page can show. */
function place() {
  return location.pathname === searchPath ? `?${new URLSearchParams(location.search).get("q")}` : location.pathname;
}

/** An entry outlasts a reload, after which its results are that page's own. */
export function isOverlaid() {
  return history.state?.overlay === performance.timeOrigin;
}

export function visibleMain() {
  return own.main.hidden && live ? live.main : own.main;
}

/** @param {View} view */
function display(view) {
  own.main.hidden = view !== own;
  if (view === own) {
    live?.main.remove();
  } else {
    own.main.before(view.main);
  }
  document.title = view.title;
  document.body.className = view.width;
}

/**
 * @param {Document} page
 * @param {string} address
 */
export function overlay(page, address) {
  const state = { overlay: performance.timeOrigin };
  if (isOverlaid()) {
    history.replaceState(state, "", address);
  } else {
    own.width = document.body.className;
    history.replaceState({ ...history.state, scroll: scrollY }, "");
    history.pushState(state, "", address);
  }
  live?.main.remove();
  live = viewOf(page);
  live.main.classList.add("live");
  display(live);
  scrollTo(0, 0);
}

addEventListener("popstate", (event) => {
  const view = isOverlaid() ? live : place() === ownPlace ? own : undefined;
  if (view !== own) {
    event.stopImmediatePropagation(); // the page's own scripts would take the address for theirs
  }
  if (!view) {
    history.replaceState({ ...history.state, returnTo: history.state?.scroll }, "");
    location.reload();
  } else if (view.main !== visibleMain()) {
    display(view);
    box.value = view.query;
    box.dispatchEvent(new Event("restored"));
    const scroll = history.state?.scroll;
    if (view === own && scroll !== undefined) {
      // The browser restores its scroll after this event, and goes to the address's fragment if it has one.
      requestAnimationFrame(() => scrollTo(0, scroll));
    }
  }
});

if (history.state?.returnTo !== undefined) {
  const { returnTo, ...state } = history.state;
  history.replaceState(state, "");
  addEventListener("pageshow", () => setTimeout(() => scrollTo(0, returnTo)), { once: true });
}
