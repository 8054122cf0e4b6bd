import { useLayoutEffect, useRef } from "preact/hooks";
import { Advice, advised, BidSum } from "../coach/advice.jsx";
import { Button } from "../core/button.jsx";
import { Note } from "../core/exercise.jsx";
import { Prose } from "../core/prose.jsx";
import { Scoring } from "../table/scoring.jsx";
import { Table } from "../table/table.jsx";
import { Talk } from "./talk.jsx";

/**
 * The table and its buttons keep one size through a deal. Whatever grows is below them.
 * @param {{scene: MatchScene, play: PlayScene, act: Act,
 *   children?: import("preact").ComponentChildren}} props `children` go above the coach's words.
 */
export function Play({ scene, play, act, children }) {
  const { table, yourTurn, picked, advice, result } = play;
  const board = useRef(/** @type {HTMLDivElement | null} */ (null));
  const canHint = scene.coaching === "on request" && yourTurn;

  useLayoutEffect(() => {
    const hand = board.current?.querySelector("[data-anchor='hand-0']");
    const playable = /** @type {HTMLElement | null} */ (hand?.querySelector("button:not(.sl-dim)"));
    if (yourTurn && hand?.querySelector(".sl-dim:focus")) playable?.focus({ preventScroll: true });
  }, [yourTurn, table.seats[0].hand.length]);

  /** @param {KeyboardEvent} event */
  const shortcuts = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "h" && canHint) act("hint");
    if (event.key === "u" && play.canTakeBack) act("take_back");
  };
  const hand = table.seats[0].hand;
  return (
    <div class="sl-match-main" role="group" aria-label="The deal" onKeyDown={shortcuts}>
      <div class="sl-match-board" ref={board}>
        <div class="sl-match-felt">
          <div style={{ visibility: result ? "hidden" : undefined }}>
            <Table
              scene={table}
              centre={picked && <BidSum picked={picked} />}
              onPick={(code) => (picked ? act("pick", code) : yourTurn && act("play", code))}
              each={(code) =>
                hand.includes(code)
                  ? { picked: picked?.cards.includes(code), ...advised(advice, code) }
                  : {}
              }
            />
          </div>
          {result && (
            <div class="sl-felt sl-match-result">
              <p>
                <Prose text={result.words} />
              </p>
              <Scoring scene={result.scoring} />
              {result.expert && (
                <p class="sl-match-expert" role="status">
                  <Prose text={result.expert} />
                </p>
              )}
            </div>
          )}
        </div>
        <div class="sl-row sl-match-bar">
          <Prompt play={play} />
          {result ? (
            <AfterDeal scene={scene} result={result} act={act} />
          ) : (
            <InPlay scene={scene} play={play} act={act} />
          )}
        </div>
      </div>
      <div class="sl-match-aside">
        {children}
        <Coach play={play} isAlways={scene.coaching === "always"} />
        <Talk play={play} canRead={scene.coaching !== "off"} act={act} />
      </div>
    </div>
  );
}

/** @param {{play: PlayScene}} props */
function Prompt({ play: { prompt, waitingFor, result } }) {
  return (
    <p class="sl-match-prompt">
      <span role="status">
        {prompt && <Prose text={prompt} />}
        {result && <span class="sl-spoken">{result.words.replaceAll("**", "")}</span>}
        {result?.review}
      </span>
      {!prompt && waitingFor && (
        <span class="sl-muted">
          Waiting for <bdi>{waitingFor}</bdi>…
        </span>
      )}
    </p>
  );
}

/** @param {{scene: MatchScene, play: PlayScene, act: Act}} props */
function InPlay({ scene, play: { picked, yourTurn, canTakeBack }, act }) {
  return (
    <div class="sl-row">
      {picked ? (
        <Button
          key="bid"
          primary
          disabled={!yourTurn || picked.bid === null}
          onClick={() => act("discard")}
        >
          {picked.bid === null ? "Bid" : `Bid ${picked.bid}`}
        </Button>
      ) : (
        canTakeBack !== null && (
          <Button key="back" disabled={!canTakeBack} onClick={() => act("take_back")}>
            Take back
          </Button>
        )
      )}
      {scene.coaching === "on request" && (
        <Button key="hint" disabled={!yourTurn} onClick={() => act("hint")}>
          Hint
        </Button>
      )}
    </div>
  );
}

/** @param {{scene: MatchScene, result: DealResultScene, act: Act}} props */
function AfterDeal({ scene, result, act }) {
  return (
    <div class="sl-row">
      <Button
        primary={result.hasMistakes}
        autofocus={result.hasMistakes}
        onClick={() => act("open_review")}
      >
        Review
      </Button>
      <Onward scene={scene} act={act} primary={!result.hasMistakes} />
    </div>
  );
}

/**
 * The way on from a finished deal.
 * @param {{scene: MatchScene, act: Act, primary: boolean}} props
 */
export function Onward({ scene, act, primary }) {
  const { isOver, length } = scene;
  const onward = () => {
    if (!isOver) act("next_deal");
    else if (length) act("new_match", null, length);
    else act("play_again");
  };
  return (
    <Button primary={primary} autofocus={primary} onClick={onward}>
      {isOver ? (length ? "Rematch" : "Play it again") : "Next deal"}
    </Button>
  );
}

/** @param {{play: PlayScene, isAlways: boolean}} props */
function Coach({ play: { advice, firstWords }, isAlways }) {
  return (
    <div class="sl-match-coach" data-always={isAlways ? "" : undefined}>
      <div class={isAlways ? undefined : "sl-feedback"} role="status">
        {advice && <Advice advice={advice} />}
        {firstWords && <Note tone="hint" title="Coach." text={firstWords} />}
      </div>
    </div>
  );
}
