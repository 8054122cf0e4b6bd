import { Art } from "../core/art.jsx";
import { Button } from "../core/button.jsx";
import "./race.css";

/**
 * A lane for each team. Once the answer is up, tapping a lane moves its team on.
 * @param {{race: RaceScene, revealed: boolean, act: Act}} props
 */
export function Race({ race: { teams, finish, result }, revealed, act }) {
  const how = revealed
    ? "Tap each team that was right, or press its number."
    : `Every team answers on three. First to ${finish} wins.`;
  return (
    <div class="sl-race" role="group" aria-label="Team race" style={{ "--sl-finish": finish }}>
      {teams.map(({ name, face, steps, right, wins }, team) => (
        <button
          key={name}
          type="button"
          aria-label={`Team ${team + 1}, ${name}: ${right ? "+1, now " : ""}${steps} of ${finish}`}
          aria-pressed={right}
          aria-disabled={!revealed || undefined}
          onClick={() => revealed && act("score", team)}
        >
          <b>
            <small>{team + 1}</small> {name}
          </b>{" "}
          <span class="sl-lane" style={{ "--sl-steps": steps }}>
            <Art class="sl-runner" svg={face} />
          </span>
          <b>{wins ? "★" : right ? "+1" : steps}</b>
        </button>
      ))}
      <p class="sl-row" role="status">
        {result ? <strong>{result}</strong> : <span class="sl-muted">{how}</span>}
        {result && <Button onClick={() => act("race", teams.length)}>Race again</Button>}
      </p>
    </div>
  );
}
