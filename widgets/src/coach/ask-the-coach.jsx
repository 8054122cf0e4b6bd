import { useLinks } from "../core/address.js";
import { Button } from "../core/button.jsx";
import { Note } from "../core/exercise.jsx";
import { mount } from "../core/mount.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { CoachAnswer } from "./answer.jsx";
import { Field, HandPicker } from "./hand-picker.jsx";
import "./ask-the-coach.css";

const COUNTS = Array.from(
  { length: 10 },
  (_, n) => /** @type {[string, string]} */ ([`${n}`, `${n}`]),
);

/** @param {{scene: AskTheCoachScene, act: Act}} props */
function AskTheCoach({ scene, act }) {
  useLinks("ending");
  if (scene.answer) {
    return (
      <CoachAnswer answer={scene.answer} act={act} back="Change the cards">
        <ShareButton />
        <ShareDialog share={scene.share} />
      </CoachAnswer>
    );
  }
  return (
    <>
      <HandPicker
        entry={scene.entry}
        onChange={(what, value) => act("enter", what, value)}
        onSubmit={() => act("ask")}
        endings
      />
      {scene.ending && <EndingFields ending={scene.ending} act={act} />}
      <div class="sl-row">
        <Button primary autofocus onClick={() => act("ask")}>
          Ask the coach
        </Button>
        <a href="what-should-i-have-done.ipynb">Remember the tricks? Tap in the whole deal</a>
      </div>
      {scene.firstWords && <Note tone="hint" title="Coach." text={scene.firstWords} />}
    </>
  );
}

/** @param {{ending: EndingScene, act: Act}} props */
function EndingFields({ ending, act }) {
  return (
    <div class="sl-picker">
      {ending.played.map(({ label, seat, code }) => (
        <Field key={seat} label={label}>
          <Select
            label={label}
            value={code}
            options={[["", "Which card?"], ...ending.pack]}
            onPick={(card) => act("set_played", seat, card)}
          />
        </Field>
      ))}
      <Field label="Your bid">
        <Select
          label="Your bid"
          value={`${ending.bid}`}
          options={COUNTS}
          onPick={(bid) => act("set_bid", Number(bid))}
        />
      </Field>
      <Field label="Tricks won">
        {["You", "West"].map((name, seat) => (
          <span key={name}>
            <span aria-hidden="true">{name} </span>
            <Select
              label={`Tricks won by ${seat ? name : "you"}`}
              value={`${ending.won[seat]}`}
              options={COUNTS}
              onPick={(won) => act("set_won", seat, Number(won))}
            />
          </span>
        ))}
        <span class="sl-muted">East has the rest.</span>
      </Field>
    </div>
  );
}

/**
 * @param {{label: string, value: string, options: [string, string][],
 *   onPick: (value: string) => void}} props
 */
function Select({ label, value, options, onPick }) {
  return (
    <select
      class="sl-input"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onPick(currentTarget.value)}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

export default mount(AskTheCoach, { name: "ask-the-coach", label: "Ask the coach" });
