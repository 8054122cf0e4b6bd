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

/** The server may stop while the page is put away, and the widgets would then just not answer.
 * @param {string} kernelUrl
 */
async function checkKernel(kernelUrl) {
  // A hub answers only requests that echo this cookie.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const response = await fetch(kernelUrl, { headers }).catch(() => null);
  if (!response?.ok)
    showFailure("This lesson has stopped. Start the course again if you closed it.");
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
  addEventListener("focus", () => checkKernel(`${config.baseUrl}api/kernels/${config.kernelId}`));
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
