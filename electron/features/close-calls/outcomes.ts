import { shallowReactive } from '@vue/reactivity'
import type { Decision } from '@shared/protocol/decisions'
import type { Basics } from '../basics'
import { decisionView } from './decision-views'

/** Long enough to wake a phone and look. */
const SHOWN_MS = 60_000

/** The decision that each table is being shown, for a while after it is made. */
export class Outcomes {
  /** By sitting. */
  private readonly shown = shallowReactive(new Map<string, { id: string; cancel: () => void }>())

  constructor(private readonly basics: Basics) {}

  show(sittingId: string, id: string): void {
    this.shown.get(sittingId)?.cancel()
    const cancel = this.basics.world.after(SHOWN_MS, () => this.shown.delete(sittingId))
    this.shown.set(sittingId, { id, cancel })
  }

  at(sittingId: string | undefined): Decision | null {
    const shown = sittingId && this.shown.get(sittingId)
    const stored = shown && this.basics.store.decisions.atTables().find(({ id }) => id === shown.id)
    return stored ? decisionView(stored) : null
  }

  close(): void {
    for (const { cancel } of this.shown.values()) cancel()
  }
}
