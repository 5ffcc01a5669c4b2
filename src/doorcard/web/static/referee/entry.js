/** All that has been entered, and its two written forms: the request to the server, and the link. */

import { capital } from "../dom.js";
import { request } from "../pages/kit.js";

/** @import { Form, Hand, Pile, Row } from "./types" */

/** @returns {Hand} */
export function emptyHand() {
  return { name: "", piles: [[[], []]], claim: "", paid: "" };
}

/**
 * Have the server read cards as people type them.
 * @param {string[]} texts
 * @returns {Promise<{ name: string, piles: Pile[] }[]>}
 */
export async function readCards(texts) {
  return (await request("/api/referee/cards", { texts })).hands;
}

/**
 * @param {URLSearchParams} query
 * @param {string} key
 */
function pairs(query, key) {
  return Object.fromEntries(query.getAll(key).map((pair) => [pair.split("=")[0], pair.replace(/^[^=]*=?/, "")]));
}

export class Entry {
  /** @type {{ id: string, options: Record<string, string> }} */
  game = { id: "seven-card-stud", options: {} };
  /** @type {Record<string, string>} */
  facts = {};
  hands = [emptyHand(), emptyHand()];
  /** @type {string[]} */
  table = [];
  /** @type {string[]} */
  dead = [];
  /** Whether the table has been said to hold no cards. */
  bare = false;
  pot = "";
  /** @type {Form} */
  form = { goal: "", most_hands: 8, size: 7, ups: 4, piles: [], claims: [], facts: [], table: null, bank: false };

  /** @param {URLSearchParams} query */
  async load(query) {
    this.game = { id: query.get("game") ?? this.game.id, options: pairs(query, "o") };
    this.facts = pairs(query, "fact");
    this.pot = query.get("pot") ?? "";
    this.bare = query.get("table") === "none";
    const others = [this.bare ? "" : (query.get("table") ?? ""), query.get("dead") ?? ""];
    const [table, dead, ...hands] = await readCards([...others, ...query.getAll("hand")]);
    this.table = table.piles.flat(2);
    this.dead = dead.piles.flat(2);
    const [claims, paid] = ["declare", "paid"].map((key) => query.get(key)?.split(",") ?? []);
    if (hands.length)
      this.hands = hands.map((hand, at) => ({ ...hand, claim: claims[at] ?? "", paid: paid[at] ?? "" }));
  }

  /**
   * Take on a game's form. Cards in rows that it lacks move to rows that it has.
   * @param {Form} form
   */
  fit(form) {
    this.form = form;
    for (const hand of this.hands) this.fitHand(hand);
  }

  /** @param {Hand} hand */
  fitHand(hand) {
    const count = Math.max(this.form.piles.length, 1);
    for (const [down, up] of hand.piles.splice(count)) {
      hand.piles[0][0].push(...down);
      hand.piles[0][1].push(...up);
    }
    while (hand.piles.length < count) hand.piles.push([[], []]);
    if (!this.form.ups) for (const [down, up] of hand.piles) down.push(...up.splice(0));
  }

  /**
   * @param {Hand} hand
   * @returns {Row[]}
   */
  rowsOf(hand) {
    const { piles, ups } = this.form;
    return hand.piles.flatMap((pile, at) =>
      (ups ? ["down", "up"] : [""]).map((facing, side) => ({
        label: capital([piles[at], facing].filter(Boolean).join(" ") || "cards"),
        cards: pile[side],
      })),
    );
  }

  /** @param {Hand} hand */
  nameOf(hand) {
    const seat = this.hands.indexOf(hand);
    return hand.name.trim() || (this.form.bank && seat === this.hands.length - 1 ? "Bank" : `Hand ${seat + 1}`);
  }

  /** Every known card, wherever it lies. */
  used() {
    return new Set([...this.hands.flatMap((hand) => hand.piles.flat(2)), ...this.table, ...this.dead]);
  }

  /** The body of a request. */
  toJSON() {
    const { hands, form } = this;
    const asked = Object.entries(this.facts).filter(([name, text]) => text && form.facts.some((f) => f.name === name));
    const claims = hands.map((hand) => hand.claim).filter((claim) => form.claims.includes(claim));
    const paid = hands.map((hand) => hand.paid).filter(Boolean);
    return {
      game: this.game,
      hands: hands.map((hand) => this.#written(hand)),
      table: this.table.join(" ") || (this.bare && form.table ? "none" : ""),
      dead: this.dead.join(" "),
      facts: Object.fromEntries(asked),
      declared: claims,
      pot: this.pot && !form.bank ? Number(this.pot) : null,
      paid: form.bank ? [] : paid.map(Number),
    };
  }

  /** @param {string} ask Which answer the link opens with, if any. */
  link(ask) {
    const { game, hands, table, dead, facts, pot } = this.toJSON();
    const each = (/** @type {"claim" | "paid"} */ key) => this.hands.map((hand) => hand[key]).join(",");
    const fields = [
      ["game", game.id],
      ...Object.entries(game.options).map((pair) => ["o", pair.join("=")]),
      ...hands.map((hand) => ["hand", hand]),
      ...Object.entries(facts).map((pair) => ["fact", pair.join("=")]),
      ...Object.entries({ table, dead, declare: each("claim"), paid: each("paid"), pot: String(pot ?? ""), ask }),
    ];
    const query = new URLSearchParams(fields.filter(([key, value]) => key === "hand" || /[^,]/.test(value)));
    return `${location.origin}/referee?${query}`;
  }

  /**
   * Cards that were all put in one row say nothing of facing or piles, so the referee can still ask.
   * @param {Hand} hand
   */
  #written(hand) {
    const [downs, ups] = [0, 1].map((side) => hand.piles.flatMap((pile) => pile[side]).length);
    const faced = ups > 0 && (downs > 0 || ups <= this.form.ups);
    const piles = hand.piles.map(([down, up]) => [...down, ...(faced ? ["/"] : []), ...up].join(" "));
    const piled = hand.piles.slice(1).flat(2).length > 0;
    const name = hand.name.trim() || (this.nameOf(hand) === "Bank" ? "Bank" : "");
    return (name && `${name}: `) + (piled ? piles.join(" | ") : piles[0]);
  }
}
