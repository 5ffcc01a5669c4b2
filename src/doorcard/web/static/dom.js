/** Building elements, and the words in them. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children */
function nodes(children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(2));
  return leaves.flatMap((leaf) => (leaf instanceof Node ? leaf : leaf || leaf === 0 ? String(leaf) : []));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes | null | undefined} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * An HTML element: `h("button", { class: "button", onclick: deal, disabled: false }, "Deal")`.
 * Children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, made as `h` makes an HTML one.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace all that an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * A class attribute from those names that apply.
 * @param {...(string | false | null | undefined)} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * A decorative line icon.
 * @param {string} path Path data on a grid of 24 by 24.
 */
export function icon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: path }));
}

/**
 * A number of chips as the dealer writes it: "1,250".
 * @param {number} amount
 */
export function chips(amount) {
  return amount.toLocaleString("en-US");
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Names in a sentence: "Ann, Bob and Cleo".
 * @param {string[]} names
 */
export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * A check of whether a value differs from the last one given under its name.
 * @returns {(name: string, value: unknown) => boolean}
 */
export function watchForChanges() {
  const seen = new Map();
  return (name, value) => {
    const [before, now] = [seen.get(name), JSON.stringify(value)];
    seen.set(name, now);
    return before !== now;
  };
}
