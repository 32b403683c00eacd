// The search box holds one line, so a paste of several goes to the server at once, which tells a trace from code.

import { fieldsOf, find } from "./dom.js";

/** A longer text may not fit the address that a proxy allows, and is too long to be a query. */
const LONGEST_SEARCHED = 1200;

const form = find("#search", HTMLFormElement);

find("[name=q]", HTMLInputElement, form).addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!text.includes("\n")) {
    return;
  }
  event.preventDefault();
  if (text.length <= LONGEST_SEARCHED) {
    const fields = fieldsOf(form);
    fields.set("q", text);
    location.assign(`${form.action}?${fields}`);
  } else {
    const post = Object.assign(document.createElement("form"), { method: "post", action: form.dataset.trace });
    post.append(Object.assign(document.createElement("input"), { type: "hidden", name: "text", value: text }));
    document.body.appendChild(post).submit();
  }
});
