// Where everything goes round the table. The track is a circle if the cards fit one at a size that
// can be read, and otherwise a rounded rectangle: wider if there is room, and else taller.

/**
 * @typedef {{x: number, y: number, degrees: number}} Spot `degrees` is 0 at the bottom.
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} radius of the table's corners
 * @property {number} card its width
 * @property {number} face the width of a player's face
 * @property {number} print the font size of the cards' numbers
 * @property {number} numbers how far inward they lie
 * @property {number} margin the strip inside the cards that faces keep out of
 * @property {(seat: number, position: number, inward: number) => Spot} spot `inward` is measured
 *   from the cards' inner edge, and `position` may lie between cards.
 */

const GAP = 0.6; // between lines, in cards
const LEAST_SLOTS = 2;
const SPACE = 2;
const LEAST_CARD = 26;
const LEAST_ROUND_CARD = 32; // on a projector, where a squarer table has room for larger ones
export const USUAL = 560; // diameter
export const TALL = 1.4;

/**
 * @param {number[]} sizes the length of each line
 * @param {number} bottom the seat in the middle of the bottom edge
 * @param {number} space the width on offer
 * @param {number} most the largest diameter
 * @param {number} tallest the height on offer, to fit which the cards shrink as far as they can
 * @param {number} [largestCard]
 * @returns {Layout}
 */
export function layOut(sizes, bottom, space, most, tallest, largestCard = Infinity) {
  const { total } = slotsOf(sizes);
  const isTiny = space < 420;
  const rim = isTiny ? 9 : 15;
  const across = Math.min(space, space < 700 || total < 40 ? most : 0.84 * most);
  const inCircle = (Math.PI * (across - 2 * rim) - SPACE * total) / (total + 2 * Math.PI * TALL);
  const readable = isTiny ? LEAST_CARD : space < 700 ? 29 : 34;
  const card = Math.max(inCircle, Math.min(readable, largestCard));
  const edge = rim + TALL * card;
  const side = across - 2 * edge;

  let short = Math.max(0, total * (card + SPACE) - Math.PI * side);
  const wider = Math.min(short / 2, space - across);
  short -= 2 * wider;
  const squarer = Math.min(short / (8 - 2 * Math.PI), Math.max(0, side / 2 - 120));
  short -= squarer * (8 - 2 * Math.PI);
  const radius = side / 2 - squarer;
  const flat = { x: wider + 2 * squarer, y: short / 2 + 2 * squarer };
  const [width, height] = [across + wider, across + short / 2];
  if (height > tallest && card > Math.max(inCircle, LEAST_CARD)) {
    return layOut(sizes, bottom, space, most, tallest, card - 1);
  }

  const face = isTiny ? 30 : 46 * Math.max(1, across / USUAL);
  const numbers = isTiny ? 12 : face / 3;
  return {
    width,
    height,
    radius: radius + edge,
    card,
    face,
    print: Math.max(13, face / 3),
    numbers,
    margin: 2 * numbers,
    spot: spotter(sizes, bottom, { width, height, flat, radius }),
  };
}

/**
 * A table to be read across a room. Its numbers go outside the cards, where the ring is longest.
 * @param {number[]} sizes
 * @param {number} bottom
 * @param {number} space the width on offer
 * @param {number} tallest
 * @returns {Layout}
 */
export function layOutLarge(sizes, bottom, space, tallest) {
  const { total } = slotsOf(sizes);
  const across = Math.min(space, tallest);

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} roundness 1 for a circle
   * @param {number} share the numbers' font size, in cards
   * @returns {Layout}
   */
  const filling = (width, height, roundness, share) => {
    const [rim, depth] = [7, TALL + 1.45 * share]; // of a card and its number, in cards
    const cut = (4 - Math.PI) * roundness; // what the corners save, for each pixel across
    const outline = 2 * (width + height - 4 * rim) - cut * (across - 2 * rim);
    const card = (outline - SPACE * total) / (total + (8 - 2 * cut) * depth);
    const face = Math.min(0.085 * space, 0.103 * tallest, 1.65 * card);
    const edge = rim + depth * card;
    const radius = roundness * (across / 2 - edge);
    const flat = { x: width - 2 * (edge + radius), y: height - 2 * (edge + radius) };
    return {
      width,
      height,
      radius: radius + edge,
      card,
      face,
      print: share * card,
      numbers: -(TALL + 0.76 * share) * card,
      margin: 0.6 * face,
      spot: spotter(sizes, bottom, { width, height, flat, radius }),
    };
  };
  // Numbers fan out round a bend, so a circle has room for larger ones than a straight edge has.
  const round = filling(across, across, 1, 0.92);
  return round.card >= LEAST_ROUND_CARD ? round : filling(space, tallest, 0.6, 0.8);
}

/** @param {number[]} sizes */
function slotsOf(sizes) {
  const slots = sizes.map((size) => Math.max(size, LEAST_SLOTS) + GAP);
  return { slots, total: slots.reduce((sum, each) => sum + each) };
}

/**
 * @param {number[]} sizes
 * @param {number} bottom
 * @param {{width: number, height: number, flat: {x: number, y: number}, radius: number}} track
 * @returns {Layout["spot"]}
 */
function spotter(sizes, bottom, { width, height, flat, radius }) {
  const { slots, total } = slotsOf(sizes);
  const pitch = (2 * (flat.x + flat.y + Math.PI * radius)) / total;
  const middles = slots.map((own, seat) =>
    slots.slice(0, seat).reduce((sum, each) => sum + each, (own - slots[0]) / 2),
  );
  return (seat, position, inward) => {
    const slot = middles[seat] - middles[bottom] + position - (sizes[seat] - 1) / 2;
    const { x, y, degrees } = along(((slot + total) % total) * pitch, flat, radius);
    const [angle, reach] = [(degrees * Math.PI) / 180, radius - inward];
    return {
      x: width / 2 + x - reach * Math.sin(angle),
      y: height / 2 + y + reach * Math.cos(angle),
      degrees,
    };
  };
}

/**
 * Walk clockwise from the middle of the bottom edge.
 * @param {number} distance
 * @param {{x: number, y: number}} flat the lengths of the straight edges
 * @param {number} radius
 * @returns {Spot} the point one radius inside the track, and the direction of the track from it
 */
function along(distance, flat, radius) {
  const [x, y, bend] = [flat.x / 2, flat.y / 2, (Math.PI * radius) / 2];
  const corners = [
    [0, y],
    [-x, y],
    [-x, -y],
    [x, -y],
    [x, y],
    [0, y],
  ];
  let left = distance;
  for (let leg = 0; leg < 5; leg++) {
    const [[fromX, fromY], [toX, toY]] = corners.slice(leg);
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (left < length) {
      const share = left / length;
      return {
        x: fromX + share * (toX - fromX),
        y: fromY + share * (toY - fromY),
        degrees: 90 * leg,
      };
    }
    left -= length;
    if (left < bend) return { x: toX, y: toY, degrees: 90 * (leg + left / bend) };
    left -= bend;
  }
  return { x: 0, y, degrees: 0 };
}

/**
 * An SVG path along the track, from one position in a line to another.
 * @param {Layout} layout
 * @param {number} seat
 * @param {[number, number]} span
 * @param {number} inward
 */
export function stretch(layout, seat, [from, to], inward) {
  const steps = Math.max(1, Math.ceil(4 * (to - from)));
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = layout.spot(seat, from + ((to - from) * step) / steps, inward);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}
