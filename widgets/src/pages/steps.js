// A lesson a step at a time. hosting/pages.py numbers the steps, and the address keeps the place.

const IN_ADDRESS = /^#step-(\d+)$/;
const DOUBLE_TAP_MS = 400;

/**
 * @param {HTMLElement} root The lesson's main element.
 * @returns {() => void} stops it
 */
export function startSteps(root) {
  const bar = root.querySelector(".step-bar");
  if (!bar) return () => {};
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLButtonElement} */ (bar.querySelector(`.step-${name}`));
  const stops = [...bar.querySelectorAll("li")];
  const blocks = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(":scope > [data-step]")]);
  const blocksOf = (/** @type {number} */ step) =>
    blocks.filter((block) => block.dataset.step === `${step}`);
  let current = 1;
  let lastTap = -DOUBLE_TAP_MS;

  function draw() {
    const isWhole = root.classList.contains("whole");
    for (const block of blocks) {
      block.inert = !isWhole && block.dataset.step !== `${current}`;
      block.toggleAttribute("data-away", block.inert);
      block.classList.toggle("step-last", !block.inert && current === stops.length);
    }
    stops.forEach((stop, at) => {
      const button = /** @type {HTMLButtonElement} */ (stop.firstElementChild);
      stop.toggleAttribute("data-passed", at + 1 < current);
      if (at + 1 === current) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    });
    const stop = stops[current - 1];
    const name = stop.querySelector("button")?.title;
    const optional = stop.hasAttribute("data-extra") ? " (optional)" : "";
    part("name").textContent = `${current} of ${stops.length}: ${name}${optional}`;
    part("back").disabled = current === 1;
    part("on").disabled = current === stops.length;
    part("all").setAttribute("aria-pressed", `${isWhole}`);
    part("all").textContent = isWhole ? "One step at a time" : "All steps";
    showWhatIsDone();
  }

  /** Nothing bars the way on, but the button lights up only when no exercise is left. */
  function showWhatIsDone() {
    stops.forEach((stop, at) => {
      const has = (/** @type {string} */ selector) =>
        blocksOf(at + 1).some((block) => block.querySelector(selector));
      const isOpen = has("[data-finished=false], .waiting");
      stop.toggleAttribute("data-done", !isOpen && has("[data-finished=true]"));
      if (at + 1 === current) part("on").toggleAttribute("data-ready", !isOpen);
    });
  }

  /** @param {number} step */
  function goTo(step) {
    current = step;
    history.replaceState(history.state, "", `${location.pathname}${location.search}#step-${step}`);
    draw();
    scrollTo(0, 0);
    // The keyboard and a screen reader carry on from the top of the new step.
    const first = blocksOf(step).find((block) => block.offsetHeight > 0);
    first?.setAttribute("tabindex", "-1");
    first?.focus({ preventScroll: true });
  }

  /** A link may name a step, or a heading in one. */
  function followAddress() {
    const heading = [...root.querySelectorAll(".prose [id]")].find(({ id }) =>
      [`#${id}`, `#${encodeURI(id)}`].includes(location.hash),
    );
    const named = heading?.closest("[data-step]")?.getAttribute("data-step");
    const step = Number(location.hash.match(IN_ADDRESS)?.[1] ?? named ?? current);
    current = Math.min(Math.max(step, 1), stops.length);
    draw();
  }

  /** @param {number} by */
  const move = (by) => (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0 && event.timeStamp - lastTap < DOUBLE_TAP_MS) return;
    lastTap = event.timeStamp;
    goTo(current + by);
  };
  part("back").onclick = move(-1);
  part("on").onclick = move(1);
  part("all").onclick = () => {
    const isWhole = root.classList.toggle("whole");
    draw();
    if (isWhole) blocksOf(current)[0]?.scrollIntoView();
    else scrollTo(0, 0);
  };
  stops.forEach((stop, at) => {
    stop.onclick = () => goTo(at + 1);
  });

  // A link may be for a widget in any step.
  for (const block of blocks) {
    block.addEventListener("sl-link-opened", () => goTo(Number(block.dataset.step)));
  }

  const watcher = new MutationObserver(showWhatIsDone);
  for (const block of blocks) {
    watcher.observe(block, { subtree: true, childList: true, attributeFilter: ["data-finished"] });
  }
  addEventListener("hashchange", followAddress);
  followAddress();
  return () => {
    watcher.disconnect();
    removeEventListener("hashchange", followAddress);
  };
}
