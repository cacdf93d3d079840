import { NO_ORDER } from '@shared/protocol/agenda'
import { BARE_SCREEN } from '@shared/protocol/screens'
import { EMPTY_SUMMARY } from '@shared/protocol/summary'

/** What a screen knows of an empty room, but for these. A tournament is tonight's unless it says. */
export function factsWith({ summary, tournament, order, boards = [] } = {}) {
  return {
    summary: { ...EMPTY_SUMMARY, ...summary },
    tournament: tournament ? { tonight: true, step: 'playing', ...tournament } : null,
    order: { ...NO_ORDER, ...order },
    boards,
    screen: BARE_SCREEN,
  }
}
