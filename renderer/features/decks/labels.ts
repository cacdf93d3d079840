import type { OwnDeck } from '@shared/decks/own-deck'

export const FIRST_LABELS = ['Job', 'Home', 'Film', 'Food', 'Hobby']

export interface Relabelling {
  label: string
  /** The label whose facts it takes over, or null for a new one. */
  from: string | null
}

export interface LabelLine extends Relabelling {
  id: string
}

export function labelLines(labels: string[]): LabelLine[] {
  return labels.map((label, index) => ({ id: String(index), label, from: label }))
}

/** A line that was left empty is no label. */
export function keptLabels(lines: LabelLine[]): Relabelling[] {
  return lines
    .map(({ label, from }) => ({ label: label.trim(), from }))
    .filter(({ label }) => label)
}

/** The labels that would go, of those that hold facts. */
export function lostFacts(deck: OwnDeck, kept: Relabelling[]): { label: string; cards: number }[] {
  return deck.labels
    .map((label, index) => ({
      label,
      cards: deck.cards.filter(({ facts }) => facts[index]).length,
    }))
    .filter(({ label, cards }) => cards > 0 && !kept.some(({ from }) => from === label))
}
