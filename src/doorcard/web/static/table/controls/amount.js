/** Naming a number of chips, such as a sealed bid. */

import { chips, h } from "../../dom.js";
import { allInWarning, button, sizer } from "./parts.js";

/** @import { Amount, Controls, Desk } from "../types" */

/**
 * @param {Amount} decision
 * @param {Desk} desk
 * @returns {Controls}
 */
export function amountControls({ amounts, verb }, { view, answer }) {
  let amount = amounts.least;
  const go = button("", () => answer(amount, allInWarning(view, amount)), { look: "primary", keys: "Enter b" });
  const size = sizer(amounts, {
    unit: view.min_bet,
    sizes: [2, 5].map((bets) => [chips(bets * view.min_bet), bets * view.min_bet]),
    onChange(value) {
      amount = value;
      go.textContent = `${verb} ${chips(value)}`;
    },
  });
  return {
    element: h("div", { class: "controls" }, size.element, h("div", { class: "moves" }, go)),
    suggest: size.set,
  };
}
