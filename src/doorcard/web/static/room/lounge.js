/** The room when no hand is on the table: joining, waiting to start, and settling up. */

import { chips, fill, h } from "../dom.js";
import { button, byId, field, reason, refresh, request } from "../pages/kit.js";
import { prefer, preferences } from "../pages/preferences.js";
import { night } from "./night.js";
import { invitation, roster } from "./people.js";
import { prompt } from "./prompt.js";

const lounge = byId("lounge");
const players = h("section", { class: "panel" });
const stakes = h("p");
let scene = "";

/**
 * Show the lounge if the table has nothing to show.
 * @returns {boolean} Whether it is shown.
 */
export function drawLounge() {
  const { room, hand, me } = night;
  const gathering = !hand || (room.phase === "waiting" && !room.started);
  const next = room.phase === "ended" ? "ended" : !me && !night.watching ? "door" : gathering ? "gathering" : "table";
  if (next !== scene) {
    scene = next;
    const parts = { door, gathering: gather, ended: settleUp, table: () => [] }[next]();
    fill(lounge, h("div", { class: "lounge-parts" }, parts), ["gathering", "ended"].includes(next) && prompt);
    lounge.hidden = next === "table";
    byId("table").hidden = !lounge.hidden;
  }
  if (lounge.hidden) return false;
  const { ante, min_bet, max_bet, buy_in, chip_value } = room.settings;
  const worth = Number(chip_value) ? ` A chip is worth ${chip_value}.` : "";
  const buyIn = h("span", { class: "unbroken" }, `buy-in ${chips(buy_in)}.`);
  refresh(stakes, `Ante ${chips(ante)}, bets ${chips(min_bet)} to ${chips(max_bet)}, `, buyIn, worth);
  refresh(players, h("h2", null, scene === "ended" ? "How it ended" : "At the table"), roster());
  return true;
}

function door() {
  const name = h("input", { required: true, maxlength: 20, autocomplete: "nickname", value: preferences.name });
  const refusal = h("p", { class: "error", role: "alert" });

  /** @param {boolean} sit */
  async function join(sit) {
    try {
      await request(`${night.api}/join`, { name: name.value, sit });
      prefer({ name: name.value });
      night.link.open();
    } catch (error) {
      refusal.textContent = reason(error);
    }
  }

  function watch() {
    if (name.value.trim()) return join(false);
    night.watching = true;
    night.changed();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    join(true);
  }

  const sit = h("button", { class: "button primary" }, "Take a seat");
  const form = h(
    "form",
    { class: "panel baize", onsubmit },
    h("h2", null, "Pull up a chair"),
    stakes,
    field("Your name", name),
    refusal,
    h("div", { class: "actions" }, button("Just watch", watch), sit),
  );
  return [form, players];
}

function gather() {
  const heading = h("h2", null, night.tv ? "Scan to join" : "Invite your friends");
  const qr = `${night.api}/qr.svg`;
  const invite = h("section", { class: "panel baize" }, heading, invitation(night.invite, qr), stakes);
  // A guest has just used the invitation, and first wants to see that they are in.
  return night.hosting || night.tv ? [invite, players] : [players, invite];
}

function settleUp() {
  const payments = h("div");
  /** @param {{ from: string, to: string, chips: number, value: string | null }} payment */
  const line = ({ from, to, chips: amount, value }) =>
    h(
      "li",
      null,
      h("span", null, h("b", null, from), " pays ", h("b", null, to)),
      " ",
      h("strong", null, value ?? `${chips(amount)} ${amount === 1 ? "chip" : "chips"}`),
    );
  request(`${night.api}/ledger`).then(
    ({ payments: owed, note }) => {
      const list = owed.length ? h("ul", { class: "payments" }, owed.map(line)) : h("p", null, "Everyone is even.");
      fill(payments, list, note && h("p", null, note));
    },
    (error) => fill(payments, h("p", null, reason(error))),
  );
  const link = h("a", { class: "button primary", href: `${night.url}/ledger` }, "The ledger and chart");
  const ledger = !night.tv && h("p", { class: "actions" }, link);
  return [h("section", { class: "panel baize" }, h("h2", null, "That’s the night"), payments, ledger), players];
}
