import { useLinks } from "../core/address.js";
import { Button } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { useReturn } from "../progress/return.js";
import { Sheet } from "../table/score-sheet.jsx";
import { TrumpPile } from "../table/table.jsx";
import { DealNumbers } from "./deal-numbers.jsx";
import { Setup } from "./setup.jsx";
import "./scorer.css";

/** @param {{scene: ScorerScene, act: Act}} props */
function Scorer({ scene, act }) {
  useLinks("scores");
  const marker = useReturn(() => act("refresh"));
  return (
    <>
      <div ref={marker} class="sl-live" role="status">
        {scene.news && (
          <p class="sl-note sl-hint">
            <Prose text={scene.news} />
          </p>
        )}
      </div>
      {scene.setup && <Setup key={scene.forms} setup={scene.setup} act={act} />}
      {scene.evening && <Evening evening={scene.evening} act={act} />}
      {scene.warning && <p class="sl-note sl-wrong">{scene.warning}</p>}
      <ShareDialog share={scene.share} />
    </>
  );
}

/** @param {{evening: EveningScene, act: Act}} props */
function Evening({ evening, act }) {
  const { numbers, sheet, length, undo } = evening;
  const scored = sheet.rows.length;
  const playOn = () => act("set_length", length + 3);
  return (
    <div class="sl-evening">
      <div>
        <Board evening={evening} />
        {numbers ? (
          <DealNumbers numbers={numbers} undo={undo} act={act} />
        ) : (
          <div class="sl-row sl-scorer-moves">
            <Button primary autofocus onClick={() => act("leave")}>
              New match
            </Button>
            <Button onClick={playOn}>Three more deals</Button>
            <Button onClick={() => act("undo")}>{undo}</Button>
          </div>
        )}
      </div>
      <div>
        {evening.needs.length > 0 && (
          <div class="sl-panel sl-scorer-needs" role="group" aria-label="What each player needs">
            <strong>To win the match</strong>
            {evening.needs.map((words) => (
              <p key={words}>{words}</p>
            ))}
          </div>
        )}
        {scored > 0 && (
          <>
            <Sheet sheet={sheet} verb="Correct" onDeal={(deal) => act("correct", deal)} />
            <p class="sl-muted">Press a deal's number to correct it.</p>
          </>
        )}
        <div class="sl-row sl-scorer-more">
          {scored > 0 && <ShareButton />}
          {scored > 0 && <Button onClick={() => act("download")}>Download</Button>}
          {scored > 0 && scored < length && !numbers?.isCorrection && (
            <Button onClick={() => act("set_length", scored)}>Finish now</Button>
          )}
          <Button onClick={() => act("leave")}>Other matches</Button>
        </div>
      </div>
    </div>
  );
}

/** What the whole table wants to know: trumps, who deals, and who is ahead.
 * @param {{evening: EveningScene}} props
 */
function Board({ evening: { title, words, trump, gains, leaders, numbers, sheet } }) {
  return (
    <div class="sl-felt sl-scorer-board" role="status">
      <p>
        <strong>{title}</strong> {words}
      </p>
      {numbers && <TrumpPile trump={trump} />}
      <ul aria-label="Points so far">
        {sheet.names.map((name, seat) => (
          <li key={name} data-leads={leaders.includes(seat) ? "" : undefined}>
            <bdi>{name}</bdi> <strong>{sheet.totals[seat]}</strong>{" "}
            {gains && (
              <small>
                {gains[seat]}
                <span class="sl-spoken"> in the last deal</span>
              </small>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export default mount(Scorer, { name: "scorer", label: "Scorer" });
