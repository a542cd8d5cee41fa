// Many robots keep the default colours, so each entrant also has an accent of the viewer's own.

const ACCENTS =
  "#4cc2ff #ff7a6b #7ee081 #ffd166 #c792ff #ff8ad1 #43e0c8 #ffa04d #9fb2ff #d0e36a".split(" ");

/** @param {number} entrant */
export const accentOf = (entrant) => ACCENTS[entrant % ACCENTS.length];

/**
 * A robot's colour as CSS. Its own alpha is ignored, so that no tank is invisible.
 * @param {number} argb
 * @param {number} [light] From -1, which is black, to 1, which is white.
 * @param {number} [alpha]
 */
export function shade(argb, light = 0, alpha = 1) {
  const channels = [16, 8, 0].map((shift) => {
    const level = (argb >> shift) & 255;
    return Math.round(level + (light > 0 ? 255 - level : level) * light);
  });
  return `rgb(${channels.join(" ")} / ${alpha})`;
}
