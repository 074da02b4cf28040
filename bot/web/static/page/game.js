// The page of one game, for a player or a spectator.

import { Board } from "../board/board.js";
import { byId } from "./dom.js";
import { showMasthead } from "./masthead.js";
import { More } from "./more.js";
import { Play } from "./play.js";
import { setSides } from "./prose.js";
import { Reports, showReport } from "./reports.js";
import { reasonOf, Server } from "./server.js";
import { Table } from "./table.js";
import { Tabs } from "./tabs.js";
import { Talk } from "./talk.js";
import { Ticker } from "./ticker.js";
import { Writing } from "./writing.js";

const server = new Server(byId("connection"));

/** @type {Table | undefined} */
let opened;
server.follow((state) => {
  setSides(state.scene?.sides ?? {});
  if (opened) opened.receive(state);
  else opened = open(new Table(server, state));
});

/** @param {Table} table */
function open(table) {
  const board = new Board(byId("board"), (id) => server.ask(`api/board?${new URLSearchParams({ v: id })}`));
  const ticker = new Ticker(table.state);
  const tabs = new Tabs();
  const play = new Play(table, board, ticker);
  const toPlay = () => tabs.open(play);
  const showPast = followWith(board, table);
  const reports = new Reports(table, (turn) => {
    if (turn) ticker.clear();
    showPast(turn);
  });
  tabs.add(table.state.you ? "Play" : "Watch", "flag", play);
  if (table.state.you) addWriting(tabs, play, toPlay);
  tabs.add("Reports", "scroll", reports);
  if (table.state.you) addTalk(tabs, table);
  tabs.add("More", "more", new More(play, toPlay), { isTall: true });
  toPlay();

  onEvent(byId("board"), "place", ({ name, contents }) => {
    // A past turn's board stays while it is asked about.
    if (document.body.classList.contains("past")) return ticker.say([[{ text: `${name}: ${contents}` }]]);
    toPlay();
    play.tap(name);
  });
  onEvent(byId("board"), "draft", ({ path }) => {
    toPlay();
    play.openArrow(path);
  });
  onEvent(byId("board"), "nothing", () => play.rest());
  play.element.addEventListener("keydown", ({ key }) => key === "Escape" && play.rest());

  table.watch(() => {
    showMasthead(table.state);
    showReport(byId("latest"), table.state.report);
    ticker.follow(table.state);
    tabs.mark(play, table.state.you?.is_awaited ? "!" : "");
  });
  return table;
}

/**
 * Keeps the board up to date, and turns it to wherever a new question is.
 * @param {Board} board
 * @param {Table} table
 * @returns {(turn: import("./interface.js").PastTurn | null) => void} shows a past turn instead, or stops
 */
function followWith(board, table) {
  /** @type {import("./interface.js").PastTurn | null} */
  let past = null;
  let shown = "";
  /** @type {string | null | undefined} */
  let lookedAt;
  /** @type {number | undefined} */
  let lookedFor;
  const show = async () => {
    const { scene } = past ?? table.state;
    document.body.classList.toggle("past", past !== null);
    const json = JSON.stringify(scene);
    if (!scene || json === shown) return;
    shown = json;
    await board.show(scene).catch(reasonOf);
    const focus = table.state.you?.is_awaited ? table.state.you.focus : null;
    const prompt = table.state.you?.ticket.prompt;
    // While one question is answered bit by bit, the board stays where the player has put it.
    if (past || focus === lookedAt || (lookedAt && prompt === lookedFor)) return;
    lookedAt = focus;
    lookedFor = prompt;
    if (focus && board.isFar) board.approach([focus]);
    else if (focus) board.reveal([focus]);
  };
  table.watch(show);
  return (turn) => {
    past = turn;
    show();
  };
}

/**
 * @param {Tabs} tabs
 * @param {Play} play
 * @param {() => void} toPlay
 */
function addWriting(tabs, play, toPlay) {
  const writing = new Writing(play, toPlay);
  tabs.add("Write", "pen", writing);
  onEvent(document, "suggest", (text) => {
    tabs.open(writing);
    writing.suggest(text);
  });
}

/**
 * @param {Tabs} tabs
 * @param {Table} table
 */
function addTalk(tabs, table) {
  const talk = new Talk(table);
  tabs.add("Talk", "talk", talk, { isTall: true });
  table.watch(() => {
    const unread = table.state.you?.circles.reduce((sum, circle) => sum + circle.unread, 0);
    tabs.mark(talk, unread ? String(unread) : "");
  });
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {(detail: any) => unknown} handle
 */
function onEvent(target, type, handle) {
  target.addEventListener(type, (event) => handle(/** @type {CustomEvent} */ (event).detail));
}
