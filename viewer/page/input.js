// Turns the browser's key and mouse events into AWT's, for interactive robots in a live battle.

import { byId } from "#dom";
import { pointOf } from "#field";
import { battle } from "#source";

const KEY = { typed: 400, pressed: 401, released: 402 };
const MOUSE = {
  clicked: 500,
  pressed: 501,
  released: 502,
  moved: 503,
  entered: 504,
  exited: 505,
  dragged: 506,
  wheel: 507,
};
const NO_CHARACTER = 0xffff;
const MAX_WAITING = battle.constants.max_inputs;

/** @type {Record<string, number>} Where AWT's key codes differ from the browser's. */
const KEY_CODES = {
  Enter: 10,
  NumpadEnter: 10,
  Comma: 44,
  Minus: 45,
  Period: 46,
  Slash: 47,
  Semicolon: 59,
  Equal: 61,
  BracketLeft: 91,
  Backslash: 92,
  BracketRight: 93,
  Delete: 127,
  Insert: 155,
  MetaLeft: 157,
  MetaRight: 157,
};
/** @type {Record<string, string>} */
const CHARACTERS = { Enter: "\n", Tab: "\t", Backspace: "\b", Delete: "\x7f" };

/** @param {import("#player").Player} player */
export function connectInput(player) {
  /** @type {(event: KeyboardEvent | MouseEvent, input: import("#source").Input) => void} */
  const send = (event, input) => {
    const { inputs } = player;
    // Of several moves within one turn, the last says it all.
    if (input.id === inputs.at(-1)?.id && (input.id === MOUSE.moved || input.id === MOUSE.dragged))
      inputs.pop();
    if (inputs.push({ ...input, modifiers: modifiersOf(event) }) > MAX_WAITING) inputs.shift();
    event.preventDefault();
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!player.interactive) return;
    if (event.key === "Escape" || !player.unfinished) return player.set({ interactive: false });
    const text = CHARACTERS[event.key] ?? event.key;
    const character = text.length === 1 ? text.charCodeAt(0) : NO_CHARACTER;
    const id = event.type === "keydown" ? KEY.pressed : KEY.released;
    send(event, { id, code: KEY_CODES[event.code] ?? event.keyCode, character });
    if (id === KEY.pressed && character !== NO_CHARACTER) send(event, { id: KEY.typed, character });
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", onKey, { capture: true });

  /** @type {Record<string, (event: WheelEvent) => import("#source").Input>} */
  const mouseEvents = {
    mousedown: ({ button }) => ({ id: MOUSE.pressed, code: button + 1 }),
    mouseup: ({ button }) => ({ id: MOUSE.released, code: button + 1 }),
    click: ({ button }) => ({ id: MOUSE.clicked, code: button + 1 }),
    auxclick: ({ button }) => ({ id: MOUSE.clicked, code: button + 1 }),
    mousemove: ({ buttons }) => ({ id: buttons ? MOUSE.dragged : MOUSE.moved }),
    mouseenter: () => ({ id: MOUSE.entered }),
    mouseleave: () => ({ id: MOUSE.exited }),
    wheel: ({ deltaY }) => ({ id: MOUSE.wheel, code: Math.sign(deltaY) }),
  };
  for (const [type, translate] of Object.entries(mouseEvents)) {
    byId("field").addEventListener(type, (raw) => {
      const event = /** @type {WheelEvent} */ (raw);
      if (player.interactive) send(event, { ...translate(event), ...pointOf(event) });
    });
  }
  byId("field").oncontextmenu = () => !player.interactive;
}

/**
 * AWT's extended modifier mask.
 * @param {KeyboardEvent | MouseEvent} event
 */
function modifiersOf(event) {
  const buttons = "buttons" in event ? event.buttons : 0;
  const down = [
    event.shiftKey,
    event.ctrlKey,
    event.metaKey,
    event.altKey,
    buttons & 1,
    buttons & 4,
    buttons & 2,
  ];
  return down.reduce(
    (/** @type {number} */ mask, isDown, bit) => (isDown ? mask | (64 << bit) : mask),
    0,
  );
}
