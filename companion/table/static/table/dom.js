// Screens are described afresh on every change, and patched into the page. Patching, not replacing, keeps
// the focus, the scroll position and the button that is under a finger.

/** @import { Child, Described, Props } from "./types" */

const SVG = "http://www.w3.org/2000/svg";

/** What each element was last drawn from. @type {WeakMap<Node, Described>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Element, (event: Event) => void>} */
const redraws = new WeakMap();

/** @param {Props | Child} thing @returns {thing is Props} */
const isProps = (thing) => typeof thing === "object" && !!thing && !Array.isArray(thing) && !("isNode" in thing);

/** @param {Child[]} children @param {(Described | string)[]} flat */
function flatten(children, flat = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, flat);
    else if (child && typeof child === "object") flat.push(child);
    // What is left out still takes a place, so that its neighbours keep theirs.
    else flat.push(child === 0 || (child && child !== true) ? String(child) : "");
  }
  return flat;
}

/**
 * `h("button.big", { onclick, "aria-pressed": true }, "Text", child, [more])`. Strings are always text.
 * @param {string} selector @param {Props | Child} [first] @param {Child[]} children @returns {Described}
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = isProps(first) ? first : {};
  if (!isProps(first)) children.unshift(first);
  const extra = props.class || {};
  classes.push(...(typeof extra === "string" ? [extra] : Object.keys(extra).filter((name) => extra[name])));
  return {
    isNode: true,
    tag: tag || "div",
    props: { ...props, class: classes.join(" ") || null },
    children: flatten(children),
  };
}

/** @type {Map<string, { facts: string, described: Described }>} */
const lastDescribed = new Map();

/**
 * The same description for as long as `facts` stay the same, which patching passes over. It can have no handlers.
 * @param {string} name @param {unknown} facts @param {() => Described} describe
 */
export function unchanging(name, facts, describe) {
  const [last, now] = [lastDescribed.get(name), JSON.stringify(facts)];
  const described = last?.facts === now ? last.described : describe();
  lastDescribed.set(name, { facts: now, described });
  return described;
}

/** Calls `redraw` as soon as any handler inside `root` returns. @param {Element} root @param {(event: Event) => void} redraw */
export function onEveryEvent(root, redraw) {
  redraws.set(root, redraw);
}

/** @this {Element} @param {Event} event */
function handle(event) {
  const root = this.closest(".bedside");
  const handler = drawnFrom.get(this)?.props[`on${event.type}`];
  if (typeof handler === "function") handler(event);
  if (root) redraws.get(root)?.(event);
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setProp(element, name, value) {
  if (name === "key") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
  // Only for artwork that the server drew and escaped.
  else if (name === "artwork") element.innerHTML = String(value);
  else if (name === "value" || name === "checked") Object.assign(element, { [name]: value });
  else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @param {Element} element @param {Described} described @param {Props} old */
function draw(element, described, old) {
  const { props, children } = described;
  if (!("artwork" in props)) patch(element, children);
  for (const name in old) if (old[name] !== undefined && !(name in props)) setProp(element, name, undefined);
  for (const name in props) {
    const isListening = typeof old[name] === "function";
    if (props[name] !== old[name] && !isListening) setProp(element, name, props[name]);
  }
  drawnFrom.set(element, described);
  return element;
}

/** Brings the node up to date, if it is of that kind. @param {Node} node @param {Described | string} child */
function update(node, child) {
  if (typeof child === "string") {
    if (node instanceof Text && node.data !== child) node.data = child;
    return node instanceof Text;
  }
  const before = drawnFrom.get(node);
  if (before?.tag !== child.tag || before.props.key !== child.props.key) return false;
  if (before !== child) draw(/** @type {Element} */ (node), child, before.props);
  return true;
}

/**
 * A child with a `key` keeps its element wherever it moves among its siblings, and no other child gets it.
 * @param {Element} parent @param {(Described | string)[]} children
 */
export function patch(parent, children) {
  let node = parent.firstChild;
  let kept = 0;
  for (; node && kept < children.length && update(node, children[kept]); kept++) node = node.nextSibling;
  if (node || kept < children.length) rearrange(parent, children.slice(kept), kept);
}

/** @param {Element} parent @param {(Described | string)[]} children @param {number} from */
function rearrange(parent, children, from) {
  const old = [...parent.childNodes].slice(from);
  const keyed = new Map(old.map((node) => [drawnFrom.get(node)?.props.key, node]));
  const nodes = children.map((child, index) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    const found = key === undefined ? old[index] : keyed.get(key);
    keyed.delete(key);
    if (found && update(found, child)) return found;
    return typeof child === "string" ? new Text(child) : draw(create(parent, child.tag), child, {});
  });
  const kept = new Set(/** @type {Node[]} */ (nodes));
  for (const node of old) if (!kept.has(node)) node.remove();
  /** @type {ChildNode | null} */
  let next = old.find((node) => kept.has(node)) ?? null;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/** @param {Element} root @param {Child[]} children */
export const show = (root, ...children) => patch(root, flatten(children));
