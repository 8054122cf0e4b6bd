// The page's side of the one Python that serves a whole visit.
import { plainModel } from "../../core/plain-model.js";
import { showFailure, showStatus, showStopped } from "../page.js";
import { openDrive } from "./drive.js";

/**
 * @typedef {{worker: string, engine: string, stdlib: string, archives: Record<string, string>,
 *   downloads: Record<string, number>}} Settings
 * @typedef {Awaited<ReturnType<typeof startPython>>} Python
 * @typedef {{shown?: string, error?: string}} Outcome
 */

const UNSAVED = "This browser could not save your latest answers. Export them from the course map.";
const absolute = (/** @type {string} */ address) => new URL(address, location.href).href;

/** Fetch Python into the browser's cache, and say how far it has got.
 * @param {Record<string, number>} sizes
 */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let shown = -1;
  const count = (/** @type {Uint8Array} */ chunk) => {
    received += chunk.length;
    const percent = 10 * Math.floor((10 * received) / total);
    if (percent !== shown) showStatus(`Loading Python: ${percent}%. You can read on.`);
    shown = percent;
  };
  const fetchOne = async (/** @type {string} */ address) => {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`Could not fetch ${address}`);
    await response.body.pipeTo(new WritableStream({ write: count }));
  };
  await Promise.all(Object.keys(sizes).map(fetchOne));
  showStatus("Starting Python… You can read on.");
}

/** @type {Map<string, Promise<{render: Function}>>} By their source. */
const modules = new Map();

/** @param {string} source */
function widgetModule(source) {
  if (!modules.has(source)) {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    modules.set(
      source,
      import(address).then((module) => module.default),
    );
  }
  return /** @type {Promise<{render: Function}>} */ (modules.get(source));
}

/** Do each piece of work after the one before it. */
function inTurn() {
  let last = Promise.resolve();
  return (/** @type {() => unknown} */ work) => {
    last = last.then(work).then(() => {}, console.error);
    return last;
  };
}

/** @param {Settings} settings */
export async function startPython(settings) {
  const root = new URL("..", location.href).pathname;
  const archives = Object.entries(settings.archives).map(([name, at]) => [name, absolute(at)]);
  const [engine, stdlib] = [absolute(settings.engine), absolute(settings.stdlib)];
  const worker = new Worker(settings.worker, { type: "module" });
  const [drive] = await Promise.all([openDrive(root), download(settings.downloads)]);
  const call = (/** @type {unknown[]} */ ...message) => worker.postMessage(message);
  worker.postMessage({ engine, stdlib, archives: Object.fromEntries(archives) });
  call("start", Boolean(drive));

  /** @type {Map<string, ReturnType<typeof plainModel>>} */
  const widgets = new Map();
  /** @type {Map<number, (outcome: Outcome) => void>} */
  const running = new Map();
  /** @type {(() => void)[]} */
  const cleanUps = [];
  const next = inTurn(); // one queue both ways, so that no file is read while it is being stored
  let [tokens, pages, wasAway] = [0, 0, false];
  addEventListener("blur", () => {
    wasAway = true;
  });

  /** @type {(thoroughly: boolean, ...message: unknown[]) => Promise<void>} */
  const ask = (thoroughly, ...message) =>
    next(async () => {
      const hand = (/** @type {unknown[]} */ ...file) => call("store", file[0], file[1]);
      await drive?.catchUp(hand, thoroughly || wasAway).catch(console.error);
      wasAway = false;
      call(...message);
    });

  /** @param {[string, ...Uint8Array[]]} sent */
  async function receive([text, ...buffers]) {
    const { file, widget, state, content, done, fault, ...outcome } = JSON.parse(text);
    if (fault) {
      console.error(fault);
      showFailure("Python could not be loaded, or has stopped. Check the connection.");
    } else if (file) {
      const saving = drive?.save(file, buffers[0]);
      await saving?.then(
        () => showStopped(""),
        () => showStopped(UNSAVED),
      );
    } else if (done) {
      running.get(done)?.(outcome);
      running.delete(done);
    } else if (content) {
      widgets.get(widget)?.tell(content, buffers);
    } else if (state._esm) {
      /** @type {(message: unknown, parts: ArrayBuffer[]) => void} */
      const send = (message, parts) =>
        ask(false, "receive", widget, JSON.stringify(message), ...parts);
      widgets.set(widget, plainModel(state, send));
    } else {
      widgets.get(widget)?.update(state);
    }
  }
  worker.onmessage = ({ data }) => next(() => receive(data));
  worker.onerror = () => receive([JSON.stringify({ fault: "The worker did not start." })]);

  return {
    storesFiles: Boolean(drive),

    /** Run a cell, and draw the widget that it ends with in `place`.
     * @param {string} code
     * @param {Element} place
     * @returns {Promise<boolean>} Whether it ran without an error.
     */
    async run(code, place) {
      const [token, page] = [++tokens, pages];
      /** @type {Outcome} */
      const { shown, error } = await new Promise((resolve) => {
        running.set(token, resolve);
        ask(false, "run", token, code, Boolean(place.querySelector(".waiting")));
      });
      const model = shown && widgets.get(shown)?.model;
      const state = /** @type {any} */ (model);
      const module = model && (await widgetModule(state.get("_esm")));
      if (page !== pages) return true;
      if (error)
        place.replaceChildren(
          Object.assign(document.createElement("pre"), { className: "code", textContent: error }),
        );
      if (module) {
        const style = Object.assign(document.createElement("style"), {
          textContent: state.get("_css"),
        });
        const el = Object.assign(document.createElement("div"), { className: "live" });
        document.head.append(style);
        place.querySelector(".still")?.remove();
        place.append(el);
        cleanUps.push(module.render({ model, el }), () => style.remove());
      }
      return !error;
    },

    /** Put away the page's widgets and variables, and take in what other tabs have saved. */
    leavePage() {
      pages += 1;
      for (const cleanUp of cleanUps.splice(0)) cleanUp();
      widgets.clear();
      ask(true, "leave");
    },
  };
}
