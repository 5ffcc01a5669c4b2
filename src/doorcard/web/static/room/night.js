/** What this page knows of the room, and the way to ask anything of it. */

import { byId, reason, request } from "../pages/kit.js";
import { preferences } from "../pages/preferences.js";
import { Link } from "./link.js";
import { toast } from "./sheets.js";

/** @import { Hand, Member, Room, Update } from "../pages/types" */

class Night {
  tv = byId("room").classList.contains("on-tv");
  url = `/r/${byId("room").dataset.room}`;
  api = `/api/rooms/${byId("room").dataset.room}`;
  /** Null only until the first update, and no watcher is called before that. */
  room = /** @type {Room} */ (/** @type {unknown} */ (null));
  /** @type {Hand | null} */
  hand = null;
  /** @type {Member | undefined} */
  me;
  invite = "";
  /** @type {Record<string, string>} */
  bots = {};
  /** When the clock runs out, by `performance.now()`; 0 if there is none. */
  deadline = 0;
  /** Whether the table is still playing out events, whose result must not be given away. */
  dealing = false;
  /** Whether a visitor with no name has chosen just to watch. */
  watching = this.tv;
  /** @type {Set<(update?: Update) => void>} */
  #watchers = new Set();
  link = new Link(
    `${this.api}/socket${this.tv ? "?watch=1" : ""}`,
    (update) => this.#take(update),
    () => this.changed(),
  );

  get hosting() {
    return this.me?.id === this.room.host;
  }

  get calling() {
    return this.me?.id === this.room.caller;
  }

  /** Until the player says otherwise, their chances are shown only against bots. */
  get showsChances() {
    return this.room.settings.chances && (preferences.chances ?? this.room.practice);
  }

  /** The members with chairs, in order round the table. */
  get seated() {
    return this.room.members.filter(({ chair }) => chair !== null).sort((a, b) => Number(a.chair) - Number(b.chair));
  }

  /** This member's request, if one awaits the host. */
  get request() {
    return this.room.requests.find(({ member }) => member === this.me?.id);
  }

  /** @param {number} id */
  member(id) {
    return this.room.members.find((member) => member.id === id);
  }

  /** @param {(update?: Update) => void} watcher Called after every change, with the update if there was one. */
  watch(watcher) {
    this.#watchers.add(watcher);
  }

  /** @param {Update} [update] */
  changed(update) {
    if (this.room) for (const watcher of [...this.#watchers]) watcher(update);
  }

  /**
   * Send a command. If it is refused, tell the player why and give null.
   * @param {string} cmd
   * @param {object} [fields]
   */
  async do(cmd, fields) {
    const reply = await this.link.send(cmd, fields);
    if (reply.type === "ack") return reply;
    if (reply.code !== "stale") toast(reply.text);
    return null;
  }

  /**
   * Make an HTTP request. If it is refused, tell the player why and give null.
   * @param {string} path
   * @param {object} [body]
   * @param {typeof request} [means]
   */
  ask(path, body, means = request) {
    return means(path, body).catch((error) => {
      toast(reason(error));
      return null;
    });
  }

  /**
   * Wait until something is so.
   * @param {() => boolean} condition
   * @returns {Promise<void>}
   */
  until(condition) {
    return new Promise((resolve) => {
      const check = () => condition() && this.#watchers.delete(check) && resolve();
      this.watch(check);
      check();
    });
  }

  /**
   * Draw a sheet now, and after every change until it closes.
   * @param {HTMLDialogElement} dialog
   * @param {() => void} draw
   */
  follow(dialog, draw) {
    this.watch(draw);
    dialog.addEventListener("close", () => this.#watchers.delete(draw));
    draw();
  }

  /** @param {Update} update */
  #take(update) {
    this.room = update.room ?? this.room;
    if (update.hand !== undefined) this.hand = update.hand;
    this.me = this.room.members.find(({ id }) => id === update.you);
    this.invite = update.invite ?? this.invite;
    this.bots = update.bots ?? this.bots;
    this.deadline = update.clock ? performance.now() + 1000 * update.clock.left : 0;
    this.changed(update);
  }
}

export const night = new Night();
