import { stretch, TALL } from "./track.js";

/** @typedef {import("./track.js").Layout} Layout */

/** @param {Layout} layout @param {CircleScene} circle @param {number} seat */
export function seatSpot(layout, circle, seat) {
  const { size, hand } = circle.seats[seat];
  const isWide = hand?.count === 2 && layout.face >= 40;
  const inward = layout.margin + layout.face * (isWide ? 1.05 : 0.68);
  return layout.spot(seat, (size - 1) / 2, inward);
}

/**
 * What is painted on the felt: a mat under each line, the way to count, and the arrows.
 * @param {{circle: CircleScene, layout: Layout}} props
 */
export function Lines({ circle, layout }) {
  const { width, height, card } = layout;
  return (
    <svg class="sl-lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {circle.seats.map(({ size, colour, state }, seat) => (
        <path
          key={seat}
          class="sl-mat"
          d={stretch(layout, seat, [-0.52, Math.max(size, 1) - 0.48], -(TALL * card) / 2)}
          stroke={state === "out" ? "#8b929c" : colour}
          stroke-width={TALL * card + 8}
        />
      ))}
      {circle.guide && circle.counter !== null && (
        <Guide circle={circle} layout={layout} seat={circle.counter} />
      )}
      {circle.arrows.map((arrow) => (
        <Arrow key={`${arrow.seat} ${arrow.to}`} circle={circle} layout={layout} arrow={arrow} />
      ))}
    </svg>
  );
}

/**
 * A dotted arrow past the counter's own cards, to the card that is number 1.
 * @param {{circle: CircleScene, layout: Layout, seat: number}} props
 */
function Guide({ circle, layout, seat }) {
  const { size } = circle.seats[seat];
  const [from, to] = [(size - 1) / 2, Math.max(size, (size + 2) / 2) - 0.2];
  const tip = layout.spot(seat, to, layout.numbers);
  return (
    <g class="sl-guide">
      <path d={stretch(layout, seat, [from, to], layout.numbers)} stroke-dasharray="1 6" />
      <path d="M6-5L0 0L6 5" transform={`translate(${tip.x} ${tip.y})rotate(${tip.degrees})`} />
    </g>
  );
}

/**
 * How far inward an arrow stops: short of the card's number, or of the badge that takes its place.
 * @param {Layout} layout @param {CircleScene} circle @param {CircleScene["arrows"][0]} arrow
 */
function clearance(layout, circle, arrow) {
  const card = circle.cards.find(({ place }) => `${place}` === `${arrow.to}`);
  const isInTheWay = layout.numbers > 0 ? card?.number : card?.mark !== "named";
  return isInTheWay ? layout.margin + 6 : 14;
}

/**
 * Drawn after the seats, as an arrow may pass behind a face just before it arrives.
 * @param {{circle: CircleScene, layout: Layout}} props
 */
export function ArrowHeads({ circle, layout }) {
  return (
    <svg class="sl-lines" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      {circle.arrows.map((arrow) => {
        const { x, y, degrees } = layout.spot(...arrow.to, clearance(layout, circle, arrow));
        return (
          <path
            key={arrow.seat}
            d="M0 10L-8-5H8Z"
            fill={circle.seats[arrow.seat].colour}
            stroke="#06281b"
            transform={`translate(${x} ${y})rotate(${degrees})`}
          />
        );
      })}
    </svg>
  );
}

/** @param {{circle: CircleScene, layout: Layout, arrow: CircleScene["arrows"][0]}} props */
function Arrow({ circle, layout, arrow }) {
  const from = seatSpot(layout, circle, arrow.seat);
  const clear = clearance(layout, circle, arrow);
  const to = layout.spot(...arrow.to, clear);
  const reach = Math.min(layout.width / 4, Math.hypot(to.x - from.x, to.y - from.y) / 2 + 20);
  // It arrives square on to the card, so that there is no doubt which one it means.
  const bend = layout.spot(...arrow.to, clear + reach);
  const d = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  return (
    <g
      class="sl-arrow"
      data-clash={arrow.clash || undefined}
      style={{ color: circle.seats[arrow.seat].colour }}
    >
      <path class="sl-shadow" d={d} pathLength={arrow.clash ? undefined : 1} />
      <path class="sl-shaft" d={d} pathLength={arrow.clash ? undefined : 1} />
    </g>
  );
}
