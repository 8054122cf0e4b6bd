import { Onward, Play } from "./play.jsx";
import { CloseReview, Review } from "./review.jsx";
import "./sphinx-table.css";
import "./fit.css";

/** @param {{scene: MatchScene, act: Act, children?: import("preact").ComponentChildren}} props */
export function PlayOrReview({ scene, act, children }) {
  if (scene.play)
    return (
      <Play scene={scene} play={scene.play} act={act}>
        {children}
      </Play>
    );
  const onward = scene.dealIsOver ? (
    <Onward scene={scene} act={act} primary />
  ) : (
    <CloseReview act={act}>Back to the deal</CloseReview>
  );
  return scene.review && <Review review={scene.review} act={act} onward={onward} />;
}
