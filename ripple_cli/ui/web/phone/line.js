// The line to the host: it stays up, or says that it is down. It also keeps the seat's key.

const BASE = location.pathname.replace(/\/+$/, "");
const PING_EVERY = 4000;
const LONGEST_RETRY = 3000;
const GONE_AFTER = 20000;

const byId = (id) => document.getElementById(id);

// Kept for each link, whatever case it was typed in. A private tab may refuse to keep anything.
const kept = {
  spare: new Map(),
  place: (name) => `ripple ${BASE.toLowerCase()} ${name}`,
  get(name) {
    try {
      return localStorage.getItem(this.place(name)) ?? this.spare.get(name);
    } catch {
      return this.spare.get(name);
    }
  },
  set(name, text) {
    try {
      localStorage.setItem(this.place(name), text);
    } catch {
      this.spare.set(name, text);
    }
  },
};

const line = {
  hears: {}, // for each type of message, what to do
  socket: null,
  isFinished: false,
  awaitsPong: false,
  downSince: 0,
  retry: 0,

  open() {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${BASE}/ws`);
    socket.onopen = () => this.send({ type: "hello", protocol: 1, page: true });
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lost();
    this.socket = socket;
  },

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  },

  receive(message) {
    this.awaitsPong = false;
    if (this.downSince) this.showTrouble("");
    this.downSince = 0;
    this.hears[message.type]?.(message);
  },

  // A phone that was locked, or has left the Wi-Fi, still believes in its socket.
  check() {
    if (!this.socket) return;
    if (this.awaitsPong) {
      this.lost();
    } else {
      this.awaitsPong = true;
      this.send({ type: "ping" });
    }
  },

  async lost() {
    this.hangUp();
    this.downSince ||= Date.now();
    const down = Date.now() - this.downSince;
    this.showTrouble(
      down < GONE_AFTER
        ? "The line is down. Trying again…"
        : "The host does not answer. Is this the right Wi-Fi, and is the game still running? " +
            "Your seat is kept, and this page goes on trying.",
    );
    this.retry = setTimeout(() => this.open(), Math.min(200 + down / 2, LONGEST_RETRY));
    if (down > 0 && (await linkIsUnknown())) {
      this.finish("This link leads to no game now. Ask the host for the new one.");
    }
  },

  // For when trying again unasked would not help.
  finish(reason) {
    this.hangUp();
    this.isFinished = true;
    this.showTrouble(reason);
  },

  hangUp() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.hears.down();
    }
    this.socket = null;
    this.awaitsPong = false;
  },

  showTrouble(words) {
    if (byId("trouble-words").textContent !== words) byId("trouble-words").textContent = words;
    byId("trouble").hidden = !words;
    byId("try-again").hidden = !this.isFinished;
  },
};

// A socket is not told why it was turned away.
async function linkIsUnknown() {
  try {
    return (await fetch(BASE, { method: "HEAD", cache: "no-store" })).status === 404;
  } catch {
    return false;
  }
}

line.hears.closed = ({ reason }) => line.finish(reason);
setInterval(() => line.check(), PING_EVERY);
byId("try-again").addEventListener("click", () => location.reload());

function wake() {
  if (document.hidden || line.isFinished) return;
  if (!line.socket) line.open();
  else if (!line.awaitsPong) line.send({ type: "ping" });
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
