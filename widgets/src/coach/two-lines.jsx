import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { Card, inSentence } from "../core/card.jsx";
import { Prose } from "../core/prose.jsx";
import "./two-lines.css";

/**
 * Two moves on one layout, side by side, stepped through together a trick at a time.
 * @param {{scene: TwoLinesScene, onClose: () => void}} props
 */
export function TwoLines({ scene, onClose }) {
  const { lines, firstTrick, turningTrick } = scene;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [at, setAt] = useState(0);
  const last = lines[0].tricks.length - 1;
  const step = (/** @type {number} */ by) => setAt((old) => Math.min(Math.max(old + by, 0), last));

  useLayoutEffect(() => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    /** @type {HTMLElement} */ (dialog.current.querySelector(".sl-primary")).focus({
      preventScroll: true,
    });
  }, []);

  /** @param {KeyboardEvent} event */
  const stepWithArrows = (event) => {
    event.stopPropagation();
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) step(by);
  };
  return (
    <dialog
      ref={dialog}
      class="sl-two-lines"
      aria-label="The two lines"
      aria-live="off"
      onClose={onClose}
      onKeyDown={stepWithArrows}
    >
      <header>
        <p>
          <strong>Trick {firstTrick + at}</strong> · {scene.setting}
        </p>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </header>
      {scene.fact && (
        <p class="sl-line-fact">
          <Prose text={`◉ ${scene.fact}`} />
        </p>
      )}
      <div class="sl-row sl-line-steps" role="group" aria-label="Step through both lines">
        <div>
          {lines[0].tricks.map((_, each) => {
            const number = firstTrick + each;
            const isTurning = number === turningTrick;
            return (
              <Button
                key={number}
                repeats
                pressed={each === at}
                label={`Trick ${number}${isTurning ? ", the turning point" : ""}`}
                class={isTurning ? "sl-turning" : ""}
                onClick={() => setAt(each)}
              >
                {number}
              </Button>
            );
          })}
        </div>
        <Button primary repeats disabled={at === last} onClick={() => step(1)}>
          Next trick
        </Button>
      </div>
      <div class="sl-lines">
        {lines.map((line) => (
          <Line key={line.isBetter} line={line} at={at} />
        ))}
      </div>
      <p class="sl-muted">
        <Prose text={scene.caveat} />
      </p>
    </dialog>
  );
}

/** @param {{line: PlayedLineScene, at: number}} props */
function Line({ line, at }) {
  const { seats, words, turningPoint } = line.tricks[at];
  return (
    <section aria-label={`After ${line.move}`}>
      <p>
        <strong>
          <Prose text={`${line.isBetter ? "★ " : ""}After ${line.move}`} />
        </strong>
      </p>
      <p class="sl-muted">
        {line.isMade ? "✓" : "✗"} {line.result}
      </p>
      <ol class="sl-felt">
        {seats.map(({ name, played, wins, tally, suits, isTelling, isPlayedTelling }, turn) => (
          <li key={played}>
            <Card
              code={played}
              still
              marked={wins}
              badge={isPlayedTelling ? "◉" : turn ? undefined : "led"}
              note={`${wins ? "won" : "played"} by ${inSentence(name)}`}
            />
            <div>
              <p>
                <strong class={isTelling ? "sl-telling" : undefined}>
                  {isTelling && "◉ "}
                  <bdi>{name}</bdi>
                </strong>{" "}
                <span class="sl-muted">{tally}</span>
              </p>
              <p class="sl-line-hand">
                {suits.map((suit) => (
                  <span key={suit}>
                    <Prose text={suit} />
                  </span>
                ))}
              </p>
            </div>
          </li>
        ))}
      </ol>
      <p aria-live="polite" class={turningPoint ? "sl-turning-words" : ""}>
        {turningPoint && <strong>⚑ The turning point. </strong>}
        <Prose text={turningPoint ?? words} />
      </p>
    </section>
  );
}
