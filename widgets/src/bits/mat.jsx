import { useState } from "preact/hooks";
import { Button } from "../core/button.jsx";
import { Card } from "../core/card.jsx";
import { Prose } from "../core/prose.jsx";
import { Hands } from "../fingers/hands.jsx";
import "./mat.css";
import { MatCell } from "./mat-cell.jsx";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * A picture, or rows of bits or cards, on the felt. Rows are one tab stop: arrows move, Space
 * changes a cell, and 0 or 1 sets it and moves on.
 * @param {{mat: MatScene, onTap: (slot: number) => void, autofocus?: boolean}} props
 */
export function Mat({ mat, ...taps }) {
  if (!mat.picture) return <Rows mat={mat} {...taps} />;
  return (
    <div class="sl-felt sl-mat">
      <img class="sl-mat-picture" src={mat.picture.uri} alt={mat.picture.alt} />
      {mat.caption && (
        <p class="sl-mat-caption" aria-live="polite" aria-atomic="true">
          <Prose text={mat.caption} />
        </p>
      )}
    </div>
  );
}

/** @param {Parameters<typeof Mat>[0]} props */
function Rows({ mat, onTap, autofocus }) {
  const { rows, headings, gap, under, hands } = mat;
  const live = rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ slot, value }, column) =>
      slot === null ? [] : [{ row, column, slot, value }],
    ),
  );
  const [focused, setFocused] = useState(-1);
  const stop = live.find(({ slot }) => slot === focused) ?? live[0];

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const isDigit = event.key === "0" || event.key === "1";
    if (!stop || event.ctrlKey || event.metaKey || !(isDigit || event.key in ARROWS)) return;
    if (isDigit && stop.value !== Number(event.key)) onTap(stop.slot);
    const [down, across] = ARROWS[event.key] ?? ARROWS.ArrowRight;
    const distance = (/** @type {typeof stop} */ cell) =>
      Math.abs(cell.row - stop.row) + 10 * Math.abs(cell.column - stop.column);
    const next = across
      ? live[live.indexOf(stop) + across]
      : live
          .filter(({ row }) => (row - stop.row) * down > 0)
          .sort((one, other) => distance(one) - distance(other))[0];
    const group = /** @type {HTMLElement} */ (event.currentTarget);
    /** @type {HTMLElement | null} */ (group.querySelector(`[data-slot="${next?.slot}"]`))?.focus();
    if (next) setFocused(next.slot);
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {(row: MatRowScene) => string} words */
  const longest = (words) => Math.max(...rows.map((row) => words(row).replaceAll("*", "").length));
  const hasCards = rows[0].cells[0].look === "card";
  const [label, note] = [longest((row) => row.label), longest((row) => row.note)];
  const style = {
    "--sl-columns": rows[0].cells.length,
    "--sl-rows": rows.length,
    // Both sides are as wide as any text that may come, so that a tap never moves the cells.
    "--sl-label": label && label + 1,
    "--sl-note": rows.some((row) => row.note.includes("×"))
      ? 19
      : note && (hasCards ? Math.max(note, 2) + 1.5 : Math.max(note, 7) + 1),
  };
  const isAfterGap = (/** @type {number} */ column) => (gap && column === gap) || undefined;
  const starts = under.map((_, at) => under.slice(0, at).reduce((sum, [span]) => sum + span, 0));
  return (
    <div class="sl-felt sl-mat" data-cards={hasCards || undefined} style={style}>
      {hands && <MatHands hands={hands} onTap={onTap} />}
      {mat.cards.map((code) => (
        <Card key="named" code={code} still />
      ))}
      <div class="sl-mat-side">
        <div class="sl-mat-rows" role="group" aria-label="The mat" onKeyDown={onKeyDown}>
          {headings.length > 0 && (
            <div class="sl-mat-headings">
              {headings.map((heading, column) => (
                <span key={column} data-gap={isAfterGap(column)}>
                  <Prose text={heading} />
                </span>
              ))}
            </div>
          )}
          {rows.map(({ cells, label, note, ruled }, row) => (
            <div key={row} class="sl-mat-row" data-ruled={ruled || undefined}>
              <span class="sl-mat-label">{label}</span>
              <div {...spoken(cells)}>
                {cells.map((cell, column) => (
                  <span key={column} data-gap={isAfterGap(column)}>
                    <MatCell
                      cell={cell}
                      isStop={cell.slot === stop?.slot}
                      autofocus={autofocus}
                      onTap={onTap}
                      onFocus={setFocused}
                    />
                  </span>
                ))}
              </div>
              <span class="sl-mat-note">
                <Prose text={note} />
              </span>
            </div>
          ))}
          {under.length > 0 && (
            <div class="sl-mat-under">
              {under.map(([span, words], at) => (
                <span
                  key={at}
                  style={{ "--sl-span": span }}
                  data-gap={isAfterGap(starts[at])}
                  data-digit={(span > 1 && words.length === 1) || undefined}
                >
                  {words}
                </span>
              ))}
            </div>
          )}
        </div>
        <p class="sl-mat-caption" aria-live="polite" aria-atomic="true">
          <Prose text={mat.caption} />
        </p>
      </div>
      {mat.legend.length > 0 && (
        <p class="sl-mat-legend">
          {mat.legend.map(([name, code]) => (
            <span key={name}>
              <b>{name}</b> {code}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/**
 * A row that cannot be changed is read out as a whole.
 * @param {MatCellScene[]} cells
 * @returns {{role?: "img", "aria-label"?: string}}
 */
function spoken(cells) {
  if (cells.some(({ slot }) => slot !== null)) return {};
  const words = cells
    .filter(({ look }) => look !== "blank")
    .map(
      ({ look, value, mark }) =>
        (look === "card" ? ["down", "up"][value] : value.toString(16).toUpperCase()) +
        (mark === "pointed" ? " (pointed at)" : ""),
    );
  return { role: "img", "aria-label": words.join(", ") };
}

/** @param {{hands: MatHandsScene, onTap: (slot: number) => void}} props */
function MatHands({ hands: { hands, slots }, onTap }) {
  const resting = slots.flatMap((slot, place) => (slot === null ? place : []));
  const onToggle = (/** @type {number} */ place) => onTap(slots[place] ?? 0);
  return (
    <div class="sl-mat-hands" style={{ "--sl-hands": slots.length / 5 }}>
      <Hands
        hands={hands}
        resting={resting}
        onToggle={resting.length < slots.length ? onToggle : undefined}
      />
    </div>
  );
}

/** @param {{act: Act}} props */
export function SlideButtons({ act }) {
  return (
    <>
      <Button repeats label="Shift left" onClick={() => act("slide", 1)}>
        ← Shift
      </Button>
      <Button repeats label="Shift right" onClick={() => act("slide", -1)}>
        Shift →
      </Button>
    </>
  );
}
