import { CoachNote, MarksKey } from "../coach/note.jsx";
import { Button } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";

/**
 * In the order of time: the last move and why, what came of it, and then what lies ahead.
 * @param {{replay: ReplayScene, act: Act}} props
 */
export function Commentary({ replay, act }) {
  const { judgement, outlook, pastMistakes } = replay;
  return (
    <div class="sl-panel sl-commentary" role="log" aria-label="Commentary">
      <p aria-atomic="true">
        <span class="sl-muted">{replay.stage}</span> <Prose text={replay.move} />
      </p>
      {judgement && (
        <CoachNote
          key={judgement.title}
          note={{ ...judgement.note, marks: outlook ? {} : replay.marks }}
          title={judgement.title}
          tone={judgement.isMistake ? "wrong" : "hint"}
        />
      )}
      {replay.remarks.map((remark) => (
        <p key={remark}>
          <Prose text={remark} />
        </p>
      ))}
      {outlook && (
        <div class="sl-outlook">
          <p>
            <Prose text={outlook} />
          </p>
          <MarksKey marks={replay.marks} />
        </div>
      )}
      {pastMistakes.map(({ step, words }) => (
        <div key={step} class="sl-past-mistake">
          <p>
            <Prose text={words} />
          </p>
          <Button onClick={() => act("revisit", step)}>See why</Button>
        </div>
      ))}
      {replay.yourTurn && <strong>Your turn: pick a card.</strong>}
    </div>
  );
}
