import { Choice } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ReadAloud } from "../core/read-aloud.jsx";
import { Circle } from "./circle.jsx";
import { Fingers, Stage } from "./stage.jsx";
import { CircleTask } from "./task.jsx";

/** @type {[string | null, string][]} */
const DRILLS = [
  [null, "Explore"],
  ["signal", "Signal"],
  ["read", "Read"],
  ["clash", "Find a clash"],
];

/** @param {{scene: SignalCircleScene, act: Act}} props */
function SignalCircle({ scene, act }) {
  const { quiz, task, explore } = scene;
  return (
    <>
      {scene.free && (
        <Choice
          label="What to practise"
          options={DRILLS}
          value={scene.drill}
          onPick={(drill) => act("practise", drill)}
        />
      )}
      {task && quiz && <CircleTask task={task} quiz={quiz} act={act} />}
      {explore && <Explore explore={explore} act={act} />}
    </>
  );
}

/** @param {{explore: ExploringCircleScene, act: Act}} props */
function Explore({ explore, act }) {
  const table = (
    <Circle
      circle={explore.circle}
      onCard={(place) => act("pick", place)}
      onSeat={(seat) => act("sit", seat)}
      seatVerb="sit in this seat"
    />
  );
  return (
    <Stage table={table} circle={explore.circle}>
      <div class="sl-prompt">
        <p>
          <ReadAloud />
          Tap a card to see its signal. Tap a face to sit there.
        </p>
      </div>
      <Fingers fingers={explore.fingers} onToggle={(finger) => act("toggle", finger)} />
      <p class="sl-panel" role="status">
        <ReadAloud />
        <Prose text={explore.words} />
      </p>
    </Stage>
  );
}

export default mount(SignalCircle, { name: "signal-circle", label: "Signal circle" });
