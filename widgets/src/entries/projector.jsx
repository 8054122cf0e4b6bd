import { mount } from "../core/mount.jsx";
import { Projector } from "../projector/projector.jsx";

export default mount(Projector, { name: "projector", label: "Projector" });
