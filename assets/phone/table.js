// The screen of a guest who has a seat.
import { card, deck, face, lineName, picture } from "./art.js";
import { dock, toggle } from "./dock.js";
import { fill, make, region, toast } from "./dom.js";
import { holeCards } from "./hole.js";

function row({ name, face: number, note = "", tone = "", mine }) {
  const kind = `li.${tone}.${mine ? "mine" : ""}`;
  return make(kind, {}, face(number), make("span", {}, name), make("em", {}, note));
}

function felt({ places, pot, rivals }, play) {
  const spots = places.map(({ title, column, row: down, card: facts, pick }) => {
    const drawn = card(facts, true, pick ? `Turn ${title}` : title);
    const spot = pick ? make("button.turnable", { onclick: () => play(pick) }, drawn) : drawn;
    spot.style.gridArea = `${down + 1} / ${column + 1}`;
    return spot;
  });
  const span = (axis) => 1 + Math.max(...places.map((place) => place[axis]));
  const board = make("div.board", { role: "group", "aria-label": "The board" }, spots);
  board.style.setProperty("--columns", span("column"));
  board.style.setProperty("--rows", span("row"));
  const shape = span("column") > 3 && span("row") < 3 ? "flat" : "";
  const total = make("p.pot", {}, make("span.label", {}, "Pot "), make("b", {}, pot));
  const others = make(`ul.rivals.${rivals.length > 4 ? "many" : ""}`, {}, rivals.map(row));
  return make(`div.felt.${shape}`, {}, board, make("div.state", {}, total, others));
}

function share({ side, title, amount, winners, hand, line, reason, cards, won }) {
  return make(
    `div.half.${side}.${won ? "won" : ""}`,
    {},
    make("span.label", {}, title),
    make("b", {}, amount),
    make("p", {}, make("b", {}, winners), hand, lineName(line)),
    make(
      "div.five",
      {},
      cards.map((each) => card(each, true)),
    ),
    reason && make("p.why.soft", {}, reason),
  );
}

export function outcome({ title, net, tone = "", note, shares = [] }) {
  const heading = [make("h2", {}, title), net && make(`b.${tone}`, {}, net), make("p.soft", {}, note)];
  return [make("div.result", {}, heading), shares.map(share)];
}

export function standings({ title, people, payments }) {
  const panel = (heading, rows) => make("div.night", {}, make("h2.label", {}, heading), make("ul", {}, rows));
  const owed = payments?.map((words) => make("li", {}, words));
  return [owed && panel("Who pays whom", owed), panel(title, people.map(row))];
}

export function tableScreen(play) {
  const menu = document.getElementById("menu");
  const hole = holeCards(play);
  let news;
  const fromMenu = (command) => {
    menu.close();
    play(command);
  };
  const inMenu = region("div.contents", (offers, rules, night) => [
    make("div.offers", {}, dock(offers, fromMenu)),
    make("h2.label.money", {}, "The rules in play"),
    rules.map((sentence) => make("p", {}, sentence)),
    standings(night),
  ]);
  fill(menu, [
    make(
      "header.bar",
      {},
      toggle("Keep my cards face up", "", hole.keptUp(), (event) => hole.keepUp(event.target.checked)),
      make("button.icon", { "aria-label": "Close", onclick: () => menu.close() }, picture("icons/close")),
    ),
    inMenu.element,
  ]);
  const who = region("div.contents", (me, game) => [
    face(me.face),
    make("h1.who", {}, make("span", {}, me.name), make("b.money", {}, me.note)),
    make(
      "p.game",
      {},
      game.map((line) => make("span", {}, line)),
    ),
  ]);
  const opener = make(
    "button.icon",
    { "aria-label": "Menu", onclick: () => menu.showModal() },
    picture("icons/menu"),
  );
  const banner = region("div.contents", ({ face: number, note, tone = "" }) =>
    make(`p.banner.${tone}`, {}, number > 0 && face(number), note),
  );
  const board = region("div.contents", (facts) => felt(facts, play));
  const result = region("div.contents", outcome);
  const night = region("div.contents", standings);
  const controls = region("footer.dock", (facts) => dock(facts, play));
  const element = make(
    "div.contents",
    {},
    make(
      "div.public",
      {},
      make("header.bar", {}, who.element, opener),
      [banner, board, result, night].map((each) => each.element),
    ),
    make("div.private", {}, hole.element, controls.element),
  );

  function show(screen) {
    deck.fourColor = Boolean(screen.four_color);
    who.show(screen.me, screen.game);
    banner.show((!screen.outcome || screen.banner.tone) && screen.banner);
    board.show(screen.felt, deck.fourColor);
    result.show(screen.outcome, deck.fourColor);
    night.show(!screen.felt && screen.standings);
    hole.show(screen.hole);
    controls.show(screen.dock);
    inMenu.show(screen.menu ?? {}, screen.rules, screen.standings);
    if (screen.news && screen.news !== news) toast(screen.news);
    news = screen.news;
  }
  return { element, show };
}
