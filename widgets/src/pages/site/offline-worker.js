// The site's service worker. It answers from the last edition that arrived whole.
// Files are kept by content, so an edition fetches only what is new, and never overwrites another's.

/** @typedef {Record<string, string>} Files Each path's fingerprint. */

const worker = /** @type {any} */ (self);
const root = worker.registration.scope;
const EDITION = `${root}edition.json`;
const AT_ONCE = 4;
const openCache = () => caches.open(`sphinx-lessons ${root}`);

/** @type {(path: string, fingerprint: string) => string} */
const keyOf = (path, fingerprint) => new URL(`${path}?content=${fingerprint}`, root).href;
/** @param {Files} files */
const keysOf = (files) => Object.entries(files).map((file) => keyOf(...file));

/** @type {Promise<Files> | undefined} */
let current;

function currentFiles() {
  current ??= openCache()
    .then((cache) => cache.match(EDITION))
    .then(async (stored) => (stored ? (await stored.json()).files : {}))
    .catch(() => ({}));
  return current;
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.mode === "navigate" && pathname.includes("%23")) {
    return Response.redirect(origin + pathname.replace("%23", "#"));
  }
  const name = decodeURI((origin + pathname).slice(root.length)).replace(/(^|\/)$/, "$1index.html");
  const files = await currentFiles();
  // Some hosts take the ".html" off a page's address.
  const path = `${name}.html` in files ? `${name}.html` : name;
  if (`${path}/index.html` in files) return Response.redirect(`${origin}${pathname}/`);
  const fingerprint = searchParams.get("content") ?? files[path];
  const stored = fingerprint && (await (await openCache()).match(keyOf(path, fingerprint)));
  if (stored) return stored;
  // JupyterLite asks whether the site has each folder that a learner makes.
  const isUnlisted = path.endsWith("/all.json") && "index.html" in files;
  return isUnlisted ? new Response(null, { status: 404 }) : fetch(request);
}

/** @param {string} path @param {string} fingerprint */
async function fetchChecked(path, fingerprint) {
  // Some hosts add to pages, so only the other files can be held to their fingerprints.
  if (path.endsWith(".html")) return fetch(keyOf(path, fingerprint), { cache: "no-cache" });
  const integrity = `sha256-${fingerprint.replaceAll("-", "+").replaceAll("_", "/")}=`;
  const address = keyOf(path, fingerprint);
  const cached = () =>
    fetch(new URL(path, root), { integrity, cache: "only-if-cached", mode: "same-origin" });
  return cached().catch(() =>
    fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" })),
  );
}

/** @param {string} path */
const notFetched = (path) =>
  new Error(`${path} did not arrive, or is not the file that the site was built with.`);

async function fetchEdition() {
  const [cache, before] = await Promise.all([openCache(), currentFiles()]);
  const listing = await fetch(EDITION, { cache: "no-cache" }).catch(() => null);
  if (!listing && "index.html" in before) return; // no connection, which is what the copy is for
  if (!listing) throw notFetched("edition.json");
  /** @type {{version: number, files: Files}} */
  const { version, files } = await listing
    .clone()
    .json()
    .catch(() => Promise.reject(notFetched("edition.json")));
  if (version !== 1) return;
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(files).filter((file) => !held.has(keyOf(...file)));
  const fetchRest = async () => {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const response = await fetchChecked(...file).catch(() => null);
      const content = response?.ok && (await response.blob().catch(() => null));
      if (!content) throw notFetched(file[0]);
      // A new response, as one that was redirected may not answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      await cache.put(keyOf(...file), new Response(content, { headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
  if (JSON.stringify(files) === JSON.stringify(before)) return;
  await cache.put(EDITION, listing);
  current = undefined;
  // The edition before stays, for pages that are still open in it.
  const wanted = new Set([EDITION, ...keysOf(files), ...keysOf(before)]);
  await Promise.all([...held].filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}

/** @type {Promise<string> | undefined} */
let fetching;

/** @returns {Promise<string>} Why the newest edition is not here, or nothing. */
async function keepUpToDate() {
  fetching ??= fetchEdition().then(
    () => "",
    ({ name, message }) =>
      name === "QuotaExceededError" ? "this browser has no room for it." : message,
  );
  const trouble = await fetching;
  fetching = undefined;
  return trouble;
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  // The rest is for JupyterLite's own listener, which follows this one.
  if (
    request.method !== "GET" ||
    !request.url.startsWith(root) ||
    request.url.includes("/api/service-worker")
  )
    return;
  event.respondWith(answer(request));
  if (request.mode === "navigate" && request.url.startsWith(`${root}lab/`)) {
    event.waitUntil(keepUpToDate());
  }
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data !== "keep") return;
  const report = async (/** @type {string} */ trouble) => {
    // Pages of every edition ask, so the first port's answer stays a plain yes or no.
    event.ports[1]?.postMessage(trouble);
    event.ports[0].postMessage("index.html" in (await currentFiles()));
  };
  event.waitUntil(keepUpToDate().then(report));
});
