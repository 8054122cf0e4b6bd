import "./name-tag.css";

/**
 * A name that gives way in the middle, so that what tells it from a like one stays in sight.
 * @param {{tag: NameTagScene}} props
 */
export function NameTag({ tag: { start, end } }) {
  return (
    <bdi class="sl-name-tag">
      <span>{start}</span>
      {end && <span>{end}</span>}
    </bdi>
  );
}
