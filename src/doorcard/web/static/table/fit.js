/** Choosing a layout, and the largest cards that leave everything in view. */

/** @typedef {[shape: string, card: number]} Step How seats are laid out, and a card's width in ems. */

/** @param {string} shape @param {number[]} widths @returns {Step[]} */
const steps = (shape, widths) => widths.map((width) => [shape, width]);

/** On a phone: names above the cards, then beside them, then two seats abreast. */
const NARROW = [
  ...steps("stacked", [3.7, 3.2, 2.85]),
  ...steps("rows", [3, 2.7, 2.4, 2.15, 2, 1.85]),
  ...steps("pairs", [2.15, 1.85]),
];
/** When nothing fits, the seats scroll. */
const SCROLLING = steps("rows", [1.85])[0];
const WIDE = steps("ring", [4.4, 4, 3.6, 3.3, 3, 2.7, 2.4, 2.1, 1.85]);

export class Fitter {
  #root;
  #ladder = NARROW;
  #step = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** Start again from the largest cards. Between restarts they only shrink, so the table does not pulse. */
  restart() {
    const { clientWidth: width, clientHeight: height, style, dataset } = this.#root;
    const wide = width >= 860 && height >= 480;
    const em = wide ? Math.max(13, Math.min(width / 84, height / 47)) : Math.min(width / 26, height / 42, 20);
    dataset.layout = wide ? "wide" : width > height * 1.3 ? "flat" : "tall";
    style.fontSize = `${Math.max(wide ? 13 : 14, Math.round(em))}px`;
    this.#ladder = wide ? WIDE : [...NARROW, SCROLLING];
    this.#step = 0;
  }

  fit() {
    const { style, dataset } = this.#root;
    for (; ; this.#step++) {
      const [shape, card] = this.#ladder[this.#step];
      dataset.shape = shape;
      style.setProperty("--size", `${Math.round(card * Number.parseFloat(style.fontSize))}px`);
      if (this.#step === this.#ladder.length - 1 || !this.#cramped()) return;
    }
  }

  #cramped() {
    const boxes = [...this.#root.querySelectorAll(".felt, .rivals")];
    if (boxes.some((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)) {
      return true;
    }
    // A hand of ordinary length must not break across lines.
    return [...this.#root.querySelectorAll(".rivals .cards")].some(
      ({ children, clientHeight }) => children.length <= 7 && clientHeight > 1.5 * children[0].clientHeight,
    );
  }
}
