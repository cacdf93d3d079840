/**
 * Keeps what has been made of each item of a long list, so that a change to one item does not
 * have all the others made again. What it keeps must not be changed.
 */
export class KeptItems<Item extends object, Made> {
  private readonly kept = new WeakMap<Item, { from: readonly unknown[]; made: Made }>()

  /** `from` is all else that it is made from, as things that can be compared with `===`. */
  of(item: Item, from: readonly unknown[], make: () => Made): Made {
    const kept = this.kept.get(item)
    if (kept && areSame(kept.from, from)) return kept.made
    const made = make()
    this.kept.set(item, { from, made })
    return made
  }
}

function areSame(some: readonly unknown[], others: readonly unknown[]): boolean {
  return some.length === others.length && some.every((each, index) => each === others[index])
}
