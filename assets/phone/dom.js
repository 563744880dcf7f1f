// Elements are built, never parsed, so that a name can only ever be text.

export function make(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}

export function fill(element, children) {
  element.replaceChildren(...[children].flat(Infinity).filter(Boolean));
}

// A part of the page that is built again only when its own facts change,
// so that a finger, the focus and a screen reader keep their place.
export function region(selector, build) {
  const element = make(selector, {});
  let shown;
  function show(...facts) {
    const latest = JSON.stringify(facts);
    if (latest !== shown) fill(element, facts[0] && build(...facts));
    shown = latest;
  }
  return { element, show };
}

// A browser that blocks storage throws, and then a seat lasts only until the page is reloaded.
const unstored = new Map();

export function remember(key, value) {
  unstored.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is kept above.
  }
}

export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

let toastTimer;

export function toast(words) {
  const element = document.getElementById("toast");
  element.textContent = words;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), 5000);
}

export function confirmed(question, label, then) {
  const dialog = document.getElementById("question");
  const agree = () => {
    dialog.close();
    then();
  };
  fill(dialog, [
    make("h2", {}, question),
    make(
      "div.pair",
      {},
      make("button.btn", { onclick: () => dialog.close() }, "No"),
      make("button.btn.go", { onclick: agree }, label),
    ),
  ]);
  dialog.showModal();
}
