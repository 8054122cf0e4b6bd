import { Prose } from "../core/prose.jsx";
import { Chance } from "./advice.jsx";

/**
 * Each opponent's likely bids, and the plays that point to them.
 * @param {{readings: ReadingScene[]}} props
 */
export function Readings({ readings }) {
  return (
    <div class="sl-readings">
      {readings.map(({ name, bids, evidence }) => (
        <div key={name} role="group" aria-label={`${name}'s likely bid`}>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {bids.map(({ bid, chance, words }) => (
            <p key={bid} class="sl-likely">
              <span>bid {bid}</span>
              <Chance chance={chance} words={words} />
            </p>
          ))}
          {(evidence.length ? evidence : ["No clue from their play yet."]).map((clue) => (
            <p key={clue} class="sl-muted">
              <Prose text={clue} />
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
