/** The rules of a game at the table: in full on request, and in brief when it is called. */

import { fill, h } from "../dom.js";
import { basics } from "../pages/basics.js";
import { byId } from "../pages/kit.js";
import { changeOf } from "../pages/options.js";
import { rulesOf } from "../pages/rules.js";
import { night } from "./night.js";
import { CROSS, iconButton, sheet } from "./sheets.js";

/** @import { Game, Setup } from "../pages/types" */

/** The milliseconds for which a game is introduced to somebody who is not in the hand. */
const WATCHERS_READ = 12_000;

/** Counts introductions begun and ended, so that an overtaken one is dropped. */
let introductions = 0;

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
  if (!setup) return;
  sheet(game.name, h("div", { class: "rules" }, h("p", null, setup.listing.pitch), basics(), rulesOf(setup, "h3")));
}

/**
 * Introduce a game above the table, which makes room for it. A player keeps it for their first decision.
 * @param {Game} game
 */
export async function introduce(game) {
  const mine = ++introductions;
  const setup = await setUp(game);
  if (!setup || mine !== introductions) return;
  const changes = setup.options
    .filter(({ name }) => name in game.options)
    .map(({ name, help }) => (game.options[name] === "true" ? help : `${changeOf([name, game.options[name]])}.`));
  const house = changes.length > 0 && [h("b", null, " House rules · "), changes.join(" ")];
  fill(
    byId("introduction"),
    h("p", { tabindex: 0 }, setup.listing.pitch, house),
    !night.tv && iconButton("Got it", CROSS, endIntroduction),
  );
  if (night.hand?.seat === null) setTimeout(() => mine === introductions && endIntroduction(), WATCHERS_READ);
}

export function endIntroduction() {
  introductions += 1;
  fill(byId("introduction"));
}
