import { useState } from "preact/hooks";
import { Button, Choice } from "../core/button.jsx";
import { Prose } from "../core/prose.jsx";
import { PackGrid } from "./pack-grid.jsx";
import "./hand-picker.css";

/** @typedef {(what: string, value: unknown) => void} OnChange */

/**
 * Type or tap in a hand, trumps and who leads. Pass each change to Python's `HandEntry.changed`.
 * @param {{entry: HandEntryScene, onChange: OnChange, onSubmit?: () => void, endings?: boolean,
 *   children?: import("preact").ComponentChildren}} props `children` go beside Clear.
 *   `endings` offers the choice of an ending, with its unseen cards and voids.
 */
export function HandPicker({ entry, onChange, onSubmit, endings, children }) {
  const { piles, suits } = entry;
  const [chosen, setChosen] = useState("hand");
  const active = piles.find(({ key }) => key === chosen) ?? piles[0];
  return (
    <div class="sl-picker">
      <div class="sl-row">
        {children}
        {endings && (
          <Choice
            label="Stage of the deal"
            options={[
              [false, "As dealt"],
              [true, "An ending"],
            ]}
            value={entry.ending}
            onPick={(ending) => onChange("ending", ending)}
          />
        )}
        <Button onClick={() => onChange("clear", null)}>Clear</Button>
        {entry.canBringBack && (
          <Button label="Bring back the last hand" onClick={() => onChange("bring back", null)}>
            Bring back
          </Button>
        )}
      </div>
      {entry.ending && (
        <Field label="Tap to add">
          <Choice
            label="Tap to add"
            options={piles.map(({ key, label }) => [key, label])}
            value={active.key}
            onPick={setChosen}
          />
        </Field>
      )}
      <PackGrid
        suits={suits}
        onTap={(code) => onChange(`tap ${active.key}`, code)}
        each={(code) => {
          const pile = piles.find(({ codes }) => codes.includes(code));
          const note = pile && pile !== active ? `in ${pile.label}` : undefined;
          return { pile: pile?.key, note, pressed: pile === active };
        }}
      />
      {piles.map((pile) => (
        <TextBox key={pile.key} pile={pile} onChange={onChange} onSubmit={onSubmit} />
      ))}
      <Field label="Trumps">
        <Suits
          label="Trumps"
          suits={suits}
          picked={[entry.trump]}
          onPick={(code) => onChange("trump", code)}
        >
          <Button pressed={entry.trump === "none"} onClick={() => onChange("trump", "none")}>
            None
          </Button>
        </Suits>
      </Field>
      <Field label="Who leads">
        <Choice
          label="Who leads"
          options={[
            [0, "You"],
            [1, "West"],
            [2, "East"],
          ]}
          value={entry.leader}
          onPick={(seat) => onChange("leader", seat)}
        />
        <span class="sl-muted">West is on your left.</span>
      </Field>
      {entry.ending &&
        ["West", "East"].map((name, at) => (
          <Field key={name} label={`${name} has no`}>
            <Suits
              label={`${name} has no`}
              suits={suits}
              picked={entry.voids[at]}
              onPick={(code) => onChange(`${name.toLowerCase()} void`, code)}
            />
          </Field>
        ))}
    </div>
  );
}

/**
 * A row of controls with its caption, lined up with the picker's own.
 * @param {{label: string, children: import("preact").ComponentChildren}} props
 */
export function Field({ label, children }) {
  return (
    <div class="sl-row sl-field">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

/**
 * @param {{label: string, suits: SuitRowScene[], picked: string[], onPick: (code: string) => void,
 *   children?: import("preact").ComponentChildren}} props
 */
function Suits({ label, suits, picked, onPick, children }) {
  return (
    <div class="sl-choice" role="group" aria-label={label}>
      {children}
      {suits.map(({ suit }) => (
        <Button
          key={suit.code}
          label={suit.name}
          pressed={picked.includes(suit.code)}
          onClick={() => onPick(suit.code)}
        >
          <Prose text={suit.symbol} />
        </Button>
      ))}
    </div>
  );
}

/** @param {{pile: PileScene, onChange: OnChange, onSubmit?: () => void}} props */
function TextBox({ pile, onChange, onSubmit }) {
  // While the box has the focus its text is the user's, so a slow answer cannot overwrite it.
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const count = pile.codes.length;
  return (
    <div class="sl-row sl-field">
      <span aria-hidden="true">{pile.label}</span>
      <input
        class="sl-input"
        aria-label={pile.label}
        placeholder="Or type: 6D 10s"
        autocomplete="off"
        spellcheck={false}
        value={draft ?? pile.text}
        onInput={({ currentTarget: { value } }) => {
          setDraft(value);
          onChange(`type ${pile.key}`, value);
        }}
        onBlur={() => setDraft(null)}
        onKeyDown={(event) => event.key === "Enter" && onSubmit?.()}
      />
      <span class="sl-muted" role="status">
        {pile.wanted === null ? count : `${count} of ${pile.wanted}`}
      </span>
      {pile.problem && draft === null && (
        <p class="sl-note sl-error">
          <Prose text={pile.problem} />
        </p>
      )}
    </div>
  );
}
