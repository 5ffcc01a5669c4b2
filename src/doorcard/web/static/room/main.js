/** The room's page. Every change redraws each part from what `night` knows. */

import { h } from "../dom.js";
import { byId, refresh } from "../pages/kit.js";
import { chatButton, drawChat, ticker } from "./chat.js";
import { drawLounge } from "./lounge.js";
import { showMenu } from "./menu.js";
import { night } from "./night.js";
import { drawNotices } from "./notices.js";
import { drawPrompt } from "./prompt.js";
import { iconButton } from "./sheets.js";
import { drawStage } from "./stage.js";

const bar = byId("bar");
const title = /** @type {HTMLElement} */ (bar.querySelector("h1"));
const progress = h("span", { class: "muted" });

/** Take over a seat, if the address is a link from "Move to another device". */
async function enter() {
  const code = new URLSearchParams(location.hash.slice(1)).get("move");
  if (code) {
    history.replaceState(null, "", location.pathname);
    await night.ask(`${night.api}/claim`, { code });
  }
  night.link.open();
}

function furnish() {
  const menu = iconButton("Menu", "M4 6h16M4 12h16M4 18h16", showMenu);
  if (night.tv)
    bar.append(progress, ticker, h("img", { class: "corner-code", src: `${night.api}/qr.svg`, alt: "Scan to join" }));
  else bar.replaceChildren(menu, title, progress, ticker, chatButton);
}

night.watch((update) => {
  const { settings, hands } = night.room;
  if (!progress.isConnected) furnish();
  refresh(title, settings.title);
  refresh(progress, night.hand && `Hand ${hands}`);
  drawPrompt();
  drawStage(!drawLounge(), update);
  drawNotices();
  drawChat(update);
});

addEventListener("hashchange", enter);
enter();
