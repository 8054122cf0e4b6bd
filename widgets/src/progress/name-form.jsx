import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../core/button.jsx";

/**
 * @param {{label: string, button: string, longest: number, onSubmit: (name: string) => void,
 *   initial?: string, takeFocus?: boolean, children?: import("preact").ComponentChildren}} props
 */
export function NameForm({ label, button, longest, onSubmit, initial = "", takeFocus, children }) {
  const [typed, setTyped] = useState(initial);
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (takeFocus) input.current?.focus();
  }, [takeFocus]);
  return (
    <div class="sl-row">
      <label class="sl-row" style="max-width:100%">
        {label}
        <input
          ref={input}
          class="sl-input"
          dir="auto"
          size={16}
          autocomplete="off"
          maxLength={longest}
          data-autofocus=""
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault(); // or it would also press the button that takes the focus
            onSubmit(event.currentTarget.value);
          }}
        />
      </label>
      <Button primary onClick={() => onSubmit(typed)}>
        {button}
      </Button>
      {children}
    </div>
  );
}
