import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { AnyTask } from "../tasks/any-task.jsx";
import { HELP_LEVELS } from "../tasks/levels.js";
import "./sprint.css";

/** @param {{scene: SprintScene, act: Act}} props */
function Sprint({ scene, act }) {
  const { quiz, task, score } = scene;
  if (!quiz || !task) return <Blocks scene={scene} act={act} />;
  return (
    <>
      <div class="sl-row sl-sprint-bar">
        <Clock scene={scene} onEnd={() => act("stop")} />
        <b key={score} class="sl-sprint-score" role="status">
          ✓ {score}
        </b>
        <Button onClick={() => act("stop")}>Stop</Button>
      </div>
      <AnyTask quiz={quiz} task={task} />
    </>
  );
}

/**
 * Python keeps the time. This only counts down from what it last said.
 * @param {{scene: SprintScene, onEnd: () => void}} props
 */
function Clock({ scene, onEnd }) {
  const [left, setLeft] = useState(scene.left);
  const end = useRef(onEnd);
  end.current = onEnd;
  useEffect(() => {
    const ends = performance.now() + 1000 * scene.left;
    const timer = setInterval(() => {
      const now = Math.max(0, (ends - performance.now()) / 1000);
      setLeft(now);
      if (now > 0) return;
      clearInterval(timer);
      end.current();
    }, 200);
    return () => clearInterval(timer);
  }, [scene]);
  return (
    <>
      <b role="timer">{Math.ceil(left)} s</b>
      <progress aria-label="Time left" max={scene.seconds} value={left} />
    </>
  );
}

/**
 * Before a sprint, and after one. Then the result takes the focus, so a late Enter starts nothing.
 * @param {{scene: SprintScene, act: Act}} props
 */
function Blocks({ scene: { stage, events, skill, level, seconds, score, best, ...more }, act }) {
  const isOver = stage === "over";
  const yours = best ? `Your best is ${best}.` : "You have no score yet.";
  return (
    <>
      <div class="sl-felt sl-sprint-card" role="status" tabIndex={-1} data-autofocus="">
        <strong>{isOver ? `${score} right` : `${seconds}-second speed test`}</strong>
        {!isOver && <p>How many can you get right at the first try?</p>}
        <p class="sl-sprint-best">{more.isNewBest ? "★ Your best score so far!" : yours}</p>
        {more.watch && <p>A mistake to practise: {more.watch}.</p>}
      </div>
      <div class="sl-row">
        <Choice
          label="Event"
          options={events}
          value={skill}
          onPick={(event) => act("choose", event, level)}
        />
        <Choice
          label="Help"
          options={HELP_LEVELS}
          value={level}
          onPick={(help) => act("choose", skill, help)}
        />
      </div>
      <div class="sl-row">
        <Button primary onClick={() => act("start")}>
          {isOver ? "Try again" : "Start the clock"}
        </Button>
      </div>
    </>
  );
}

export default mount(Sprint, { name: "sprint", label: "Sprint" });
