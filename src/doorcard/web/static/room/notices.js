/** The strip above the table, for whatever stands in the way of play. */

import { chips, h } from "../dom.js";
import { button, byId, refresh } from "../pages/kit.js";
import { night } from "./night.js";

/** @import { Child } from "../dom.js" */

export function drawNotices() {
  refresh(byId("notices"), night.link.state === "open" ? [paused(), approval(), standing()] : broken());
}

/**
 * @param {string} look
 * @param {string} text
 * @param {...Child} buttons
 */
function notice(look, text, ...buttons) {
  return h("div", { class: `notice ${look}` }, h("span", null, text), ...buttons);
}

/**
 * @param {string} label
 * @param {string} cmd
 * @param {object} [fields]
 */
function command(label, cmd, fields) {
  return button(label, () => night.do(cmd, fields), "small");
}

function broken() {
  const { state } = night.link;
  if (state === "gone") return notice("alarm", "This room is no longer here.", h("a", { href: "/" }, "Lobby"));
  if (state !== "moved") return notice("alarm busy", night.me ? "Reconnecting… Your seat is safe." : "Reconnecting…");
  const reload = button("Reload", () => location.reload(), "small");
  return notice("alarm", "Your seat is open on another device or tab.", reload);
}

function paused() {
  const { paused, ending, phase } = night.room;
  if (paused) return notice("alarm", paused, night.hosting && command("Resume", "pause", { paused: false }));
  return ending && phase === "playing" && notice("", "This is the last hand of the night.");
}

function approval() {
  const [first, ...more] = night.room.requests;
  if (!first || !night.hosting) return null;
  const { member, kind, amount } = first;
  const wish = kind === "sit" ? "join" : `rebuy for ${chips(amount)}`;
  const text = `${night.member(member)?.name} asks to ${wish}.${more.length ? ` ${more.length} more to come.` : ""}`;
  const reply = (/** @type {boolean} */ allow) => command(allow ? "Allow" : "Refuse", "approve", { member, allow });
  return notice("asking", text, reply(false), reply(true));
}

/** Why the player is not in the game, with the way back in. */
function standing() {
  const { room, hand, me } = night;
  if (night.tv || room.phase === "ended") return null;
  if (!me) {
    const join = () => {
      night.watching = false;
      night.changed();
    };
    return night.watching && notice("", "You are watching.", button("Join", join, "small"));
  }
  if (night.request) return notice("", "The host has been asked. Hold on…");
  if (me.chair === null) return notice("", "You are watching.", command("Take a seat", "sit"));
  if (me.away) return notice("", "You are sitting out.", command("I’m back", "away", { away: false }));
  if (!me.stack && !(night.dealing && room.phase === "showdown"))
    return notice("", "You are out of chips.", command(`Rebuy ${chips(room.settings.buy_in)}`, "rebuy"));
  if (room.phase !== "playing" || hand?.seat !== null) return null;
  const resting = room.resting.includes(me.id);
  return notice(
    "",
    resting ? "This game seats too few, and it is your turn to rest." : "You are in from the next hand.",
  );
}
