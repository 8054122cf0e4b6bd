import { Card } from "../core/card.jsx";
import { Prose } from "../core/prose.jsx";
import "./scoring.css";

/**
 * @typedef {{name: string, discards: string[], values: number[], bid: number, tricks: number,
 *   made: boolean, bonus: number, score: number}} ScoreRow
 * @typedef {{rows: ScoreRow[], makers: number,
 *   nextTrump: {suit: import("./table.jsx").Suit, two: string}}} ScoreScene
 */

const MAKERS = [
  "Nobody made their bid",
  "One bid was made",
  "Two bids were made",
  "All three bids were made",
];

/**
 * A finished deal's score, worked out.
 * @param {{scene: ScoreScene}} props
 */
export function Scoring({ scene }) {
  const { suit, two } = scene.nextTrump;
  return (
    <div class="sl-scoring sl-panel">
      <table aria-label="The score">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Bid</th>
            <th scope="col">Won</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {scene.rows.map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              <td>
                <span class="sl-three">
                  {row.discards.map((code) => (
                    <Card key={code} code={code} still />
                  ))}
                </span>
                <span>
                  {row.values.join("+")} = <strong>{row.bid}</strong>
                </span>
              </td>
              <td>
                <strong>{row.tricks}</strong> <span>{row.made ? "✓ made" : "✗ missed"}</span>
              </td>
              <td>
                <span>
                  {row.tricks} + {row.bonus} =
                </span>{" "}
                <strong>{row.score}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <Card code={two} still />
        <span>
          <Prose
            text={`${MAKERS[scene.makers]}, and ${suit.symbol} is worth ${scene.makers}: the next trumps are **${suit.name}**.`}
          />
        </span>
      </p>
    </div>
  );
}
