/** Filters the catalogue as its form changes. */

import { byId, latestOnly, reason } from "./kit.js";

/** @import { Listing } from "./types" */

const form = /** @type {HTMLFormElement} */ (byId("filters"));
const ask = latestOnly();

async function filter() {
  const query = new URLSearchParams(
    [...new FormData(form)].flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])),
  );
  try {
    /** @type {Listing[]} */
    const found = await ask(`/api/games?${query}`);
    for (const tile of document.querySelectorAll("[data-game]")) {
      tile.toggleAttribute("hidden", !found.some(({ id }) => id === tile.getAttribute("data-game")));
    }
    for (const family of document.querySelectorAll("[data-family]")) {
      family.toggleAttribute("hidden", !family.querySelector("[data-game]:not([hidden])"));
    }
    const count = `${found.length} ${found.length === 1 ? "game" : "games"}`;
    byId("count").textContent = found.length ? count : "No game matches. Try fewer words or filters.";
    history.replaceState(null, "", `${query}` ? `?${query}` : location.pathname);
  } catch (error) {
    byId("count").textContent = reason(error);
  }
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
