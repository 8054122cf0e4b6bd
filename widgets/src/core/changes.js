/** @typedef {[path: (string | number)[], part: unknown]} Change */

/**
 * A copy of `value` with the changes made. The parts that stay are the same objects.
 * @template T
 * @param {T} value
 * @param {Change[]} changes
 * @returns {T}
 */
export const changed = (value, changes) =>
  changes.reduce((sofar, [path, part]) => replaced(sofar, path, part), value);

/** @type {(value: any, ...change: Change) => any} */
function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const inner = replaced(value[key], rest, part);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}
