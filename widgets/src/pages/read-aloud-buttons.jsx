import { render } from "preact";
import { ReadAloud } from "../core/read-aloud.jsx";

/**
 * Give each piece of a lesson's text, and each word of its glossary, a button that reads it out.
 * @param {HTMLElement} root The lesson's main element.
 * @returns {() => void} removes them
 */
export function addReadAloudButtons(root) {
  const pieces = [...root.querySelectorAll(".prose[data-step], .glossary [data-entry]")];
  const holders = pieces.map((piece) => {
    const holder = document.createElement("span");
    (piece.querySelector("dd") ?? piece).prepend(holder);
    render(<ReadAloud text={() => [piece]} />, holder);
    return holder;
  });
  return () => {
    for (const holder of holders) {
      render(null, holder);
      holder.remove();
    }
  };
}
