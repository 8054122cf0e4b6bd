import { Button, Choice } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { Mat, SlideButtons } from "./mat.jsx";

/** @param {{scene: BitToyScene, act: Act}} props */
function BitToy({ scene, act }) {
  return (
    <>
      <Mat mat={scene.mat} onTap={(slot) => act("toggle", slot)} />
      <div class="sl-row">
        {scene.slides && <SlideButtons act={act} />}
        {scene.choices.length > 0 ? (
          <Choice
            label={scene.invitation}
            options={scene.choices.map((words, at) => [at, words])}
            value={scene.number}
            onPick={(at) => act("show", at)}
          />
        ) : (
          <Button onClick={() => act("show", scene.opening)}>Start again</Button>
        )}
        <span class="sl-muted">{scene.invitation}</span>
      </div>
    </>
  );
}

export default mount(BitToy, { name: "bit-toy", label: "Bits to play with" });
