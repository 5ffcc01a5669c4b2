/** Fold, check or call, and bet or raise. Each always has the same place. */

import { chips, h } from "../../dom.js";
import { allInWarning, button, optionButton, pointAt, sizer } from "./parts.js";

/** @import { Amounts, Bet, Controls, Desk } from "../types" */

const VERBS = { bet: "Bet", raise: "Raise to", complete: "Complete to" };
const FREE_FOLD = { question: "Checking is free. Fold anyway?", yes: "Fold" };

/**
 * @param {Bet} decision
 * @param {Desk} desk
 * @returns {Controls}
 */
export function betControls(decision, desk) {
  const { options, amounts, to_call } = decision;
  const fold = options.find(({ key }) => key === "fold");
  const stay = options.find(({ key }) => key === "check" || key === "call");
  const side = options.filter((option) => option !== fold && option !== stay);
  const raise = amounts && raiser(decision, amounts, desk);
  const element = h(
    "div",
    { class: "controls" },
    side.length > 0 &&
      h(
        "div",
        { class: "choices" },
        side.map((option, index) => optionButton(option, desk, { keys: String(index + 1) })),
      ),
    raise?.size.element,
    h(
      "div",
      { class: "moves" },
      fold ? optionButton(fold, desk, { keys: "f", warning: !to_call && FREE_FOLD }) : h("span"),
      stay ? optionButton(stay, desk, { keys: "c" }) : h("span"),
      raise?.go ?? h("span"),
    ),
  );
  return {
    element,
    suggest(answer) {
      if (typeof answer === "number") raise?.size.set(answer);
      pointAt(element, typeof answer === "number" ? "amount" : answer);
    },
  };
}

/**
 * @param {Bet} decision
 * @param {Amounts} amounts
 * @param {Desk} desk
 */
function raiser({ placed, to_call, all_in, verb }, amounts, { view, answer }) {
  let amount = amounts.least;
  const go = button("", () => answer(amount, allInWarning(view, amount - placed)), {
    look: "primary",
    keys: "b r",
    answer: "amount",
  });
  const pot = [...view.pots.map((each) => each.amount), ...view.seats.map((seat) => seat.bet)].reduce((a, b) => a + b);
  /** @param {number} share */
  const ofPot = (share) => placed + to_call + Math.round(share * (pot + to_call));
  const size = sizer(amounts, {
    unit: view.min_bet,
    sizes: [
      ["½ pot", ofPot(0.5)],
      ["Pot", ofPot(1)],
    ],
    onChange(value) {
      amount = value;
      go.textContent = `${value === all_in ? "All in" : VERBS[verb]} ${chips(value)}`;
    },
  });
  return { go, size };
}
