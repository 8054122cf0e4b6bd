import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Art } from "../core/art.jsx";
import { useKernel } from "../core/mount.jsx";
import { NameTag } from "../core/name-tag.jsx";
import { useStepHeight } from "../core/step-height.js";
import { useWindowHeight } from "../core/window-height.js";
import "./circle.css";
import { ArrowHeads, Lines, seatSpot } from "./lines.jsx";
import "./seats.css";
import "./large.css";
import { layOut, layOutLarge, TALL, USUAL } from "./track.js";

/**
 * @typedef {[number, number]} Place a seat, and a position in its line
 * @typedef {import("./track.js").Layout} Layout
 */

const WINDOW_TRIM = 120; // the height of Jupyter's bars, or of a widget's own
const SMALLEST_IN_A_STEP = 420;
const NARROWEST_LARGE = 420;

/** @type {Record<string, string>} */
const BADGES = { star: "★", wrong: "✕", right: "✓", clash: "!", new: "+" };

/** @param {{x: number, y: number}} spot */
const at = ({ x, y }) => ({ translate: `${x.toFixed(1)}px ${y.toFixed(1)}px` });

/**
 * A Death Match table, as wide as its parent allows. `children` go in the middle.
 * `most` is its largest diameter, and `tallest` the height to fit, by default the window's.
 * `seatVerb` follows a seat's name, which may be "You", and says what a tap on it does.
 * A `projected` one is drawn for the back of a room, unless the screen is a phone's.
 * @param {{circle: CircleScene, onCard?: (place: Place) => void, onSeat?: (seat: number) => void,
 *   seatVerb?: string, autofocus?: boolean, most?: number, tallest?: number, projected?: boolean,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Circle({ circle, onCard, onSeat, seatVerb, autofocus, children, ...size }) {
  const windowHeight = useWindowHeight();
  const { most = USUAL, tallest = windowHeight - WINDOW_TRIM, projected } = size;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [space, setSpace] = useState(0);
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (box.current);
    const measure = () => element.clientWidth && setSpace(element.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const sizes = circle.seats.map((seat) => seat.size);
  const inStep = Math.max(useStepHeight(box), SMALLEST_IN_A_STEP);
  const [across, down] = [Math.min(most, inStep), Math.min(tallest, inStep)];
  const isLarge = projected && space >= NARROWEST_LARGE;
  const layout = isLarge
    ? layOutLarge(sizes, circle.bottom, space, down)
    : layOut(sizes, circle.bottom, space || USUAL, across, down);
  const style = {
    width: `${layout.width}px`,
    height: `${layout.height}px`,
    borderRadius: `${layout.radius}px`,
    "--sl-card": `${layout.card}px`,
    "--sl-face": `${layout.face}px`,
    "--sl-print": `${layout.print}px`,
  };
  return (
    <div
      ref={box}
      class="sl-circle"
      data-large={isLarge || undefined}
      data-tiny={(!isLarge && layout.face < 40) || undefined}
    >
      {/* A new width starts afresh, so that cards glide only when they are stolen. */}
      <div key={space} class="sl-felt" style={style}>
        <div class="sl-middle">
          {circle.caption}
          {children}
        </div>
        <Lines circle={circle} layout={layout} />
        <Cards circle={circle} layout={layout} onCard={onCard} autofocus={autofocus} />
        <Seats circle={circle} layout={layout} onSeat={onSeat} verb={seatVerb} />
        <ArrowHeads circle={circle} layout={layout} />
      </div>
    </div>
  );
}

/**
 * One tab stop. Left and right go from card to card, up and down from line to line.
 * @param {{circle: CircleScene, layout: Layout, onCard?: (place: Place) => void,
 *   autofocus?: boolean}} props
 */
