// Sizes and movement: the table fits the screen, and cards are seen to travel.

const FLIGHT = 380;
const BETWEEN_FLIGHTS = 110;

// The widths of cards, in pixels.
const LEGIBLE = 19;
const SMALLEST = 24;
const FINGER = 44;
const AMPLE = 58;
const LARGEST = 104;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function spotsNamed(spot) {
  return [...byId("table").querySelectorAll(`[data-spot="${CSS.escape(spot)}"]`)];
}

// Makes `old` like `fresh` and keeps its elements, so that no focus or half-made tap is lost.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType === Node.TEXT_NODE) {
    old.replaceWith(fresh);
    return;
  }
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  morphContents(old, fresh);
}

function morphContents(old, fresh) {
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const spare of had.slice(wanted.length)) spare.remove();
  for (const [at, node] of wanted.entries()) {
    if (had[at]) morph(had[at], node);
    else old.append(node);
  }
}

function spills() {
  return ["table", "rivals", "middle", "own"].map(byId).some((part) => {
    const isTooWide = part.scrollWidth > part.clientWidth && !part.matches(".swiped");
    return isTooWide || part.scrollHeight > part.clientHeight;
  });
}

// Finds the largest cards that need no scrolling. Where even finger-sized ones leave the rivals
// too little room, those close up, or else go in one row that can be swiped.
function fit() {
  const table = byId("table");
  if (table.hidden) return;
  const set = (name, pixels) => table.style.setProperty(name, `${pixels}px`);

  function largest(least, most, resize) {
    let [low, high] = [least - 1, most];
    while (low < high) {
      const size = Math.ceil((low + high) / 2);
      resize(size);
      if (spills()) high = size - 1;
      else low = size;
    }
    resize(Math.max(low, least));
    return low;
  }

  // The player's own cards come first. Once they are ample, the rivals' grow with them.
  const smallFor = (big) => LEGIBLE + Math.max(0, Math.round((big - AMPLE) * 0.8));
  function resizeAll(big) {
    set("--big", big);
    set("--small", smallFor(big));
  }

  function arrange(style, least, most) {
    byId("rivals").className = style;
    const big = largest(least, most, resizeAll);
    return big >= least && big;
  }

  byId("air").replaceChildren();
  const big =
    arrange("", FINGER, LARGEST) ||
    arrange("crowded", FINGER, LARGEST) ||
    arrange("swiped", SMALLEST, AMPLE) ||
    SMALLEST;
  const most = byId("rivals").matches(".swiped") ? SMALLEST : Math.round(big * 0.8);
  largest(smallFor(big), most, (size) => set("--small", size));
}

// The card that lies on top at a spot, or else the spot itself.
function topCard(spot) {
  const places = spotsNamed(spot);
  const place = places.find((each) => each.classList.contains("picked")) ?? places[0];
  return [...(place?.querySelectorAll(".card") ?? [])].pop() ?? place;
}

// Where a card at this spot is, in the middle of it.
function measure(spot) {
  const top = topCard(spot);
  if (!top) return null;
  const { left, top: y, width, height } = top.getBoundingClientRect();
  const isCard = top.classList.contains("card");
  return { x: left + width / 2, y: y + height / 2, width: isCard ? width : SMALLEST, top, isCard };
}

function aloft(card, at) {
  card.classList.remove("moved", "lit", "picked", "hinted");
  card.removeAttribute("data-spot");
  card.removeAttribute("tabindex");
  card.style.setProperty("--card", `${at.width}px`);
  Object.assign(card.style, { left: `${at.x}px`, top: `${at.y}px` });
  byId("air").append(card);
  return card;
}

// Calls `redraw`, and sends cards from where they lay before it to where they lie after.
// Returns how long that will take.
function fly(flights, redraw) {
  for (const animation of document.getAnimations()) {
    if (animation.id === "flight") animation.cancel();
  }
  byId("air").replaceChildren();
  const trips = (stillness.matches ? [] : flights).map(([card, start, end]) => {
    const under = measure(end);
    const isLeftFirst = flights[0][1] === end;
    const covered = under?.isCard && !isLeftFirst && under.top.cloneNode(true);
    return { card, start, end, from: measure(start), covered };
  });
  redraw();
  let delay = 0;
  for (const [order, trip] of trips.entries()) {
    // A card leaves its place only once the one that takes it over has landed.
    if (order) delay += trip.start === trips[order - 1].end ? FLIGHT : BETWEEN_FLIGHTS;
    const to = measure(trip.end);
    if (trip.from && to) travel(trip, to, delay);
  }
  return trips.length ? delay + FLIGHT : 0;
}

function travel({ card, start, end, from, covered }, to, delay) {
  const timing = { id: "flight", duration: FLIGHT, delay, easing: "ease-in-out" };
  const meanwhile = { ...timing, fill: "backwards" };
  if (start === end) {
    to.top.animate({ transform: ["scaleX(0)", "scaleX(1)"] }, meanwhile);
    return;
  }
  // Until the card lands, its place looks as it did. In a fan, that card is still in sight.
  const cover = covered && !to.top.closest("#own :is(.fan, .fanned)") && aloft(covered, to);
  if (to.isCard) to.top.animate({ opacity: [0, 0] }, meanwhile);
  const flying = aloft(build(card), to);
  flying.classList.add("flying");
  const on = (part, width) =>
    `translate(${(from.x - to.x) * part}px, ${(from.y - to.y) * part}px) scale(${width / to.width})`;
  const path = [on(1, from.width), on(0.5, Math.max(from.width, to.width, FINGER)), "none"];
  flying.animate({ transform: path, opacity: [1, 1] }, timing).onfinish = () => {
    if (cover) cover.remove();
    flying.remove();
  };
}

function dealOut() {
  if (stillness.matches) return;
  for (const [order, card] of byId("own").querySelectorAll(".card:not(.empty)").entries()) {
    const timing = { duration: FLIGHT, delay: order * 40, easing: "ease-out", fill: "backwards" };
    card.animate({ opacity: [0, 1], transform: ["translateY(-60%)", "none"] }, timing);
  }
}

// In a row of rivals that is swiped, keeps the one who moves in sight.
function follow(spot) {
  const [rivals, [seat]] = [byId("rivals"), spotsNamed(spot)];
  if (!rivals.contains(seat ?? null)) return;
  rivals.scrollLeft = seat.offsetLeft - (rivals.clientWidth - seat.offsetWidth) / 2;
}

new ResizeObserver(fit).observe(byId("table"));
