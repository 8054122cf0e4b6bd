import { BidSum, Chance } from "../coach/advice.jsx";
import { TwoLines } from "../coach/two-lines.jsx";
import { Button } from "../core/button.jsx";
import { Exercise } from "../core/exercise.jsx";
import { moveWithArrows } from "../core/focus.js";
import { useKernel } from "../core/mount.jsx";
import { Prose } from "../core/prose.jsx";
import { ShareButton } from "../core/share.jsx";
import { Table } from "../table/table.jsx";
import { Tricks, Unseen } from "./side.jsx";

const BIDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {{scene: OddsPlayScene}} props */
export function OddsBoard({ scene }) {
  const { act } = useKernel();
  const { task, picked, quiz } = scene;
  const picks = task === "bid" || task === "pick";
  /** @type {import("../table/table.jsx").EachCard} */
  const each = (code) => {
    if (!scene.table.seats[0].hand.includes(code)) return {};
    const raised = picks ? { picked: picked.includes(code) } : {};
    if (scene.right.includes(code)) return { ...raised, badge: "✓", note: "right", marked: true };
    return scene.wrong.includes(code) ? { badge: "✗", note: "tried, and wrong" } : raised;
  };
  const check = picks && quiz.takesAnswer && (
    <Button
      key="check"
      primary
      disabled={picked.length < (task === "bid" ? 3 : 1)}
      onClick={() => act("discard")}
    >
      {task === "bid" ? "Discard" : "Check"}
    </Button>
  );
  const showMe = scene.canShow && (
    <Button key="show" onClick={() => act("show_me", true)}>
      Show me
    </Button>
  );
  return (
    <Exercise quiz={quiz} actions={[check, showMe]} extras={scene.canShare && <ShareButton />}>
      {scene.lines && <TwoLines scene={scene.lines} onClose={() => act("show_me", false)} />}
      <div class="sl-board">
        <div>
          <Table
            scene={scene.table}
            each={each}
            centre={scene.sum && <BidSum picked={scene.sum} />}
            onPick={task === "read" ? undefined : (code) => act(picks ? "pick" : "play", code)}
          />
          {task === "read" && <Bids scene={scene} />}
        </div>
        <div class="sl-side">
          {scene.label && <p class="sl-muted">{scene.label}</p>}
          {scene.technique && (
            <p class="sl-lesson-link">
              Lesson: <a href={scene.technique.link}>{scene.technique.lesson}</a>
            </p>
          )}
          {scene.worths.length > 0 ? (
            <Worths scene={scene} />
          ) : (
            scene.unseen && task !== "read" && <Unseen scene={scene.unseen} />
          )}
          <Tricks tricks={scene.tricks} review={null} />
        </div>
      </div>
    </Exercise>
  );
}

/** @param {{scene: OddsPlayScene}} props */
function Bids({ scene: { bidsTried, quiz } }) {
  const { act } = useKernel();
  const latest = bidsTried[bidsTried.length - 1];
  return (
    <div class="sl-read-bid" role="group" aria-label="Their bid" onKeyDown={moveWithArrows}>
      {BIDS.map((bid) => (
        <Button
          key={`${quiz.number} ${bid}`}
          pressed={bid === latest}
          autofocus={bid === 0}
          onClick={() => act("read", bid)}
        >
          {bid}
        </Button>
      ))}
    </div>
  );
}

/** @param {{scene: OddsPlayScene}} props */
function Worths({ scene }) {
  return (
    <div class="sl-worths">
      <table aria-label="What each move is worth">
        <thead>
          <tr>
            <th scope="col">{scene.task === "bid" ? "Discard" : "Card"}</th>
            <th scope="col">Made</th>
            <th scope="col">Points</th>
            {scene.worths[0].match && <th scope="col">Match</th>}
          </tr>
        </thead>
        <tbody>
          {scene.worths.map(({ move, chance, words, points, match, isBest }) => (
            <tr key={move} data-best={isBest || undefined}>
              <th scope="row">
                <Prose text={move} />
              </th>
              <td>{scene.task === "bid" ? words : <Chance chance={chance} words={words} />}</td>
              <td>{points}</td>
              {match && <td>{match}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="sl-muted">{scene.smallPrint}</p>
    </div>
  );
}

/** @param {{scene: OddsFeedScene, isEmpty: boolean}} props */
export function OddsTrainer({ scene, isEmpty }) {
  const { act } = useKernel();
  return (
    <>
      <div class="sl-trainer">
        <select
          class="sl-input"
          aria-label="Topic"
          value={scene.topic}
          onChange={({ currentTarget }) => act("choose_topic", currentTarget.value)}
        >
          <option value="">Every topic</option>
          {scene.topics.map(([value, title]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
        <p class="sl-row sl-form">
          {scene.secondGo && <span class="sl-tag">Back for another go</span>}
          <strong>Odds, not proof</strong>
          <span class="sl-muted">
            {scene.solved} of {scene.total} solved
          </span>
        </p>
      </div>
      {isEmpty && (
        <p role="status">
          None is waiting. When a move of yours in a match costs four points or more, it comes back
          here until you put it right.
        </p>
      )}
    </>
  );
}
