// Links within the page.
"use strict";

// Calls back now, when the address changes, and when a link to the same address is followed again.
function onEveryAddress(callback) {
  addEventListener("hashchange", callback);
  addEventListener("click", (event) => {
    if (event.target.closest("a")?.hash === location.hash) callback();
  });
  callback();
}

// A hand lies in a folded round, which not every browser opens by itself.
onEveryAddress(() => {
  const target = document.getElementById(location.hash.slice(1));
  const round = target?.closest("details");
  if (!round || round.open) return;
  round.open = true;
  target.scrollIntoView();
});
