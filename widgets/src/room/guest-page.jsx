import { useEffect } from "preact/hooks";
import { mount } from "../core/mount.jsx";
import { Sitting } from "../teaching/sitting.jsx";
import { ClassGame } from "./class-game.jsx";
import { stayConnected } from "./connection.js";
import { Door, Lobby } from "./door.jsx";
import { FriendsGame } from "./friends-game.jsx";
import "./room.css";
import { credentials, hold } from "./seat-key.js";

/** @param {{scene: {room: GuestRoomScene, stage: GuestStageScene}, act: Act}} props */
function GuestPage({ scene: { room, stage }, act }) {
  const { you, paused } = room;
  useEffect(() => {
    if (you) hold({ name: you.name, key: you.key });
  }, [you?.name, you?.key]);
  if (!you) return <Door room={room} act={act} reconnect={reconnect} />;
  return (
    <>
      <div role="status">{paused && <p class="sl-paused">Paused. Look up at the host.</p>}</div>
      <div inert={paused} class="sl-room-stage">
        {stage.sitting ? (
          <div class="sl">
            <Sitting scene={stage.sitting}>
              <p>Your answers are with the host. There is nothing to hand in.</p>
            </Sitting>
          </div>
        ) : stage.deathMatch ? (
          <ClassGame room={room} game={stage.deathMatch} act={act} />
        ) : stage.sphinx ? (
          <FriendsGame room={room} game={stage.sphinx} act={act} />
        ) : (
          <Lobby name={you.name} gamesAreOn={room.gamesAreOn} />
        )}
      </div>
    </>
  );
}

const reconnect = stayConnected(
  () => `/socket/?${credentials()}`,
  mount(GuestPage, { name: "room", label: "The room" }),
  "If its address has changed, scan the new QR code and give the same name.",
);
