// Small helpers for the document. Text goes in only as text nodes.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/**
 * Spells out control characters and the marks that reorder text, so that a robot cannot hide any.
 * @param {string} text
 */
export const visible = (text) =>
  text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`,
  );

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [text]
 * @param {string} [className]
 */
export function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = visible(text);
  if (className) made.className = className;
  return made;
}

/**
 * Sets an element's text. Unchanged text is left alone, which keeps the reader's selection.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  const shown = visible(text);
  if (target.textContent !== shown) target.textContent = shown;
}

/**
 * Fills a description list.
 * @param {Element} list
 * @param {string[][]} pairs
 */
export function setPairs(list, pairs) {
  while (list.children.length > 2 * pairs.length) list.lastElementChild?.remove();
  while (list.children.length < 2 * pairs.length) list.append(element("dt"), element("dd"));
  pairs.flat().forEach((text, index) => setText(list.children[index], text));
}

/**
 * Clears a canvas and returns a context that draws in CSS pixels at the screen's resolution.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {string} message */
export function showNotice(message) {
  setText(byId("notice"), message);
  byId("notice").hidden = false;
}
