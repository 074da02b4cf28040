// Elements are only ever built from nodes and text, so that nothing a user wrote can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties or just its class
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

/**
 * @param {string | Partial<HTMLButtonElement>} properties or just its class
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(properties, action, ...children) {
  const element = make("button", properties, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} className
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const element = make("form", className, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills it only if the data has changed, so that the focus and a screen reader's place are kept.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child[]} draw
 * @returns {boolean} whether it had
 */
export function refill(parent, data, draw) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(parent) === json) return false;
  drawnFrom.set(parent, json);
  fill(parent, ...draw());
  return true;
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function folded(summary, ...children) {
  return make("details", "", make("summary", "", summary), ...children);
}

/**
 * A heading that can be given the focus.
 * @param {Child[]} children
 */
export function heading(...children) {
  return make("h2", { tabIndex: -1 }, ...children);
}

/**
 * @param {string} className
 * @param {string} outline an SVG path
 * @param {string} viewBox
 */
export function drawing(className, outline, viewBox) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", outline);
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.ariaHidden = "true";
  return svg;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
