// What the app's and the site's pages share. The page itself is sphinx_lessons/hosting/templates.

/** The places for the code cells' outputs, in order. */
export const outputPlaces = [...document.querySelectorAll(".lesson > .output")];

const statusLine = /** @type {HTMLElement} */ (document.getElementById("loading-status"));

/** @param {string} text What is loading, or nothing once all is ready. */
export function showStatus(text) {
  statusLine.classList.remove("failed");
  statusLine.textContent = text;
}

/** @param {string} text */
export function showFailure(text) {
  const reload = Object.assign(document.createElement("a"), { href: "", textContent: "Reload" });
  statusLine.classList.add("failed");
  statusLine.replaceChildren(`${text} `, reload);
}

/** Tell the widgets whether the page is light or dark, as JupyterLab does. */
export function followColourScheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
  };
  dark.addEventListener("change", update);
  update();
}

/** @param {string} src */
export function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** The saved outputs stay until Jupyter has drawn the live ones, so that the page barely moves.
 * @param {Element} place
 * @returns {HTMLElement} Where to draw them.
 */
export function liveOutputIn(place) {
  const live = Object.assign(document.createElement("div"), { className: "live" });
  place.append(live);
  const watcher = new ResizeObserver(() => {
    if (live.offsetHeight > 0 && !live.textContent?.startsWith("Loading widget")) {
      place.querySelector(".still")?.remove();
      watcher.disconnect();
    }
  });
  watcher.observe(live);
  return live;
}
