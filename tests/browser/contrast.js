// Every piece of text in a widget whose contrast is under 4.5:1. axe-core passes over text whose
// background it is unsure of, so this works the colours out from the styles.
() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (layers) => {
    for (const [colour, opacity] of [["white", 1], ...layers]) {
      canvas.globalAlpha = opacity;
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  };
  const faint = new Set();
  for (const element of document.querySelectorAll(".sl *")) {
    const words = [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .map((node) => node.data.trim())
      .join("");
    const isExempt = element.closest("svg, [aria-disabled=true], :disabled, .sl-spoken");
    if (!words || isExempt || !element.checkVisibility({ visibilityProperty: true })) continue;
    const styles = [];
    for (let at = element; at; at = at.parentElement) styles.unshift(getComputedStyle(at));
    let opacity = 1;
    const behind = styles.map((style) => {
      opacity *= style.opacity;
      return [style.backgroundColor, opacity];
    });
    const pair = [paint(behind), paint([...behind, [styles.at(-1).color, opacity]])];
    const ratio = Math.max(...pair) / Math.min(...pair);
    const widget = element.closest(".sl").className;
    if (opacity && ratio < 4.5) faint.add(`${widget}: "${words.slice(0, 30)}" ${ratio.toFixed(1)}`);
  }
  return [...faint];
}
