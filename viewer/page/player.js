// What is being shown, and how it moves on. Everything else on the page is drawn from this.

import { showNotice } from "#dom";
import { Round } from "#round";
import { advance, battle, fetchChunks } from "#source";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 64];
export const TURNS_PER_SECOND = 30;
const ROUNDS_KEPT = 4;
const TURNS_PER_LEAP = 2000;

/** The place in the battle. It sends "change" when the picture is stale, and "end" at the end. */
export class Player extends EventTarget {
  round = new Round(1, battle.robots.length);
  /** The turn, with a fraction while playing. */
  time = 0;
  playing = false;
  speed = 1;
  selected = 0;
  scans = true;
  interactive = false;
  painting = battle.robots.map(() => false);
  /** @type {import("#source").Input[]} For the robots' next turn. */
  inputs = [];

  /** @type {Map<number, Round>} The most recently used is last. */
  #rounds = new Map();
  /** The moves that are waiting. They run one at a time, in the order asked. */
  #moves = Promise.resolve();
  /** Counts starts and stops, so that an old run of playing knows that it is over. */
  #run = 0;

  get turn() {
    return Math.floor(this.time);
  }

  /** Whether the engine has turns left to play. */
  get unfinished() {
    return battle.progress.results === null;
  }

  /**
   * @param {Partial<Pick<Player,
   *   "speed" | "selected" | "scans" | "interactive" | "painting">>} changes
   */
  set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} robot */
  togglePainting(robot) {
    this.set({
      painting: this.painting.with(robot, !this.painting[robot] && battle.robots[robot].paints),
    });
  }

  /**
   * Goes to a turn that has been played, or to the nearest one.
   * @param {number} round
   * @param {number} turn
   */
  seek(round, turn) {
    return this.#move(() => this.#show(round, turn));
  }

  /** @param {number} turns Negative to go back. */
  skip(turns) {
    return this.#move(() => this.#travel(this.turn + turns));
  }

  /** @param {number} turns */
  step(turns) {
    this.pause();
    return this.skip(turns);
  }

  /**
   * Goes to the start of a round. A live battle plays up to it, or to its end.
   * @param {number} round
   */
  goToRound(round) {
    return this.#move(async () => {
      while (this.unfinished && battle.progress.last_turns.length < round) {
        await this.#advance(TURNS_PER_LEAP);
        await this.#show(Infinity, Infinity);
      }
      await this.#show(round, round > battle.round_count ? Infinity : 0);
    });
  }

  async play() {
    const run = ++this.#run;
    if (this.#isAtEnd()) this.seek(1, 0);
    this.playing = true;
    let before = await new Promise(requestAnimationFrame);
    while (run === this.#run) {
      const now = await new Promise(requestAnimationFrame);
      // A hidden tab gets no frames, and must not leap ahead when it is back.
      const turns = Math.min((now - before) / 1000, 0.25) * TURNS_PER_SECOND * this.speed;
      before = now;
      await this.#move(async () => {
        if (run === this.#run) await this.#travel(this.time + turns);
      });
      if (run === this.#run && this.#isAtEnd()) {
        this.pause();
        this.dispatchEvent(new Event("end"));
      }
    }
  }

  pause() {
    this.#run++;
    this.playing = false;
    // A live battle has already played the turn that the picture was on its way to.
    this.#move(async () => void (this.time = Math.ceil(this.time)));
  }

  togglePlay() {
    if (this.playing) this.pause();
    else this.play();
  }

  #isAtEnd() {
    const lastRound = this.round.number === battle.progress.last_turns.length;
    return !this.unfinished && lastRound && this.time >= this.round.lastTurn;
  }

  /** @param {() => Promise<void>} move */
  #move(move) {
    this.#moves = this.#moves.then(move).catch((/** @type {Error} */ error) => {
      this.#run++;
      this.playing = false;
      showNotice(error.message);
    });
    return this.#moves.then(() => this.set({}));
  }

  /** @param {number} time In this round, but it may run over into the one before or after. */
  async #travel(time) {
    const { number } = this.round;
    const played = battle.progress.last_turns;
    if (this.unfinished && number === played.length && time > played[number - 1]) {
      await this.#advance(Math.ceil(time) - played[number - 1]);
    }
    const lastTurns = battle.progress.last_turns;
    if (time < 0 && this.time === 0 && number > 1) await this.#show(number - 1, Infinity);
    else if (time > lastTurns[number - 1] && number < lastTurns.length)
      await this.#show(number + 1, 0);
    else await this.#show(number, time);
  }

  /** @param {number} turns */
  #advance(turns) {
    return advance({ turns, painting: this.painting, inputs: this.inputs.splice(0) });
  }

  /**
   * @param {number} wanted
   * @param {number} time
   */
  async #show(wanted, time) {
    const lastTurns = battle.progress.last_turns;
    const number = Math.max(1, Math.min(wanted, lastTurns.length));
    const round = this.#rounds.get(number) ?? new Round(number, battle.robots.length);
    if (round.lastTurn < lastTurns[number - 1]) {
      for (const chunk of await fetchChunks(number, round.lastTurn + 1)) round.add(chunk);
    }
    this.#rounds.delete(number);
    this.#rounds.set(number, round);
    if (this.#rounds.size > ROUNDS_KEPT) this.#rounds.delete([...this.#rounds.keys()][0]);
    this.round = round;
    this.time = Math.max(0, Math.min(time, round.lastTurn));
    this.set({});
  }
}
