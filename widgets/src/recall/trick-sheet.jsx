import { PackGrid } from "../coach/pack-grid.jsx";
import { Button } from "../core/button.jsx";
import { Card } from "../core/card.jsx";
import { Note } from "../core/exercise.jsx";
import { moveWithArrows } from "../core/focus.js";
import { Prose } from "../core/prose.jsx";

/** @param {{sheet: TrickSheetScene, suits: SuitRowScene[], act: Act}} props */
export function TrickSheet({ sheet, suits, act }) {
  const { mine, unseen, possible } = sheet;
  /** @param {string} code */
  const pileOf = (code) => {
    if (mine.includes(code)) return "hand";
    if (possible.includes(code)) return "possible";
    return unseen.includes(code) ? undefined : "gone";
  };
  return (
    <div class="sl-recall-tricks">
      <div class="sl-felt sl-recall-sheet">
        <p>{sheet.standing}</p>
        <div role="group" aria-label="The tricks" onKeyDown={moveWithArrows}>
          {sheet.tricks.map((slots, trick) => (
            <div key={trick} class="sl-recall-trick">
              {slots.map((slot, turn) => (
                <Slot key={turn} slot={slot} at={3 * trick + turn} cursor={sheet.at} act={act} />
              ))}
            </div>
          ))}
        </div>
      </div>
      <div class="sl-recall-tapping">
        <p class="sl-recall-prompt" role="status">
          <Prose text={sheet.prompt} />
        </p>
        <PackGrid
          suits={suits}
          onTap={(code) => act("play", code)}
          each={(code) => ({
            pile: pileOf(code),
            isOut: !possible.includes(code),
          })}
        />
        <div class="sl-row sl-recall-bar">
          <Button
            repeats={!sheet.isCorrecting}
            disabled={!sheet.tricks[0][0].card}
            onClick={() => act("undo")}
          >
            {sheet.isCorrecting ? "Clear from here" : "Undo"}
          </Button>
          <Button disabled={!sheet.canAsk} onClick={() => act("ask")}>
            What now?
          </Button>
          <Button primary onClick={() => act("open_review")}>
            Review
          </Button>
        </div>
        {sheet.putBack && (
          <div class="sl-row">
            <Button onClick={() => act("put_back")}>{sheet.putBack}</Button>
          </div>
        )}
        <div role="status">
          {sheet.misfit && <Note tone="wrong" title="This no longer fits." text={sheet.misfit} />}
        </div>
      </div>
    </div>
  );
}

/** @param {{slot: SlotScene, at: number, cursor: number, act: Act}} props */
function Slot({ slot: { card, player, wins, fits, canCorrect }, at, cursor, act }) {
  const how = fits ? `${wins ? "won" : "played"} by ${player}` : "does not fit yet";
  const trick = Math.floor(at / 3) + 1;
  return (
    <div data-cursor={at === cursor ? "" : undefined} data-wins={wins ? "" : undefined}>
      {card ? (
        <Card
          code={card}
          still
          marked={wins}
          dim={!fits}
          note={`trick ${trick}, ${how}`}
          tabIndex={at === Math.max(cursor - 1, 0) ? 0 : -1}
          onPick={canCorrect ? () => act("correct", at) : undefined}
        />
      ) : (
        <i aria-hidden="true">{at % 3 === 1 && trick}</i>
      )}
      <small aria-hidden="true">{player}</small>
    </div>
  );
}
