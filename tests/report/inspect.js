// The body of a function that browser.py runs in a page. It returns the links and the faults.
const [width, dark] = arguments;
const all = (selector) => [...document.querySelectorAll(selector)];
const LEAST_CONTRAST = 4.5; // WCAG 2, level AA
const LEAST_PIXELS = 9;

function luminance(colour) {
  const [r, g, b] = colour.match(/[\d.]+/g).map((channel) => channel / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function background(element) {
  if (!element) return "rgb(255, 255, 255)";
  if (element.matches(".node")) return getComputedStyle(element.querySelector("path")).fill;
  const colour = getComputedStyle(element).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? background(element.parentElement) : colour;
}

function faultsOfText(element, text) {
  const style = getComputedStyle(element);
  const drawn = element instanceof SVGElement;
  const [a, b] = [drawn ? style.fill : style.color, background(element)].map(luminance);
  const pixels = parseFloat(style.fontSize) * (drawn ? element.getScreenCTM().a : 1);
  return [
    (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) < LEAST_CONTRAST && `contrast: ${text}`,
    pixels < LEAST_PIXELS && !element.closest(".katex") && `size: ${text}`,
    /[\\$]/.test(text) && !element.closest("pre, code") && `tex: ${text}`,
  ];
}

function inspect() {
  const faults = [
    document.documentElement.scrollWidth > width && "width: the page scrolls sideways",
    luminance(background(document.body)) < 0.5 !== dark && "scheme: not the reader's",
    document.scripts.length > 0 && "script: the page has one",
    ...all("img").map((image) => !image.naturalWidth && `image: ${image.src}`),
  ];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (/[^\s\u200b]/.test(data) && !parentElement.closest(".katex-mathml, title"))
      faults.push(...faultsOfText(parentElement, data.slice(0, 60)));
  }
  const links = all("a").map((a) => new URL(a.href.baseVal ?? a.href, document.baseURI).href);
  return { links, faults: faults.filter(Boolean) };
}

async function settle() {
  // A change of view reaches the page in its own time.
  while (screen.width !== width || matchMedia("(prefers-color-scheme: dark)").matches !== dark)
    await new Promise((resolve) => setTimeout(resolve, 10));
  for (const folded of all("details")) folded.open = true;
  document.body.getBoundingClientRect(); // lays the page out, which asks for its fonts
  await document.fonts.ready;
}

return settle().then(inspect);
