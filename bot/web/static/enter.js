// Trades the secret after a link's "#" for a cookie, and takes it out of the address bar.

const NO_LINK = "Open a game by its link, from the panel, the game's card or a turn's mail.";
const CUT_SHORT = "This link is incomplete. Copy the whole of it, or get a fresh one.";
const RETRY_AFTER = 3000;

/** @param {string} text */
function say(text) {
  const line = document.getElementById("says");
  if (line) line.textContent = text;
}

/** @param {string} link */
async function enter(link) {
  const [, audience, number, secret] = /^#(\w+)\.(\d+)\.(\w+)/.exec(link) ?? [];
  if (!secret) return say(link ? CUT_SHORT : NO_LINK);
  try {
    const response = await fetch("/enter", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ audience, number: Number(number), secret }),
    });
    /** @type {{page: string, problem: {text: string}[][]}} */
    const { page, problem } = await response.json();
    if (response.ok) return location.replace(page);
    const spans = problem.flat().map((span) => span.text);
    say(response.status === 400 ? CUT_SHORT : spans.join(""));
  } catch {
    say("The referee can't be reached. Trying again…");
    setTimeout(enter, RETRY_AFTER, link);
  }
}

function takeLink() {
  const link = location.hash;
  history.replaceState(null, "", location.pathname);
  enter(link);
}

addEventListener("hashchange", takeLink);
takeLink();
