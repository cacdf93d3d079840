/** An element that is already in its new place, and where it was. */
export interface Journey {
  element: Element
  from: DOMRect
}

/** Draws each on its way. All are measured first, so that the page is laid out only once. */
export function glide(journeys: Journey[], timing: KeyframeAnimationOptions): Animation[] {
  return journeys
    .map(({ element, from }) => ({ element, start: shift(element.getBoundingClientRect(), from) }))
    .map(({ element, start }) => element.animate({ transform: [start, 'none'] }, timing))
}

/** The transform that draws what is at `box` over `target`. */
export function shift(box: DOMRect, target: DOMRect): string {
  const x = target.x - box.x + (target.width - box.width) / 2
  const y = target.y - box.y + (target.height - box.height) / 2
  const scale = Math.sqrt((target.width * target.height) / (box.width * box.height))
  return `translate(${x}px, ${y}px) scale(${scale})`
}
