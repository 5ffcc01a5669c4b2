/** What is laid over the table: sheets, questions and toasts. */

import { h, icon } from "../dom.js";
import { button, byId } from "../pages/kit.js";

/** @import { Child } from "../dom.js" */

export const CROSS = "M6 6l12 12M18 6 6 18";
/** In milliseconds. */
const TOAST = 5000;

/**
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} onclick
 */
export function iconButton(label, path, onclick) {
  const element = button(icon(path), onclick, "quiet bare");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * Open a sheet, which is removed when it closes. Its header stays put while the rest scrolls.
 * @param {string} title
 * @param {Child} content
 * @param {{ look?: string, foot?: Child }} [parts]
 */
export function sheet(title, content, { look = "", foot } = {}) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: `sheet room-sheet ${look}`,
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && dialog.close(),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      iconButton("Close", CROSS, () => dialog.close()),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, content),
    foot && h("div", { class: "sheet-foot" }, foot),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".room-sheet")) dialog.close();
}

/**
 * Ask before something that cannot be taken back.
 * @param {string} question
 * @param {string} detail
 * @param {string} verb
 * @param {() => unknown} deed
 */
export function confirmThen(question, detail, verb, deed) {
  const agree = () => {
    closeSheets();
    deed();
  };
  const foot = h(
    "div",
    { class: "actions" },
    button("Cancel", () => dialog.close()),
    button(verb, agree, "danger"),
  );
  const dialog = sheet(question, h("p", null, detail), { foot });
}

/**
 * Say for a few seconds why something was refused, in the top sheet if one is open. A tap dismisses it.
 * @param {Child} why
 */
export function toast(why) {
  /** @type {HTMLElement} */
  const note = h("div", { class: "toast", role: "alert", onclick: () => note.remove() }, why);
  document.querySelector(".toast")?.remove();
  const header = [...document.querySelectorAll("dialog[open] > header")].at(-1);
  if (header) header.after(note);
  else byId("table").after(note);
  setTimeout(() => note.remove(), TOAST);
}
