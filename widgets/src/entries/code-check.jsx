import { CodeCheck } from "../code-check/code-check.jsx";
import { mount } from "../core/mount.jsx";

export default mount(CodeCheck, { name: "code-check", label: "Programming exercise" });
