// The controls under the thumb. Each sends a command that the table offered.
import { confirmed, make } from "./dom.js";

const TOKENS = {
  high: ["M40 6 74 35V70H6V35Z", "M40 30 55 52H25Z"],
  low: ["M40 74 74 45V10H6V45Z", "M40 50 55 28H25Z"],
  both: ["M40 3 76 34V46L40 77 4 46V34Z", "M40 19 52 36H28ZM40 61 52 44H28Z"],
};

function dollars(cents) {
  return `$${(cents / 100).toLocaleString("en-US", { minimumFractionDigits: cents % 100 ? 2 : 0 })}`;
}

// In cents, or NaN. Many phones' number pads have only a comma for the point.
function typedAmount(typed) {
  const text = typed.normalize("NFKC").replace(/[$\s]/g, "");
  const match = /^([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:[.,](\d{0,2}))?$/.exec(text);
  if (!match || !/\d/.test(text)) return Number.NaN;
  return Number(match[1].replaceAll(",", "")) * 100 + Number((match[2] ?? "").padEnd(2, "0"));
}

function press({ label, command, question }, play) {
  if (question) confirmed(question, label, () => play(command));
  else play(command);
}

function button(offer, play) {
  return make(`button.btn.${offer.tone ?? ""}`, { onclick: () => press(offer, play) }, offer.label);
}

function radio(name, onchange) {
  return make("input", { type: "radio", name, onchange });
}

function sizer({ offer, field, stops, step, start, presets, ask_from: askFrom }, play) {
  const [least, most] = [stops[0], stops.at(-1)];
  let amount;
  const label = () => `${offer.label} ${dollars(amount)}`;
  const onclick = () => {
    const question = amount >= askFrom && offer.question;
    press({ label: label(), command: { ...offer.command, [field]: amount }, question }, play);
  };
  const go = make("button.btn.go", { onclick });
  const radios = presets.map(([, cents]) => radio(field, () => set(cents)));
  const slider = make("input", {
    type: "range",
    max: stops.length - 1,
    "aria-label": offer.label,
    oninput: () => set(stops[slider.value], slider),
  });
  const box = make("input", {
    type: "text",
    inputmode: "decimal",
    "aria-label": `${offer.label}, typed`,
    onfocus: () => box.select(),
    oninput: () => set(typedAmount(box.value), box),
  });

  function set(cents, source) {
    amount = cents;
    const fits = cents >= least && cents <= most;
    go.disabled = !fits || cents % step !== 0;
    const fault = fits ? `In steps of ${dollars(step)}` : `${dollars(least)} to ${dollars(most)}`;
    go.textContent = go.disabled ? fault : label();
    radios.forEach((each, index) => {
      each.checked = presets[index][1] === cents;
    });
    if (go.disabled) return;
    if (source !== box) box.value = dollars(cents);
    if (source !== slider) slider.value = stops.findIndex((each) => each >= cents);
    slider.setAttribute("aria-valuetext", dollars(cents));
    slider.style.setProperty("--fill", `${(100 * slider.value) / slider.max}%`);
  }

  set(start);
  const choices = presets.map(([name, cents], index) =>
    make("label", {}, radios[index], name, make("b", {}, dollars(cents))),
  );
  const controls = [
    make("fieldset.sizes.pick", { "aria-label": "Usual amounts" }, choices),
    make("div.amount", {}, slider, box),
  ];
  return { controls, go };
}

function token(side) {
  const shape = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
    return element;
  };
  const svg = shape("svg", { viewBox: "0 0 80 80", "aria-hidden": "true" });
  svg.append(shape("path", { d: TOKENS[side][0] }), shape("path", { d: TOKENS[side][1], class: "ink" }));
  return svg;
}

function declaring(offers, play) {
  let chosen;
  const go = make("button.btn.go", { disabled: true, onclick: () => play(chosen.command) }, "Choose a side");
  const choice = (offer) => {
    const choose = () => {
      chosen = offer;
      go.disabled = false;
      go.textContent = `Lock in ${offer.label}`;
    };
    return make(`label.${offer.tone}`, {}, radio("side", choose), token(offer.tone), offer.label);
  };
  return { controls: make("fieldset.sides.pick", { "aria-label": "Your declare" }, offers.map(choice)), go };
}

export function toggle(title, note, checked, onchange) {
  const input = make("input", { type: "checkbox", role: "switch", checked, onchange });
  return make("label.switch", {}, make("span", {}, make("b", {}, title), note), input);
}

export function dock({ offers = [], sizing, declares, games, ahead, note }, play) {
  const chooser = (sizing && sizer(sizing, play)) || (declares && declaring(declares, play));
  const buttons = [...offers.map((offer) => button(offer, play)), chooser?.go].filter(Boolean);
  const game = ([offer, about]) =>
    make("button", { onclick: () => press(offer, play) }, make("b", {}, offer.label), about);
  const early = ([{ label, command, tone }, about]) =>
    toggle(label, about, tone === "go", (event) => {
      event.target.checked = tone === "go"; // until the table agrees
      play(command);
    });
  return [
    games && make("div.games", { role: "group", "aria-label": "Games" }, games.map(game)),
    chooser?.controls,
    ahead && early(ahead),
    note && make("p.note", {}, note),
    buttons.length > 0 && make("div.actions", {}, buttons),
  ];
}