function Cards({ circle, layout, onCard, autofocus }) {
  const { cards } = circle;
  const [focused, setFocused] = useState(-1);
  const first = cards.find((card) => card.place[0] > (circle.counter ?? 0)) ?? cards[0];
  const stop = cards.find((card) => card.key === focused) ?? first;

  /** @param {KeyboardEvent} event */
  const move = (event) => {
    const starts = cards.filter((card) => card.place[1] === 0);
    const line = starts.findIndex((card) => card.place[0] === stop.place[0]);
    const next = {
      ArrowRight: cards[(cards.indexOf(stop) + 1) % cards.length],
      ArrowLeft: cards.at(cards.indexOf(stop) - 1),
      ArrowDown: starts[(line + 1) % starts.length],
      ArrowUp: starts.at(line - 1),
      Home: first,
    }[event.key];
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    const group = /** @type {HTMLElement} */ (event.currentTarget);
    /** @type {HTMLElement} */ (group.querySelector(`[data-key="${next.key}"]`)).focus();
  };

  return (
    <div role="group" aria-label="The circle of cards" onKeyDown={move}>
      {/* In a fixed order: moving an element would cut its glide short. */}
      {cards
        .toSorted((a, b) => a.key - b.key)
        .map((card) => {
          const spot = layout.spot(...card.place, -(TALL * layout.card) / 2);
          const turn = ((spot.degrees + 135) % 180) - 135;
          return (
            <button
              key={card.key}
              type="button"
              class="sl-ring-card"
              style={{ ...at(spot), "--sl-turn": `${turn.toFixed(1)}deg` }}
              aria-label={card.label}
              aria-disabled={!onCard || undefined}
              tabIndex={card === stop ? 0 : -1}
              data-key={card.key}
              data-top-inward={Math.round(spot.degrees - turn) % 360 === 0 || undefined}
              data-place={card.place.join("-")}
              data-card={card.code ?? undefined}
              data-mark={card.mark ?? undefined}
              data-autofocus={autofocus && card === stop ? "" : undefined}
              onFocus={() => setFocused(card.key)}
              onClick={() => onCard?.(card.place)}
            >
              <Side key={`${card.code} ${card.remembered}`} card={card} signs={circle.signs} />
              {card.mark && card.mark in BADGES && <b aria-hidden="true">{BADGES[card.mark]}</b>}
            </button>
          );
        })}
      {cards.map(
        ({ key, place, number, mark }) =>
          number && (
            <span
              key={`number ${key}`}
              class="sl-ring-number"
              aria-hidden="true"
              data-lit={(mark && mark !== "new") || undefined}
              style={at(layout.spot(...place, layout.numbers))}
            >
              {number}
            </span>
          ),
      )}
    </div>
  );
}

/** @param {{card: RingCardScene, signs: string[]}} props */
function Side({ card, signs }) {
  const back = useKernel().art.back.svg;
  if (!card.signs) return <Art class="sl-side" svg={back} />;
  const svg = card.signs.map((sign) => `<svg viewBox="-50 -50 100 100">${signs[sign]}</svg>`);
  return (
    <Art class={`sl-side sl-up${card.remembered ? " sl-remembered" : ""}`} svg={svg.join("")} />
  );
}

/**
 * @param {{circle: CircleScene, layout: Layout, onSeat?: (seat: number) => void,
 *   verb?: string}} props
 */
function Seats({ circle, layout, onSeat, verb }) {
  return (
    <div role="group" aria-label="The players">
      {circle.seats.map((seat, number) => {
        const spot = seatSpot(layout, circle, number);
        const shared = {
          class: "sl-player",
          style: at(spot),
          "aria-label": onSeat ? `${seat.label}: ${verb}` : seat.label,
          "data-seat": number,
          "data-east": spot.x > layout.width / 2 + 1 || undefined,
          "data-state": seat.state ?? undefined,
          "data-counter": number === circle.counter || undefined,
          "data-hands": seat.hand?.count,
        };
        const note = seat.state === "out" ? "out" : seat.note;
        const body = (
          <>
            {seat.hand && (
              // As an image, so that the values on its fingers are not taken for the seat's label.
              <span class="sl-held">
                <img
                  src={`data:image/svg+xml,${encodeURIComponent(seat.hand.svg)}`}
                  alt=""
                  draggable={false}
                />
              </span>
            )}
            <Art class="sl-face" svg={seat.face} />
            <span class="sl-name">
              <NameTag tag={seat.tag} />
            </span>{" "}
            {note && <span class="sl-bubble">{note}</span>}
          </>
        );
        return onSeat ? (
          <button key={number} type="button" {...shared} onClick={() => onSeat(number)}>
            {body}
          </button>
        ) : (
          <span key={number} role="img" {...shared}>
            {body}
          </span>
        );
      })}
    </div>
  );
}
