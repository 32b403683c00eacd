// The page's state is its address; FileView.java reads the same.

/** @typedef {{first: number, last: number}} Lines */

const VIEW = ["lines", "pin", "panel", "plain", "a"];

export function here() {
  return new URL(location.href);
}

/**
 * With no more escapes than a query needs, since people read these addresses.
 *
 * @param {URL} url
 */
export function written(url) {
  url.search = url.search.replace(/%(2F|3A|3F|3D|7E)/g, decodeURIComponent);
  return url.href;
}

/** @param {URL} url */
export function replace(url) {
  history.replaceState(history.state, "", written(url));
}

/** @param {URL} url */
export function push(url) {
  if (written(url) !== location.href) {
    history.pushState(null, "", url);
  }
}

/**
 * Reads `12`, `12-20`, and GitHub's `L12-L20`.
 *
 * @param {string} text
 * @returns {Lines | null}
 */
export function parseLines(text) {
  const [, one, other = one] = /^#?L?([1-9]\d{0,8})(?:-L?([1-9]\d{0,8}))?$/.exec(text) ?? [];
  return one ? { first: Math.min(+one, +other), last: Math.max(+one, +other) } : null;
}

/** @param {URL} url */
export function linesIn(url) {
  return parseLines(url.searchParams.get("lines") ?? url.hash);
}

/**
 * A range is in the query, where the server can mark it; the fragment scrolls to it with no script.
 *
 * @param {URL} url
 * @param {Lines | null} lines
 */
export function withLines(url, lines) {
  url.hash = lines ? `${lines.first}` : "";
  url.searchParams.delete("lines");
  if (lines && lines.last > lines.first) {
    url.searchParams.set("lines", `${lines.first}-${lines.last}`);
  }
  return url;
}

/**
 * Whether the address shows the text that this page does.
 *
 * @param {URL} url
 */
export function isThisFile(url) {
  const [mine, other] = [here(), new URL(url)].map((it) => {
    VIEW.forEach((name) => it.searchParams.delete(name));
    return `${it.origin}${decodeURIComponent(it.pathname)}?${it.searchParams}`;
  });
  return mine === other;
}
