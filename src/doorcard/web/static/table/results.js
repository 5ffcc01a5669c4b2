/** The showdown explained: each pot, each share of it, and the cards that played. */

import { cardElement, cardIndex, cardName } from "../cards.js";
import { capital, chips, h } from "../dom.js";

/** @import { Play, Share, Value, Verdict } from "./types" */

/**
 * @param {Verdict} verdict
 * @param {string[]} names
 * @param {boolean} split Whether the game has more than one prize.
 */
export function verdictElement({ label, amount, shares, remarks, carried }, names, split) {
  return h(
    "div",
    { class: "verdict" },
    h("p", { class: "for" }, `${capital(label)} · ${chips(amount)}`),
    shares.flatMap((share) => share.winners.map((seat, place) => winner(names[seat], share, place, split))),
    remarks.map((remark) => h("p", { class: "remark" }, remark)),
    carried > 0 && h("p", { class: "remark" }, `${chips(carried)} stays in the pot.`),
  );
}

/**
 * @param {string} name
 * @param {Share} share
 * @param {number} place
 * @param {boolean} split
 */
function winner(name, { prize, amounts, hands }, place, split) {
  const hand = hands.at(place);
  return h(
    "div",
    { class: "share" },
    h(
      "p",
      null,
      h("b", null, `${name} wins ${chips(amounts[place])}`),
      h("span", null, split && hand && h("small", null, `${capital(prize)}: `), hand?.name ?? "Everyone else is out"),
    ),
    hand &&
      h(
        "div",
        { class: "cards" },
        hand.plays.map((play) => played(play, hand)),
      ),
  );
}

/**
 * @param {Play} play
 * @param {Value} hand
 */
function played({ card, wild, rank, suit, joined }, { category }) {
  const suited = category.includes("flush");
  const role = suited ? cardName(rank + suit) : cardName(rank + suit).split(" ")[0];
  const faces = [card, ...joined].map((code) => cardElement(code, { wild, note: wild ? `playing as ${role}` : "" }));
  return h(
    "span",
    { class: "play" },
    faces,
    wild && h("b", { class: "price", "aria-hidden": true }, `as ${cardIndex(rank)}`),
  );
}
