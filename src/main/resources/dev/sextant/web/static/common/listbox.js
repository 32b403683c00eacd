/** The options of a text field, chosen with the arrows while the focus stays in the field. */
export class Listbox {
  #field;
  #id;
  /** @type {HTMLElement[]} */
  options = [];
  /** @type {HTMLElement | undefined} */
  chosen;

  /**
   * @param {HTMLInputElement} field
   * @param {string} id for the list
   */
  constructor(field, id) {
    this.#field = field;
    this.#id = id;
    field.addEventListener("keydown", (event) => {
      const step = event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
      if (step && this.options.length > 0 && !event.isComposing) {
        event.preventDefault();
        const index = this.chosen ? this.options.indexOf(this.chosen) + step : Math.min(step, 0);
        this.choose(this.options.at(index % this.options.length));
      }
    });
    field.role = "combobox";
    field.ariaAutoComplete = "list";
    this.show(null);
  }

  /** @param {Element | null} list whose children are the options */
  show(list) {
    this.options = [...(list?.children ?? [])].filter((child) => child instanceof HTMLElement);
    this.options.forEach((option, index) => {
      Object.assign(option, { id: `${this.#id}-${index}`, role: "option", tabIndex: -1 });
    });
    this.#field.ariaExpanded = String(this.options.length > 0);
    this.#field.removeAttribute("aria-controls");
    if (list && this.options.length > 0) {
      Object.assign(list, { id: this.#id, role: "listbox", ariaLabel: "Suggestions" });
      this.#field.setAttribute("aria-controls", this.#id);
    }
    this.choose(undefined);
  }

  /** @param {HTMLElement | undefined} option */
  choose(option) {
    this.chosen?.removeAttribute("aria-selected");
    this.#field.removeAttribute("aria-activedescendant");
    this.chosen = option;
    if (option) {
      option.ariaSelected = "true";
      option.scrollIntoView({ block: "nearest", inline: "nearest" });
      this.#field.setAttribute("aria-activedescendant", option.id);
    }
  }
}
