import { useLayoutEffect, useRef } from "preact/hooks";

const LEAST_HEIGHT = 440; // in a lower window, the page scrolls after all
const GAP = 8;
const NOTEBOOK = ".jp-WindowedPanel-outer, .jp-Notebook";

/**
 * Make a widget as tall as the window has room for: between the bars of a page or of a
 * notebook. Its root then has `data-fit`. Give `marker`, as its `ref`, to any element of it.
 * @param {boolean} isOn
 */
export function useFit(isOn) {
  const marker = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const root = /** @type {HTMLElement | null | undefined} */ (marker.current?.closest(".sl"));
    if (!isOn || !root) return;
    let hasScrolled = false;
    const measure = () => {
      if (!root.offsetWidth || !("fit" in root.dataset)) return; // not on show, or no longer
      const isPage = document.body.classList.contains("lesson-page");
      const notebook = isPage ? null : root.closest(NOTEBOOK);
      const bars = [...document.querySelectorAll(".masthead, .step-bar")];
      const isStep = bars.length > 1;
      const taken = notebook ? GAP : bars.reduce((sum, bar) => sum + bar.clientHeight, 0);
      const space = Math.max(
        (notebook ?? document.documentElement).clientHeight - taken - (isStep ? GAP : 0),
        LEAST_HEIGHT,
      );
      root.style.height = `${space}px`;
      if (notebook && !hasScrolled) requestAnimationFrame(() => root.scrollIntoView(false));
      hasScrolled = true;
    };
    root.dataset.fit = "";
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(root);
    addEventListener("resize", measure);
    measure();
    return () => {
      delete root.dataset.fit;
      root.style.height = "";
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [isOn]);
  return { marker };
}
