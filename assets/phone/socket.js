// One socket to the table, made again whenever it drops or goes quiet.

const RETRY_MS = 300;
const PING_MS = 3000;

export function connect({ opened, heard, dropped, isUrgent }) {
  let socket;
  let retry;
  let knocking;
  let answered = true;
  let wanted = true;

  function hangUp() {
    clearTimeout(retry);
    knocking?.abort();
    answered = true;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  // Unless it is urgent, a failed knock waits for the pings' slower beat.
  // After sockets have failed, a browser holds each new one back for seconds. A plain request is never held.
  function knock() {
    hangUp();
    knocking = new AbortController();
    const { signal } = knocking;
    fetch("/", { method: "HEAD", signal }).then(open, () => {
      if (!signal.aborted && isUrgent()) retry = setTimeout(knock, RETRY_MS);
    });
  }

  function open() {
    hangUp();
    if (!wanted) return;
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = opened;
    socket.onmessage = (event) => {
      answered = true;
      heard(JSON.parse(event.data));
    };
    socket.onclose = () => {
      dropped();
      retry = setTimeout(knock, RETRY_MS);
    };
  }

  function send(message) {
    const ready = socket.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify(message));
    return ready;
  }

  function want(on) {
    wanted = on;
    open();
  }

  setInterval(() => {
    if (!wanted) return;
    if (answered) {
      answered = false;
      send({ type: "ping" });
    } else {
      dropped();
      knock();
    }
  }, PING_MS);
  // A phone that was locked holds a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  open();
  return { send, want };
}
