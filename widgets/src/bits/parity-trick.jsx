import { Button } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ReadAloud } from "../core/read-aloud.jsx";
import { BitTask } from "./bit-task.jsx";
import { Mat } from "./mat.jsx";

/** @param {{scene: ParityTrickScene, act: Act}} props */
function ParityTrick({ scene: { performance, quiz, task }, act }) {
  if (!performance) return quiz && task?.bits && <BitTask quiz={quiz} task={task.bits} />;
  return (
    <>
      <div class="sl-prompt">
        <p role="status">
          <ReadAloud />
          <Prose text={performance.patter} />
        </p>
      </div>
      <Mat mat={performance.mat} onTap={(slot) => act("toggle", slot)} />
      <div class="sl-row">
        <Button primary autofocus onClick={() => act("go_on")}>
          {performance.onward}
        </Button>
      </div>
    </>
  );
}

export default mount(ParityTrick, { name: "parity-trick", label: "The parity trick" });
