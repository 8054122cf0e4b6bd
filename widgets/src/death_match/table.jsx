import { useRef } from "preact/hooks";
import { Circle } from "../circle/circle.jsx";
import { Fingers, Stage } from "../circle/stage.jsx";
import { Art } from "../core/art.jsx";
import { Hand } from "../core/card.jsx";
import { Note } from "../core/exercise.jsx";
import { Prose } from "../core/prose.jsx";
import { ReadAloud } from "../core/read-aloud.jsx";
import { useStepHeight } from "../core/step-height.js";
import { Moves } from "./moves.jsx";
import { OddsPanel } from "./odds.jsx";
import { MatchPoints, MatchSummary } from "./scorecard.jsx";
import { Settings } from "./settings.jsx";
import "./death-match-table.css";

/** @param {HTMLElement} button */
const taskAndNews = (button) => [
  ...(button.closest(".sl")?.querySelectorAll(".sl-prompt, .sl-news") ?? []),
];

/** @type {[DeathMatchScene["phase"][], string][]} */
const STEPS = [
  [["fan"], "Look"],
  [["signal", "count"], "Signal"],
  [["decode"], "Read"],
  [["arrows"], "Steal"],
];

/**
 * One player's table. `nextGame` joins the settings, and `moves` stands in for the usual buttons.
 * @param {{scene: DeathMatchScene, help: GameHelpScene, act: Act, best?: number | null,
 *   nextGame?: import("./settings.jsx").MoreSettings,
 *   moves?: import("preact").ComponentChildren}} props
 */
export function GameTable({ scene, help, act, best, nextGame, moves }) {
  const { phase, circle, fingers, verdict } = scene;
  const canMark = scene.marksFirst && !scene.waiting && (phase === "fan" || phase === "signal");
  const cardAction = phase === "decode" ? "pick" : canMark && "mark";
  const mustMark = canMark && !scene.marked;
  const isAtEnd = scene.replay && scene.replay.step === scene.replay.last;
  // A step of a lesson has no room under the table, so there the odds go beside it.
  const prompt = useRef(/** @type {HTMLDivElement | null} */ (null));
  const space = useStepHeight(prompt);
  const tallest = scene.odds && space < Infinity ? space : undefined;
  const odds = scene.odds && <OddsPanel odds={scene.odds} />;
  const table = (
    <Circle
      circle={circle}
      onCard={cardAction ? (place) => act(cardAction, place) : undefined}
      onSeat={phase === "decode" ? (seat) => act("read", seat) : undefined}
      seatVerb="read this signal"
      autofocus={phase === "decode" || mustMark}
    >
      {scene.beat ? <Count beat={scene.beat} /> : undefined}
      {scene.won && isAtEnd ? <Confetti /> : undefined}
    </Circle>
  );
  return (
    <>
      <Settings help={help} more={nextGame} act={act}>
        <ol class="sl-steps" aria-label="The steps of a round">
          {STEPS.map(([phases, word]) => (
            <li key={word} aria-current={phases.includes(phase) ? "step" : undefined}>
              {word}
            </li>
          ))}
        </ol>
        {scene.scorecard && <MatchPoints card={scene.scorecard} />}
      </Settings>
      <Stage table={table} circle={circle} tallest={tallest}>
        <div ref={prompt} class="sl-prompt" aria-live="polite" data-phase={phase}>
          <p>
            <ReadAloud text={taskAndNews} />
            <strong class="sl-title">
              {phase === "decode" && circle.counter !== null && (
                <Art class="sl-title-face" svg={circle.seats[circle.counter].face} />
              )}
              {scene.title}
            </strong>
            <Prose text={scene.task} />
          </p>
        </div>
        {fingers && (
          <Fingers
            fingers={fingers}
            onToggle={
              phase === "signal" && !scene.waiting ? (finger) => act("toggle", finger) : undefined
            }
            autofocus
          />
        )}
        {scene.yours && !scene.odds && (
          <div class="sl-aside sl-panel sl-yours">
            <b>Your cards</b>
            <Hand
              cards={scene.yours.cards}
              label="Your cards"
              each={(code) => ({ still: true, marked: scene.yours?.set.includes(code) })}
            />
          </div>
        )}
        {isAtEnd && scene.scorecard && <MatchSummary card={scene.scorecard} best={best} />}
        {moves ?? <Moves scene={scene} act={act} canRestart />}
        <div class="sl-live" role="status">
          {scene.hint && <Note tone="hint" title="Help." text={scene.hint} />}
          {verdict && (
            <Note
              tone={verdict.correct ? "right" : "wrong"}
              title={verdict.correct ? "✓ Right." : "Not yet."}
              text={verdict.message}
            />
          )}
          {scene.news.length > 0 && (
            <ul class="sl-news">
              {scene.news.map(({ seat, words }) => (
                <li key={words}>
                  {seat !== null && <Art class="sl-small-face" svg={circle.seats[seat].face} />}
                  <span>
                    <Prose text={words} />
                  </span>
                </li>
              ))}
            </ul>
          )}
          {phase === "signal" && scene.scorecard && <MatchSummary card={scene.scorecard} />}
          {isAtEnd && !scene.scorecard && scene.signalsRead > 0 && (
            <p class="sl-muted">Signals that you read in this game: {scene.signalsRead}.</p>
          )}
        </div>
        {tallest && odds}
      </Stage>
      {!tallest && odds}
    </>
  );
}

/** @param {{beat: number}} props */
export function Count({ beat }) {
  return (
    <span key={beat} class="sl-beat">
      {beat}
    </span>
  );
}

function Confetti() {
  return (
    <span class="sl-confetti" aria-hidden="true">
      {Array.from({ length: 36 }, (_, piece) => (
        <i
          key={piece}
          style={{ "--sl-piece": piece, "--sl-far": 0.35 + ((piece * 7) % 11) / 14 }}
        />
      ))}
    </span>
  );
}
