/** The replay page. The server reads the file and checks it; the page keeps it, to ask for another of its hands. */

import { fill, h } from "../dom.js";
import { mountReplayer } from "../table/index.js";

/**
 * @typedef {object} Opened
 * @property {number} count
 * @property {string} title
 * @property {number | null} seat
 * @property {any[]} events
 * @property {string} result
 * @property {boolean | null} matches
 * @property {string[]} notes
 * @property {Record<string, { text: string, suffix: string, media_type: string }>} downloads
 */

/** @type {Record<string, string>} */
const FORMATS = { json: "Doorcard record", text: "Text for a chat", phh: "PHH" };

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (part(id));

let file = new Blob();
let asked = 0;
let tidy = () => {};

/** @param {Blob | undefined} chosen */
function choose(chosen) {
  if (!chosen) return;
  file = chosen;
  open(1);
}

/** @param {number} number */
async function open(number) {
  const request = ++asked;
  const reply = await ask(number);
  if (request !== asked) return;
  tidy();
  const count = reply.count ?? 0;
  part("which").hidden = count < 2;
  part("count").textContent = count.toLocaleString("en-US");
  Object.assign(input("number"), { value: number, max: count });
  input("earlier").disabled = number <= 1;
  input("later").disabled = number >= count;
  part("refusal").textContent = reply.error?.text ?? "";
  part("hand").hidden = Boolean(reply.error);
  if (!reply.error) show(reply);
}

/** @param {number} number */
async function ask(number) {
  const most = Number(part("file").dataset.most);
  if (file.size > most) {
    return { error: { text: `This page takes files of up to ${most >> 20} MB. Use "doorcard replay" for this one.` } };
  }
  try {
    const response = await fetch(`/replay/open?hand=${number}`, { method: "POST", body: file });
    return response.status === 429 ? { error: { text: "That is too fast. Wait a moment." } } : await response.json();
  } catch {
    return { error: { text: "The file could not be sent. Check the connection, and choose it again." } };
  }
}

/** @param {Opened} hand */
function show(hand) {
  part("hand-title").textContent = hand.title;
  fill(
    part("about"),
    hand.notes.map((note) => h("p", { class: "replay-note" }, note)),
    h("p", null, hand.result, hand.matches && h("span", { class: "muted" }, " That matches the file's own stacks.")),
  );
  const links = Object.entries(hand.downloads).map(([format, { text, suffix, media_type: type }]) => {
    const href = URL.createObjectURL(new Blob([text], { type }));
    return h("a", { class: "button", href, download: `hand${suffix}` }, FORMATS[format]);
  });
  fill(part("downloads"), links);
  const replayer = mountReplayer(part("replayer"), hand.events, { seat: hand.seat });
  tidy = () => {
    replayer.destroy();
    for (const link of links) URL.revokeObjectURL(link.href);
    tidy = () => {};
  };
  part("hand-title").focus({ preventScroll: true });
  part("hand").scrollIntoView();
}

/** @param {string} id @param {() => void} action */
function onSubmit(id, action) {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

part("file").addEventListener("change", () => choose(input("file").files?.[0]));
part("earlier").addEventListener("click", () => open(input("number").valueAsNumber - 1 || 1));
part("later").addEventListener("click", () => open(input("number").valueAsNumber + 1 || 1));
onSubmit("which", () => open(input("number").valueAsNumber));
onSubmit("paste", () => choose(new Blob([input("pasted").value])));
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  part("drop").classList.add("over");
});
document.addEventListener("dragleave", () => part("drop").classList.remove("over"));
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  part("drop").classList.remove("over");
  choose(event.dataTransfer.files[0]);
});
