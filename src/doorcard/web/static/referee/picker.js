/** The sheet in which cards are tapped, or typed, into the rows of a hand. */

import { cardElement, cardIndex, cardName } from "../cards.js";
import { classes, fill, h } from "../dom.js";
import { button, reason } from "../pages/kit.js";

/** @import { Row } from "./types" */

/** @type {Record<string, string>} The selector after each asks for text, and not an emoji. */
const PIPS = { s: "♠\ufe0e", h: "♥\ufe0e", c: "♣\ufe0e", d: "♦\ufe0e" };
const DECK = Object.keys(PIPS).flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
const MOST_IN_A_ROW = 52;

/** @param {string[]} cards */
export function cardRow(cards) {
  return h(
    "span",
    { class: "cards" },
    cards.map((code) => cardElement(code === "??" ? null : code)),
  );
}

/**
 * @typedef {object} Target
 * @property {string} title
 * @property {() => Row[]} rows
 * @property {number} row The one that taps go to.
 * @property {boolean} unknowns Whether it may hold unknown cards.
 * @property {(text: string, row: Row) => Promise<void>} type Take cards as they were typed.
 * @property {() => Target} [next]
 */

export class Picker {
  #title = h("h2", { id: "picker-title" });
  #rows = h("div", { class: "picker-rows" });
  #keys = new Map(DECK.map((code) => [code, this.#key(code)]));
  #unknown = button("Unknown card", () => this.#change(() => this.#row().cards.push("??")));
  #undo = button("Undo", () => this.#change(() => this.#row().cards.pop()));
  #next = button("Next hand", () => this.#target.next && this.open(this.#target.next()));
  #text = h("input", { placeholder: "Or type: As 10h / 3c", "aria-label": "Type the cards", maxlength: 200 });
  #problem = h("p", { class: "error", role: "alert" });
  #dialog = h("dialog", { class: "sheet picker", "aria-labelledby": "picker-title" });
  #target = /** @type {Target} */ ({});
  #used;
  #onChange;

  /**
   * @param {() => Set<string>} used The cards that lie anywhere.
   * @param {() => void} onChange
   */
  constructor(used, onChange) {
    this.#used = used;
    this.#onChange = onChange;
    const done = button("Done", () => this.#dialog.close(), "primary");
    this.#text.autocapitalize = "off";
    this.#text.spellcheck = false;
    fill(
      this.#dialog,
      h("header", null, this.#title, h("div", { class: "buttons" }, this.#next, done)),
      this.#rows,
      h("div", { class: "deck" }, [...this.#keys.values()]),
      h("div", { class: "buttons" }, this.#unknown, this.#undo),
      h("form", { onsubmit: (event) => this.#submit(event) }, this.#text, h("button", { class: "button" }, "Enter")),
      this.#problem,
    );
    document.body.append(this.#dialog);
  }

  /** @param {Target} target */
  open(target) {
    this.#target = target;
    this.#title.textContent = target.title;
    this.#text.value = this.#problem.textContent = "";
    this.#unknown.hidden = !target.unknowns;
    this.#next.hidden = !target.next;
    const choose = (/** @type {number} */ row) => () => {
      target.row = row;
      this.#draw();
    };
    fill(
      this.#rows,
      target.rows().map((_, at) => button("", choose(at), "card-row")),
    );
    this.#draw();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  #row() {
    return this.#target.rows()[this.#target.row];
  }

  /** @param {string} code */
  #key(code) {
    const look = classes(`suit-${code[1]}`, code[0] === "A" && "ace");
    const onclick = () => this.#change(() => this.#toggle(code));
    const face = cardIndex(code) + PIPS[code[1]];
    return h("button", { type: "button", class: look, "aria-label": cardName(code), "data-face": face, onclick });
  }

  /** @param {string} code */
  #toggle(code) {
    const holder = this.#target.rows().find((row) => row.cards.includes(code));
    if (holder) holder.cards.splice(holder.cards.indexOf(code), 1);
    else this.#row().cards.push(code);
  }

  /** @param {() => unknown} change */
  #change(change) {
    change();
    this.#draw();
    this.#onChange();
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    event.preventDefault();
    if (!this.#text.value.trim()) return;
    try {
      await this.#target.type(this.#text.value, this.#row());
      this.#change(() => this.open(this.#target));
    } catch (error) {
      this.#problem.textContent = reason(error);
    }
  }

  #draw() {
    const rows = this.#target.rows();
    for (const [at, row] of rows.entries()) {
      const element = this.#rows.children[at];
      element.setAttribute("aria-pressed", String(at === this.#target.row));
      fill(element, h("span", null, row.label), cardRow(row.cards));
    }
    const [used, own] = [this.#used(), new Set(rows.flatMap((row) => row.cards))];
    for (const [code, key] of this.#keys) {
      key.disabled = used.has(code) && !own.has(code);
      key.setAttribute("aria-pressed", String(own.has(code)));
    }
    this.#unknown.disabled = this.#row().cards.length >= MOST_IN_A_ROW;
  }
}
