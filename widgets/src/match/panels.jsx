import { useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { Sheet } from "../table/score-sheet.jsx";
import { Files } from "./files.jsx";
import { Ladder } from "./ladder.jsx";
import "./panels.css";

/** @type {Record<string, [string, import("preact").ComponentType<{panel: any, act: Act}>]>} */
const PANELS = {
  sheet: ["Score sheet", ScoreSheet],
  habits: ["My habits", Habits],
  new: ["New match", NewMatch],
  files: ["Save or load", Files],
};

/** `children` join the row of buttons.
 * @param {{scene: SphinxTableScene, act: Act, children: import("preact").ComponentChildren}} props
 */
export function Panels({ scene, act, children }) {
  const open = scene.panel?.name;
  const [title, Panel] = open ? PANELS[open] : [];
  return (
    <div class="sl-match-foot">
      <div class="sl-row">
        {Object.entries(PANELS).map(([name, [words]]) => (
          <Button
            key={name}
            pressed={name === open}
            onClick={() => act("show_panel", name === open && !scene.fits ? null : name)}
          >
            {words}
          </Button>
        ))}
        {children}
        <div class="sl-row sl-match-setting">
          <span aria-hidden="true">Pace</span>
          <Choice
            label="Pace"
            value={scene.pace}
            options={[
              ["slow", "Slow"],
              ["normal", "Normal"],
              ["fast", "Fast"],
            ]}
            onPick={(pace) => act("set_pace", pace)}
          />
        </div>
      </div>
      {Panel && (
        <div class="sl-panel sl-match-panel" role="group" aria-label={title}>
          <Panel panel={scene.panel} act={act} />
          <p role="status">{scene.news}</p>
        </div>
      )}
      {scene.warning && <p class="sl-muted">{scene.warning}</p>}
    </div>
  );
}

/** @param {{panel: SheetPanelScene, act: Act}} props */
export function ScoreSheet({ panel: { sheet, expert }, act }) {
  if (!sheet.rows.length) return <p>Each deal's bids, tricks and points will be written here.</p>;
  return (
    <>
      <Sheet
        sheet={sheet}
        expert={expert}
        verb="Review"
        onDeal={(deal) => act("open_review", deal)}
      />
      <p class="sl-muted">
        Press a deal's number to review it.
        {expert.length > 0 && " The last column is Expert's score with your cards."}
      </p>
    </>
  );
}

/** @param {{panel: HabitsPanelScene}} props */
function Habits({ panel: { deals, habits } }) {
  const recent = deals === 1 ? "your last deal" : `your last ${deals} deals`;
  if (!deals)
    return <p>Finish a deal without hints, and the coach will start to look for your habits.</p>;
  if (!habits.length) return <p>The coach has found no mistake in {recent}.</p>;
  return (
    <>
      <p>What has cost you most in {recent}:</p>
      <ol class="sl-match-habits">
        {habits.map(({ label, advice, points, times, lesson, link }) => (
          <li key={label}>
            <strong>{label}</strong>{" "}
            <span class="sl-muted">
              about {points} points a deal, seen in {times} of {deals}
            </span>
            <p>
              {advice} <a href={link}>Practise: {lesson}</a>
            </p>
          </li>
        ))}
      </ol>
      <a href="am-i-improving.ipynb">Am I improving?</a>
    </>
  );
}

/** @param {{panel: NewMatchPanelScene, act: Act}} props */
function NewMatch({ panel, act }) {
  const [opponents, setOpponents] = useState(panel.opponents);
  const [deals, setDeals] = useState(panel.deals);
  const lengths = [...new Set([1, 3, 6, 9, 18, panel.deals])].sort((a, b) => a - b);
  return (
    <>
      <p>Choose two opponents. They get stronger from Mouse to Owl.</p>
      {["West", "East"].map((seat, at) => (
        <Ladder
          key={seat}
          seat={seat}
          roster={panel.roster}
          value={opponents[at]}
          onPick={(name) => setOpponents((old) => old.with(at, name))}
        />
      ))}
      <div class="sl-row sl-match-field">
        <span aria-hidden="true">Deals</span>
        <Choice
          label="Deals"
          value={deals}
          options={lengths.map((length) => [length, `${length}`])}
          onPick={setDeals}
        />
      </div>
      <div class="sl-row">
        <Button primary onClick={() => act("new_match", opponents, deals)}>
          Start the match
        </Button>
        <span class="sl-muted">The match that you leave stays under Save or load.</span>
      </div>
    </>
  );
}
