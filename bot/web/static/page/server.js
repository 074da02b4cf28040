// Requests to the door, which `bot/web/interface.py` describes.

/** @typedef {import("./prose.js").Line} Line */

const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 8000;
const PATIENCE_MS = 30_000;
/** A little over two of the server's beats. */
const SILENCE_MS = 45_000;
const PASSING = [429, 502, 503, 504];
const DEAD = [401, 403, 404];

/** The server's own answer that it won't do something. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {Line[]} lines
   */
  constructor(status, lines) {
    super(`Refused with status ${status}`);
    this.status = status;
    this.lines = lines;
  }
}

/**
 * What to tell the player of a failed request. Any other fault is the page's own, and is thrown again.
 * @param {unknown} fault
 */
export function reasonOf(fault) {
  if (fault instanceof Refused) return fault.lines;
  throw fault;
}

/** @param {number} failures */
function pause(failures) {
  // Uneven, so that a crowd of spectators doesn't come back all at once.
  const length = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, length));
}

export class Server {
  #banner;
  #isClosed = false;

  /** @param {HTMLElement} banner says when the connection is lost */
  constructor(banner) {
    this.#banner = banner;
  }

  /**
   * It tries until it is answered. That is safe for an act too, whose key lets it play only once.
   * @param {string} address
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async ask(address, body) {
    const post = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    for (let failures = 0; ; failures++) {
      const answer = await attempt(address, body ? post : {});
      if (answer) {
        this.#say("");
        if (answer.status === 200) return answer.json;
        const lines = answer.json?.problem ?? [
          [{ text: `The server answered with error ${answer.status}.` }],
        ];
        if (answer.status === 401) this.#close(lines);
        throw new Refused(answer.status, lines);
      }
      this.#say(address === "api/act" ? "Reconnecting… Your order will be sent, once." : "Reconnecting…");
      await pause(failures);
    }
  }

  /**
   * Calls back with the state at once and at each change, for as long as the link lives.
   * @param {(state: any) => void} receive
   */
  async follow(receive) {
    for (let failures = 0; !this.#isClosed; failures++) {
      if (await this.#listen(receive)) failures = 0;
      if (this.#isClosed) return;
      await pause(failures);
      // A stream that fails doesn't say why, and an ordinary request does.
      try {
        receive(await this.ask("api/state"));
      } catch (fault) {
        if (fault instanceof Refused && DEAD.includes(fault.status)) this.#close(fault.lines);
        else reasonOf(fault);
      }
    }
  }

  /**
   * @param {(state: any) => void} receive
   * @returns {Promise<boolean>} once the stream has ended: whether anything came
   */
  #listen(receive) {
    return new Promise((resolve) => {
      const stream = new EventSource("api/live");
      let wasHeard = false;
      const end = () => {
        clearTimeout(watchdog);
        document.removeEventListener("visibilitychange", woken);
        stream.close();
        resolve(wasHeard);
      };
      let watchdog = setTimeout(end, SILENCE_MS);
      const hear = () => {
        wasHeard = true;
        clearTimeout(watchdog);
        watchdog = setTimeout(end, SILENCE_MS);
        this.#say("");
      };
      // A phone that has slept may hold a stream that is long dead.
      const woken = () => document.hidden || end();
      document.addEventListener("visibilitychange", woken);
      stream.addEventListener("error", end);
      stream.addEventListener("beat", hear);
      stream.addEventListener("state", ({ data }) => {
        hear();
        receive(JSON.parse(data));
      });
      stream.addEventListener("closed", ({ data }) => {
        this.#close(JSON.parse(data).problem);
        end();
      });
    });
  }

  /** @param {Line[]} lines */
  #close(lines) {
    const spans = lines.flatMap((line) => [...line, { text: " " }]);
    this.#say(spans.map(({ text, kind }) => (kind === "command" ? `“${text}”` : text)).join(""));
    this.#isClosed = true;
    document.body.classList.add("closed");
  }

  /** @param {string} words */
  #say(words) {
    if (!this.#isClosed && this.#banner.textContent !== words) this.#banner.textContent = words;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<{status: number, json: any} | null>} null if it is worth trying again
 */
async function attempt(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (PASSING.includes(response.status)) return null;
    const json = response.ok ? await response.json() : await response.json().catch(() => null);
    return { status: response.status, json };
  } catch {
    return null;
  }
}
