import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { moveWithArrows } from "../core/focus.js";

const NUMBERS = Array.from({ length: 10 }, (_, number) => number);

/** One deal's six boxes, and a keypad that fills them in turn.
 * @param {{numbers: DealNumbersScene, undo: string | null, act: Act}} props
 */
export function DealNumbers({ numbers, undo, act }) {
  const { deal, players, miscount, isWhole, isCorrection, waiting } = numbers;
  const boxes = players.flatMap(({ name, bid, won, left }, seat) => [
    { label: `${name} bid`, column: "bids", seat, value: bid, likely: null },
    { label: `${name} won`, column: "tricks", seat, value: won, likely: left },
  ]);
  /** @param {number} from @returns the next empty box, or -1 */
  const emptyFrom = (from) => boxes.findIndex(({ value }, at) => at >= from && value === null);
  // It moves here and not in Python, so that quick taps never land in one box.
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const cursor = chosen ?? emptyFrom(0);

  const form = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stops = () =>
    /** @type {HTMLElement[]} */ ([
      ...(form.current?.querySelectorAll(".sl-scorer-boxes button, .sl-primary") ?? []),
    ]);
  const shown = useRef(`${deal} ${isCorrection}`);
  useLayoutEffect(() => {
    if (shown.current === `${deal} ${isCorrection}`) return;
    shown.current = `${deal} ${isCorrection}`;
    choose(null);
    form.current?.parentElement?.scrollIntoView({ block: "nearest" });
    if (form.current?.querySelector(":focus-visible")) stops()[0].focus();
  }, [deal, isCorrection]);

  /** @param {number} at @param {number} number */
  const fill = (at, number) => {
    act("enter", boxes[at].column, boxes[at].seat, number);
    const next = emptyFrom(at + 1);
    choose(next < 0 ? null : next);
  };
  /** A digit goes in the box that has the focus, and the focus moves on.
   * @param {KeyboardEvent} event
   */
  const type = (event) => {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey) return moveWithArrows(event);
    const focused = stops().indexOf(/** @type {HTMLElement} */ (event.target));
    const at = focused < 0 ? cursor : focused;
    if (at < 0) return;
    fill(at, Number(event.key));
    stops()[at + 1].focus();
  };

  /** @param {number} at */
  const box = (at) => (
    <button
      type="button"
      class="sl-button"
      aria-label={`${boxes[at].label} ${boxes[at].value ?? "how many?"}`}
      aria-pressed={at === cursor}
      tabIndex={at === Math.max(cursor, 0) ? 0 : -1}
      translate={false}
      data-autofocus={at === 0 ? "" : undefined}
      data-repeats=""
      onFocus={() => choose(at)}
      onClick={() => choose(at)}
    >
      {boxes[at].value ?? (at === cursor ? "?" : "")}
    </button>
  );
  return (
    <div ref={form} class="sl-deal-numbers">
      <div class="sl-scorer-boxes" role="group" aria-label="Bids and tricks" onKeyDown={type}>
        <span />
        <span aria-hidden="true">Bid</span>
        <span aria-hidden="true">Won</span>
        {players.map(({ name, score }, seat) => (
          <Fragment key={name}>
            <p>
              <bdi>{name}</bdi> <small>{score}</small>
            </p>
            {box(2 * seat)}
            {box(2 * seat + 1)}
          </Fragment>
        ))}
      </div>
      <div class="sl-keypad" role="group" aria-label="Keypad" onKeyDown={type}>
        {NUMBERS.map((number) => (
          <button
            key={number}
            type="button"
            class="sl-button"
            aria-disabled={cursor < 0 || undefined}
            tabIndex={number ? -1 : 0}
            data-likely={number === boxes[cursor]?.likely ? "" : undefined}
            data-repeats=""
            onClick={() => cursor < 0 || fill(cursor, number)}
          >
            {number}
          </button>
        ))}
      </div>
      <div class="sl-row sl-scorer-moves">
        <Button primary disabled={!isWhole} onClick={() => act("score")}>
          {isCorrection ? "Correct" : "Score"} deal {deal}
        </Button>
        {isCorrection ? (
          <Button onClick={() => act("correct", null)}>Cancel</Button>
        ) : (
          <Button disabled={!undo} onClick={() => act("undo")}>
            {undo ?? "Undo"}
          </Button>
        )}
      </div>
      <div class="sl-live" role="status">
        {miscount && <p class="sl-note sl-wrong">{miscount} Tap a box to change it.</p>}
        {waiting && !miscount && <p class="sl-muted">{waiting}</p>}
      </div>
    </div>
  );
}
