import { Card } from "../core/card.jsx";
import { Prose } from "../core/prose.jsx";
import "./scoring.css";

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
  const { makers, nextTrump } = scene;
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
              <th scope="row">
                <bdi>{row.name}</bdi>
              </th>
              <td>
                <span class="sl-three">
                  {row.discards.map((code) => (
                    <Card key={code} code={code} still />
                  ))}
                </span>
                <span>
                  <span class="sl-working">{row.values.join("+")} =</span>{" "}
                  <strong>{row.bid}</strong>
                </span>
              </td>
              <td>
                <strong>{row.tricks}</strong> <span>{row.made ? "✓ made" : "✗ missed"}</span>
              </td>
              <td>
                <span class="sl-working">
                  {row.tricks} + {row.bonus} =
                </span>{" "}
                <strong>{row.score}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {nextTrump && (
        <p>
          <Card code={nextTrump.two} still />
          <span>
            <Prose
              text={`${MAKERS[makers]}, and ${nextTrump.suit.symbol} is worth ${makers}: the next trumps are **${nextTrump.suit.name}**.`}
            />
          </span>
        </p>
      )}
    </div>
  );
}
