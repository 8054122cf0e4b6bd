import { Button } from "../core/button.jsx";
import { mount } from "../core/mount.jsx";
import { Screen } from "./screen.jsx";
import { Slide } from "./slide.jsx";

/** @param {{scene: LessonSlidesScene, act: Act}} props */
function LessonSlides({ scene, act }) {
  const controls = (
    <>
      <select
        class="sl-input"
        aria-label="Part of the lesson"
        value={scene.part}
        onChange={(event) => act("go_to", event.currentTarget.value)}
      >
        {scene.parts.map((part) => (
          <option key={part} value={part}>
            {part}
          </option>
        ))}
      </select>
      <span class="sl-muted sl-slide-number">
        {scene.number} of {scene.count}
      </span>
      <Button onClick={() => act("new_numbers")}>New numbers</Button>
    </>
  );
  return (
    <Screen
      act={act}
      advance="Next"
      canGoBack={scene.number > 1}
      canGoOn={scene.number < scene.count}
      controls={controls}
    >
      <Slide slide={scene} act={act} />
    </Screen>
  );
}

export default mount(LessonSlides, { name: "lesson-slides", label: "Lesson slides" });
