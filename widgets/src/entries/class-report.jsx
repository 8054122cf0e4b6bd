import { mount } from "../core/mount.jsx";
import { withDownloads } from "../progress/downloads.js";
import { ClassReport } from "../teaching/class-report.jsx";

export default withDownloads(mount(ClassReport, { name: "class-report", label: "Class report" }));
