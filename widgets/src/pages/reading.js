import { startGlossary } from "./glossary.js";
import { addReadAloudButtons } from "./read-aloud-buttons.jsx";
import { startSteps } from "./steps.js";
import { showWayHome } from "./way-home.js";

/**
 * All of a page that works without Python.
 * @param {HTMLElement} root The lesson's main element.
 * @returns {() => void} stops it
 */
export function startReading(root) {
  showWayHome();
  const stops = [startSteps(root), startGlossary(root), addReadAloudButtons(root)];
  return () => {
    for (const stop of stops) stop();
  };
}
