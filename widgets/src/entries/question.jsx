import { mount } from "../core/mount.jsx";
import { Question } from "../question/question.jsx";

export default mount(Question, { name: "question", label: "Question" });
