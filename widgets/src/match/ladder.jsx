import { Art } from "../core/art.jsx";
import { Button } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";
import "./ladder.css";

/**
 * The choice of one seat's opponent, weakest first.
 * @param {{seat: string, roster: OpponentScene[], value: string, onPick: (name: string) => void}}
 *   props
 */
export function Ladder({ seat, roster, value, onPick }) {
  return (
    <div class="sl-ladder">
      <p>
        <strong>{seat}:</strong>{" "}
        <span class="sl-muted" aria-live="polite">
          {roster.find(({ name }) => name === value)?.about}
        </span>
      </p>
      <div role="group" aria-label={seat}>
        {roster.map(({ name, face }) => (
          <Button key={name} pressed={name === value} onClick={() => onPick(name)}>
            {face && <Art class="sl-ladder-face" svg={face} />}
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

/**
 * Whom to play next, once a match is over.
 * @param {{step: StepScene, deals: number | null, act: Act}} props
 */
export function Step({ step: { words, label, opponents }, deals, act }) {
  return (
    <div class="sl-panel sl-ladder-step" role="group" aria-label="Your next opponents">
      <p>
        <Prose text={words} />
      </p>
      {label && <Button onClick={() => act("new_match", opponents, deals)}>{label}</Button>}
    </div>
  );
}
