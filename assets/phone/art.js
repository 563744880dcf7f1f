import { make } from "./dom.js";

const RANKS = { A: "Ace", K: "King", Q: "Queen", J: "Jack", T: "10" };
const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
const addresses = new Map();

export const deck = { fourColor: false };

export async function loadArt() {
  const pictures = await (await fetch("/art.json")).json();
  for (const [name, svg] of Object.entries(pictures)) {
    addresses.set(name, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
}

export function picture(name, kind = "", alt = "") {
  const image = make(`img.${kind}`, { src: addresses.get(name), draggable: "false" });
  image.alt = alt;
  return image;
}

export function face(number) {
  return picture(`avatars/${String(number).padStart(2, "0")}`, "face");
}

export function lineName(line) {
  return make("i", { "data-line": line }, line);
}

export function cardName({ code, wild }) {
  if (!code) return "face down";
  return `${RANKS[code[0]] ?? code[0]} of ${SUITS[code[1]]}${wild ? ", wild" : ""}`;
}

export function card(facts, compact, title = "") {
  const size = compact ? "-compact" : "";
  const colored = `cards${size}-four-color/${facts.code}`;
  const front = deck.fourColor && addresses.has(colored) ? colored : `cards${size}/${facts.code}`;
  return make(
    ["span.card", ...(facts.sides ?? [])].join("."),
    {},
    picture(facts.code ? front : `back${size}`, "", `${title && `${title}: `}${cardName(facts)}`),
    facts.wild && picture(`wild${size}`, "wild"),
  );
}
