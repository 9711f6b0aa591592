// The way in: a name, the lobby, and finding the same seat again.

const door = {
  lobby: null,
  name: "", // once seated
  hasAsked: false, // for a seat or to watch, on this socket
  isAtTable: false,

  hear(lobby) {
    const isFirst = !this.lobby;
    this.lobby = lobby;
    if (!lobby.started) this.isAtTable = false;
    if (!this.hasAsked) this.comeBack();
    this.show();
    if (isFirst && !byId("naming").hidden) byId("name").focus();
  },

  comeBack() {
    if (kept.get("key")) this.ask({ type: "join", key: kept.get("key") });
    else if (location.hash === "#watch") this.ask({ type: "watch" });
  },

  ask(message) {
    this.hasAsked = true;
    byId("turned-away").textContent = "";
    line.send(message);
  },

  // Another tab may have joined since this one was opened, and nobody should sit twice.
  join(name) {
    this.ask(kept.get("key") ? { type: "join", key: kept.get("key") } : { type: "join", name });
  },

  seated({ key, name }) {
    kept.set("key", key);
    this.name = name;
    this.setWatching(false);
    this.show();
  },

  refused({ reason, unknown_key }) {
    if (unknown_key) {
      kept.set("key", "");
      this.name = "";
      this.isAtTable = false;
    }
    if (this.isAtTable) {
      table.refused(reason);
    } else {
      byId("turned-away").textContent = reason;
      this.show();
    }
  },

  // In the address, so that a reload goes on watching and another tab need not.
  setWatching(isWatching) {
    history.replaceState(null, "", isWatching ? "#watch" : location.pathname);
  },

  show() {
    const { title, started, people, free, open, seed_chosen } = this.lobby;
    const isStranger = !this.name && !kept.get("key");
    byId("door").hidden = this.isAtTable;
    byId("table").hidden = !this.isAtTable;
    byId("door-seed").hidden = byId("menu-seed").hidden = !seed_chosen;
    byId("sit-down").hidden = !isStranger || !(open || free.length);
    if (this.isAtTable) return;
    document.title = byId("game").textContent = title;
    byId("welcome").textContent = this.greeting(isStranger);
    byId("naming").hidden = !(isStranger && open);
    byId("watch").hidden = !isStranger || location.hash === "#watch";
    byId("free").replaceChildren(
      ...(isStranger ? free : []).map((name) => {
        const claim = button(`I am ${name}`, "main");
        claim.addEventListener("click", () => this.join(name));
        return claim;
      }),
    );
    const here = started ? [] : people.filter((name) => !free.includes(name));
    byId("people").replaceChildren(
      ...here.map((name) => build([name === this.name ? "item own" : "item", name])),
    );
  },

  greeting(isStranger) {
    const { started, free, open } = this.lobby;
    if (this.name) return `You're in, ${this.name}. The game begins when the host starts it.`;
    if (!isStranger) return "Finding your seat…";
    if (location.hash === "#watch") return "You will see the game when it begins.";
    if (free.length) return "Who are you?";
    if (open) return "Come and play.";
    const why = started ? "This game has begun without you" : "The table is full";
    return `${why}, but you can watch. If one of the seats is yours, ask the host to free it.`;
  },
};

line.hears.lobby = (lobby) => door.hear(lobby);
line.hears.seated = (seated) => door.seated(seated);
line.hears.refused = (refusal) => door.refused(refusal);

line.hears.table = (start) => {
  door.isAtTable = true;
  door.show();
  table.begin(start);
};

line.hears.down = () => {
  door.hasAsked = table.isLive = false;
  queueMicrotask(() => table.offer());
};

byId("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  door.join(byId("name").value);
});
byId("watch").addEventListener("click", () => {
  door.setWatching(true);
  door.ask({ type: "watch" });
  door.show();
});
byId("sit-down").addEventListener("click", () => {
  door.setWatching(false);
  door.isAtTable = false;
  door.show();
});

line.open();
