import { Button, Choice } from "../core/button.jsx";
import { LEVELS } from "../death_match/settings.jsx";
import { NameForm } from "../progress/name-form.jsx";
import { Setting } from "./starting.jsx";
import { SureButton } from "./sure.jsx";

/** @typedef {{id: string | null, choose: (id: string | null) => void}} Chosen */

/**
 * Some of the players. Pressing one opens what the host can do for them.
 * @param {{guests: RollScene[], chosen: Chosen, longest: number, act: Act}} props
 */
export function Roll({ guests, chosen, longest, act }) {
  const open = guests.find(({ id }) => id === chosen.id);
  return (
    <>
      <ul class="sl-roll">
        {guests.map(({ id, name, animal, here, points, awaited, stuck, progress }) => (
          <li key={id}>
            <button
              type="button"
              aria-expanded={id === chosen.id}
              data-state={stuck ? "stuck" : here ? undefined : "away"}
              onClick={() => chosen.choose(id === chosen.id ? null : id)}
            >
              <bdi title={name}>{name}</bdi>
              {animal && <i class="sl-muted">{animal}</i>}
              <small>{!here ? "away" : (stuck ?? progress ?? (awaited && "thinking"))}</small>
              {points !== null && <b>{points}</b>}
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <div key={open.id} class="sl-one-guest" role="group" aria-label={open.name}>
          <NameForm
            label="Name"
            button="Rename"
            initial={open.name}
            longest={longest}
            onSubmit={(name) => act("rename", open.id, name)}
          />
          <Setting label="Help">
            <Choice
              label="Their help"
              options={LEVELS}
              value={open.level}
              onPick={(level) => act("set_level", level, open.id)}
            />
          </Setting>
          <div class="sl-row">
            <SureButton question="Remove this player?" onSure={() => act("remove", open.id)}>
              Remove
            </SureButton>
            <Button onClick={() => chosen.choose(null)}>Close</Button>
          </div>
        </div>
      )}
    </>
  );
}
