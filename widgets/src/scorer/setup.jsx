import { useRef, useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { DeleteButton } from "../core/delete-button.jsx";
import { contentOf, FileButton } from "../core/file-button.jsx";

const PLACES = ["First player", "On their left", "Third player"];
const AT_A_TIME = 5;

/** @param {{setup: EveningSetupScene, act: Act}} props */
export function Setup({ setup, act }) {
  const [{ players, dealer, deals }, setForm] = useState(setup.form);
  const latest = useRef(setup.form); // autofill changes several boxes between two drawings
  /** @param {Partial<NewMatchForm>} changes */
  const change = (changes) => {
    latest.current = { ...latest.current, ...changes };
    setForm(latest.current);
    act("fill_in", latest.current);
  };
  const start = () => act("start", players, dealer, deals);
  /** @param {KeyboardEvent} event @param {number} seat */
  const moveOn = (event, seat) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const form = /** @type {Element} */ (event.target).closest(".sl-scorer-setup");
    const next = form?.querySelectorAll("input")[seat + 1] ?? form?.querySelector(".sl-primary");
    /** @type {HTMLElement} */ (next).focus();
  };
  /** @param {File[]} files */
  const upload = async ([file]) =>
    act("upload", file.name, file.size, await contentOf(file, setup.maxBytes));
  return (
    <div class="sl-evening">
      <div class="sl-scorer-setup">
        <p>
          <strong class="sl-title">Who is playing?</strong>
          <span class="sl-muted">Go clockwise round the table.</span>
        </p>
        {PLACES.map((place, seat) => (
          <div key={place} class="sl-row">
            <input
              class="sl-input"
              aria-label={`Player ${seat + 1}`}
              placeholder={place}
              dir="auto"
              autocomplete="off"
              autocapitalize="words"
              enterKeyHint="next"
              maxLength={setup.longestName}
              value={players[seat]}
              onInput={({ currentTarget: { value } }) =>
                change({ players: latest.current.players.with(seat, value) })
              }
              onKeyDown={(event) => moveOn(event, seat)}
            />
            <Button
              pressed={seat === dealer}
              label={`Player ${seat + 1} deals first`}
              onClick={() => change({ dealer: seat })}
            >
              {seat === dealer && "✓ "}Deals first
            </Button>
          </div>
        ))}
        <div class="sl-row">
          <span aria-hidden="true">Deals</span>
          <Choice
            label="Deals"
            value={deals}
            options={[3, 6, 9, 12, 18].map((length) => [length, `${length}`])}
            onPick={(length) => change({ deals: length })}
          />
        </div>
        <div class="sl-row sl-scorer-moves">
          <Button primary autofocus onClick={start}>
            Start scoring
          </Button>
        </div>
      </div>
      <div>
        {setup.past.length > 0 && <Past setup={setup} act={act} />}
        <div class="sl-row sl-scorer-more">
          <FileButton onFiles={upload}>Open a file</FileButton>
        </div>
      </div>
    </div>
  );
}

/** @param {{setup: EveningSetupScene, act: Act}} props */
function Past({ setup: { past, record }, act }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <p>
        <strong class="sl-title">Past evenings</strong>
        <span class="sl-muted">{record}</span>
      </p>
      {past.slice(0, shown).map(({ key, when, totals, isOver }) => (
        <div key={key} class="sl-panel sl-row sl-past" role="group" aria-label={totals}>
          <p>
            <strong>{totals}</strong> <span class="sl-muted">{when}</span>
          </p>
          <Button onClick={() => act("reopen", key)}>{isOver ? "Open" : "Resume"}</Button>
          <DeleteButton onDelete={() => act("forget", key)} />
        </div>
      ))}
      {past.length > shown && (
        <Button onClick={() => setShown(shown * 4)}>Show more of the {past.length}</Button>
      )}
    </>
  );
}
