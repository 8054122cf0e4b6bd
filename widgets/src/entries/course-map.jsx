import { mount } from "../core/mount.jsx";
import { CourseMap } from "../progress/course-map.jsx";
import { withDownloads } from "../progress/downloads.js";
import { withNotebookLinks } from "../progress/links.js";

export default withNotebookLinks(
  withDownloads(mount(CourseMap, { name: "course-map", label: "Course map" })),
);
