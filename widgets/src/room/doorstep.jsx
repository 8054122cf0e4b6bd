import { Button } from "../core/button.jsx";

/**
 * Whoever needs the host's tap to play. It stays in sight at the foot of the window, where its
 * coming and going moves no other button.
 * @param {{room: HostRoomScene, act: Act}} props
 */
export function Doorstep({ room, act }) {
  const late = room.guests.filter(({ here, table }) => here && table === null);
  const canSeat = late.length > 0 && room.canSeat && !room.work;
  if (!canSeat && !room.claims.length) return null;
  return (
    <section class="sl-panel sl-doorstep" aria-label="Waiting for you">
      {room.claims.length > 0 && <Returning room={room} act={act} />}
      {canSeat && (
        <div class="sl-row">
          <Button primary onClick={() => act("seat_latecomers")}>
            Deal them in now
          </Button>
          <p role="status">
            Waiting for the next game:{" "}
            {late.map(({ id, name }, at) => [at ? ", " : "", <bdi key={id}>{name}</bdi>])}
          </p>
        </div>
      )}
    </section>
  );
}

/**
 * People at the door who have given an absent player's name, and ask for that place.
 * @param {{room: HostRoomScene, act: Act}} props
 */
function Returning({ room: { claims, guests }, act }) {
  const plain = claims.filter(({ isPlain }) => isPlain).map(({ id }) => id);
  return (
    <>
      <h2 aria-live="polite">
        Coming back{" "}
        <small class="sl-muted">
          Check who is asking: they get that player's seat and answers.
        </small>
      </h2>
      {plain.length > 1 && (
        <div class="sl-row">
          <Button primary onClick={() => act("give_all_back", plain)}>
            {`Give ${plain.length} players their places back`}
          </Button>
        </div>
      )}
      {claims.map(({ id, name, places }) => (
        <div key={id} class="sl-row" role="group" aria-label={`Someone called ${name}`}>
          <bdi>{name}</bdi>
          {guests
            .filter((guest) => places.includes(guest.id))
            .map((guest) => (
              <Button key={guest.id} onClick={() => act("give_back", id, guest.id)}>
                Give the place of <bdi>{guest.name}</bdi>
                {guest.table !== null && ` (table ${guest.table}, score ${guest.points})`}
              </Button>
            ))}
          <Button onClick={() => act("give_back", id, null)}>No</Button>
        </div>
      ))}
    </>
  );
}
