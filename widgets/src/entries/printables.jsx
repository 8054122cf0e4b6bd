import { mount } from "../core/mount.jsx";
import { withDownloads } from "../progress/downloads.js";
import { Printables } from "../teaching/printables.jsx";

export default withDownloads(mount(Printables, { name: "printables", label: "Printables" }));
