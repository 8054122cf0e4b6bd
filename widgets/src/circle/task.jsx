import { Art } from "../core/art.jsx";
import { Button } from "../core/button.jsx";
import { Exercise } from "../core/exercise.jsx";
import { moveWithArrows } from "../core/focus.js";
import { Circle } from "./circle.jsx";
import { Fingers, Stage } from "./stage.jsx";

/**
 * One circle exercise, with its prompt and feedback.
 * Its widget must have the actions toggle, pick, no_card, tick, sit and check.
 * @param {{task: CircleTaskScene, quiz: QuizScene, act: Act}} props
 */
export function CircleTask({ task, quiz, act }) {
  const { kind, circle, fingers, signals } = task;
  const isOpen = !quiz.settled;
  const table = (
    <Circle
      circle={circle}
      onCard={kind === "read" ? (place) => act("pick", place) : undefined}
      onSeat={task.canRenumber ? (seat) => act("sit", seat) : undefined}
      seatVerb="number the cards from this seat"
      autofocus={isOpen && kind === "read"}
    />
  );
  const actions = quiz.takesAnswer && (
    <>
      {kind !== "read" && (
        <Button primary={isOpen} onClick={() => act("check")}>
          {signals?.every((signal) => !signal.ticked) ? "Nobody clashes" : "Check"}
        </Button>
      )}
      {(kind === "read" || task.mayFallShort) && (
        <Button onClick={() => act("no_card")}>
          {kind === "read" ? "No card" : "I cannot reach it"}
        </Button>
      )}
    </>
  );
  return (
    <Stage table={table} circle={circle}>
      <Exercise quiz={quiz} actions={actions}>
        {fingers && (
          <Fingers
            fingers={fingers}
            onToggle={kind === "signal" ? (finger) => act("toggle", finger) : undefined}
            autofocus={isOpen}
          />
        )}
        {signals && <Signals signals={signals} act={act} autofocus={isOpen} />}
        {isOpen && task.canRenumber && (
          <p class="sl-muted">Tap a face on the table to see that player's numbers.</p>
        )}
      </Exercise>
    </Stage>
  );
}

/** @param {{signals: SignalShownScene[], act: Act, autofocus: boolean}} props */
function Signals({ signals, act, autofocus }) {
  return (
    <div class="sl-aside sl-signals" role="group" aria-label="Signals" onKeyDown={moveWithArrows}>
      {signals.map(({ seat, name, face, hand, label, ticked }) => (
        <button
          key={seat}
          type="button"
          role="checkbox"
          aria-checked={ticked}
          aria-label={`${name} ${name === "You" ? "clash" : "clashes"}. ${label}`}
          data-autofocus={autofocus ? "" : undefined}
          onClick={() => act("tick", seat)}
        >
          <span class="sl-row">
            <Art class="sl-small-face" svg={face} />
            {name}
            <span class="sl-tick">{ticked && "✓"}</span>
          </span>
          <Art class="sl-shown" svg={hand} />
        </button>
      ))}
    </div>
  );
}
