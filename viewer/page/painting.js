// Draws a robot's debug painting. bot-api/src/paint.rs defines the bytes.

import { visible } from "#dom";

const CAPS = /** @type {const} */ (["butt", "round", "square"]);
const JOINS = /** @type {const} */ (["miter", "round", "bevel"]);
const [OPEN, PIE] = [0, 2];
const RADIANS = Math.PI / 180;
/** The most clips in a painting. Each slows all later drawing, and could freeze the page. */
const MAX_CLIPS = 32;

/** Reads a painting's operands, and throws a RangeError at the end of the bytes. */
class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.view = new DataView(bytes.buffer);
  }

  byte = () => this.view.getUint8(this.at++);
  letter = () => String.fromCharCode(this.byte());
  number = () => this.view.getFloat32((this.at += 4) - 4, true);

  /** @param {number} count */
  numbers = (count) => Array.from({ length: count }, this.number);

  text() {
    const length = this.view.getUint32((this.at += 4) - 4, true);
    return new TextDecoder().decode(
      new Uint8Array(this.view.buffer, (this.at += length) - length, length),
    );
  }
}

/**
 * @param {CanvasRenderingContext2D} context Set to the field's coordinates.
 * @param {Uint8Array} bytes
 * @returns {boolean} False if the painting was cut off or is malformed. Its start is still drawn.
 */
export function drawPainting(context, bytes) {
  const reader = new Reader(bytes);
  const painter = new Painter(context, reader);
  try {
    while (reader.at < bytes.length) painter.perform(reader.letter());
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  } finally {
    context.restore();
  }
}

class Painter {
  clips = 0;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Reader} reader
   */
  constructor(context, reader) {
    this.context = context;
    this.reader = reader;
    this.field = context.getTransform();
    context.save();
    Object.assign(context, {
      fillStyle: "#fff",
      strokeStyle: "#fff",
      lineWidth: 1,
      lineCap: "square",
      lineJoin: "miter",
      font: "11px sans-serif",
    });
  }

  /**
   * @param {string} operation
   * @returns {void}
   */
  perform(operation) {
    const { context, reader } = this;
    switch (operation) {
      case "C": {
        const [red, green, blue, alpha] = Array.from({ length: 4 }, reader.byte);
        context.fillStyle = context.strokeStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
        return;
      }
      case "A":
        context.globalAlpha = reader.number();
        return;
      case "S":
        return this.setStroke();
      case "O":
        return this.setFont(reader.number(), reader.byte());
      case "M":
        context.setTransform(this.field);
        return this.perform("T");
      case "T": {
        const [a, b, c, d, e, f] = reader.numbers(6);
        return context.transform(a, b, c, d, e, f);
      }
      case "K":
        if (++this.clips > MAX_CLIPS) throw new RangeError("too many clips");
        return context.clip(...readShape(reader));
      case "U":
        return this.unclip();
      case "D":
        return context.stroke(readShape(reader)[0]);
      case "F":
        return context.fill(...readShape(reader));
      case "X":
        return this.write(reader.number(), reader.number(), reader.text());
      default:
        throw new RangeError("not an operation");
    }
  }

  setStroke() {
    const { context, reader } = this;
    // AWT draws a width of zero as a hairline.
    context.lineWidth = reader.number() || 0.5;
    context.lineCap = CAPS[reader.byte() % CAPS.length];
    context.lineJoin = JOINS[reader.byte() % JOINS.length];
    context.lineDashOffset = reader.number();
    context.setLineDash(reader.numbers(reader.byte()));
  }

  /**
   * @param {number} size
   * @param {number} flags
   */
  setFont(size, flags) {
    const style = `${flags & 2 ? "italic" : ""} ${flags & 1 ? "bold" : ""}`;
    this.context.font = `${style} ${size}px ${flags & 4 ? "monospace" : "sans-serif"}`;
  }

  /** Drops the clip, which a canvas does only together with the rest of its state. */
  unclip() {
    const { context } = this;
    const {
      fillStyle,
      strokeStyle,
      globalAlpha,
      font,
      lineWidth,
      lineCap,
      lineJoin,
      lineDashOffset,
    } = context;
    const [transform, dashes] = [context.getTransform(), context.getLineDash()];
    context.restore();
    context.save();
    Object.assign(context, { fillStyle, strokeStyle, globalAlpha, font });
    Object.assign(context, { lineWidth, lineCap, lineJoin, lineDashOffset });
    context.setTransform(transform);
    context.setLineDash(dashes);
    this.clips = 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} text
   */
  write(x, y, text) {
    this.context.scale(1, -1);
    this.context.fillText(visible(text), x, -y);
    this.context.scale(1, -1);
  }
}

/**
 * @param {Reader} reader
 * @returns {[Path2D, CanvasFillRule]}
 */
function readShape(reader) {
  const kind = reader.letter();
  if (kind === "P") return readPath(reader);
  const path = new Path2D();
  const [x, y, width, height] = reader.numbers(4);
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  if (kind === "L") {
    path.moveTo(x, y);
    path.lineTo(width, height);
  } else if (kind === "R") {
    if (width >= 0 && height >= 0) path.rect(x, y, width, height);
  } else if (kind === "E" || kind === "A") {
    const [start, extent, closure] =
      kind === "A" ? [...reader.numbers(2), reader.byte()] : [0, 360, OPEN];
    if (width >= 0 && height >= 0) {
      const [from, to] = [(90 - start) * RADIANS, (90 - start - extent) * RADIANS];
      path.ellipse(middleX, middleY, width / 2, height / 2, 0, from, to, extent > 0);
      if (closure === PIE) path.lineTo(middleX, middleY);
      if (closure !== OPEN) path.closePath();
    }
  } else {
    throw new RangeError("not a shape");
  }
  return [path, "nonzero"];
}

/**
 * @param {Reader} reader
 * @returns {[Path2D, CanvasFillRule]}
 */
function readPath(reader) {
  const rule = reader.byte() ? "nonzero" : "evenodd";
  const path = new Path2D();
  /** @type {() => [number, number]} */
  const point = () => [reader.number(), reader.number()];
  for (let segment = reader.letter(); segment !== "."; segment = reader.letter()) {
    if (segment === "m") path.moveTo(...point());
    else if (segment === "l") path.lineTo(...point());
    else if (segment === "q") path.quadraticCurveTo(...point(), ...point());
    else if (segment === "c") path.bezierCurveTo(...point(), ...point(), ...point());
    else if (segment === "z") path.closePath();
    else throw new RangeError("not a segment");
  }
  return [path, rule];
}
