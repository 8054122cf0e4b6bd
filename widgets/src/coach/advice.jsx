import { Prose } from "../core/prose.jsx";
import "./coach.css";
import { CoachNote, planned } from "./note.jsx";

/** @type {Record<string, string>} */
export const GRADE_SIGNS = {
  best: "★",
  good: "✓",
  forced: "–",
  unclear: "≈",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/**
 * What advice adds to a card in the hand: a ring if it is best, its chance of making the bid, and
 * its part in the plan.
 * @param {AdviceScene | null} advice
 * @param {string} code
 * @returns {Partial<import("../core/card.jsx").CardProps>}
 */
export function advised(advice, code) {
  if (!advice) return {};
  const badge = advice.badges[code];
  if (!advice.best.includes(code)) return { badge, ...planned(advice.note, code) };
  return {
    badge: badge ?? GRADE_SIGNS.best,
    marked: true,
    note: "advised",
    ...planned(advice.note, code),
  };
}

/** @param {{chance: number, words: string}} props */
export function Chance({ chance, words }) {
  return (
    <span class="sl-chance">
      <i style={{ "--sl-share": `${100 * chance}%` }} />
      {words}
    </span>
  );
}

/** @param {{grade: string}} props */
export function Grade({ grade }) {
  return (
    <span class="sl-grade" data-grade={grade}>
      <i aria-hidden="true">{GRADE_SIGNS[grade]}</i>
      <span>{grade}</span>
    </span>
  );
}

/**
 * The coach's note, with the comparison under its plan.
 * @param {{advice: AdviceScene, title?: string, tone?: "hint" | "right" | "solution"}} props
 */
export function Advice({ advice, title, tone }) {
  return (
    <CoachNote note={advice.note} title={title} tone={tone}>
      <Options advice={advice} />
    </CoachNote>
  );
}

/**
 * Each card, or the best way to spell each bid, and how far to trust the figures.
 * @param {{advice: AdviceScene}} props
 */
function Options({ advice }) {
  return (
    <div class="sl-advice">
      <table aria-label="The coach's options">
        <thead>
          <tr>
            <th scope="col">{advice.isBid ? "Discard" : "Card"}</th>
            {advice.isBid && <th scope="col">Bid</th>}
            <th scope="col">Made</th>
            <th scope="col">Points</th>
            {advice.options[0]?.match && <th scope="col">Match</th>}
            <th scope="col">
              <span class="sl-spoken">Grade</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {advice.options.map((option) => (
            <tr key={option.move}>
              <th scope="row">
                <Prose text={option.move} />
              </th>
              {advice.isBid && <td>{option.bid}</td>}
              <td>
                <Chance chance={option.chance} words={option.words} />
              </td>
              <td>{option.points}</td>
              {option.match && <td>{option.match}</td>}
              <td>
                <Grade grade={option.grade} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="sl-muted">{advice.smallPrint}</p>
    </div>
  );
}

/**
 * The suits' values, and the sum of the cards picked so far.
 * @param {{picked: PickedScene}} props
 */
export function BidSum({ picked }) {
  return (
    <div class="sl-bid-sum">
      <span>
        <Prose text="♦0 ♠1 ♥2 ♣3" />
      </span>
      <strong role="status">
        {picked.bid === null ? picked.sum && `${picked.sum} + …` : `${picked.sum} = ${picked.bid}`}
      </strong>
    </div>
  );
}
