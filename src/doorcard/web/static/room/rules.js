/** The rules of a game at the table: in full on request, and in brief when it is called. */

import { h } from "../dom.js";
import { button } from "../pages/kit.js";
import { rulesOf } from "../pages/rules.js";
import { night } from "./night.js";
import { sheet, toast } from "./sheets.js";

/** @import { Game, Setup } from "../pages/types" */

/** @type {HTMLElement | undefined} */
let introduction;

/**
 * A game's rules and options, or null once the player has been told why not.
 * @param {Game} game
 * @returns {Promise<Setup | null>}
 */
export function setUp(game) {
  return night.ask("/api/games/setup", game);
}

/** @param {Game} game */
export async function showRules(game) {
  const setup = await setUp(game);
  if (setup) sheet(game.name, h("div", { class: "rules" }, h("p", null, setup.listing.pitch), rulesOf(setup, "h3")));
}

/**
 * Introduce a game over the top of the table, well clear of the controls.
 * @param {Game} game
 */
export async function announce(game) {
  const setup = await setUp(game);
  if (!setup) return;
  const changed = setup.options.filter(({ name }) => name in game.options);
  const changes = changed.map(({ name, control, help }) => {
    const value = game.options[name];
    return control === "flag" && value === "true" ? help : `${name.replaceAll("-", " ")}: ${value}.`;
  });
  const content = [
    h(
      "div",
      { class: "spread" },
      h("h2", null, game.name),
      !night.tv && button("Rules", () => showRules(game), "small"),
    ),
    h("p", null, setup.listing.pitch),
    changes.length > 0 && h("p", null, h("b", null, "House rules · "), changes.join(" ")),
  ];
  introduction?.remove();
  const { over, decision } = night.hand?.view ?? { over: true };
  if (!over) introduction = toast(content, { look: "called", seconds: decision ? 5 : changes.length ? 10 : 7 });
}

/** @param {number} seconds How much longer the introduction may hide the table. */
export function hushAnnouncement(seconds) {
  const current = introduction;
  setTimeout(() => current?.remove(), 1000 * seconds);
}
