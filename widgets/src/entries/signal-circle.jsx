import { SignalCircle } from "../circle/signal-circle.jsx";
import { mount } from "../core/mount.jsx";

export default mount(SignalCircle, { name: "signal-circle", label: "Signal circle" });
