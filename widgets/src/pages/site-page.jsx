// The static site: start Python in the browser once, and run each page's cells in order.

import { pageCode, startVisit } from "./navigation.js";
import { followColourScheme, outputPlaces, sayIfSlow, showFailure, showStatus } from "./page.js";
import { offerExport } from "./site/lasting-storage.js";
import { keepForOffline } from "./site/offline.js";
import { startPython } from "./site/python.js";

const PATIENCE_MS = 60_000; // for each cell
const NO_WEBASSEMBLY =
  "The games need WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. Allow it for this site, or use another browser.";

const root = new URL("..", location.href).pathname;
const PAGE = /^(?!lab\/)([\w-]+\/|rules\/[\w-]+(\.html)?)$/;

/** @type {import("./site/python.js").Settings} */
const settings = JSON.parse(document.getElementById("python")?.textContent ?? "");
/** @type {Promise<import("./site/python.js").Python> | undefined} */
let starting;

/** @param {string[]} cells @param {AbortSignal} left */
async function runCells(cells, left) {
  if (typeof WebAssembly === "undefined") return showFailure(NO_WEBASSEMBLY);
  const places = outputPlaces();
  showStatus("Starting Python… You can read on.");
  starting ??= startPython(settings);
  left.addEventListener("abort", () => starting?.then((python) => python.leavePage()));
  offerExport(starting).catch(console.error);
  const python = await starting;
  for (const [index, code] of cells.entries()) {
    if (left.aborted) return;
    if (!(await sayIfSlow(python.run(code, places[index]), PATIENCE_MS))) {
      return showFailure("The lesson stopped at an error, which is shown on the page.");
    }
    // What is no widget stays as it was saved: the tests hold a lesson to its saved outputs.
    places[index].classList.add("has-run");
    if (!left.aborted) showStatus(`Setting up the lesson: part ${index + 1} of ${cells.length}.`);
  }
}

/** @param {AbortSignal} signal */
async function open(signal) {
  const cells = pageCode();
  try {
    if (cells.length) await runCells(cells, signal);
  } catch (error) {
    console.error(error);
    starting = undefined;
    showFailure("Python could not be loaded. Check the connection.");
  }
  if (!signal.aborted) showStatus("");
  keepForOffline().catch(console.error);
}

/** All that a running page depends on. Where it differs, the page is of another edition.
 * @param {Document} page
 */
const editionOf = (page) =>
  ["python", "site-script"].map((id) => page.getElementById(id)?.outerHTML).join();

/** Widgets link to lessons by their notebooks' names. Here each lesson has a page instead.
 * @param {Event} event
 */
function linkToPage({ target }) {
  const link = target instanceof Element ? target.closest("a[href]") : null;
  const [, name, fragment] = link?.getAttribute("href")?.match(/^([\w-]+)\.ipynb(.*)/) ?? [];
  if (name) link?.setAttribute("href", `../${name}/${fragment}`);
}

followColourScheme();
for (const type of ["pointerover", "focusin", "click"]) addEventListener(type, linkToPage, true);
startVisit({
  isPage: (path) => path.startsWith(root) && PAGE.test(path.slice(root.length)),
  fetchPage: (path) => fetch(path),
  canRun: (page) => editionOf(page) === editionOf(document),
  open,
});
