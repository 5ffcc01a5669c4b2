/** One of several labelled options. An option that is about one card is also offered on that card, with its price. */

import { h } from "../../dom.js";
import { allInWarning, optionButton, pointAt } from "./parts.js";

/** @import { Choose, Controls, Desk, Option } from "../types" */

/**
 * The card on the table that an option is about.
 * @param {Option} option
 */
function subject({ gains, gives }) {
  const named = [...gains, ...gives].filter((handle) => handle !== null);
  return named.length === 1 ? named[0] : null;
}

/**
 * @param {Choose} decision
 * @param {Desk} desk
 * @returns {Controls}
 */
export function chooseControls({ options }, desk) {
  const folds = options.filter((option) => option.effect === "fold");
  const others = options.filter((option) => option.effect !== "fold");
  const warning = others.some((option) => !option.price) && {
    question: "Staying in is free. Fold anyway?",
    yes: "Fold",
  };
  const element = h(
    "div",
    { class: "choices" },
    folds.map((option) => optionButton(option, desk, { keys: "f", warning })),
    others.map((option, index) => optionButton(option, desk, { keys: index < 9 ? String(index + 1) : undefined })),
  );
  element.dataset.count = String(options.length);

  const offers = new Map();
  for (const option of options) {
    const handle = subject(option);
    if (handle === null || options.some((other) => other !== option && subject(other) === handle)) continue;
    const check = allInWarning(desk.view, option.price) || { question: `${option.label}?`, yes: "Yes" };
    offers.set(handle, { price: option.price, onTap: () => desk.answer(option.key, check) });
  }
  desk.offer(offers);
  return { element, suggest: (answer) => pointAt(element, answer) };
}
