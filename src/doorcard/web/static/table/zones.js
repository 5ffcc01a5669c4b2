/** Rows of cards, with whatever a decision offers on them. */

import { chips, classes, h } from "../dom.js";
import { lyingCard } from "./pieces.js";

/** @import { Card, Offer, Zone } from "./types" */

/** Keeps each card's element for as long as it looks the same, so that a card in flight is not drawn twice. */
export class CardRack {
  /** @type {Map<number, Offer>} */
  offers = new Map();
  /** @type {Map<number, { look: string, element: HTMLElement }>} */
  #kept = new Map();

  clear() {
    this.#kept.clear();
  }

  /**
   * What the drawing of some zones depends on.
   * @param {Zone[]} zones
   */
  inputs(zones) {
    return zones.map((zone) => [zone, zone.cards.map(({ handle }) => this.offers.get(handle))]);
  }

  /**
   * @param {Card[]} cards
   * @param {string} caption
   * @param {(card: Card) => boolean} [idle] Whether a card plays no part in a winning hand.
   */
  row(cards, caption, idle) {
    const lying = cards.filter(({ handle }) => !this.offers.get(handle)?.lifted);
    const slots = lying.map((card, index) => this.#slot(card, lying[index + 1], idle?.(card)));
    return (
      slots.length > 0 &&
      h("div", { class: "zone" }, h("div", { class: "cards" }, slots), caption && h("small", null, caption))
    );
  }

  /**
   * @param {Card} card
   * @param {Card | undefined} next
   * @param {boolean | undefined} idle
   */
  #slot(card, next, idle) {
    const offer = this.offers.get(card.handle);
    const tucked = !offer && !card.card && next && !next.card;
    const attributes = { class: classes("slot", tucked && "tucked", idle && "idle"), "data-handle": card.handle };
    if (!offer) return h("span", attributes, this.#element(card));
    return h(
      "button",
      {
        ...attributes,
        type: "button",
        "aria-pressed": offer.picked,
        onclick: () => this.offers.get(card.handle)?.onTap?.(),
      },
      this.#element(card),
      offer.price ? h("b", { class: "price" }, h("span", { class: "sr-only" }, "costs "), chips(offer.price)) : null,
    );
  }

  /** @param {Card} card */
  #element(card) {
    const look = `${card.card} ${card.up} ${card.wild}`;
    let kept = this.#kept.get(card.handle);
    if (kept?.look !== look) {
      kept = { look, element: lyingCard(card) };
      this.#kept.set(card.handle, kept);
    }
    return kept.element;
  }
}
