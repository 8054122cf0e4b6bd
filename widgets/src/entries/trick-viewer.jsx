import { mount } from "../core/mount.jsx";
import { TrickViewer } from "../trick-viewer/trick-viewer.jsx";

export default mount(TrickViewer, { name: "trick-viewer", label: "Trick viewer" });
