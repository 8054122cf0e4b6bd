import { Button } from "../core/button.jsx";

/**
 * People at the door who have given an absent player's name, and ask for that place.
 * @param {{room: HostRoomScene, act: Act}} props
 */
export function Returning({ room: { claims, guests }, act }) {
  if (!claims.length) return null;
  const plain = claims.filter(({ isPlain }) => isPlain).map(({ id }) => id);
  return (
    <section class="sl-panel sl-returning" aria-label="Coming back">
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
    </section>
  );
}
