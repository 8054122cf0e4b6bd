import { Circle } from "../circle/circle.jsx";
import { useWindowHeight } from "../core/window-height.js";
import { Count } from "../death_match/table.jsx";
import { Mates, Timer } from "./company.jsx";
import { Invitation } from "./invitation.jsx";
import { WorkDone } from "./sending.jsx";

/** @param {{scene: {room: ProjectedRoomScene, stage: ProjectedStageScene}}} props */
export function Projected({ scene: { room, stage } }) {
  const { table, invitation } = stage;
  const tallest = useWindowHeight() - 40;
  if (!table || !room.company) {
    return (
      <>
        {room.paused && <p class="sl-paused">Paused</p>}
        <Invitation invitation={invitation} locked={room.locked} />
        {!room.work && <Leaders leaders={room.leaders} />}
        <h1 aria-live="polite">
          {room.work ? (
            <WorkDone work={room.work} />
          ) : (
            `${room.count} ${room.count === 1 ? "player" : "players"}`
          )}
        </h1>
        <ul class="sl-arrivals">
          {room.names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </>
    );
  }
  return (
    <div class="sl sl-death-match sl-on-show">
      <Circle circle={table.circle} most={tallest} tallest={tallest}>
        {table.beat ? <Count beat={table.beat} /> : undefined}
      </Circle>
      <div>
        <p class="sl-muted">
          Table {room.company.number}. {room.company.stage}
        </p>
        <h1 aria-live="polite">{room.paused ? "Paused" : table.title}</h1>
        {table.lastGame && <p class="sl-muted">{`The last game: ${table.lastGame}`}</p>}
        {room.timer && <Timer timer={room.timer} paused={room.paused} />}
        <Mates company={room.company} circle={table.circle} />
        {!room.locked && (
          <p class="sl-muted">
            Join at {invitation.address}, code <span class="sl-suit">{invitation.code}</span>
          </p>
        )}
      </div>
    </div>
  );
}

/** @param {{leaders: LeaderScene[]}} props */
function Leaders({ leaders }) {
  if (!leaders.length) return null;
  return (
    <ol class="sl-leaders" aria-label="The most points">
      {leaders.map(({ name, points }) => (
        <li key={name}>
          <bdi>{name}</bdi> <b>{points}</b>
        </li>
      ))}
    </ol>
  );
}
