// Shows one step at a time. It knows nothing of the game: every step comes ready drawn.
"use strict";

const byId = (id) => document.getElementById(id);
const packed = JSON.parse(byId("packed").textContent);
const pieces = [];
const steps = packed.steps.map((parts) => parts.map(unpack));
const stops = { move: [...steps.keys()], turn: packed.turns, round: packed.rounds };
const steppers = document.querySelectorAll("[data-unit]");
const last = steps.length - 1;
let shown = 0;

// A number stands for a piece that has come before.
function unpack(piece) {
  if (typeof piece === "number") return pieces[piece];
  pieces.push(piece);
  if (Array.isArray(piece)) piece.forEach((part, at) => (piece[at] = unpack(part)));
  return piece;
}

function show(index) {
  shown = index;
  const [words, table] = steps[index].map(build);
  byId("words").replaceChildren(words);
  byId("table").replaceChildren(table);
  byId("slider").value = index;
  for (const button of steppers) {
    // Not `disabled`, which would take the keyboard's focus away.
    button.setAttribute("aria-disabled", index === (button.dataset.direction > 0 ? last : 0));
  }
  follow();
}

// On a small screen, keep the player who moved in sight, unless that would move the buttons.
function follow() {
  const dock = byId("dock").getBoundingClientRect();
  const table = byId("table");
  table.style.setProperty("--dock", `${dock.height}px`);
  table.style.setProperty("--middle", `${table.querySelector(".middle").offsetHeight}px`);
  if (Math.abs(dock.top) < 4) table.querySelector(".moving").scrollIntoView({ block: "nearest" });
}

function step(unit, direction) {
  if (direction > 0) show(stops[unit].find((stop) => stop > shown) ?? last);
  else show(stops[unit].filter((stop) => stop < shown).pop() ?? 0);
}

function bringIntoSight() {
  const { top, bottom } = byId("words").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) byId("replay").scrollIntoView();
}

for (const button of steppers) {
  button.addEventListener("click", () => step(button.dataset.unit, button.dataset.direction));
}

for (const button of document.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => {
    byId("replay").scrollIntoView();
    show(Number(button.dataset.step));
  });
}

byId("slider").addEventListener("input", (event) => show(event.target.valueAsNumber));

document.addEventListener("keydown", (event) => {
  const stride = event.shiftKey ? "turn" : "move";
  const wish = {
    arrowleft: [stride, -1],
    arrowright: [stride, 1],
    p: ["round", -1],
    n: ["round", 1],
  }[event.key.toLowerCase()];
  if (!wish || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  bringIntoSight();
  step(...wish);
});

for (const control of document.querySelectorAll("[hidden]")) control.hidden = false;
show(0);
