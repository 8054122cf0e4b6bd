const CONTROLS = "button, input, select, textarea, a[href], [tabindex='0']";

/** What has the focus, if it is in a widget. marimo draws each in a shadow root.
 * @param {HTMLElement} host
 */
export function focusIn(host) {
  const { activeElement } = /** @type {Document} */ (host.getRootNode());
  return activeElement && host.contains(activeElement) ? activeElement : null;
}

/**
 * Call before a redraw, and call the result after it. If the focused control has gone, focus moves
 * to the one marked `data-autofocus`, or else to the widget, so that keys never reach the notebook.
 * @param {HTMLElement} host
 */
export function keepFocus(host) {
  const before = focusIn(host);
  return () => {
    const root = host.firstElementChild;
    const now = focusIn(host);
    if (!before || (now && now !== root)) return;
    const next =
      before.isConnected && before !== root ? before : host.querySelector("[data-autofocus]");
    /** @type {HTMLElement | null} */ (next ?? root)?.focus({ preventScroll: true });
  };
}

/**
 * JupyterLab's shortcuts match the focused element itself, so marking the root is not enough.
 * @param {FocusEvent} event
 */
export function claimKeys({ target }) {
  if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
}

/**
 * A key handler for a group of controls: arrows, Home and End move among them.
 * @param {KeyboardEvent} event
 */
export function moveWithArrows(event) {
  const group = /** @type {HTMLElement} */ (event.currentTarget);
  const controls = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(CONTROLS)]);
  const at = controls.indexOf(/** @type {HTMLElement} */ (event.target));
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    Home: 0,
    End: -1,
  };
  if (at < 0 || !(event.key in targets)) return;
  event.preventDefault();
  event.stopPropagation();
  controls.at(targets[event.key] % controls.length)?.focus();
}
