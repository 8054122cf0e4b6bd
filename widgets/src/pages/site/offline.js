// Has the service worker fetch the rest of the site, and any new edition, once the page is ready.
import { until } from "../page.js";

/** @type {ServiceWorkerRegistration | undefined} Ours, once it holds the newest edition. */
let keeper;

export async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  // The notebook view registers this very address.
  const script = new URL("../service-worker.js?enableCache=false", location.href).href;
  // Another JupyterLite site at this origin may have unregistered ours at any time.
  const registration = await navigator.serviceWorker
    .register(script)
    .catch(() => navigator.serviceWorker.getRegistration()); // it can fail offline
  if (registration?.scope !== new URL(".", script).href) {
    return show(false, "this browser did not accept service-worker.js.");
  }
  if (registration === keeper) return;
  const [kept, trouble] = [new MessageChannel(), new MessageChannel()];
  let cause = "";
  trouble.port1.onmessage = ({ data }) => {
    cause = data;
    if (!cause) keeper = registration;
    show(document.documentElement.hasAttribute("data-offline-ready"), cause);
  };
  kept.port1.onmessage = ({ data }) => show(data, cause);
  const worker = await until(() => registration.active);
  worker?.postMessage("keep", [kept.port2, trouble.port2]);
}

/** @param {boolean} isKept Whether some edition is here whole. @param {string} cause */
function show(isKept, cause) {
  document.documentElement.toggleAttribute("data-offline-ready", isKept);
  const failure = isKept ? "A newer edition could not be saved" : "Does not work offline yet";
  document.getElementById("offline-trouble")?.replaceChildren(cause && `· ${failure}: ${cause}`);
}
