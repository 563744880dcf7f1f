// The screens before a guest has a seat.
import { face, picture } from "./art.js";
import { make, recall, region } from "./dom.js";

const FACES = Array.from({ length: 12 }, (_, index) => index + 1);

export function brand(title, note) {
  return make("header.brand", {}, picture("emblem"), make("h1", {}, title), make("p.soft", {}, note));
}

function form(submit, label, note, ...parts) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(new FormData(event.target));
  };
  const dock = make("footer.dock", {}, make("p.note", {}, note), make("button.btn.go", {}, label));
  return make("form.contents", { onsubmit }, parts, dock);
}

function field(label, attributes) {
  const input = make("input", { required: true, spellcheck: "false", ...attributes });
  return make("label.field", {}, make("span.label.soft", {}, label), input);
}

export function codeForm(enter) {
  return form(
    (typed) => enter(typed.get("code")),
    "Find the table",
    "It is on the table’s screen, under the QR code.",
    brand("Iron Cross Poker", "Play money only"),
    field("Table code", { name: "code", maxlength: 12, autocomplete: "off", autocapitalize: "characters" }),
  );
}

export function joinForm(ask) {
  let chosen = Number(recall("face"));
  const heading = region("div.contents", ({ title, code }) =>
    brand(title, ["Table code ", make("b.money", {}, code), " · Play money only"]),
  );
  const faces = region("fieldset.faces.pick", (taken) => {
    if (!chosen || taken.includes(chosen)) chosen = FACES.findLast((each) => !taken.includes(each));
    const choice = (number) =>
      make(
        "label",
        {},
        make("input", {
          type: "radio",
          name: "face",
          "aria-label": `Face ${number}`,
          disabled: taken.includes(number),
          checked: number === chosen,
          onchange: () => {
            chosen = number;
          },
        }),
        face(number),
        taken.includes(number) && make("small", {}, "Taken"),
      );
    return [make("legend.label.soft", {}, "Your face"), FACES.map(choice)];
  });
  const element = form(
    (typed) => ask(typed.get("name"), chosen),
    "Take a seat",
    "The host will let you in.",
    heading.element,
    field("Your name", { name: "name", value: recall("name"), maxlength: 60, autocomplete: "nickname" }),
    faces.element,
  );
  function show({ host, taken }, code) {
    heading.show({ title: host ? `Join ${host}’s table` : "Join the table", code });
    faces.show(taken);
  }
  return { element, show };
}

export function waiting({ me, words, may_return: mayReturn }, comeBack) {
  const who = me.face > 0 && [face(me.face), make("h1", {}, me.name)];
  return [
    make("div.alone", {}, who, make("p.soft", {}, words)),
    mayReturn &&
      make("footer.dock", {}, make("button.btn.go", { onclick: comeBack }, "Ask to sit back down")),
  ];
}
