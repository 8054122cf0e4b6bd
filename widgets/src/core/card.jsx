import { useState } from "preact/hooks";
import "./card.css";
import { moveWithArrows } from "./focus.js";
import { useKernel } from "./mount.jsx";

/** @param {string} name A seat's, as it reads inside a sentence. */
export const inSentence = (name) => (name === "You" ? "you" : name);

/**
 * A card, by its code; null is one face down. Its width is the CSS variable `--sl-card`.
 * @typedef {object} CardProps
 * @property {string | null} code
 * @property {() => void} [onPick] makes it a button
 * @property {boolean} [picked] raises it; leave it out where a press plays the card
 * @property {boolean} [dim] for one that cannot be played
 * @property {boolean} [marked] rings it
 * @property {string} [note] added to its spoken name
 * @property {string} [badge] a short label drawn on it
 * @property {{role: string, words: string}} [part] its part in the coach's plan
 * @property {string} [from] the `data-anchor` that it glides in from
 * @property {boolean} [still] for a second picture of a card that is drawn elsewhere
 * @property {boolean} [autofocus]
 * @property {number} [tabIndex]
 * @property {() => void} [onFocus]
 * @param {CardProps} props
 */
export function Card({ code, onPick, picked, dim, marked, note, badge, from, still, ...more }) {
  const { name, svg } = useKernel().art[code ?? "back"];
  const sign = badge && !note?.startsWith(badge) && badge;
  const shared = {
    class: `sl-card${picked ? " sl-picked" : ""}${dim ? " sl-dim" : ""}${marked ? " sl-marked" : ""}`,
    "aria-label": [name, more.part?.words, note, sign].filter(Boolean).join(", "),
    "data-card": code ?? undefined,
    "data-moves": code && !still ? code : undefined,
    "data-from": from,
    "data-badge": badge,
  };
  const art = (
    <>
      <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
      {more.part && <i class="sl-part" aria-hidden="true" data-role={more.part.role} />}
    </>
  );
  if (!onPick) {
    return (
      <span role="img" {...shared}>
        {art}
      </span>
    );
  }
  return (
    <button
      type="button"
      {...shared}
      aria-pressed={picked}
      data-repeats={picked === undefined ? undefined : ""}
      tabIndex={more.tabIndex}
      data-autofocus={more.autofocus ? "" : undefined}
      onFocus={more.onFocus}
      onClick={onPick}
    >
      {art}
    </button>
  );
}

/**
 * A row of cards that overlap as far as they must, and wrap evenly rather than hide a corner.
 * With `onPick` it is one tab stop, and the arrow keys move along it.
 * @param {{cards: (string | null)[], label: string, onPick?: (code: string) => void,
 *   each?: (code: string) => Partial<CardProps>, anchor?: string, autofocus?: boolean}} props
 */
export function Hand({ cards, label, onPick, each, anchor, autofocus }) {
  const [focused, setFocused] = useState({ code: /** @type {string | null} */ (null), at: 0 });
  // When the focused card leaves, the nearest one that can be played takes its place.
  const neighbours = [...cards.slice(focused.at), ...cards.slice(0, focused.at).reverse()];
  const stop = cards.includes(focused.code)
    ? focused.code
    : (neighbours.find((code) => code && !each?.(code).dim) ?? neighbours[0]);
  const style = {
    "--sl-gaps": Math.max(cards.length - 1, 0),
    "--sl-half": Math.ceil(cards.length / 2) || 1,
    "--sl-third": Math.ceil(cards.length / 3) || 1,
  };
  if (cards.length && cards.every((code) => code === null)) {
    const words = `${label}: ${cards.length} face down`;
    return (
      <div
        class="sl-hand sl-backs"
        role="img"
        aria-label={words}
        data-anchor={anchor}
        style={style}
      >
        {cards.map((_, at) => (
          <Card key={at} code={null} />
        ))}
      </div>
    );
  }
  return (
    <div
      class="sl-hand"
      role="group"
      aria-label={label}
      data-anchor={anchor}
      style={style}
      onKeyDown={moveWithArrows}
    >
      {cards.map((code, at) => (
        <Card
          key={code ?? at}
          code={code}
          onPick={onPick && code ? () => onPick(code) : undefined}
          onFocus={() => setFocused({ code, at })}
          tabIndex={code === stop ? 0 : -1}
          autofocus={autofocus && code === stop}
          {...(code && each?.(code))}
        />
      ))}
    </div>
  );
}
