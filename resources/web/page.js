// What every page needs. Fyrd joins this and the page's other scripts into one. None of them knows a rule of any game.
"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
function all(selector, within = document) {
  return Array.from(within.querySelectorAll(selector), (each) => /** @type {HTMLElement} */ (each));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLInputElement[]}
 */
function inputs(selector, within = document) {
  return /** @type {HTMLInputElement[]} */ (all(selector, within));
}

/**
 * A new element. Strings among its content stay text.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} content
 * @returns {HTMLElement}
 */
function make(tag, className, ...content) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...content);
  return element;
}

/**
 * Calls back when a button with this action is pressed.
 * @param {string} action
 * @param {(button: HTMLElement) => void} act
 */
function onPress(action, act) {
  for (const button of all(`[data-action=${action}]`)) button.addEventListener("click", () => act(button));
}

/**
 * The models of a unit that aren't ticked off, or undefined if the page has no roster.
 * @param {string} tag
 * @returns {number | undefined}
 */
function modelsLeft(tag) {
  const models = all(`[data-unit="${tag}"] .casualties span`);
  return models.length ? models.filter((model) => model.querySelector(":not(:checked)")).length : undefined;
}

/** Notes how far the page is scrolled, for when Back returns to this step of the history. */
function notePlace() {
  history.replaceState({ ...history.state, top: scrollY }, "");
}

/** What Fyrd worked out for each script, by the script's name. */
const embedded = JSON.parse(all("#data")[0].textContent ?? "{}");

document.documentElement.classList.add("runs");

// Chromium's Back goes to the last link's target, however far the reader had scrolled on from it.
addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (link && link.href !== location.href) notePlace();
});
addEventListener("popstate", () => {
  const { top, ...rest } = history.state ?? {};
  if (top === undefined) return;
  history.replaceState(rest, "");
  requestAnimationFrame(() => scrollTo(scrollX, top));
});

// The bar marks the section that is being read.
{
  const sections = all("main > section");
  const mark = () => {
    const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const begun = sections.filter((each) => each.getBoundingClientRect().top < innerHeight / (atEnd ? 1 : 3));
    all("nav a").forEach((link, i) => {
      if (i === Math.max(0, begun.length - 1)) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    });
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}

// A table that runs on past the screen's edge shows an arrow there.
{
  /** @param {Element} frame */
  const mark = (frame) => frame.classList.toggle("more", frame.scrollLeft + frame.clientWidth < frame.scrollWidth - 1);
  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => mark(target)));
  for (const frame of all(".scrolls")) {
    sizes.observe(frame);
    frame.addEventListener("scroll", () => mark(frame), { passive: true });
  }
}
