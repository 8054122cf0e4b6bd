import { Button } from "../core/button.jsx";
import { Table } from "../table/table.jsx";
import { Advice, advised, BidSum } from "./advice.jsx";
import { Readings } from "./readings.jsx";

/**
 * @param {{answer: CoachAnswerScene, act: Act, back: string,
 *   children?: import("preact").ComponentChildren}} props `children` are further buttons.
 */
export function CoachAnswer({ answer: { table, advice, picked, readings }, act, back, children }) {
  const hand = table.seats[0].hand;
  return (
    <>
      <Table
        scene={table}
        centre={advice.isBid && <BidSum picked={picked} />}
        onPick={(code) => act("pick", code)}
        each={(code) =>
          hand.includes(code)
            ? { ...advised(advice, code), picked: picked.cards.includes(code) }
            : {}
        }
      />
      <div class="sl-row sl-ask-bar">
        <span class="sl-muted">
          The coach's choice is marked. Pick {advice.isBid ? "three cards" : "a card"} to compare.
        </span>
        <Button onClick={() => act("edit")}>{back}</Button>
        {children}
      </div>
      <div role="status">
        <Advice advice={advice} />
      </div>
      {readings.length > 0 && <Readings readings={readings} />}
    </>
  );
}
