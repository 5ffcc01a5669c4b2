/** Cards and chips in flight. The table is already as it should be; these only show how it got there. */

import { h } from "../dom.js";

/** @import { GameEvent } from "./types" */

const FLIGHT = { duration: 340, easing: "cubic-bezier(.2, .7, .3, 1)" };

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Note where things are before an event is drawn.
 * @param {HTMLElement} root
 * @param {GameEvent} event
 * @returns {() => void} Call it once the event is drawn.
 */
export function prepareMotion(root, event) {
  /** @param {string} selector */
  const find = (selector) => root.querySelector(selector);
  const deck = () => find(".deck")?.getBoundingClientRect();
  /** @param {string} id */
  const purse = (id) => (find(`[data-purse="${id}"]`) ?? find(".pots"))?.getBoundingClientRect();

  if (event.kind === "chips") {
    const from = purse(event.from);
    return () => {
      const to = purse(event.to);
      for (const delay of [0, 50, 100]) fly(root, h("i", { class: "chip" }), from, to, { delay });
    };
  }
  if (event.kind === "fold" || event.kind === "out") {
    const cards = event.mucked.flatMap((seat) => [...root.querySelectorAll(`[data-seat="${seat}"] .card`)]);
    const places = cards.map((card) => card.getBoundingClientRect());
    return () => {
      for (const [index, card] of cards.entries()) flyCard(root, card, places[index], deck(), true);
    };
  }
  if (event.kind !== "card") return () => {};

  const selector = `[data-handle="${event.handle}"] .card`;
  const before = find(selector);
  const from = before?.getBoundingClientRect();
  return () => {
    const card = find(selector);
    if (!card) return before && flyCard(root, before, from, deck(), true);
    if (event.from === event.to.id || (event.cause === "placed" && !before)) return card !== before && flip(card);
    flyCard(root, card, from ?? deck(), card.getBoundingClientRect(), false);
    card.animate({ opacity: [0, 0] }, FLIGHT.duration);
  };
}

/** @param {Element} card */
function flip(card) {
  card.animate({ transform: ["scale(0, 1.15)", "scale(1.15)", "none"] }, { duration: 380, easing: "ease-out" });
}

/**
 * @param {HTMLElement} root
 * @param {Element} card
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {boolean} leaving
 */
function flyCard(root, card, from, to, leaving) {
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  ghost.style.setProperty("--card", `${(leaving ? from : to)?.width}px`);
  fly(root, ghost, from, to, { fade: leaving });
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} ghost
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {{ delay?: number, fade?: boolean }} manner
 */
function fly(root, ghost, from, to, { delay = 0, fade = false }) {
  if (!from?.width || !to?.width) return;
  const origin = root.getBoundingClientRect();
  /** @param {DOMRect} box */
  const at = ({ x, y, width, height }) =>
    `translate(${x + width / 2 - origin.x}px, ${y + height / 2 - origin.y}px) translate(-50%, -50%)`;
  root.querySelector(".air")?.append(ghost);
  const frames = { transform: [at(from), at(to)], opacity: [1, fade ? 0 : 1] };
  ghost.animate(frames, { ...FLIGHT, delay, fill: "both" }).onfinish = () => ghost.remove();
}
