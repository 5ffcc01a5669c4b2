/** The list of players, and the host's powers over them and the night. */

import { capital, h } from "../dom.js";
import { button, refresh } from "../pages/kit.js";
import { settingsForm } from "../pages/settings.js";
import { night } from "./night.js";
import { roster } from "./people.js";
import { closeSheets, confirmThen, iconButton, sheet } from "./sheets.js";

/** @import { Member } from "../pages/types" */
/** @import { Item } from "./menu.js" */

/** @returns {Item[]} */
export function hostItems() {
  const { phase, paused, hands, ending } = night.room;
  /** @type {Item} */
  const settings = ["Settings", showSettings];
  if (phase === "ended") return [settings, ["Start another night", () => night.do("reopen")]];
  const refund = "Everyone gets back what they put in, and the hand counts for nothing.";
  const last = "Any hand in play is finished first. Then everyone sees who pays whom.";
  return [
    settings,
    ["Add a bot", showBots],
    [paused ? "Resume" : "Pause", () => night.do("pause", { paused: !paused })],
    phase === "playing" && [
      "Void this hand",
      () => confirmThen("Void this hand?", refund, "Void it", () => night.do("void", { hand: hands })),
    ],
    !ending && ["End the night", () => confirmThen("End the night?", last, "End it", () => night.do("end"))],
  ];
}

export function showPlayers() {
  const list = h("div");
  /** @param {Member} member */
  const manage = ({ id, name }) =>
    night.hosting &&
    (id === night.me?.id
      ? h("span", { class: "bare" })
      : iconButton(`Manage ${name}`, "M12 5v1m0 5.5v1m0 5.5v1", () => showMember(id)));
  night.follow(sheet("Players", list), () => {
    const { watchers } = night.room;
    refresh(list, roster(manage), watchers > 0 && h("p", { class: "muted" }, `${watchers} more watching.`));
  });
}

/** @param {number} member */
function showMember(member) {
  const player = night.member(member);
  if (!player) return;
  const { name, bot, chair, away } = player;
  const sitOut = async () => (await night.do("away", { away: true, member })) && dialog.close();
  const handOver = () =>
    confirmThen(`Make ${name} the host?`, "You give up the host’s controls.", "Hand over", () =>
      night.do("host", { member }),
    );
  const remove = () =>
    confirmThen(`Remove ${name}?`, "Any chips won or lost stay in the ledger.", "Remove", () =>
      night.do("remove", { member }),
    );
  const choices = [
    !bot && chair !== null && !away && button("Sit them out", sitOut),
    !bot && button("Make them the host", handOver),
    button("Remove", remove, "danger"),
  ];
  const dialog = sheet(name, h("div", { class: "menu" }, choices));
}

function showBots() {
  const rows = Object.entries(night.bots).map(([kind, blurb]) => {
    const onclick = async () => (await night.do("add_bot", { kind })) && closeSheets();
    const name = h("b", null, capital(kind));
    return h("li", null, h("button", { class: "game-row", onclick }, name, h("small", { class: "muted" }, blurb)));
  });
  sheet("Add a bot", h("div", { class: "game-list" }, h("ul", null, rows)));
}

async function showSettings() {
  const games = await night.ask("/api/games");
  if (!games) return;
  const settings = settingsForm(night.room.settings, games, night.room.house_games);
  const form = h("form", null, settings.element);
  const save = async () =>
    form.reportValidity() && (await night.do("settings", { settings: settings.read() })) && closeSheets();
  sheet("Settings", form, { look: "tall", foot: h("div", { class: "actions" }, button("Save", save, "primary")) });
}
