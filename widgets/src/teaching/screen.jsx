import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import "./screen.css";

/** @type {Record<string, "forward" | "back">} Clickers send one of these pairs. */
const KEYS = {
  PageDown: "forward",
  PageUp: "back",
  ArrowRight: "forward",
  ArrowLeft: "back",
  ArrowDown: "forward",
  ArrowUp: "back",
};

/**
 * A slide over its controls, which a clicker drives, and which can fill the screen.
 * @param {{act: Act, advance: string, canGoBack: boolean, canGoOn?: boolean,
 *   controls: import("preact").ComponentChildren, children: import("preact").ComponentChildren,
 *   onKey?: (key: string) => void}} props
 */
export function Screen({ act, advance, canGoBack, canGoOn = true, controls, children, onKey }) {
  const screen = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isFull, setFull] = useState(false);
  const widget = () => /** @type {HTMLElement} */ (screen.current?.closest(".sl"));
  const focusAdvance = () =>
    /** @type {HTMLElement} */ (widget().querySelector(".sl-advance")).focus({
      preventScroll: true,
    });

  useEffect(() => {
    widget().onfullscreenchange = () => {
      setFull(widget().matches(":fullscreen"));
      focusAdvance(); // so that Space goes on, instead of pressing "Full screen" again
    };
  }, []);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const isInField = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isInField && !event.key.startsWith("Page")) return;
    // A clicker's "start the show" button sends F5, which would reload the page.
    if (event.key === "F5") widget().requestFullscreen();
    else if (event.key in KEYS) act(KEYS[event.key]);
    else return onKey?.(event.key);
    event.preventDefault();
  };

  return (
    <div
      ref={screen}
      class="sl-screen"
      role="group"
      aria-label="Screen"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {children}
      <div class="sl-row sl-controls">
        <Button repeats disabled={!canGoBack} onClick={() => act("back")}>
          Back
        </Button>
        <Button
          primary
          class="sl-advance"
          autofocus
          disabled={!canGoOn}
          onClick={() => act("forward")}
        >
          {advance}
        </Button>
        {controls}
        <Button onClick={() => (isFull ? document.exitFullscreen() : widget().requestFullscreen())}>
          {isFull ? "Leave full screen" : "Full screen"}
        </Button>
      </div>
    </div>
  );
}
