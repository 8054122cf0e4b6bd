import { Advice, advised, BidSum, GRADE_SIGNS, Grade } from "../coach/advice.jsx";
import { ShowMe } from "../coach/note.jsx";
import { Button } from "../core/button.jsx";
import { Note } from "../core/exercise.jsx";
import { moveWithArrows } from "../core/focus.js";
import { Prose } from "../core/prose.jsx";
import { Table } from "../table/table.jsx";
import "./decisions.css";
import "./review.css";

/**
 * `onward` is the way on once no mistake is waiting.
 * @typedef {{review: ReviewScene, act: Act, onward: import("preact").ComponentChildren}} Props
 */

/** @param {Props} props */
export function Review({ review, act, onward }) {
  const { table, retry, advice, picked, played, isBid } = review;
  const isOpen = !!retry && !retry.settled;
  const { title, move } = review.decisions[review.at];
  /** @type {import("../table/table.jsx").EachCard} */
  const each = (code) => {
    if (!table.seats[0].hand.includes(code)) return {};
    const mine = played.includes(code);
    const crossed = (isBid ? retry && mine : retry?.wrong.includes(code))
      ? { badge: "✗", note: mine ? "your choice" : "tried" }
      : {};
    if (isOpen) return isBid ? { picked: picked.cards.includes(code) } : crossed;
    const shown = advised(advice, code);
    if (!retry) return { ...shown, picked: mine, note: mine ? "your choice" : shown.note };
    return shown.marked ? shown : { ...shown, ...crossed };
  };
  return (
    <div class="sl-match-main sl-reviewing" role="group" aria-label="The review">
      <div class="sl-match-board">
        <Table
          scene={table}
          each={each}
          centre={isBid && isOpen && <BidSum picked={picked} />}
          onPick={
            isOpen || (retry && !isBid) ? (code) => act(isBid ? "pick" : "retry", code) : undefined
          }
        />
        <div class="sl-row sl-match-bar">
          <p class="sl-match-prompt" role="status">
            <Prose
              text={`${title}: you ${isBid ? "laid down" : "played"} ${move}. ${isOpen ? `**${retry.prompt}**` : ""}`}
            />
          </p>
          <Buttons review={review} act={act} onward={onward} />
        </div>
      </div>
      <div class="sl-match-side sl-panel">
        <Decisions review={review} act={act} />
        <div class="sl-row">
          {review.faceUp !== null && (
            <Button pressed={review.faceUp} onClick={() => act("turn_up", !review.faceUp)}>
              All cards
            </Button>
          )}
          <Button onClick={() => act("close_review")}>Close review</Button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sl-match-aside" role="group" aria-label="The coach's notes" tabIndex={0}>
        <Feedback review={review} />
        {retry && <ShowMe lines={retry.lines} />}
        <div class="sl-review-graph">
          {review.graphs.map((graph) => (
            <ChanceGraph key={graph.size} graph={graph} review={review} act={act} />
          ))}
          <p>{review.summary}</p>
        </div>
      </div>
    </div>
  );
}

/** @param {{act: Act, children: import("preact").ComponentChildren}} props */
export function CloseReview({ act, children }) {
  return (
    <Button primary autofocus onClick={() => act("close_review")}>
      {children}
    </Button>
  );
}

/** @param {Props} props */
function Buttons({ review, act, onward }) {
  const { retry, picked } = review;
  if (retry && !retry.settled) {
    return (
      <div class="sl-row" key="open">
        {review.isBid && (
          <Button primary disabled={picked.bid === null} onClick={() => act("retry")}>
            Try
          </Button>
        )}
        <Button disabled={!retry.hintsLeft} onClick={() => act("hint")}>
          Hint
        </Button>
        <Button onClick={() => act("show_answer")}>Answer</Button>
        <Button onClick={() => act("show_me", true)}>Show me</Button>
      </div>
    );
  }
  return (
    <div class="sl-row" key="settled">
      {review.othersLeft > 0 ? (
        <Button primary autofocus onClick={() => act("next_mistake")}>
          Next mistake
        </Button>
      ) : (
        onward
      )}
    </div>
  );
}

/** @param {{review: ReviewScene}} props */
function Feedback({ review: { retry, advice, decisions, at } }) {
  const { grade } = decisions[at];
  const title = `${grade[0].toUpperCase()}${grade.slice(1)}.`;
  const verdict = retry?.verdict;
  const isMended = verdict?.correct;
  const notes = advice
    ? [
        <Advice
          key="advice"
          advice={advice}
          tone={isMended ? "right" : "solution"}
          title={isMended ? "✓ Right." : verdict ? "Better:" : retry ? `${title} Better:` : title}
        />,
      ]
    : notesOn(retry, title);
  return (
    <div class="sl-review-notes" role="status">
      {notes.map((note, place) => (
        <div key={note.key}>
          <div class={place ? undefined : "sl-feedback"}>{note}</div>
        </div>
      ))}
    </div>
  );
}

/**
 * The latest comes first, as that is the one to bring into view.
 * @param {RetryScene | null} retry
 * @param {string} title
 */
function notesOn(retry, title) {
  if (!retry) return [];
  const { verdict, criticism, hints, isHintLatest } = retry;
  const judged = (
    <Note
      key="verdict"
      tone="wrong"
      title={verdict ? "Not yet." : title}
      text={verdict?.message ?? criticism}
    />
  );
  const hinted = hints
    .map((hint, at) => <Note key={hint} tone="hint" title={`Hint ${at + 1}.`} text={hint} />)
    .toReversed();
  return isHintLatest ? [...hinted, judged] : [judged, ...hinted];
}

/** @param {{review: ReviewScene, act: Act}} props */
function Decisions({ review, act }) {
  return (
    <div
      class="sl-match-scroll sl-decisions"
      role="group"
      aria-label="Your decisions"
      onKeyDown={moveWithArrows}
    >
      {review.decisions.map(({ title, move, grade, cost, mended }, at) => (
        <button
          key={title}
          type="button"
          aria-label={`${title}: ${move}, ${grade}${cost ? `, cost ${cost} points` : ""}${mended ? ", put right" : ""}`}
          data-mended={mended ? "" : undefined}
          aria-current={at === review.at ? "step" : undefined}
          tabIndex={at === review.at ? 0 : -1}
          onClick={() => act("look_at", at)}
        >
          <span class="sl-muted">{at || "Bid"}</span>
          <span>
            <Prose text={move} />
          </span>
          <Grade grade={grade} />
          <span>{mended ? "✓" : cost && `−${cost}`}</span>
        </button>
      ))}
    </div>
  );
}

/**
 * The dots are a shortcut for the mouse: the list of decisions does the same for everyone.
 * @param {{graph: GraphScene, review: ReviewScene, act: Act}} props
 */
function ChanceGraph({ graph, review, act }) {
  return (
    <div data-size={graph.size}>
      <img class="sl-plot" src={graph.picture.src} alt={graph.picture.alt} />
      {review.decisions.map(({ title, grade, chance, isMistake }, at) => (
        <span
          key={title}
          aria-hidden="true"
          title={`${title}: ${chance}`}
          data-grade={isMistake ? grade : undefined}
          data-current={at === review.at ? "" : undefined}
          style={{ left: `${100 * graph.dots[at][0]}%`, top: `${100 * graph.dots[at][1]}%` }}
          onClick={() => act("look_at", at)}
        >
          {isMistake && GRADE_SIGNS[grade]}
        </span>
      ))}
    </div>
  );
}
