import { Button } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { ShareButton, ShareDialog } from "../core/share.jsx";
import { Confirmation } from "../progress/confirmation.jsx";
import { WorkForm } from "./work-form.jsx";

/** @param {{scene: SetWorkScene, act: Act}} props */
function SetWork({ scene: { desk, drafts, earlier, share, question }, act }) {
  return (
    <>
      <WorkForm key={drafts} desk={desk} onChange={(draft) => act("change", draft)}>
        <ShareButton primary>Get the link</ShareButton>
        <Button onClick={() => act("start_again")}>New set</Button>
        {earlier.length > 0 && (
          <select
            class="sl-button"
            style="max-width:11em"
            aria-label="Set before"
            value=""
            onChange={(event) => act("reopen", event.currentTarget.value)}
          >
            <option value="" disabled>
              Set before…
            </option>
            {earlier.map(([id, title]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        {question && <Confirmation question={question} act={act} />}
      </WorkForm>
      <ShareDialog share={share} />
    </>
  );
}

export default mount(SetWork, { name: "set-work", label: "Set work" });
