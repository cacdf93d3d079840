/** Runs in the page. Lists the big screen's text that is too small, cut off or on top of other text. */
export function faultsOnTheBigScreen() {
  const screen = document.querySelector('[aria-label="Big screen"]')
  const frame = screen.getBoundingClientRect()
  const faults = []
  const boxes = []
  const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const node = walker.currentNode
    const text = node.data.trim()
    if (!text) continue
    const element = node.parentElement
    // It sweeps over the scene for a moment, and is meant to cover it.
    if (element.closest('.winner-moment')) continue
    if (!element.checkVisibility({ visibilityProperty: true })) continue
    const size = parseFloat(getComputedStyle(element).fontSize)
    if (size < frame.height * 0.025) faults.push(`too small: ${text}`)
    if (element.matches('.fit-text') && element.scrollHeight > element.clientHeight + size / 2) {
      faults.push(`cut short: ${text}`)
    }
    const range = document.createRange()
    range.selectNode(node)
    const card = element.closest('.person')?.getBoundingClientRect()
    const shortened =
      getComputedStyle(element).textOverflow === 'ellipsis' && element.getBoundingClientRect()
    for (const line of range.getClientRects()) {
      const { left, top, bottom } = line
      const right = shortened ? Math.min(line.right, shortened.right) : line.right
      if (
        card &&
        (line.right > Math.min(card.right, right) + 1 || bottom - size * 0.15 > card.bottom)
      ) {
        faults.push(`off its card: ${text}`)
      }
      // A line's box is taller than its letters.
      boxes.push({ node, text, left, right, top: top + size * 0.15, bottom: bottom - size * 0.15 })
    }
  }
  for (const card of screen.querySelectorAll('.top')) {
    if (!card.checkVisibility({ visibilityProperty: true })) continue
    boxes.push({ node: card, text: 'a card', ...card.getBoundingClientRect().toJSON() })
  }
  for (const [index, a] of boxes.entries()) {
    const outside =
      a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom
    if (outside) faults.push(`off the screen: ${a.text}`)
    for (const b of boxes.slice(index + 1)) {
      const crosses =
        a.left + 2 < b.right && b.left + 2 < a.right && a.top < b.bottom && b.top < a.bottom
      const badge = b.text === 'a card' && a.node.parentElement.matches('.skips, .number')
      if (crosses && a.node !== b.node && !badge) faults.push(`overlap: ${a.text} / ${b.text}`)
    }
  }
  return faults
}

/** Runs in the page. Lists the panel's controls that need scrolling to reach. */
export function controlsOutOfReach() {
  return [...document.querySelectorAll('[aria-label="Referee panel"] :is(button, input, select)')]
    .filter((control) => {
      const { left, width, bottom } = control.getBoundingClientRect()
      const stack = document.elementsFromPoint(left + width / 2, bottom - 3)
      return !control.contains(stack.find(({ id }) => id !== 'input-shield') ?? null)
    })
    .map((control) => control.ariaLabel ?? control.textContent.trim())
}
