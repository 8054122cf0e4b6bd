import { mount } from "../core/mount.jsx";
import { BinaryDrill } from "../fingers/binary-drill.jsx";

export default mount(BinaryDrill, { name: "binary-drill", label: "Binary drill" });
