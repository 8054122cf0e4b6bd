import { useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { Hand } from "../core/card.jsx";
import { Exercise } from "../core/exercise.jsx";
import { moveWithArrows } from "../core/focus.js";
import { useKernel } from "../core/mount.jsx";
import { NumberForm } from "../core/number-form.jsx";
import { Prose } from "../core/prose.jsx";
import "./worded-task.css";

/** @param {{quiz: QuizScene, task: WordedTaskScene}} props */
export function WordedTask({ quiz, task: { rows, options, given, inLetters } }) {
  const { act } = useKernel();
  // An exam's answers are final, so there a tap only chooses.
  const [choice, setChoice] = useState({ number: 0, option: "" });
  const chosen = choice.number === quiz.number ? choice.option : "";
  const submit = quiz.exam && options && (
    <Button primary disabled={!chosen} onClick={() => act("answer", chosen)}>
      Submit
    </Button>
  );
  return (
    <Exercise quiz={quiz} actions={submit}>
      {rows.length > 0 && (
        <div class="sl-felt sl-worded-cards">
          {rows.map(({ caption, cards }) => (
            <figure key={caption} style={{ "--sl-count": cards.length }}>
              <Hand cards={cards} label={caption} each={() => ({ still: true })} />
              <figcaption>
                <Prose text={caption} />
              </figcaption>
            </figure>
          ))}
        </div>
      )}
      {options ? (
        <div
          key={quiz.number}
          class="sl-row sl-worded-options"
          role="group"
          aria-label="Answers"
          onKeyDown={moveWithArrows}
        >
          {options.map((option, at) => (
            <Button
              key={option}
              class={option === given && quiz.verdict?.correct === false ? "sl-missed" : ""}
              pressed={option === (chosen || given)}
              autofocus={at === 0}
              onClick={() =>
                quiz.exam ? setChoice({ number: quiz.number, option }) : act("answer", option)
              }
            >
              <Prose text={option} />
            </Button>
          ))}
        </div>
      ) : (
        <NumberForm
          key={quiz.number}
          label="Your answer"
          button={quiz.exam ? "Submit" : "Check"}
          keys={inLetters ? "letters" : "digits"}
          wide={inLetters}
          onSubmit={(typed) => act("answer", typed)}
        />
      )}
    </Exercise>
  );
}
