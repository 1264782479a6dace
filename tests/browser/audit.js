// Lists what a player could not read or hit on the table, as it is drawn now.
async () => {
  const { aimedAt } = await import("/static/play/aim.js");
  const faults = [];
  const rectOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && rectOf(element).width > 0;
  const inside = ([x, y], box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const whole = { left: -0.5, top: -0.5, right: innerWidth + 0.5, bottom: innerHeight + 0.5 };
  const within = (box, outer) => inside([box.left + 1, box.top + 1], outer) && inside([box.right - 1, box.bottom - 1], outer);
  const phone = isShown(document.querySelector(".opener"));
  const surface = document.querySelector(".surface");
  const frame = rectOf(surface);

  const page = document.scrollingElement;
  if (page.scrollHeight > innerHeight + 1 || page.scrollWidth > innerWidth + 1) faults.push("the page scrolls");
  const share = (frame.width * frame.height) / (innerWidth * innerHeight);
  if (phone && share < 0.55) faults.push(`the board has ${Math.round(100 * share)}% of the screen`);
  const prompt = document.querySelector(".prompt");
  if (prompt.scrollHeight > prompt.clientHeight + 2) faults.push(`the prompt is cut off: ${prompt.textContent}`);
  const forecast = document.querySelector(".forecast .headline");
  if (forecast && isShown(forecast) && !within(rectOf(forecast), rectOf(forecast.closest(".forecast"))))
    faults.push(`the forecast is cut off: ${forecast.textContent}`);

  // Choices
  for (const button of document.querySelectorAll(".table :is(header, main) button:not(.rule)")) {
    if (!isShown(button) || button.closest(".peek, .forecast")) continue;
    const box = rectOf(button);
    if (!within(box, whole) || !button.contains(document.elementFromPoint(...middleOf(box))))
      faults.push(`the button ${button.textContent} cannot be hit`);
    else if (phone && Math.min(box.width, box.height) < 43.5) faults.push(`the button ${button.textContent} is small`);
  }
  const hand = {
    actionOf: (shape) => shape && { label: shape.ariaLabel, refusal: shape.matches(".refused") },
  };
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95];
  for (const shape of document.querySelectorAll("main g[role=button]:not([aria-disabled])")) {
    const [box, onBoard] = [rectOf(shape), surface.contains(shape)];
    const outer = onBoard ? frame : rectOf(shape.closest(".tray"));
    if (!inside(middleOf(box), outer) && box.width < outer.width) {
      if (!document.querySelector(onBoard ? ".signposts button" : ".more-left, .more-right"))
        faults.push(`nothing points to ${shape.ariaLabel}`);
      continue;
    }
    const seen = { left: Math.max(box.left, outer.left), top: Math.max(box.top, outer.top) };
    const size = [Math.min(box.right, outer.right) - seen.left, Math.min(box.bottom, outer.bottom) - seen.top];
    const points = shares.flatMap((x) => shares.map((y) => [seen.left + size[0] * x, seen.top + size[1] * y]));
    const hits = (point) =>
      document.elementFromPoint(...point)?.closest(".signposts") ||
      aimedAt(hand, point, phone && onBoard).some((each) => each.ariaLabel === shape.ariaLabel);
    if (!points.some(hits)) faults.push(`${shape.ariaLabel} cannot be hit`);
    else if (phone && !onBoard && Math.min(box.width, box.height) < 43.5)
      faults.push(`${shape.ariaLabel} is small, in the tray`);
  }
  for (const piece of surface.querySelectorAll("[data-piece]"))
    if (!piece.closest("[data-card]")) faults.push(`${piece.dataset.piece} cannot be inspected`);
  const tray = document.querySelector(".tray svg");
  if (tray && rectOf(tray).bottom > rectOf(document.querySelector(".dock")).bottom - 48)
    faults.push("the tray is higher than the room kept for it");

  // Text. Every shape takes the pointer for a moment, so that whatever lies on top can be found.
  const probing = new CSSStyleSheet();
  probing.replaceSync("svg:not(.effects) :not(svg, g) { pointer-events: visibleFill !important }");
  document.adoptedStyleSheets = [probing];
  const opacityOf = (shape) => {
    const { fill, fillOpacity } = getComputedStyle(shape);
    let opacity = fill === "none" ? 0 : fillOpacity * (fill.match(/^rgba\(.*, ([\d.]+)\)/)?.[1] ?? 1);
    for (let each = shape; each instanceof SVGElement; each = each.parentElement) opacity *= getComputedStyle(each).opacity;
    return fill.startsWith("url") ? 0 : opacity;
  };
  const inked = (text) => {
    const box = rectOf(text);
    const [across, down] = [Math.min(1, box.width / 4), box.height * 0.2];
    return new DOMRect(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down);
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const pictures = [surface, ...document.querySelectorAll(".picture")];
  for (const picture of pictures) {
    const texts = [...picture.querySelectorAll("text")].filter((text) => text.textContent.trim() && !text.closest("defs"));
    const boxes = texts.map(inked);
    texts.forEach((text, index) => {
      const [words, box, matrix] = [text.textContent, boxes[index], text.getScreenCTM()];
      const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(matrix.a, matrix.b);
      if (size < (text.matches(".needed") ? 11.95 : 9.95)) faults.push(`"${words}" is ${size.toFixed(1)} px`);
      if (!box.width || (picture === surface && !inside(middleOf(box), frame))) return;
      const other = texts.findIndex((_, n) => n < index && meet(box, boxes[n]));
      if (other >= 0) faults.push(`"${words}" lies on "${texts[other].textContent}"`);
      if (picture !== surface && !within(box, rectOf(picture.firstElementChild))) faults.push(`"${words}" is cut off`);
      for (const along of [0.1, 0.5, 0.9]) {
        const stack = document.elementsFromPoint(box.x + along * box.width, box.y + box.height / 2);
        const at = stack.indexOf(text);
        const solid = (shape) => shape instanceof SVGGeometryElement && opacityOf(shape) > 0.5;
        if (at >= 0 && stack.slice(0, at).some(solid)) return faults.push(`"${words}" is covered`);
        const piece = at >= 0 && text.closest(".labels") && stack.find((shape) => solid(shape) && shape.closest("[data-piece]"));
        if (piece) return faults.push(`"${words}" covers ${piece.closest("[data-piece]").dataset.piece}`);
      }
    });
  }
  for (const panel of document.querySelectorAll(".panels svg"))
    if (panel.parentElement.matches(".picture") && panel.viewBox.baseVal.width > 300) faults.push("a panel is too wide");
  document.adoptedStyleSheets = [];

  const words = document.createTreeWalker(document.querySelector(".table"), NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const { parentElement, textContent } = words.currentNode;
    if (parentElement instanceof HTMLElement && parseFloat(getComputedStyle(parentElement).fontSize) < 10)
      faults.push(`"${textContent}" is under 10 px`);
  }
  return [...new Set(faults)];
};
