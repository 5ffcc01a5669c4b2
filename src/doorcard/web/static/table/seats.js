/** One player's place: name, chips, what they last did, and their cards. */

import { capital, chips, classes, fill, h, icon } from "../dom.js";
import { chipCount } from "./pieces.js";
import { zonesOf } from "./state.js";

/** @import { Card, SeatInfo, State, Zone } from "./types" */
/** @import { CardRack } from "./zones.js" */

const ROBOT = "M5 9h14v10H5zM12 9V4M9.5 13.5v1M14.5 13.5v1";

/** @type {[string, (card: Card) => boolean][]} */
const SIGHTS = [
  ["Unseen", (card) => !card.card],
  ["Hidden", (card) => Boolean(card.card) && !card.public],
  ["Everyone sees", (card) => card.public],
];

/**
 * All that a seat is drawn from.
 * @param {State} state
 * @param {number} index
 * @param {SeatInfo} [info]
 */
export function seatFacts(state, index, info) {
  const shares = state.verdicts.flatMap((verdict) => verdict.shares);
  const winning = shares.flatMap((share) => share.hands[share.winners.indexOf(index)]?.plays ?? []);
  return {
    ...state.seats[index],
    ...info,
    index,
    mine: index === state.viewer,
    deals: index === state.dealer,
    split: state.terms.prizes.length > 1,
    sealed: state.sealed,
    settled: state.over || state.verdicts.length > 0,
    markers: state.markers.filter((marker) => marker.seat === index).map((marker) => marker.label),
    zones: zonesOf(state, index),
    winning: winning.flatMap((play) => [play.card, ...play.joined]),
  };
}

/** @typedef {ReturnType<typeof seatFacts>} Facts */

/**
 * @param {HTMLElement} element
 * @param {Facts} seat
 * @param {CardRack} rack
 */
export function drawSeat(element, seat, rack) {
  const { index, mine, winning } = seat;
  const idle = (/** @type {Card} */ card) => winning.length > 0 && !winning.includes(card.card ?? "");
  const rows = seat.zones.flatMap((zone) => groups(zone, seat)).map(([label, cards]) => rack.row(cards, label, idle));
  element.className = classes(
    "seat",
    mine && "mine",
    !seat.live && "gone",
    seat.pending && "acting",
    seat.won > 0 && "won",
  );
  const cards = seat.zones.flatMap((zone) => zone.cards);
  element.style.setProperty("--count", String(cards.reduce((sum, { card }) => sum + (card ? 1 : 0.6), 0) || 1));
  element.setAttribute("aria-label", mine ? `${seat.name} (you)` : seat.name);
  fill(
    element,
    h(
      "div",
      { class: "plate" },
      h(
        "div",
        { class: "who" },
        h("b", { class: "player" }, seat.name),
        seat.bot && h("span", { class: "robot", role: "img", "aria-label": "bot" }, icon(ROBOT)),
        seat.deals && h("span", { class: "puck", role: "img", "aria-label": "dealer" }, "D"),
        h("span", { class: "behind", "data-purse": `stack:${index}` }, stackText(seat)),
      ),
      h("div", { class: "doing", "data-purse": `bet:${index}` }, badges(seat), made(seat)),
    ),
    h("div", { class: "holding" }, rows),
    seat.pending && h("i", { class: "fuse" }),
  );
}

/** @param {Facts} seat */
function stackText({ stack, live, settled }) {
  return stack || !live || settled ? [chips(stack), h("span", { class: "sr-only" }, " chips")] : "All in";
}

/**
 * A zone's cards under their captions. The viewer's own hand is parted by who can see it.
 * @param {Zone} zone
 * @param {Facts} seat
 * @returns {[string, Card[]][]}
 */
function groups({ id, label, cards }, { mine, settled }) {
  const hidden = mine ? cards.filter((card) => !card.public).length : 0;
  if (!id.startsWith("hand:")) return [[hidden ? `${label} · ${hidden} hidden` : label, cards]];
  if (!mine || (settled && !hidden)) return [["", cards]];
  return SIGHTS.map(([caption, fits]) => [caption, cards.filter(fits)]);
}

/** @param {Facts} seat */
function badges(seat) {
  const { live, pending, sealed, bet, won } = seat;
  const deed = pending ? "" : seat.deed;
  const badge = (/** @type {string} */ kind, /** @type {string} */ text) => h("span", { class: `badge ${kind}` }, text);
  return [
    won > 0 && badge("gain", `+${chips(won)}`),
    pending && badge("turn", sealed ? "Choosing" : seat.mine ? "Your turn" : "To act"),
    sealed && live && !pending && badge("ready", "Ready"),
    bet ? h("span", { class: "badge wager" }, deed, chipCount(bet)) : deed && !(sealed && live) && badge("deed", deed),
    ...seat.markers.map((label) => badge("mark", label)),
    seat.away && badge("deed", "Away"),
  ];
}

/**
 * What the hand makes: all of it if that is known, and otherwise what is showing.
 * @param {Facts} seat
 */
function made({ hands, showing, split, mine, markers }) {
  if (!hands.length) return showing && !mine && h("span", { class: "showing" }, showing);
  return hands.map(({ prize, name, qualifies }) => {
    if (split && !qualifies) return h("span", { class: "made short" }, name.startsWith("No ") ? name : `No ${prize}`);
    const plain = !split || name.split(/,? /).includes(prize) || markers.includes(capital(prize));
    return h("span", { class: "made" }, !plain && h("small", null, `${capital(prize)}: `), name);
  });
}
