import { useFit } from "../core/fit.js";
import { Moves } from "../death_match/moves.jsx";
import { GameTable } from "../death_match/table.jsx";
import { Mates, Timer, WaitingFor } from "./company.jsx";

/** @param {{room: GuestRoomScene, game: ClassGameScene, act: Act}} props */
export function ClassGame({ room: { company, you, timer, paused }, game, act }) {
  const { marker } = useFit(true);
  if (!company) return null;
  return (
    <div class="sl sl-death-match">
      <div ref={marker} class="sl-row sl-company">
        <b>Table {company.number}</b>
        <Mates company={company} you={you?.seat} circle={game.table.circle} />
      </div>
      <GameTable
        scene={game.table}
        help={game.help}
        act={act}
        moves={
          <div class="sl-room-moves">
            {game.outcome && <p class="sl-outcome">{game.outcome}</p>}
            {game.waiting ? (
              <WaitingFor company={company} />
            ) : (
              <Moves scene={game.table} act={act} />
            )}
            {timer && <Timer timer={timer} paused={paused} />}
            {game.wonByBot && (
              <p class="sl-muted">
                A bot won this game while you were away, so the win scores nothing.
              </p>
            )}
            {game.missed && <p class="sl-muted">The table moved on before you had chosen.</p>}
          </div>
        }
      />
    </div>
  );
}
