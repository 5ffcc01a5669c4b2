/** Picking cards where they lie, in one's own hand, on the table or in somebody else's, and then confirming. */

import { chips, fill, h } from "../../dom.js";
import { lyingCard } from "../pieces.js";
import { findCard } from "../state.js";
import { allInWarning, button } from "./parts.js";

/** @import { Controls, Desk, Pick } from "../types" */

/**
 * @param {Pick} decision
 * @param {Desk} desk
 * @returns {Controls}
 */
export function pickControls({ cards, least, most, verb, effect }, { view, answer, offer }) {
  /** @type {number[]} */
  let picked = [];
  const cost = () => cards.reduce((sum, { handle, price }) => sum + (picked.includes(handle) ? price : 0), 0);
  const go = button("", () => answer(picked, allInWarning(view, cost())), { look: "primary", keys: "Enter" });
  const wanted = least === most ? String(most) : least ? `${least} to ${most}` : `up to ${most}`;
  const help = `Tap ${most === 1 ? "one" : wanted} of the ringed cards.`;
  const shortcuts = cards
    .slice(0, 9)
    .map(({ handle }, index) =>
      h("button", { hidden: true, "aria-keyshortcuts": index + 1, onclick: () => tap(handle) }),
    );

  /** @param {number} handle */
  function tap(handle) {
    pick(picked.includes(handle) ? picked.filter((each) => each !== handle) : [...picked, handle].slice(-most));
  }

  /** @param {number[]} handles */
  function pick(handles) {
    picked = handles;
    const faces = picked.flatMap((handle) => findCard(view, handle) ?? []).map(lyingCard);
    const none = effect === "give" ? "Keep them all" : "Pass";
    const label = picked.length || least ? `${verb}${cost() ? ` for ${chips(cost())}` : ""}` : none;
    fill(go, label, faces.length > 0 && h("span", { class: "goods" }, faces));
    go.disabled = picked.length < least;
    offer(
      new Map(
        cards.map(({ handle, price }) => [
          handle,
          { price, picked: picked.includes(handle), onTap: () => tap(handle) },
        ]),
      ),
    );
  }

  pick(cards.length === least ? cards.map(({ handle }) => handle) : []);
  const element = h("div", { class: "controls" }, h("p", { class: "help" }, help), h("div", { class: "moves" }, go));
  element.append(...shortcuts);
  return { element, suggest: pick };
}
