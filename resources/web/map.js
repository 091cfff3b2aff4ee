// Zooms a map inside its frame, by a pinch or a double tap.
for (const frame of all(".map div")) {
  const picture = all("img", frame)[0];
  const mostZoom = 5;
  let zoom = 1;
  let spread = 0;
  let lastTap = -Infinity;
  frame.style.aspectRatio = `${picture.getAttribute("width")} / ${picture.getAttribute("height")}`;

  /**
   * Keeps the point of the map that is under x, y where it is.
   * @param {number} wanted
   * @param {number} x
   * @param {number} y
   */
  const zoomTo = (wanted, x, y) => {
    const { left, top } = frame.getBoundingClientRect();
    const { scrollLeft, scrollTop } = frame;
    const growth = Math.min(mostZoom, Math.max(1, wanted)) / zoom;
    zoom *= growth;
    picture.style.width = `${100 * zoom}%`;
    frame.scrollLeft = (scrollLeft + x - left) * growth - (x - left);
    frame.scrollTop = (scrollTop + y - top) * growth - (y - top);
  };

  /** @param {TouchEvent} event */
  const pinch = (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = Array.from(event.touches);
    const before = spread;
    spread = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    if (event.type === "touchmove")
      zoomTo((zoom * spread) / before, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  };
  frame.addEventListener("touchstart", pinch, { passive: false });
  frame.addEventListener("touchmove", pinch, { passive: false });

  // Not every phone sends dblclick.
  frame.addEventListener("click", (event) => {
    const isDouble = event.timeStamp - lastTap < 400;
    lastTap = isDouble ? -Infinity : event.timeStamp;
    if (isDouble) zoomTo(zoom > 1.01 ? 1 : 2.5, event.clientX, event.clientY);
  });
}
