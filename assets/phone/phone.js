// The page shows the screen that it is sent, and sends back the command that is pressed.
import { loadArt } from "./art.js";
import { fill, make, recall, remember, toast } from "./dom.js";
import { brand, codeForm, joinForm, waiting } from "./joining.js";
import { connect } from "./socket.js";
import { outcome, standings, tableScreen } from "./table.js";

// A tap that was meant for the buttons of a moment ago must not press those that took their place.
const SETTLE_MS = 300;
const OFFLINE_AFTER_MS = 1200;

const main = document.querySelector("main");
const offline = document.getElementById("offline");
let code = location.hash.slice(1);
let asking = null;
let screen = {};
let changedAt = 0;
let tappedRevision = null;
let offlineTimer;

function put(...parts) {
  if (main.firstChild !== parts[0]) fill(main, parts);
}

function say(words) {
  const spoken = document.getElementById("spoken");
  if (spoken.textContent !== words) spoken.textContent = words;
}

// On a slow connection people tap again, and only the first tap on a screen is sent.
function play(command, isALook = false) {
  const { revision } = screen;
  if (!isALook && (performance.now() - changedAt < SETTLE_MS || revision === tappedRevision)) return;
  if (!socket.send({ type: "play", revision, command })) toast("Not sent. Reconnecting…");
  else if (!isALook) tappedRevision = revision;
}

function enter(typed) {
  code = typed.trim().toUpperCase();
  socket.send({ type: "enter", code });
}

function ask(name, face) {
  remember("name", name);
  remember("face", face);
  asking = { type: "ask", name, face };
  socket.send(asking);
}

function introduce() {
  if (recall("token")) socket.send({ type: "resume", token: recall("token") });
  else if (!code) put(findTable);
  else {
    enter(code);
    if (asking) socket.send(asking);
  }
}

function comeBack({ name, face }) {
  remember("token", "");
  asking = { type: "ask", name, face };
  introduce();
}

function refused({ reason, words }) {
  asking = tappedRevision = null;
  if (reason === "no-seat") {
    remember("token", "");
    introduce();
    if (screen.type !== "seated" && screen.type !== "waiting") return;
  } else if (reason === "elsewhere") {
    socket.want(false);
    const back = make("button.btn.go", { onclick: () => socket.want(true) }, "Play here");
    put(brand("Iron Cross Poker", words), make("footer.dock", {}, back));
  } else if (reason === "wrong-code" || reason === "too-many-codes") {
    code = "";
    put(findTable);
  }
  toast(words);
}

function seated(latest) {
  if (JSON.stringify(latest.dock) !== JSON.stringify(screen.dock)) {
    changedAt = performance.now();
    document.getElementById("question").close();
  }
  if (latest.banner.tone === "hot" && screen.banner?.tone !== "hot") navigator.vibrate?.(60);
  screen = latest;
  put(table.element);
  table.show(latest);
  const { title, net = "" } = latest.outcome ?? {};
  say(title ? `${title} ${net}. ${latest.banner.note}` : latest.banner.note);
}

function heard(message) {
  switch (message.type) {
    case "pong":
      return;
    case "welcome":
      asking = null;
      return remember("token", message.token);
    case "refused":
      return refused(message);
    case "seated":
      return seated(message);
    case "joining":
      joining.show(message, code);
      put(joining.element);
      break;
    case "waiting":
      put(waiting(message, () => comeBack(message.me)));
      say(message.words);
      break;
    case "ended":
      // The token is kept, and the page goes on looking for the evening's next table.
      put(outcome(message.outcome), standings(message.standings));
      say(message.outcome.title);
  }
  screen = message;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function opened() {
  clearTimeout(offlineTimer);
  offlineTimer = undefined;
  offline.replaceChildren();
  tappedRevision = null;
  introduce();
}

function dropped() {
  if (screen.type === "ended") return;
  offlineTimer ??= setTimeout(() => {
    offline.textContent = "Looking for the table. Is this phone on the same Wi-Fi?";
  }, OFFLINE_AFTER_MS);
}

await loadArt().catch(() => new Promise(() => setTimeout(() => location.reload(), 2000)));
const findTable = codeForm(enter);
const joining = joinForm(ask);
const table = tableScreen(play);
const socket = connect({ opened, heard, dropped, isUrgent: () => screen.type !== "ended" });
addEventListener("hashchange", () => location.reload());
