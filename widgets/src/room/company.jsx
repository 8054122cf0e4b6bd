import { useEffect, useState } from "preact/hooks";
import { Art } from "../core/art.jsx";
import { NameTag } from "../core/name-tag.jsx";

const STATES = { thinking: "…", ready: "✓", away: "away" };

/**
 * The people at a table, with their points. At Death Match, `circle` gives each their animal.
 * @param {{company: CompanyScene, you?: number | null, circle?: CircleScene}} props
 */
export function Mates({ company, you, circle }) {
  return (
    <ul class="sl-mates" aria-label={`The people at table ${company.number}`}>
      {company.mates.map(({ seat, tag, points, state }) => (
        <li key={seat} data-you={seat === you || undefined} data-state={state ?? undefined}>
          {circle && <Art class="sl-mate-face" svg={circle.seats[seat].face} />}
          {seat === you && <span class="sl-spoken">You, </span>}
          <NameTag tag={tag} />
          <b>
            {points}
            <span class="sl-spoken"> points</span>
          </b>
          <span class="sl-mate-state" role="img" aria-label={state ?? "here"}>
            {state && STATES[state]}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** @param {{company: CompanyScene}} props */
export function WaitingFor({ company }) {
  const slow = company.mates.filter(({ state }) => state === "thinking");
  const isAnyAway = company.mates.some(({ state }) => state === "away");
  return (
    <p class="sl-waiting-for" role="status">
      {slow.length ? (
        <>
          Waiting for{" "}
          {slow.map(({ seat, name }, at) => [
            at ? (at === slow.length - 1 ? " and " : ", ") : "",
            <bdi key={seat}>{name}</bdi>,
          ])}
          …
        </>
      ) : isAnyAway ? (
        "Someone is away. A bot will stand in shortly."
      ) : (
        "Everyone is ready."
      )}
    </p>
  );
}

/**
 * It counts down by itself between the host's messages. The host decides when time is up.
 * @param {{timer: TimerScene, paused: boolean}} props
 */
export function Timer({ timer, paused }) {
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const from = performance.now();
    setPassed(0);
    if (paused) return;
    const ticking = setInterval(() => setPassed((performance.now() - from) / 1000), 250);
    return () => clearInterval(ticking);
  }, [timer, paused]);
  const left = Math.max(0, timer.left - passed);
  return (
    <p class="sl-timer" role="timer" data-short={left <= 5 || undefined}>
      <progress aria-hidden="true" max={timer.length} value={left} />
      <b>{Math.ceil(left)} s</b>
    </p>
  );
}
