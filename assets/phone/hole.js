// The guest's own cards: face down until held, unless they are kept face up.
import { card, deck, lineName, picture } from "./art.js";
import { fill, make, recall, region, remember } from "./dom.js";

export function holeCards(play) {
  let facts;
  let held = false;
  let latched = false;
  let lastLook;
  const keptUp = () => recall("face-up") === "yes";

  const cards = region("span.hand", (shown) => shown.map((each) => card(each, false)));
  const best = region("div.best", (hands) =>
    hands.map(({ side, title, line, name }) =>
      make(`p.${side}`, {}, make("span.label", {}, title, lineName(line)), make("b", {}, name)),
    ),
  );
  const hint = make("span.hint", {});
  const below = make("div.below", {}, best.element, hint);
  const hold = (down) => () => {
    held = down;
    latched &&= !down;
    draw();
  };
  // A screen reader or a keyboard cannot hold, so its click turns the cards until the next one.
  const latch = (event) => {
    if (event.detail === 0) latched = !latched;
    draw();
  };
  const element = make(
    "div.peek",
    {
      onpointerdown: hold(true),
      onpointerup: hold(false),
      onpointercancel: hold(false),
      onpointerleave: hold(false),
      oncontextmenu: (event) => event.preventDefault(),
    },
    make(
      "button",
      { onclick: latch },
      make("span.unseen", {}, "Your cards. Press to turn them."),
      cards.element,
    ),
    below,
  );

  function draw() {
    element.hidden = !facts;
    const up = Boolean(facts) && (held || latched || keptUp());
    const seen = up && facts.cards[0].code;
    // The table hears of each look, but of cards that are kept face up only once.
    const look = up && (held || latched || (seen && facts.cards.map((each) => each.code).join()));
    if (look && look !== lastLook && facts.peek) play(facts.peek, true);
    lastLook = look;
    cards.show(
      facts?.cards.map((each) => (up ? each : { code: "" })),
      deck.fourColor,
    );
    best.show(seen && facts.best);
    fill(hint, !seen && [picture("icons/eye"), "Hold to look"]);
  }

  document.addEventListener("visibilitychange", () => {
    held = latched = false;
    draw();
  });
  return {
    element,
    keptUp,
    keepUp(on) {
      remember("face-up", on ? "yes" : "no");
      draw();
    },
    show(latest) {
      facts = latest;
      latched &&= Boolean(latest);
      draw();
    },
  };
}
