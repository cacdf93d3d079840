import { refuse } from '@shared/base/refusal'
import { findGame } from '@shared/games/registry'
import type { HandlersOf } from '../../server/pages'
import type { Table } from '../tables'

export const screenCommands: HandlersOf<{ table: Table }, 'screen' | 'settings'> = {
  'screen.cover'({ table }, { cover }) {
    if (cover?.kind === 'rules') findGame(cover.game)
    if (cover?.kind === 'teams' && !table.match?.lineup) {
      refuse('no-teams', 'No match in teams is on the big screen.')
    }
    table.setCover(cover)
    return null
  },

  'settings.change'({ table }, { settings }) {
    table.changeSettings(settings)
    return null
  },
}
