import { useLayoutEffect, useRef } from "preact/hooks";

const GLIDE = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)" };

/**
 * Glide each `data-moves="<key>"` element from where its key was last drawn. One that is new comes
 * from the `data-anchor` that its `data-from` names.
 * @param {{current: HTMLElement | null}} root
 */
export function useMotion(root) {
  const last = useRef({ width: 0, places: /** @type {Map<string, DOMPoint>} */ (new Map()) });
  useLayoutEffect(() => {
    const host = root.current;
    if (!host) return;
    const movers = /** @type {HTMLElement[]} */ ([...host.querySelectorAll("[data-moves]")]);
    // Measured from the nearest stage, so that text changing above a table moves no card.
    const centre = (/** @type {Element} */ element) => {
      const box = element.getBoundingClientRect();
      const stage = (element.closest(".sl-felt") ?? host).getBoundingClientRect();
      return new DOMPoint(box.x + box.width / 2 - stage.x, box.y + box.height / 2 - stage.y);
    };
    const isStill =
      last.current.width !== host.clientWidth ||
      matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const mover of movers) for (const glide of mover.getAnimations()) glide.finish();
    const places = new Map(movers.map((mover) => [mover.dataset.moves ?? "", centre(mover)]));
    for (const mover of isStill ? [] : movers) {
      const key = mover.dataset.moves ?? "";
      const anchor = host.querySelector(`[data-anchor="${mover.dataset.from}"]`);
      const from = last.current.places.get(key) ?? (anchor && centre(anchor));
      const to = places.get(key);
      if (from && to && Math.hypot(from.x - to.x, from.y - to.y) > 2) {
        mover.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, GLIDE);
      }
    }
    last.current = { width: host.clientWidth, places };
  });
}
