import { useEffect, useRef, useState } from "preact/hooks";
import { deviceVoice, linesOf, say } from "./speech.js";

const WATCH_MS = 200;
// Not in a style sheet, since a lesson's text has this button before any widget has loaded.
const STYLE =
  "float:right;width:40px;height:36px;margin:-6px -4px -6px 4px;padding:6px 8px;border:0;" +
  "background:none;color:inherit;cursor:pointer;touch-action:manipulation";

/**
 * A button that reads out the element that it stands in. A device with no voice of its own has none.
 * @param {{text?: (button: HTMLElement) => Element[]}} props `text` finds other elements to read.
 */
export function ReadAloud({ text = (button) => [/** @type {Element} */ (button.parentElement)] }) {
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const [hasVoice, setHasVoice] = useState(() => Boolean(deviceVoice()));
  const [saying, setSaying] = useState(/** @type {string[] | null} */ (null));

  useEffect(() => {
    const look = () => setHasVoice(Boolean(deviceVoice()));
    const translation = new MutationObserver(look);
    translation.observe(document.documentElement, { attributeFilter: ["lang"] });
    globalThis.speechSynthesis?.addEventListener("voiceschanged", look);
    look();
    return () => {
      translation.disconnect();
      globalThis.speechSynthesis?.removeEventListener("voiceschanged", look);
    };
  }, []);

  // It stops when its words change or go out of sight. Another button may have taken over by then.
  useEffect(() => {
    if (!saying) return;
    const stop = () => {
      clearInterval(watch);
      speechSynthesis.cancel();
      setSaying(null);
    };
    const watch = setInterval(() => {
      const it = button.current;
      if (!it?.offsetWidth || it.closest("[inert]") || `${linesOf(text(it))}` !== `${saying}`)
        stop();
    }, WATCH_MS);
    addEventListener("pagehide", stop);
    return () => {
      clearInterval(watch);
      removeEventListener("pagehide", stop);
      if (!button.current?.isConnected) speechSynthesis.cancel();
    };
  }, [saying]);

  /** @param {MouseEvent} event */
  function press(event) {
    if (event.detail === 2 || !button.current) return;
    const lines = saying ? [] : linesOf(text(button.current));
    setSaying(lines);
    say(lines, () => setSaying((now) => (now === lines ? null : now)));
  }

  if (!hasVoice) return null;
  const label = saying ? "Stop reading" : "Read aloud";
  return (
    <button
      ref={button}
      type="button"
      class="sl-read-aloud"
      style={STYLE}
      aria-label={label}
      title={label}
      data-repeats=""
      onClick={press}
    >
      <svg viewBox="0 0 24 24" width="24" height="24" fill="currentColor" aria-hidden="true">
        <path d={saying ? "M5 5h14v14H5z" : "M2 9h4l6-5v16l-6-5H2z"} />
        {!saying && (
          <path
            d="M15 8.5a5 5 0 0 1 0 7M18 5a9.5 9.5 0 0 1 0 14"
            fill="none"
            stroke="currentColor"
            stroke-width="2"
            stroke-linecap="round"
          />
        )}
      </svg>
    </button>
  );
}
