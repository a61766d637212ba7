/** Joins a host on this device to a table frame, which it makes when there is something to show. */
import { TableFrame } from "../table/frame.js";

export class LocalTable {
  /** @type {TableFrame | null} */
  frame = null;
  #host;
  #make;

  /**
   * @param {HTMLElement} root @param {import("../table/game.js").Game} game
   * @param {import("../hosts/local.js").LocalHost} host
   * @param {import("../table/frame.js").TableProps & {gone: () => void}} props
   */
  constructor(root, game, host, props) {
    this.#host = host;
    this.#make = () => new TableFrame(root, game, host, props);
    host.subscribe({
      show: (snapshot) => this.open().show(snapshot),
      handOver: (seat, table) => this.open().handOver(seat, table),
      failed: (error) => this.frame?.failed(error),
      gone: props.gone,
    });
  }

  open() {
    this.frame ??= this.#make();
    return this.frame;
  }

  clear() {
    this.frame?.close();
    this.frame = null;
  }

  /** Leaving a result is moving on from it, unless the player has gone to read about the game. */
  close() {
    const id = this.#host.saved?.table.record.id;
    const reading = new RegExp(`/review/${id}|/help|/history`).test(location.hash);
    if (this.frame?.over && !reading) this.#host.keep({ closed: true });
    this.#host.close();
    this.clear();
  }
}
