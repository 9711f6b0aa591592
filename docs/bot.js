// A bot for any game: ripple play --bots "run:node bot.js"
const lines = require("node:readline").createInterface({ input: process.stdin });

// The move that it likes best, if there is one, and otherwise each of the others in turn.
function choose(view) {
  const moves = view.legal_moves;
  const liked = (words) => moves.find((move) => move.startsWith(words));
  const other = moves[view.turns % moves.length];
  return liked("play stock") ?? liked("play") ?? liked("ripple") ?? other;
}

lines.on("line", (line) => console.log(choose(JSON.parse(line).view)));
