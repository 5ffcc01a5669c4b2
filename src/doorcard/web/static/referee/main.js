/** The referee's page. The address always holds what has been entered. */

import { fill, h } from "../dom.js";
import { button, byId, copy, latestOnly, reason } from "../pages/kit.js";
import { changeOf, OptionsForm } from "../pages/options.js";
import { oddsOf, rulingOf } from "./answers.js";
import { Entry } from "./entry.js";
import { Sheet } from "./sheet.js";

/** @import { Missing } from "./types" */

const WHERE_TO_ANSWER = {
  fact: "",
  table: "",
  cards: "Only the odds can take unknown cards.",
  facing: "Put each card in its hand's Down or Up row.",
  piles: "Put each card in the row of its pile.",
  declared: "Choose it beside each name.",
};

const entry = new Entry();
const sheet = new Sheet(entry, changed, () => attempt(reshape));
const chooser = /** @type {HTMLSelectElement} */ (byId("game"));
const [askSetup, askForm, askAnswer] = [latestOnly(), latestOnly(), latestOnly()];
/** Counts edits, so that an answer to an earlier question is dropped. */
let version = 0;
let drawn = "";

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    fill(byId("answer"));
    byId("problem").textContent = reason(error);
  }
}

/** @param {string} [asked] */
function remember(asked = "") {
  history.replaceState(null, "", entry.link(asked));
}

let saving = 0;
function changed() {
  version += 1;
  fill(byId("answer"));
  fill(byId("problem"));
  clearTimeout(saving);
  saving = setTimeout(remember, 400); // Safari refuses an address that changes at every tap
}

async function chooseGame() {
  const setup = await askSetup("/api/games/setup", entry.game);
  const options = new OptionsForm(setup, () => attempt(() => adopt(options.setup.game)));
  fill(byId("options"), options.element, options.refusal);
  await adopt(setup.game);
}

/** @param {{ id: string, options: Record<string, string> }} game */
async function adopt({ id, options }) {
  entry.game = { id, options };
  chooser.value = id;
  const changes = Object.entries(options).map(changeOf);
  byId("house-rules").textContent = ["House rules", ...changes].join(" · ");
  changed();
  await reshape();
}

async function reshape() {
  const { goal, ...shape } = await askForm("/api/referee/form", { game: entry.game, facts: entry.facts });
  fill(byId("goal"), goal, " ", h("a", { href: `/games/${entry.game.id}` }, "Rules"));
  if (JSON.stringify(shape) === drawn) return;
  drawn = JSON.stringify(shape);
  entry.fit({ goal, ...shape });
  sheet.draw();
}

/** @param {"judge" | "odds"} what */
async function ask(what) {
  changed();
  clearTimeout(saving);
  remember(what);
  const [asked, answer] = [version, byId("answer")];
  const waiting = what === "odds" ? "Dealing… A server's first odds take some seconds." : "Looking…";
  fill(answer, h("p", { class: "muted", role: "status" }, waiting));
  const reply = await askAnswer(`/api/referee/${what}`, entry);
  if (asked !== version) return;
  if (reply.missing) return inquire(reply.missing);
  fill(answer, reply.judge ? rulingOf(reply.judge, entry.form.bank) : oddsOf(reply.odds), sharer());
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "nearest" });
}

/** @param {Missing} missing */
function inquire({ question, kind, name }) {
  fill(byId("answer"));
  byId("problem").textContent = `${question} ${WHERE_TO_ANSWER[kind]}`;
  if (kind === "fact") document.getElementById(`fact-${name}`)?.focus();
}

function sharer() {
  const note = h("span", { class: "muted", role: "status" });
  const share = async () => {
    note.textContent = (await copy(location.href)) ? "Copied." : "Copy this page's address instead.";
  };
  return h("div", { class: "buttons share" }, button("Copy a link to this", share), note);
}

chooser.addEventListener("change", () => {
  entry.game = { id: chooser.value, options: {} };
  for (const name of Object.keys(entry.facts)) delete entry.facts[name];
  drawn = "";
  attempt(chooseGame);
});

const query = new URLSearchParams(location.search);
await attempt(async () => {
  await entry.load(query);
  await chooseGame();
});
if (!drawn) {
  // The link was spoilt. Say so, and offer what could be read of it in the usual game.
  const problem = byId("problem").textContent;
  entry.game = { id: chooser.value, options: {} };
  await attempt(chooseGame);
  byId("problem").textContent = problem;
  query.delete("ask");
}
if (
  entry.dead.length ||
  entry.pot ||
  entry.hands.some((hand) => hand.paid) ||
  (entry.table.length && !entry.form.table)
) {
  byId("extras").toggleAttribute("open", true);
}
for (const what of /** @type {const} */ (["judge", "odds"])) {
  byId(what).addEventListener("click", () => attempt(() => ask(what)));
  byId(what).removeAttribute("disabled");
  if (query.get("ask") === what) attempt(() => ask(what));
}
