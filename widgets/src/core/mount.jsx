import { createContext, render } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./boxes.css";
import "./core.css";
import "./forced-colours.css";
import { changed } from "./changes.js";
import { useDoubleTapShield } from "./double-tap.js";
import { saveDownloads } from "./downloads.js";
import { claimKeys, keepFocus } from "./focus.js";
import { ensureHearing, silenceNotice } from "./hearing.js";
import { openNotebookLinks } from "./links.js";
import { useMotion } from "./motion.js";
import { Prose } from "./prose.jsx";
import { keepInSight } from "./sight.js";
import { redraw, watchForTranslation } from "./translation.js";

/**
 * @typedef {Record<string, {name: string, svg: string}>} Art
 * @typedef {{label: string, progress: number | null}} Work
 * @typedef {{scene: any, epoch: number, error: string | null, work: Work | null,
 *   answered: string | null}} Frame
 * @typedef {{edition: number, _frame: Frame, _art: Art}} Whole
 * @typedef {{edition: number, changes: import("./changes.js").Change[]}} Since
 * @typedef {import("@anywidget/types").AnyModel<{_keyframe: Whole, _since_keyframe?: Since, _id: string}>} Model
 * @typedef {{model: Model, el: HTMLElement}} Host
 * @typedef {{act: Act, art: Art, busy: boolean}} Kernel
 */

const SILENCE_MS = 6000;
const KernelContext = createContext(/** @type {Kernel} */ ({ act() {}, art: {}, busy: false }));

export const useKernel = () => useContext(KernelContext);

const CHANGES = ["change:_keyframe", "change:_since_keyframe"];

/**
 * The last whole frame, with what has changed since: see `core/frames.py`. A widget's is a fresh
 * copy, so that an effect which waits for a part of the scene runs at every answer.
 * @param {Model} model
 */
function latest(model) {
  const [whole, since] = [model.get("_keyframe"), model.get("_since_keyframe")];
  if (!since) return whole;
  const now = changed(whole, since.edition === whole.edition ? since.changes : []);
  return { ...now, _frame: structuredClone(now._frame) };
}

/**
 * Make a widget's module from the component that draws its scene. Export it by default.
 * @param {import("preact").ComponentType<{scene: any, act: Act}>} View
 * @param {{name: string, label: string}} options `name` gives the root the class `sl-<name>`.
 */
export function mount(View, { name, label }) {
  return {
    /** @param {Host} host */
    render({ model, el }) {
      const draw = () => {
        const restoreFocus = keepFocus(el);
        const reveal = keepInSight(el);
        const { _frame: frame, _art: art } = latest(model);
        redraw(() => render(<Root {...{ model, frame, art, View, name, label }} />, el));
        restoreFocus();
        reveal();
      };
      el.classList.add("sl-host");
      watchForTranslation(el);
      for (const event of CHANGES) model.on(event, draw);
      draw();
      ensureHearing(model);
      const stops = [saveDownloads, openNotebookLinks].map((start) => start({ model, el }));
      return () => {
        for (const stop of stops) stop();
        for (const event of CHANGES) model.off(event, draw);
        redraw(() => render(null, el));
      };
    },
  };
}

/**
 * @param {{model: Model, View: import("preact").ComponentType<{scene: any, act: Act}>,
 *   frame: Frame, art: Art, name: string, label: string}} props
 */
function Root({ model, frame, art, View, name, label }) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const awaited = useRef(/** @type {string | null} */ (null));
  const silence = useRef(0);
  const isOpeningLink = useRef(false);
  const [isSilent, setSilent] = useState(false);
  useMotion(root);
  const { shield, raise } = useDoubleTapShield();

  useLayoutEffect(() => {
    clearTimeout(silence.current);
    setSilent(false);
    if (frame.answered !== awaited.current) return;
    root.current?.removeAttribute("data-waiting");
    if (!isOpeningLink.current || frame.work) return;
    // Whoever came by a link came for this, or must be told why it did not open.
    isOpeningLink.current = false;
    root.current?.dispatchEvent(new Event("sl-link-opened", { bubbles: true }));
    const sight = frame.error ? root.current?.querySelector(".sl-error") : root.current;
    sight?.scrollIntoView({ block: frame.error ? "center" : "start" });
  }, [frame]);
  useEffect(() => () => clearTimeout(silence.current), []);

  /** @type {Act} */
  const act = (action, ...given) => {
    const buffers = given.filter((arg) => arg instanceof ArrayBuffer);
    const args = given.filter((arg) => !(arg instanceof ArrayBuffer));
    isOpeningLink.current = action === "open_link";
    awaited.current = Math.random().toString(36).slice(2);
    root.current?.setAttribute("data-waiting", "");
    clearTimeout(silence.current);
    silence.current = window.setTimeout(() => setSilent(true), SILENCE_MS);
    model.send({ action, args, epoch: frame.epoch, token: awaited.current }, undefined, buffers);
  };

  const notice = isSilent ? silenceNotice() : frame.error;
  return (
    <div
      ref={root}
      class={`sl sl-${name}`}
      role="group"
      aria-label={label}
      tabIndex={-1}
      data-lm-suppress-shortcuts="true"
      onFocusIn={claimKeys}
      onClickCapture={raise}
      data-working={frame.work ? "" : undefined}
    >
      <KernelContext.Provider value={{ act, art, busy: !!frame.work }}>
        <View scene={frame.scene} act={act} />
      </KernelContext.Provider>
      <div {...shield} />
      {frame.work?.label && (
        <div class="sl-work sl-row">
          <span>{frame.work.label}</span>
          <progress aria-label={frame.work.label} value={frame.work.progress ?? undefined} />
          <button type="button" class="sl-button" onClick={() => act("cancel")}>
            Stop
          </button>
        </div>
      )}
      <div class="sl-live" role="alert">
        {notice && (
          <p class="sl-note sl-error">
            <Prose text={notice} />
          </p>
        )}
      </div>
    </div>
  );
}
