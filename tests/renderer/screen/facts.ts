import { NO_ORDER } from '@shared/protocol/agenda'
import { BARE_SCREEN } from '@shared/protocol/screens'
import { EMPTY_SUMMARY } from '@shared/protocol/summary'

/** What a screen knows of an empty room, but for these. A tournament is tonight's unless it says. */
export function factsWith({ summary, tournament, order, boards = [] } = {}) {
  return {
    summary: { ...EMPTY_SUMMARY, ...summary },
    onShow: [tournament ?? []]
      .flat()
      .map((each) => ({ tonight: true, step: 'playing', heats: [], standings: [], ...each })),
    order: { ...NO_ORDER, ...order },
    boards,
    screen: BARE_SCREEN,
  }
}
