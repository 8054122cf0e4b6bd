import { mount } from "../core/mount.jsx";
import { FingerSignals } from "../fingers/finger-signals.jsx";

export default mount(FingerSignals, { name: "finger-signals", label: "Finger signals" });
