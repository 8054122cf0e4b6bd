import { focusIn } from "./focus.js";

const ASKED = ".sl-prompt";
const TOLD = ".sl-feedback";

/**
 * Call before a redraw, and call the result after it. On a small screen an answer's verdict may
 * come below the fold, and the next question above it, so scroll just far enough to show them.
 * @param {HTMLElement} host
 */
export function keepInSight(host) {
  if (!focusIn(host)) return () => {};
  const read = () => [
    host.querySelector(ASKED)?.getAttribute("data-number"),
    host.querySelector(TOLD)?.textContent,
  ];
  const [askedBefore, toldBefore] = read();
  return () => {
    const [asked, told] = read();
    const isNewWord = told && told !== toldBefore;
    // The last one wins where they do not all fit.
    const parts = asked !== askedBefore ? [ASKED] : isNewWord ? [`${TOLD} + *`, TOLD] : [];
    for (const part of parts) host.querySelector(part)?.scrollIntoView({ block: "nearest" });
  };
}
