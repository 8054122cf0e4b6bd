import { useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { Exercise, Note, Prompt } from "../core/exercise.jsx";
import { useKernel } from "../core/mount.jsx";
import { NumberForm } from "../core/number-form.jsx";
import { Mat, SlideButtons } from "./mat.jsx";

/** @param {{quiz: QuizScene, task: BitTaskScene}} props */
export function BitTask({ quiz, task: { mat, keys, slides, opening, working } }) {
  const { act } = useKernel();
  const [watched, setWatched] = useState(0); // the number of the question whose working is open
  if (watched === quiz.number && working.length > 0) {
    return <Working quiz={quiz} steps={working} onClose={() => setWatched(0)} />;
  }
  const send = quiz.exam ? "Submit" : "Check";
  const actions = !quiz.verdict?.correct && (
    <>
      {slides && <SlideButtons act={act} />}
      {opening !== null && <Button onClick={() => act("show", opening)}>Start again</Button>}
      {keys ? (
        <NumberForm
          key={quiz.number}
          label="Your answer"
          button={send}
          keys={keys}
          wide
          onSubmit={(typed) => act("answer", typed)}
        />
      ) : (
        <Button key="check" primary={!quiz.settled} onClick={() => act("check")}>
          {send}
        </Button>
      )}
    </>
  );
  return (
    <Exercise
      quiz={quiz}
      actions={actions}
      extras={
        working.length > 0 && (
          <Button onClick={() => setWatched(quiz.number)}>Show the working</Button>
        )
      }
    >
      {mat && (
        <Mat
          key={`mat ${quiz.number}`}
          mat={mat}
          autofocus={!quiz.settled && !keys}
          onTap={(slot) => act("toggle", slot)}
        />
      )}
    </Exercise>
  );
}

/** @param {{quiz: QuizScene, steps: WorkedStepScene[], onClose: () => void}} props */
function Working({ quiz, steps, onClose }) {
  const [at, setAt] = useState(0);
  const { words, mat } = steps[at];
  const isLast = at === steps.length - 1;
  return (
    <>
      <Prompt quiz={quiz} />
      {mat && <Mat mat={mat} onTap={() => {}} />}
      <div role="status">
        <Note tone="solution" title={`${at + 1} of ${steps.length}.`} text={words} />
      </div>
      <div class="sl-row sl-actions">
        <Button repeats disabled={at === 0} onClick={() => setAt(at - 1)}>
          Go back
        </Button>
        <Button repeats primary={!isLast} autofocus disabled={isLast} onClick={() => setAt(at + 1)}>
          Continue
        </Button>
        <Button primary={isLast} onClick={onClose}>
          Close the working
        </Button>
      </div>
    </>
  );
}
