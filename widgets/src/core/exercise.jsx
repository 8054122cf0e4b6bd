import { Button } from "./button.jsx";
import "./exercise.css";
import { useKernel } from "./mount.jsx";
import { Prose } from "./prose.jsx";
import { ReadAloud } from "./read-aloud.jsx";

const MARK_WORDS = {
  untried: "not tried",
  tried: "tried",
  seen: "answer seen",
  right: "done",
  answered: "answered",
};

/**
 * The frame round any exercise: the prompt above `children`, feedback and buttons below them.
 * With no quiz it draws `children` alone. `actions` are the widget's own buttons, such as Check,
 * and `extras` those that come last, such as Share.
 * @param {{quiz: QuizScene | null, children?: import("preact").ComponentChildren,
 *   actions?: import("preact").ComponentChildren,
 *   extras?: import("preact").ComponentChildren}} props
 */
export function Exercise({ quiz, children, actions, extras }) {
  return (
    <>
      {quiz && <Prompt quiz={quiz} />}
      {children}
      {quiz && <Feedback quiz={quiz} actions={actions} extras={extras} />}
    </>
  );
}

/** @param {HTMLElement} button */
const questionAndAnswers = (button) => [
  /** @type {Element} */ (button.parentElement),
  ...(button.closest(".sl")?.querySelectorAll(".sl-worded-options") ?? []),
];

/** @param {{quiz: QuizScene}} props */
export function Prompt({ quiz }) {
  const { act } = useKernel();
  return (
    <div
      class="sl-prompt"
      data-number={quiz.number}
      data-finished={quiz.marks ? `${quiz.finished}` : undefined}
    >
      <p aria-live="polite">
        <ReadAloud text={questionAndAnswers} />
        {quiz.guess && <span class="sl-tag">Guess first</span>}
        <Prose text={quiz.prompt} />
      </p>
      {!quiz.marks && <span class="sl-muted">{quiz.right} right</span>}
      {quiz.marks && quiz.marks.length > 1 && (
        <div class="sl-marks" role="group" aria-label="Exercises">
          {quiz.marks.map((mark, at) => (
            <button
              key={at}
              type="button"
              data-mark={mark}
              aria-label={`Exercise ${at + 1}, ${MARK_WORDS[mark]}`}
              aria-current={at + 1 === quiz.number ? "step" : undefined}
              onClick={() => act("go_to_exercise", at + 1)}
            >
              {mark === "right" ? "✓" : mark === "answered" ? "•" : at + 1}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/**
 * @param {{quiz: QuizScene, actions?: import("preact").ComponentChildren,
 *   extras?: import("preact").ComponentChildren}} props
 */
function Feedback({ quiz, actions, extras }) {
  const { act } = useKernel();
  const { verdict, settled } = quiz;
  const wrongWords = quiz.guess ? "Not quite." : "Not yet.";
  return (
    <>
      <div class="sl-live sl-feedback" role="status">
        {!settled &&
          quiz.hints.map((hint, at) => (
            <Note key={hint} tone="hint" title={`Hint ${at + 1}.`} text={hint} />
          ))}
        {verdict && (
          <Note
            tone={verdict.correct ? "right" : "wrong"}
            title={verdict.correct ? "✓ Right." : wrongWords}
            text={verdict.message}
          />
        )}
        {quiz.solution && !verdict?.correct && (
          <Note
            tone="solution"
            title={quiz.guess ? "The answer:" : "Solution:"}
            text={quiz.solution}
          />
        )}
        {quiz.solution && quiz.takesAnswer && quiz.marks && !verdict && (
          <p class="sl-muted">Now answer it yourself, to get the tick.</p>
        )}
        {quiz.warning && <p class="sl-muted">{quiz.warning}</p>}
      </div>
      <div class="sl-row sl-actions">
        {actions}
        {!settled && !quiz.guess && (
          <Button key="help" onClick={() => act(quiz.hintsLeft ? "hint" : "solution")}>
            {quiz.hintsLeft ? "Hint" : quiz.exam ? "Give up" : "Show solution"}
          </Button>
        )}
        {quiz.hasNext && (
          <Button
            key={`next ${quiz.number}`}
            primary={settled}
            autofocus={settled}
            onClick={() => act("next_exercise")}
          >
            {settled || quiz.marks?.[quiz.number - 1] === "right" ? "Next" : "Skip"}
          </Button>
        )}
        {extras}
        {quiz.finished && (quiz.marks?.length ?? 0) > 1 && !quiz.guess && (
          <span class="sl-finished">
            {quiz.unticked > 0
              ? `${quiz.unticked} still to tick.`
              : `All done: ${quiz.right} of ${quiz.marks?.length} right.`}
          </span>
        )}
      </div>
    </>
  );
}

/** @param {{tone: "right" | "wrong" | "hint" | "solution", title: string, text: string}} props */
export function Note({ tone, title, text }) {
  return (
    <p class={`sl-note sl-${tone}`}>
      <ReadAloud />
      <strong>{title}</strong> <Prose text={text} />
    </p>
  );
}
