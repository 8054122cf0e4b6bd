import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Mat } from "../bits/mat.jsx";
import { Circle } from "../circle/circle.jsx";
import { USUAL } from "../circle/track.js";
import { Art } from "../core/art.jsx";
import { Prose } from "../core/prose.jsx";
import { Board } from "../fingers/board.jsx";
import { Hands } from "../fingers/hands.jsx";
import "./slide.css";
import "./slide-figures.css";

const STEPS_SHOWN = 3;
const LONG_HEADING = 60;

/**
 * One slide, as large as its parent allows. Everything on it takes its size from that.
 * @param {{slide: SlideScene, act: Act, onFinger?: (place: number) => void,
 *   onCard?: (place: [number, number]) => void}} props
 */
export function Slide({ slide, act, onFinger, onCard }) {
  const { board, task, mat, picture } = slide;
  const isTall = task || mat?.rows[0]?.cells[0].look === "card";
  const layout =
    isTall && (task || mat?.rows[1]) ? "beside" : board || mat || picture ? "under" : "words";
  return (
    <div class="sl-slide">
      <div class="sl-slide-grid" data-layout={layout}>
        <p class="sl-slide-label">{slide.label}</p>
        <p
          class="sl-headline"
          aria-live="polite"
          data-long={slide.prompt.length > LONG_HEADING || undefined}
        >
          <Prose text={slide.prompt} />
        </p>
        {layout !== "words" && (
          <div class="sl-figure">
            {board && <Board board={board} onToggle={onFinger} />}
            {mat && <Mat mat={mat} onTap={(slot) => act("tap", slot)} />}
            {task && <FittedCircle circle={task.circle} onCard={onCard} />}
            {picture && <img src={picture[0]} alt={picture[1]} />}
          </div>
        )}
        <div class="sl-said">
          {task && <Signals task={task} isAlone={!slide.options.length} />}
          <Words slide={slide} most={layout === "words" ? 2 * STEPS_SHOWN : STEPS_SHOWN} />
        </div>
      </div>
    </div>
  );
}

/** @param {{slide: SlideScene, most: number}} props `most` is how many steps have room. */
function Words({ slide: { points, steps, options, answer, mistakes }, most }) {
  return (
    <div class="sl-words" role="status">
      {points.length > 0 && (
        <ul class="sl-points" data-alone={points.length === 1 || undefined}>
          {points.map((point) => (
            <li key={point}>
              <Prose text={point} />
            </li>
          ))}
        </ul>
      )}
      {steps && (
        <ol class="sl-steps">
          {steps
            .map((step, at) => (
              <li key={at}>
                <Prose text={step} />
              </li>
            ))
            .slice(-most)}
        </ol>
      )}
      {options.length > 0 && (
        <ol class="sl-options">
          {options.map(({ text, isRight, mistake }, at) => (
            <li key={text} data-right={isRight === null ? undefined : String(isRight)}>
              <i translate={false}>{isRight ? "✓" : "ABCDEF"[at]}</i>
              <b>
                <Prose text={text} />
              </b>
              {mistake && <span>{mistake}</span>}
            </li>
          ))}
        </ol>
      )}
      {answer && (
        <p class="sl-answer">
          <Prose text={answer} />
        </p>
      )}
      {mistakes.map(([written, mistake]) => (
        <p key={written} class="sl-mistake">
          Not <b translate={false}>{written}</b>: that is {mistake}.
        </p>
      ))}
    </div>
  );
}

/** @param {{circle: CircleScene, onCard?: (place: [number, number]) => void}} props */
function FittedCircle({ circle, onCard }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const figure = /** @type {HTMLElement} */ (box.current?.parentElement);
    // On a phone the figure takes its height from the circle, and the slide scrolls.
    const isSized = () => getComputedStyle(figure).containerType === "size";
    const measure = () => setHeight(isSized() ? figure.clientHeight : USUAL);
    const observer = new ResizeObserver(measure);
    observer.observe(figure);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="sl-fitted-circle">
      {height > 0 && (
        <Circle projected circle={circle} most={height} tallest={height} onCard={onCard} />
      )}
    </div>
  );
}

/** @param {{task: CircleTaskScene, isAlone: boolean}} props */
function Signals({ task, isAlone }) {
  return (
    <>
      {task.fingers && isAlone && <Hands hands={task.fingers.hands} />}
      {task.signals && (
        <div class="sl-class-signals">
          {task.signals.map(({ seat, name, hand, label }) => (
            <div key={seat} role="img" aria-label={`${name}. ${label}`}>
              <Art class="sl-shown" svg={hand} />
              {name}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
