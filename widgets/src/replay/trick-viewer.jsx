import { useState } from "preact/hooks";
import { planned } from "../coach/note.jsx";
import { Readings } from "../coach/readings.jsx";
import { useLastingLinks } from "../core/address.js";
import { Button, Choice } from "../core/button.jsx";
import { Exercise } from "../core/exercise.jsx";
import { mount } from "../core/mount.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { Scoring } from "../table/scoring.jsx";
import { Table } from "../table/table.jsx";
import { Commentary } from "./commentary.jsx";
import { Transport } from "./transport.jsx";
import "./trick-viewer.css";

/** @param {{scene: TrickViewerScene, act: Act}} props */
function TrickViewer({ scene, act }) {
  const { quiz, topic, replay, scoring } = scene;
  useLastingLinks("replay");
  const asked = quiz?.takesAnswer ? topic : null;
  const table = <AskingTable scene={scene} asked={asked} act={act} />;
  const check = asked === "legal" && (
    <Button primary={!quiz?.settled} onClick={() => act("answer")}>
      Check
    </Button>
  );
  const scores = asked === "score" && (
    <ScoreForm key={quiz?.number} names={scene.names} act={act} />
  );
  if (!replay) {
    return (
      <Exercise quiz={quiz} actions={check}>
        <div class="sl-staged" data-topic={topic}>
          {table}
        </div>
        {scores}
        {scoring && <Scoring scene={scoring} />}
      </Exercise>
    );
  }
  // Whatever grows and shrinks is below the table and its buttons, so that they hold still.
  return (
    <>
      {table}
      <Transport replay={replay} act={act} />
      <Exercise quiz={quiz} actions={check}>
        {scores}
      </Exercise>
      <Commentary replay={replay} act={act} />
      {scoring && <Scoring scene={scoring} />}
      <Options replay={replay} act={act} />
      <ShareDialog share={scene.share} />
    </>
  );
}

/** @param {{scene: TrickViewerScene, asked: TrickViewerScene["topic"], act: Act}} props */
function AskingTable({ scene, asked, act }) {
  const { table, picked, replay } = scene;
  const inHand = (/** @type {string} */ code) => table.seats[0].hand.includes(code);
  const inTrick = (/** @type {string} */ code) => table.trick.some(({ card }) => card === code);
  if (asked === "legal") {
    return (
      <Table
        scene={table}
        onPick={(code) => act("toggle", code)}
        each={(code) => (inHand(code) ? { picked: picked.includes(code) } : {})}
      />
    );
  }
  if (asked === "winner") {
    /** @type {import("../table/table.jsx").EachCard} */
    const each = (code) =>
      inTrick(code) ? { onPick: () => act("answer", code), autofocus: true } : {};
    return <Table scene={table} each={each} />;
  }
  return (
    <Table
      scene={table}
      onPick={replay?.takenOver ? (code) => act("play", code) : undefined}
      each={(code) => (inTrick(code) ? {} : planned(replay, code))}
    />
  );
}

/** @param {{names: string[], act: Act}} props */
function ScoreForm({ names, act }) {
  const [typed, setTyped] = useState(["", "", ""]);
  return (
    <div class="sl-row sl-scores">
      {names.map((name, seat) => (
        <label key={name}>
          {name}
          <input
            class="sl-input sl-number"
            inputMode="numeric"
            autocomplete="off"
            data-autofocus=""
            value={typed[seat]}
            onInput={({ currentTarget: { value } }) => setTyped((old) => old.with(seat, value))}
            onKeyDown={(event) =>
              event.key === "Enter" && act("answer", typed.with(seat, event.currentTarget.value))
            }
          />
        </label>
      ))}
      <Button primary onClick={() => act("answer", typed)}>
        Check
      </Button>
    </div>
  );
}

/** @param {{replay: ReplayScene, act: Act}} props */
function Options({ replay, act }) {
  const { takenOver, coach, asks, readings } = replay;
  // Closed at first, so that the learner can guess before looking.
  const [reads, setReads] = useState(false);
  return (
    <>
      <div class="sl-row sl-options">
        {!takenOver && (
          <>
            <Choice
              label="Whose cards to see"
              value={replay.seat}
              options={[
                [0, "South"],
                [1, "West"],
                [2, "East"],
                [null, "All"],
              ]}
              onPick={(seat) => act("watch_from", seat)}
            />
            <Button pressed={asks} onClick={() => act("set_ask", !asks)}>
              Quiz me
            </Button>
          </>
        )}
        <Button key="coach" pressed={coach} onClick={() => act("set_coach", !coach)}>
          Coach
        </Button>
        {readings.length > 0 && (
          <Button key="readings" pressed={reads} onClick={() => setReads(!reads)}>
            Likely bids
          </Button>
        )}
        {takenOver ? (
          <Button key="back" onClick={() => act("hand_back")}>
            Back to the real deal
          </Button>
        ) : (
          <>
            <Button disabled={replay.over} onClick={() => act("take_over")}>
              Take over
            </Button>
            {replay.numbered && <Button onClick={() => act("new_deal")}>Next deal</Button>}
            <ShareButton />
          </>
        )}
      </div>
      {reads && readings.length > 0 && (
        <div class="sl-panel">
          <Readings readings={readings} />
        </div>
      )}
    </>
  );
}

export default mount(TrickViewer, { name: "trick-viewer", label: "Trick viewer" });
