// A lesson in the app. By the time this runs, Voilà has run every cell and appended the outputs.
import {
  followColourScheme,
  liveOutputIn,
  loadScript,
  outputPlaces,
  showFailure,
  showStatus,
} from "../pages/page.js";

/** @typedef {{ data?: object, text?: string, traceback?: string[] }} Output */

/** The element that Voilà replaces with an output. It knows only MIME bundles.
 * @param {Output} output
 */
function voilaOutput({ data, text, traceback }) {
  const bundle = data ?? { "text/plain": text ?? traceback?.join("\n") };
  const holder = document.createElement("div");
  holder.append(
    Object.assign(document.createElement("script"), {
      type: "application/vnd.voila.cell-output+json",
      textContent: JSON.stringify({ data: bundle, metadata: {}, trusted: true }),
    }),
  );
  return holder;
}

async function main() {
  const cells = document.querySelectorAll("script.cell-outputs");
  cells.forEach((cell, index) => {
    const outputs = JSON.parse(cell.textContent);
    liveOutputIn(outputPlaces[index]).append(...outputs.map(voilaOutput));
  });
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "");
  // Voilà starts on the window's load event, so nothing may be awaited before this.
  await loadScript(`${config.fullStaticUrl}/voila.js`);
  if (cells.length < outputPlaces.length) {
    showFailure("The lesson stopped at an error, which is shown on the page.");
  } else {
    showStatus("");
  }
}

followColourScheme();
// Leaving the page stops its kernel, so a page that the Back button restores has none.
addEventListener("pageshow", (event) => event.persisted && location.reload());
main().catch(() => showFailure("The lesson could not start. Is sphinx-lessons still running?"));
