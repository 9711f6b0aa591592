// Puts boxes on a page. A box holds text and other boxes, and never any markup.
"use strict";

// A piece is a text, or a list: a box's style, and then its contents.
function build(piece) {
  if (typeof piece === "string") return piece;
  const [style, ...contents] = piece.map(build);
  const box = document.createElement("div");
  box.className = style;
  box.append(...contents);
  return box;
}
