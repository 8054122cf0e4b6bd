import { useEffect, useRef } from "preact/hooks";

/**
 * Call `onReturn` whenever the widget comes back into sight, as when its tab is chosen again.
 * Give the result, as its `ref`, to any element of the widget.
 * @param {() => void} onReturn
 */
export function useReturn(onReturn) {
  const marker = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(onReturn);
  latest.current = onReturn;
  useEffect(() => {
    const widget = marker.current?.closest(".sl");
    let wasAway = false;
    const sight = new IntersectionObserver((changes) => {
      const isHere = changes.at(-1)?.isIntersecting;
      if (isHere && wasAway) latest.current();
      wasAway = !isHere;
    });
    if (widget) sight.observe(widget);
    const onTab = () => document.hidden || wasAway || latest.current();
    document.addEventListener("visibilitychange", onTab);
    return () => {
      sight.disconnect();
      document.removeEventListener("visibilitychange", onTab);
    };
  }, []);
  return marker;
}
