// A tab keeps its own player's key, and comes straight back with it. The browser keeps the last
// player's too, but a new tab asks first, as a tablet may have changed hands.

/** @typedef {{name: string, key: string}} Holder */
const HOLDER = "sphinx-room";
const BROWSER = "sphinx-room-browser";

/** @type {Holder | null} */
let held = read(() => sessionStorage, HOLDER);
const newId = crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @param {() => Storage} storage Merely naming one throws where it is switched off.
 * @param {string} name
 */
function read(storage, name) {
  try {
    return JSON.parse(storage().getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {() => Storage} storage @param {string} name @param {unknown} value */
function write(storage, name, value) {
  try {
    storage().setItem(name, JSON.stringify(value));
  } catch {
    // The seat then lasts until the page is reloaded.
  }
}

/** The host gives one seat to all the tabs that name the same browser. */
export function credentials() {
  const browser = read(() => localStorage, BROWSER) ?? newId;
  write(() => localStorage, BROWSER, browser);
  return new URLSearchParams({ key: held?.key ?? "", browser });
}

/**
 * Whoever last played in this browser.
 * @param {boolean} isKeyDead whether this tab's own key has been refused
 * @returns {Holder | null}
 */
export function lastHolder(isKeyDead) {
  const last = read(() => localStorage, HOLDER) ?? held;
  return isKeyDead && last?.key === held?.key ? null : last;
}

/** @param {Holder} holder */
export function hold(holder) {
  held = holder;
  write(() => sessionStorage, HOLDER, holder);
  write(() => localStorage, HOLDER, holder);
}

/** For a key that no longer opens anything. */
export function dropKey() {
  if (!lastHolder(true)) write(() => localStorage, HOLDER, null);
  held = null;
  write(() => sessionStorage, HOLDER, null);
}
