import { mount } from "../core/mount.jsx";
import { withDownloads } from "../progress/downloads.js";
import { ExitQuiz } from "../teaching/exit-quiz.jsx";

export default withDownloads(mount(ExitQuiz, { name: "exit-quiz", label: "Exit quiz" }));
