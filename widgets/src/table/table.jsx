import { Art } from "../core/art.jsx";
import { Card, Hand, inSentence } from "../core/card.jsx";
import { Prose } from "../core/prose.jsx";
import "./table.css";

/**
 * @typedef {import("preact").ComponentChildren} Centre
 * @typedef {(code: string) => Partial<import("../core/card.jsx").CardProps>} EachCard
 */

/**
 * Three seats round a trick. `scene.seats` are the bottom, left and right ones.
 * @param {{scene: TableScene, onPick?: (code: string) => void, pickFrom?: number, each?: EachCard,
 *   centre?: Centre}} props `onPick` makes buttons of the hand at place `pickFrom`; `each` adds to
 *   any card's props; `centre` is drawn where the trick goes.
 */
export function Table({ scene, onPick, pickFrom = 0, each, centre }) {
  const { seats, legal } = scene;
  return (
    <div class="sl-felt sl-table">
      {seats.map(withDiscardsShown).map((seat, place) => (
        <div key={place} class="sl-seat" data-place={place}>
          <Plate seat={seat} />
          <Hand
            cards={seat.hand}
            label={`${whose(seat)} ${seat.revealed ? "discards" : "hand"}`}
            anchor={`hand-${place}`}
            onPick={place === pickFrom && !seat.revealed ? onPick : undefined}
            autofocus
            each={(code) => {
              const dim = seat.toMove && legal.length > 0 && !legal.includes(code);
              return { dim, note: dim ? "cannot be played" : undefined, ...each?.(code) };
            }}
          />
          <div class="sl-discards">
            {seat.discards.length > 0 && (
              <Hand cards={seat.discards} label={`${whose(seat)} discards`} />
            )}
          </div>
        </div>
      ))}
      <TrumpPile trump={scene.trump} />
      <Trick scene={scene} each={each} centre={centre} />
      {scene.lastTrick && <LastTrick {...scene.lastTrick} />}
    </div>
  );
}

/** @param {{scene: TableScene, each?: EachCard, centre?: Centre}} props */
function Trick({ scene, each, centre }) {
  const { seats, trick, winning, trickIsOver, isGathered } = scene;
  const winner = trick.find(({ card }) => card === winning)?.place ?? 0;
  const { name } = seats[winner];
  const status = `${trickIsOver ? "Won by" : "Winning:"} ${inSentence(name)}`;
  return (
    <div
      class={`sl-trick${trickIsOver ? " sl-over" : ""}`}
      role="group"
      aria-label="The trick"
      data-gathered-by={isGathered ? winner : undefined}
    >
      {trick.map(({ card, place }, order) => (
        <div key={card} data-place={place}>
          <Card
            code={card}
            from={`hand-${place}`}
            still={isGathered}
            marked={card === winning}
            note={`${order ? "played" : "led"} by ${inSentence(seats[place].name)}`}
            badge={order ? undefined : "led"}
            {...each?.(card)}
          />
        </div>
      ))}
      {centre && <div class="sl-centre">{centre}</div>}
      <p class="sl-trick-status">{winning && !isGathered && status}</p>
    </div>
  );
}

/** @param {LastTrickScene} props */
function LastTrick({ plays, winning }) {
  return (
    <div class="sl-last-trick" role="group" aria-label="The last trick">
      <div>
        {plays.map(({ card, name }) => (
          <Card
            key={card}
            code={card}
            still
            marked={card === winning}
            note={`${card === winning ? "won" : "played"} by ${inSentence(name)}`}
          />
        ))}
      </div>
      <p aria-hidden="true">Last trick</p>
    </div>
  );
}

/** @param {SeatScene} seat */
const whose = ({ name }) => (name === "You" ? "Your" : `${name}'s`);

/**
 * When the deal is over, the discards are turned over where the hand was.
 * @param {SeatScene} seat
 * @returns {SeatScene}
 */
function withDiscardsShown(seat) {
  return seat.revealed ? { ...seat, hand: seat.discards, discards: [], voids: [] } : seat;
}

/** @param {{seat: SeatScene}} props */
function Plate({ seat }) {
  const { name, bid, won, voids, toMove, note, face, guess } = seat;
  const tokens = Array.from({ length: Math.max(bid ?? 0, won ?? 0) }, (_, at) => {
    if (at >= (won ?? 0)) return "wanted";
    return bid !== null && at >= bid ? "extra" : "won";
  });
  return (
    <div class={`sl-plate${toMove ? " sl-turn" : ""}`}>
      <span class="sl-seat-name">
        {toMove && (
          <span role="img" aria-label="Next to move:">
            ▸
          </span>
        )}
        {face && <Art class="sl-seat-face" svg={face} />}
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        {note && <span class="sl-muted">{note}</span>}
      </span>
      {won !== null && (
        <span class="sl-seat-tally">
          won {won}
          {bid !== null && `, bid ${bid}`}
          {guess !== null && (
            <em>
              , <span class="sl-spoken">likeliest </span>bid {guess}?
            </em>
          )}
        </span>
      )}
      <span class="sl-tokens" aria-hidden="true">
        {tokens.map((token, at) => (
          <i key={at} data-token={token} />
        ))}
      </span>
      {voids.length > 0 && seat.hand.length > 0 && (
        <span class="sl-seat-voids">
          <Prose text={`no ${voids.map((suit) => suit.symbol).join("")}`} />
        </span>
      )}
    </div>
  );
}

/** @param {{trump: TrumpScene | null}} props */
export function TrumpPile({ trump }) {
  const words = trump ? `Trumps: ${trump.suit.name}` : "No trumps";
  return (
    <div class="sl-twos">
      <div aria-hidden="true">
        {[null, null, null, trump?.two ?? null].map((code, at) => (
          <Card key={at} code={code} still />
        ))}
      </div>
      <p>{words}</p>
    </div>
  );
}
