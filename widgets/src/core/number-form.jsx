import { useState } from "preact/hooks";
import { Button } from "./button.jsx";

/**
 * A box for a typed answer, sent by Enter or its button. Give it a new `key` to empty it.
 * @param {{label: string, onSubmit: (typed: string) => void, button?: string,
 *   initial?: string, keys?: "digits" | "letters", wide?: boolean}} props `keys` picks the keyboard
 *   of a touch screen.
 */
export function NumberForm({ label, onSubmit, button = "Check", initial = "", keys, wide }) {
  const [typed, setTyped] = useState(initial);
  return (
    <div class="sl-row">
      <label class="sl-row">
        {label}
        <input
          class="sl-input sl-number"
          // It grows with the answer, so that no bit is ever out of sight.
          style={{
            width: `clamp(${wide ? 9 : 6}em, ${typed.length + 4}ch, 60vw)`,
            maxWidth: "100%",
          }}
          inputMode={keys === "letters" ? "text" : "numeric"}
          autocapitalize="characters"
          spellcheck={false}
          autocomplete="off"
          data-autofocus=""
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && onSubmit(event.currentTarget.value)}
        />
      </label>
      <Button primary onClick={() => onSubmit(typed)}>
        {button}
      </Button>
    </div>
  );
}
