/** A socket to the relay that says hello, notices when it has died, and comes back by itself. */
import ReconnectingWebSocket from "partysocket/ws";
import { token } from "../../store/seats.js";

const PROTOCOL = 2;
const PING_MS = 5000;
const PATIENCE_MS = 6000;

/** A relay that knows only earlier protocols blames the page, but is the one to update. @param {any} message */
function withCause(message) {
  const older =
    message.code === "update-needed" && Math.max(...message.details.supported) < PROTOCOL;
  return older ? { ...message, code: "relay-outdated" } : message;
}

export class Connection {
  #socket;
  #stop = new AbortController();
  #pinging;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #overdue;

  /** @param {string} url @param {(message: any) => void} onMessage @param {() => void} onDown */
  constructor(url, onMessage, onDown) {
    this.#socket = new ReconnectingWebSocket(url, null, {
      // What was meant for a table as it stood is not to be sent later.
      maxEnqueuedMessages: 0,
      // Spread out, so that a restarted relay is not met by everyone at once.
      minReconnectionDelay: 400 + 800 * Math.random(),
      maxReconnectionDelay: 3000 + 2000 * Math.random(),
      connectionTimeout: 8000,
    });
    const { signal } = this.#stop;
    this.#socket.onopen = () => this.#ask({ type: "hello", protocol: PROTOCOL, token: token() });
    this.#socket.onmessage = ({ data }) => {
      this.#relax();
      if (!signal.aborted) onMessage(withCause(JSON.parse(data)));
    };
    this.#socket.onclose = () => {
      this.#relax();
      if (!signal.aborted) onDown();
    };
    this.#pinging = setInterval(() => this.#ask({ type: "ping" }), PING_MS);
    // A phone that wakes or changes network should not wait for the next ping to find out.
    const check = () => {
      if (document.hidden) return;
      if (this.#socket.readyState === WebSocket.CLOSED) this.restart();
      else this.#ask({ type: "ping" });
    };
    document.addEventListener("visibilitychange", check, { signal });
    for (const change of ["online", "offline"]) addEventListener(change, check, { signal });
  }

  /** @param {object} message dropped when the socket is down */
  send(message) {
    if (!this.#stop.signal.aborted) this.#socket.send(JSON.stringify(message));
  }

  restart() {
    if (!this.#stop.signal.aborted) this.#socket.reconnect();
  }

  close() {
    this.#stop.abort();
    clearInterval(this.#pinging);
    this.#relax();
    this.#socket.close();
  }

  /** Sends something that the relay always answers. @param {object} message */
  #ask(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.send(message);
    this.#overdue ??= setTimeout(() => this.restart(), PATIENCE_MS);
  }

  #relax() {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }
}
