import { mount } from "../core/mount.jsx";
import { withDownloads } from "../progress/downloads.js";
import { SaveProgress } from "../progress/learner.jsx";

export default withDownloads(
  mount(SaveProgress, { name: "save-progress", label: "Save progress" }),
);
