import { Button, Choice } from "../core/button.jsx";
import { mount, useKernel } from "../core/mount.jsx";
import { Board } from "./board.jsx";
import "./finger-signals.css";
import { FingerTask } from "./finger-task.jsx";

/** @type {[string | null, string][]} */
const ACTIVITIES = [
  [null, "Explore"],
  ["show", "Show"],
  ["read", "Read"],
  ["add", "Carry"],
];
/** @type {[number | null, string][]} */
const LEVELS = [
  [1, "All help"],
  [2, "Some"],
  [3, "None"],
  [4, "Mirror"],
];

/** @param {{scene: FingerSignalsScene, act: Act}} props */
function FingerSignals({ scene, act }) {
  const { quiz, task, explore, drill, level, hands } = scene;
  return (
    <>
      {scene.menu && (
        <div class="sl-row sl-menu">
          <Choice
            label="Activity"
            options={ACTIVITIES}
            value={drill}
            onPick={(picked) => act("practise", picked)}
          />
          <div class="sl-row">
            {explore && (
              <Button pressed={explore.board.hands.mirrored} onClick={() => act("mirror")}>
                Mirror
              </Button>
            )}
            <Button key="hands" pressed={hands === 2} onClick={() => act("use_hands", 3 - hands)}>
              Second hand
            </Button>
          </div>
        </div>
      )}
      {quiz && task && <FingerTask key={`${drill} ${hands}`} quiz={quiz} task={task} />}
      {explore && <Explore explore={explore} />}
      {level && (
        <div class="sl-row sl-levels">
          <Choice
            label="Help"
            options={LEVELS}
            value={level}
            onPick={(picked) => act("practise", drill, picked)}
          />
          {level < LEVELS.length && (
            <span class="sl-muted">After three right answers, you get less help.</span>
          )}
        </div>
      )}
    </>
  );
}

/** @param {{explore: ExploringFingersScene}} props */
function Explore({ explore }) {
  const { act, busy } = useKernel();
  const { board, ripple, story } = explore;
  return (
    <>
      <Board board={board} ripple={ripple} onToggle={(place) => act("toggle", place)} />
      <div class="sl-row">
        <Button primary repeats onClick={() => act("add_one")}>
          Add 1
        </Button>
        <Button onClick={() => act(busy ? "cancel" : "count_up")}>
          {busy ? "Stop" : "Count up"}
        </Button>
        <Button onClick={() => act("show", 0)}>Back to 0</Button>
      </div>
      <p class="sl-story" role="status">
        {story ?? <span class="sl-muted">Tap a finger to raise it or lower it.</span>}
      </p>
    </>
  );
}

export default mount(FingerSignals, { name: "finger-signals", label: "Finger signals" });
