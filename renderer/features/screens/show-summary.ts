import type { SummaryChoice } from '@shared/protocol/summary'
import { send } from '@renderer/link/commands'

/** Puts the summary up, over any match. With no second display, the panel makes room for it. */
export function showSummary(scene: SummaryChoice): void {
  void send('screen.cover', { cover: { kind: 'summary', scene } })
}
