/** The picks without this one, or if it was not among them with it last. */
export function toggled<Item>(picks: readonly Item[], pick: Item): Item[] {
  return picks.includes(pick) ? picks.filter((other) => other !== pick) : [...picks, pick]
}

export function samePicks<Item>(some: readonly Item[], others: readonly Item[]): boolean {
  return some.length === others.length && some.every((pick) => others.includes(pick))
}
