/** The card table and the replayer. Both fill the element that they are given, which must have a height. */

/**
 * @typedef {object} TableOptions
 * @property {(decisionId: number, answer: unknown) => void} [onAnswer]
 * @property {() => void} [onRules] The game's name was tapped.
 * @property {() => void} [onHint] Without it there is no hint button.
 * @property {(decision: any) => void} [onTurn] A decision has come into view, or (null) left it.
 * @property {(view: any) => void} [onIdle] All that has happened has been shown.
 * @property {boolean} [tv]
 */

/**
 * @param {HTMLElement} _element
 * @param {TableOptions} _options
 */
export function mountTable(_element, _options) {
  return {
    reset() {},
    /** @param {{ events: any[], view: any, instant?: boolean }} _news */
    update(_news) {},
    /** @param {{ seats: number[], seconds: number, total?: number } | null} _clock */
    setClock(_clock) {},
    /** @param {{ away?: boolean, bot?: boolean }[]} _info */
    setSeatInfo(_info) {},
    /** @param {{ text: string, share?: number } | null} _chances */
    setChances(_chances) {},
    /** @param {{ text: string, answer?: unknown }} _hint */
    showHint(_hint) {},
    /** @param {string} _message */
    refuse(_message) {},
    /** @param {boolean} _locked */
    setLocked(_locked) {},
    /** @param {Node | null} _node */
    setFooter(_node) {},
  };
}

/**
 * @param {HTMLElement} _element
 * @param {any[]} _events
 * @param {{ seat?: number | null }} [_options]
 */
export function mountReplayer(_element, _events, _options) {
  return { destroy() {} };
}
