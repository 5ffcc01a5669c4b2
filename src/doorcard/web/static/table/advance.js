/** Checking or folding in advance. */

import { h } from "../dom.js";
import { button } from "./controls/parts.js";

/** @import { Decision } from "./types" */

export class Advance {
  /** @type {string | null} */
  #plan = null;
  #buttons = new Map([
    ["fold", button("Check or fold", () => this.#toggle("fold"))],
    ["check", button("Check", () => this.#toggle("check"))],
  ]);
  element = h(
    "div",
    { class: "controls" },
    h("p", { class: "help" }, "When the betting reaches you:"),
    h("div", { class: "moves ahead" }, [...this.#buttons.values()]),
  );

  constructor() {
    this.cancel();
  }

  cancel() {
    this.#toggle(this.#plan);
  }

  /**
   * The answer that was planned for a decision, if it still applies. A plan is used once.
   * @param {Decision} decision
   */
  take(decision) {
    const plan = this.#plan;
    this.cancel();
    if (!plan || decision.kind !== "bet") return undefined;
    return ["check", plan].find((wish) => decision.options.some(({ key }) => key === wish));
  }

  /** @param {string | null} plan */
  #toggle(plan) {
    this.#plan = plan === this.#plan ? null : plan;
    for (const [key, each] of this.#buttons) each.setAttribute("aria-pressed", String(key === this.#plan));
  }
}
