/** @typedef {{text: string, trouble?: undefined} | {trouble: string, lost: boolean}} Answer */

/** One question at a time: a new one cancels the last, so that a slow answer never replaces a newer one. */
export class Channel {
  #current = new AbortController();

  cancel() {
    this.#current.abort();
  }

  /**
   * @param {string | URL} address
   * @returns {Promise<Answer | null>} null if it was cancelled
   */
  async ask(address, accept = "text/html") {
    this.cancel();
    const { signal } = (this.#current = new AbortController());
    /** @type {Answer} */
    let answer;
    try {
      const response = await fetch(address, { signal, headers: { accept } });
      const text = await response.text();
      const cause = response.ok ? null : parse(text).querySelector(".empty p")?.textContent;
      answer = response.ok
        ? { text }
        : { trouble: cause ?? `The server could not answer (${response.status}).`, lost: false };
    } catch {
      answer = { trouble: "The server is not answering.", lost: true };
    }
    return signal.aborted ? null : answer;
  }
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
